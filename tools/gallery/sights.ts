// Picks, from inputs that really were played, the fullest example of each kind of decision.
import {
  type Answer,
  draft,
  type Input,
  load,
  type LogEntry,
  pending,
  type State,
} from '../../engine';
import { clone, PASS } from '../../engine/kernel';
// A test's position comes to rest on a step that this defines.
import '../../engine/position';
import type { FieldView, FormView } from '../../engine/view/types';
import { allNames } from './kinds';

/** A seat about to give an input. `weight` says how much its form has to show. */
export type Sight = { name: string; state: State; log: LogEntry[]; input: Input; weight: number };

const LOG_LINES = 30;
/** Weighing a form is costly, so one test file or game is searched only this far for each name. */
const MOST_WEIGHED = 12;
/** A longer row of options goes in a list, and then takes no more room. */
const MOST_OPTIONS = 12;

export function formOf({ state, input }: Sight, answer: Answer): FormView | null {
  const drafted = draft(state, input.seat, input, answer);
  return drafted.ok ? drafted.form : null;
}

function namesOf(state: State, input: Input): string[] {
  if ('action' in input) return [`action.${input.action}`];
  const kind = pending(state)?.kind;
  const way = input.answer.do;
  const reacts = way !== undefined && way !== PASS;
  return [`decision.${kind}`, ...(reacts ? [`window.${kind}`, `offer.${kind}.${way}`] : [])];
}

function breadthOf(field: FieldView): number {
  if (field.type === 'text') return 1;
  return field.type === 'one'
    ? Math.min(MOST_OPTIONS, field.options.length)
    : Math.min(3, field.values.length);
}

function weightOf({ fields, notes, answer }: FormView, state: State): number {
  const breadth = fields.reduce((sum, field) => sum + breadthOf(field), 0);
  const acts = answer.do === PASS ? 0 : 100;
  return acts + 5 * fields.length + breadth + notes.length + state.config.seats.length / 10;
}

export class Collector {
  readonly sights = new Map<string, Sight>();
  private readonly wanted = new Set(allNames());
  private readonly weighed = new Map<string, number>();

  /** Call it before the input is applied. */
  see(state: State, log: readonly LogEntry[], input: Input): void {
    for (const name of namesOf(state, input).filter((found) => this.wanted.has(found))) {
      const key = `${name} ${input.answer.do}`;
      const times = this.weighed.get(key) ?? 0;
      if (times >= MOST_WEIGHED) continue;
      this.weighed.set(key, times + 1);
      const sight = { name, state, log: log.slice(-LOG_LINES), input, weight: 0 };
      const form = formOf(sight, input.answer);
      if (!form?.complete) continue;
      const weight = weightOf(form, state);
      if (weight > (this.sights.get(name)?.weight ?? 0))
        this.sights.set(name, clone({ ...sight, weight }));
    }
  }
}

/** The fullest sight of each name. */
export function fullest(sights: Sight[]): Sight[] {
  const byWeight = sights.toSorted((a, b) => a.weight - b.weight);
  const byName = new Map(byWeight.map((sight) => [sight.name, sight]));
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** Whether a sight that was kept earlier still plays on today's engine. */
export function stillPlays(sight: Sight): boolean {
  const { name, state, input } = sight;
  return (
    load(state).ok &&
    namesOf(state, input).includes(name) &&
    formOf(sight, input.answer)?.complete === true
  );
}

export function missingFrom(sights: Sight[]): string[] {
  const found = new Set(sights.map(({ name }) => name));
  return allNames().filter((name) => !found.has(name));
}
