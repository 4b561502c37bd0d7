import { type Answer, complete, type Json, must, PASS, type Question, type Value } from '../kernel';
import { type Field, givenFor, Halt, runForm } from '../kernel/form';
import { defaultFirst } from '../kernel/search';
import type { Situation, Strategy } from './strategy';
import { tacticFor } from './tactic';

const FOUND = new Halt(null);

/** A field as it stands in some whole answer that agrees with `given`. */
function fieldOf(question: Question, name: string, given: Answer): Field | null {
  const whole = complete(question, given)?.answer;
  let found: Field | null = null;
  if (!whole) return found;
  runForm(question, {
    pick(field) {
      if (field.name !== name) return must(givenFor(whole, field), 'a value');
      found = field;
      throw FOUND;
    },
  });
  return found;
}

function legalValues(question: Question, name: string, given: Answer): Value[] {
  const options = fieldOf(question, name, given)?.options ?? [];
  return options.filter((option) => complete(question, { ...given, [name]: option }));
}

function consult(
  { look, random }: Situation,
  id: string,
  facts: Json,
  question: () => Question,
  implied: Answer,
): Answer | null {
  const choose = tacticFor(look, id);
  // A tactic may take it for granted that its offer can really be taken.
  if (!choose || !complete(question(), implied)) return null;
  const options = (field: string, given: Answer = {}): Value[] =>
    legalValues(question(), field, { ...implied, ...given });
  for (const wish of [choose(look, facts, { random, options }) ?? []].flat()) {
    const found = complete(question(), { ...implied, ...wish });
    if (found) return found.answer;
  }
  return null;
}

function offersIn(question: Question): readonly Value[] {
  let offers: readonly Value[] = [];
  runForm(question, {
    pick(field) {
      if (field.name === 'do') offers = field.options;
      throw FOUND;
    },
  });
  return offers;
}

const passFirst = (field: Field): readonly Value[] =>
  field.name === 'do' && field.options.includes(PASS)
    ? [PASS, ...field.options]
    : defaultFirst(field);

/** Any-time actions first, then the offers on the menu, then the decision's own tactic, then the pass. */
export const byTactics: Strategy = (situation) => {
  for (const { id, question } of situation.actions()) {
    const answer = consult(situation, id, null, question, {});
    if (answer) return { action: id, answer };
  }
  if (!situation.decision) return null;
  const { id, facts, question } = situation.decision;
  for (const offer of offersIn(question())) {
    const answer = consult(situation, String(offer), facts, question, { do: offer });
    if (answer) return { answer };
  }
  const answer =
    consult(situation, id, facts, question, {}) ?? complete(question(), {}, passFirst)?.answer;
  return { answer: must(answer, `an answer to ${id}`) };
};
