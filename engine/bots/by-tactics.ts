import {
  type Answer,
  complete,
  type Hook,
  type Json,
  must,
  PASS,
  type Question,
  type Value,
} from '../kernel';
import { Halt, runForm } from '../kernel/form';
import { readerOf } from './aids';
import type { Situation, Strategy } from './strategy';
import { type Tactic, tacticFor } from './tactic';

const FOUND = new Halt(null);

type Asking = { facts: Json; question: () => Question };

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

/**
 * Any-time actions first, then the offers on the menu, then the decision's own tactic, then the
 * pass. A level's `own` tactics replace those that the game's plug-ins bring.
 */
export function byTactics(own: readonly Hook[]): Strategy {
  const replaced = new Map(own.map(({ id, body }) => [id, body as Tactic<unknown>]));

  function consult(
    situation: Situation,
    id: string,
    asking: Asking,
    implied: Answer,
  ): Answer | null {
    const choose = replaced.get(id) ?? tacticFor(situation.look, id);
    // A tactic may take it for granted that its offer can really be taken.
    if (!choose || !complete(asking.question(), implied)) return null;
    const reader = readerOf(situation, asking.question, implied);
    for (const wish of [choose(situation.look, asking.facts, reader) ?? []].flat()) {
      const answer = reader.finish(wish);
      if (answer) return answer;
    }
    return null;
  }

  return (situation) => {
    for (const { id, question } of situation.actions()) {
      const answer = consult(situation, id, { facts: null, question }, {});
      if (answer) return { action: id, answer };
    }
    const { decision } = situation;
    if (!decision) return null;
    const offers = offersIn(decision.question());
    for (const offer of offers) {
      const answer = consult(situation, String(offer), decision, { do: offer });
      if (answer) return { answer };
    }
    const plain = readerOf(situation, decision.question, {});
    const answer =
      consult(situation, decision.id, decision, {}) ??
      (offers.includes(PASS) ? plain.finish({ do: PASS }) : null) ??
      plain.finish({});
    return { answer: must(answer, `an answer to ${decision.id}`) };
  };
}
