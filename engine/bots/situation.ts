// Puts a seat's situation to a strategy, and turns its choice into an input.
import type { Input, LogEntry, Seat } from '../kernel';
import { blankedFor } from '../kernel/blank';
import { factsOf } from '../kernel/moment';
import {
  asked,
  type Asked,
  decisionQuestion,
  isAwaited,
  type Opening,
  openingAt,
} from '../kernel/questions';
import { nextRandom, type RandomState, seeded } from '../kernel/random';
import type { World } from '../kernel/world';
import { ownLogOf } from './own-log';
import type { Situation, Strategy } from './strategy';

function situationOf(
  world: World,
  seat: Seat,
  top: Asked | null,
  opening: Opening,
  seed: number,
  log: readonly LogEntry[],
): Situation {
  const look = world.seatLook(seat);
  let dice: RandomState | undefined;
  let ownLog: readonly LogEntry[] | undefined;
  return {
    look,
    random: () => nextRandom((dice ??= seeded(seed))),
    log: () => (ownLog ??= ownLogOf(log, seat)),
    decision: top && {
      id: top.frame.step,
      facts: factsOf(look, top.frame),
      question: () => decisionQuestion(world, top, seat),
    },
    known: () => blankedFor(world.state, seat),
    opening,
  };
}

export function inputBy(
  strategy: Strategy,
  world: World,
  seat: Seat,
  seed: number,
  log: readonly LogEntry[],
): Input | null {
  const top = asked(world.state);
  if (!top) return null;
  const opening = openingAt(world, top);
  const own = isAwaited(world.state, top, seat) ? top : null;
  if (!own && strategy.mightAct?.(world.seatLook(seat), opening) === false) return null;
  const choice = strategy(situationOf(world, seat, own, opening, seed, log));
  if (!choice) return null;
  const { action, answer } = choice;
  return action ? { seat, action, answer } : { seat, prompt: top.prompt, answer };
}
