import { allows, type Field, type Fill, givenFor, Halt, type Question, runForm } from './form';
import { type Commitment, promisesOf } from './promise';
import type { Answer, RuleId, SeatLook, Value } from './types';

const MAX_RUNS = 200_000;
const DEAD_END = new Halt(null);
const ANY_TEXT = '…';

/** The options of a field, in the order in which to try them. */
export type Preference = (field: Field) => readonly Value[];

export function defaultFirst({ options, hints }: Field): readonly Value[] {
  const first = hints.default;
  if (first === undefined || first === options[0] || !options.includes(first)) return options;
  return [first, ...options.filter((option) => option !== first)];
}

function candidates(field: Field, given: Answer, prefer: Preference): readonly Value[] {
  const value = givenFor(given, field);
  if (value !== undefined) return allows(field, value) ? [value] : [];
  return field.type === 'text' ? [ANY_TEXT] : prefer(field);
}

/** Finds a whole answer that agrees with `given`, depth first, or null if there is none. */
export function complete<R>(
  question: Question<R>,
  given: Answer = {},
  prefer: Preference = defaultFirst,
): { answer: Answer; fields: Field[]; value: R } | null {
  const trail: { options: readonly Value[]; at: number }[] = [];
  let failedCuts: Set<string> | undefined;

  for (let runs = 0; runs < MAX_RUNS; runs++) {
    let depth = 0;
    const cuts: { depth: number; key: string }[] = [];
    const run = runForm(question, {
      pick(field) {
        const point = (trail[depth++] ??= { options: candidates(field, given, prefer), at: 0 });
        const value = point.options[point.at];
        if (value === undefined) throw DEAD_END;
        return value;
      },
      cut(key) {
        if (failedCuts?.has(key)) throw DEAD_END;
        cuts.push({ depth, key });
      },
    });
    if (run.done) return run;

    trail.length = depth;
    let last = trail.at(-1);
    while (last && ++last.at >= last.options.length) {
      trail.pop();
      last = trail.at(-1);
    }
    if (!last) return null;
    for (const cut of cuts) if (cut.depth >= trail.length) (failedCuts ??= new Set()).add(cut.key);
  }
  throw new Error(`A form of ${question.rule} has too many dead ends`);
}

/** A form bound by every one of `kept`. */
export function strictQuestion<R>(
  rule: RuleId,
  ask: (f: Fill) => R,
  kept: readonly Commitment[],
): Question<R> {
  return { rule, ask, kept, memory: {} };
}

/** A form bound by its seat's promises "if able": each is kept if it fits those ranked before it. */
export function rankedQuestion<R>(look: SeatLook, rule: RuleId, ask: (f: Fill) => R): Question<R> {
  let question = strictQuestion(rule, ask, []);
  for (const commitment of promisesOf(look)) {
    const narrowed = { ...question, kept: [...question.kept, commitment] };
    if (complete(narrowed)) question = narrowed;
  }
  return question;
}

/** Whether the seat could promise this too, and still answer. */
export function couldKeep(question: Question, condition: Commitment['condition']): boolean {
  const commitment = { rank: 0, condition, reason: { rule: question.rule, text: '' } };
  return complete({ ...question, kept: [...question.kept, commitment] }) !== null;
}
