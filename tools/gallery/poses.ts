// The pictures that each sight is worth: as it first appears, and filled in.
import { pending } from '../../engine';
import { must, PASS } from '../../engine/kernel';
import type { FieldView, FormView } from '../../engine/view/types';
import type { Pick } from './in-page';
import { allKinds } from './kinds';
import { formOf, type Sight } from './sights';
import { faultsInWords } from './wording';

const MENUS = new Set(allKinds().offers.map(({ menu }) => menu));

export type Pose = {
  name: string;
  sight: Sight;
  /** The choices to make before the picture is taken. */
  picks: Pick[];
  /** What its form shows by then. */
  form: FormView;
};

function pickFor(field: FieldView): Pick[] {
  const { name, value } = field;
  if (value === undefined) return [];
  if (field.type === 'text') return [{ name, value, place: 0 }];
  const values = field.type === 'one' ? field.options.map((option) => option.value) : field.values;
  return values.length > 1 ? [{ name, value, place: values.indexOf(value) }] : [];
}

export function posesOf(sight: Sight): Pose[] {
  const { name, input } = sight;
  const blank = must(formOf(sight, {}), 'a form');
  const filled = must(formOf(sight, input.answer), 'a form');
  const first = { name, sight, picks: [], form: blank };
  const last = { name, sight, picks: filled.fields.flatMap(pickFor), form: filled };
  // Where the main button says it all, tapping it would send the answer.
  const hasNews = name.startsWith('offer.') || filled.notes.length > blank.notes.length;
  const grows = filled.fields.length > blank.fields.length || (hasNews && filled.notes.length > 0);
  const canFill = grows && last.picks.length > 0 && input.answer.do !== PASS;
  if (name.startsWith('offer.')) return [canFill ? last : first];
  // A menu's offers have sights of their own.
  const isMenu = MENUS.has(name.replace(/^\w+\./, ''));
  return canFill && !isMenu ? [first, { ...last, name: `${name}.filled` }] : [first];
}

/** Leaves out a pose that would give the same picture as an earlier one. */
export function distinct(poses: Pose[]): Pose[] {
  const looks = poses.map(({ sight, form }) => JSON.stringify([titleOf(sight), form]));
  return poses.filter(
    ({ name }, index) => !name.startsWith('offer.') || looks.indexOf(looks[index] ?? '') === index,
  );
}

function titleOf({ state, input }: Sight): string {
  return 'action' in input ? '' : (pending(state)?.title ?? '');
}

export function wordFaultsOf({ sight, form }: Pose): string[] {
  return faultsInWords(titleOf(sight), form);
}
