import { draft, pending, type State } from '../../engine';
import type { Value } from '../../engine/view/types';

export type Asking = { kind: string; prompt: number; choices: Record<string, Value[][]> } | null;

/** The pending decision, and each awaited seat's options. No wording, which may change freely. */
export function asking(state: State): Asking {
  const decision = pending(state);
  if (!decision) return null;
  const { kind, prompt, awaited } = decision;
  const optionsOf = (seat: string): Value[][] => {
    const drafted = draft(state, seat, { prompt }, {});
    return (drafted.ok ? drafted.form.fields : []).map((field) => {
      if (field.type === 'one') return field.options.map(({ value }) => value);
      return field.type === 'number' ? field.values : [];
    });
  };
  return {
    kind,
    prompt,
    choices: Object.fromEntries(awaited.map((seat) => [seat, optionsOf(seat)])),
  };
}
