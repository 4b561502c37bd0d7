import type { FieldView, FormView, OptionView, Reason, Value } from '../../../engine/view/types';

export type Choice = Extract<FieldView, { type: 'one' }>;
export type Amount = Extract<FieldView, { type: 'number' }>;

export const PASS = 'pass';

/** The leading `do` field, whose options are the main buttons. */
export function mainOf(form: FormView): Choice | null {
  const [first] = form.fields;
  return first?.type === 'one' && first.name === 'do' ? first : null;
}

export function detailsOf(form: FormView): FieldView[] {
  return form.fields.slice(mainOf(form) ? 1 : 0);
}

export function waysOf(form: FormView): OptionView[] {
  return mainOf(form)?.options.filter(({ value }) => value !== PASS) ?? [];
}

/** Ways that are what their decision is about. Any other, such as breaking an alliance, takes a tap. */
const PLAIN_WAYS: Value[] = ['yes', 'offer', 'reveal', 'forces', 'ship', 'move'];

/** The way to open before anything is tapped: a bid, or a plain way that is the only one. */
export function usualWay(form: FormView): OptionView | undefined {
  const ways = waysOf(form);
  return ways.find(
    ({ value }) => value === 'bid' || (ways.length === 1 && PLAIN_WAYS.includes(value)),
  );
}

export function chosenIn(field: FieldView): OptionView | undefined {
  return field.type === 'one'
    ? field.options.find(({ value }) => value === field.value)
    : undefined;
}

export function labelOf(field: FieldView): string {
  return chosenIn(field)?.label ?? String(field.value ?? '');
}

/** Whether the field has one possible value, which it has been given. */
export function isForced(field: FieldView): boolean {
  if (field.type === 'text' || field.value === undefined) return false;
  return (field.type === 'one' ? field.options : field.values).length === 1;
}

/** Leaves out a forced nought, and a forced card or place that `heading` or a field has named. */
export function fieldsToShow(form: FormView, heading: string): FieldView[] {
  const details = detailsOf(form);
  return details.filter((field, index) => {
    if (!isForced(field)) return true;
    if (field.type !== 'one') return field.value !== 0;
    const label = labelOf(field);
    const isSaid = [heading, ...details.slice(0, index).filter(isOnMap).map(labelOf)].some(
      (words) => words.includes(label),
    );
    return !isSaid || field.barred.length > 0 || !(field.kind === 'card' || isOnMap(field));
  });
}

export function isOnMap(field: FieldView): field is Choice & { kind: 'cell' | 'territory' } {
  return field.type === 'one' && (field.kind === 'cell' || field.kind === 'territory');
}

/** The form's notes, with the warnings of the options that are chosen. */
export function notesOf(form: FormView): (Reason & { warning?: true })[] {
  const warnings = form.fields.flatMap((field) => chosenIn(field)?.warning ?? []);
  const unsaid = warnings.filter(({ text }) => form.notes.every((note) => note.text !== text));
  return [...form.notes, ...unsaid.map((reason) => ({ ...reason, warning: true as const }))];
}

/** Whether the main button said it all, so that there is nothing to confirm. */
export function needsNoReview(form: FormView): boolean {
  const notes = notesOf(form);
  if (!form.complete || notes.some(({ warning }) => warning)) return false;
  const details = detailsOf(form);
  if (form.answer.do === PASS) return details.length === 0;
  return details.length === 0 && notes.length === 0;
}
