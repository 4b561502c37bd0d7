import {
  type Action,
  type Answer,
  type SeatLook,
  complete,
  type Hook,
  type Json,
  must,
  PASS,
  type Question,
  type Value,
} from '../kernel';
import { Halt, runForm } from '../kernel/form';
import type { Listed } from '../kernel/menu';
import { readerOf } from './aids';
import { canWait, isMidAction, lacksCardFor } from './attention';
import type { Choice, Situation, Strategy } from './strategy';
import { type Known, type Tactic, tacticFor } from './tactic';

const FOUND = new Halt(null);

type Asking = { facts: Json; question: () => Question };

/** The offers on a decision's menu, and the pass if that is a whole answer. */
function menuOf(question: Question): { offers: readonly Value[]; pass: Answer | null } {
  let offers: readonly Value[] = [];
  const run = runForm(question, {
    pick({ name, options }) {
      if (name === 'do') offers = options;
      if (name !== 'do' || !options.includes(PASS)) throw FOUND;
      return PASS;
    },
  });
  return { offers, pass: run.done && offers.length > 0 ? run.answer : null };
}

/**
 * Any-time actions first, then the offers on the menu, then the decision's own tactic, then the
 * pass. A level's `own` tactics replace those that the game's plug-ins bring.
 */
export function byTactics(own: readonly Hook[]): Strategy {
  const replaced = new Map(own.map(({ id, body }) => [id, body as Known]));

  function tacticOf(look: SeatLook, id: string): Tactic<unknown> | undefined {
    const known = replaced.get(id) ?? tacticFor(look, id);
    return known && (known.when?.(look) ?? true) ? known.choose : undefined;
  }

  function consult(
    situation: Situation,
    id: string,
    asking: Asking,
    implied: Answer,
  ): Answer | null {
    const choose = tacticOf(situation.look, id);
    // A tactic may take it for granted that its offer can really be taken.
    if (!choose || !complete(asking.question(), implied)) return null;
    const reader = readerOf(situation, asking.question, implied);
    for (const wish of [choose(situation.look, asking.facts, reader) ?? []].flat()) {
      const answer = reader.finish(wish);
      if (answer) return answer;
    }
    return null;
  }

  function act(situation: Situation): Choice | null {
    const { look, decision } = situation;
    if (isMidAction(look)) return null;
    const isOfInterest = ({ id, offer }: Listed<Action>): boolean =>
      !canWait(offer, decision !== null) &&
      tacticOf(look, id) !== undefined &&
      !lacksCardFor(look, id);
    for (const { id, question } of situation.actions(isOfInterest)) {
      const answer = consult(situation, id, { facts: null, question }, {});
      if (answer) return { action: id, answer };
    }
    return null;
  }

  function decide(situation: Situation, decision: Asking & { id: string }): Answer {
    const { offers, pass } = menuOf(decision.question());
    for (const offer of offers.map(String)) {
      if (lacksCardFor(situation.look, offer)) continue;
      const answer = consult(situation, offer, decision, { do: offer });
      if (answer) return answer;
    }
    const answer = consult(situation, decision.id, decision, {}) ?? pass;
    if (answer) return answer;
    const plain = readerOf(situation, decision.question, {});
    return must(plain.finish({ do: PASS }) ?? plain.finish({}), `an answer to ${decision.id}`);
  }

  return (situation) =>
    act(situation) ?? (situation.decision && { answer: decide(situation, situation.decision) });
}
