import { type Answer, complete, type Json, must, PASS, type Question, type Value } from '../kernel';
import { Halt, runForm } from '../kernel/form';
import { readerOf } from './aids';
import type { Situation, Strategy } from './strategy';
import { tacticFor } from './tactic';

const FOUND = new Halt(null);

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
  const reader = readerOf(look, question, implied, random);
  for (const wish of [choose(look, facts, reader) ?? []].flat()) {
    const answer = reader.finish(wish);
    if (answer) return answer;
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

/** Any-time actions first, then the offers on the menu, then the decision's own tactic, then the pass. */
export const byTactics: Strategy = (situation) => {
  for (const { id, question } of situation.actions()) {
    const answer = consult(situation, id, null, question, {});
    if (answer) return { action: id, answer };
  }
  if (!situation.decision) return null;
  const { id, facts, question } = situation.decision;
  const offers = offersIn(question());
  for (const offer of offers) {
    const answer = consult(situation, String(offer), facts, question, { do: offer });
    if (answer) return { answer };
  }
  const plain = readerOf(situation.look, question, {}, situation.random);
  const answer =
    consult(situation, id, facts, question, {}) ??
    (offers.includes(PASS) ? plain.finish({ do: PASS }) : null) ??
    plain.finish({});
  return { answer: must(answer, `an answer to ${id}`) };
};
