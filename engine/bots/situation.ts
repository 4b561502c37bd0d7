// Puts a seat's situation to a strategy, and turns its choice into an input.
import { type Input, type LogEntry, PASS, type Seat, type SeatLook } from '../kernel';
import { blankedFor } from '../kernel/blank';
import { mayRead } from '../kernel/log';
import { factsOf } from '../kernel/moment';
import { questionOf } from '../kernel/questions';
import { nextRandom, type RandomState, seeded } from '../kernel/random';
import { awaiting, type Posed, type Standing, standingIn } from '../kernel/standing';
import type { World } from '../kernel/world';
import { ownLogOf } from './own-log';
import type { Situation, Strategy } from './strategy';

function situationOf(
  world: World,
  look: SeatLook,
  top: Standing,
  posed: Posed | null,
  seed: number,
  log: readonly LogEntry[],
): Situation {
  let dice: RandomState | undefined;
  let ownLog: readonly LogEntry[] | undefined;
  return {
    look,
    random: () => nextRandom((dice ??= seeded(seed))),
    log: () => (ownLog ??= ownLogOf(log, look.me)),
    latest: (test) => log.findLast((entry) => mayRead(look.me, entry) && test(entry)),
    decision: posed && {
      id: top.frame.step,
      facts: factsOf(look, top.frame),
      reactions: top.definition.reactions?.(look) ?? null,
      question: () => questionOf(world, top, posed),
    },
    known: () => blankedFor(world.state, look.me),
    opening: top.opening,
  };
}

export function inputBy(
  strategy: Strategy,
  world: World,
  seat: Seat,
  seed: number,
  log: readonly LogEntry[],
): Input | null {
  const top = standingIn(world);
  if (!top) return null;
  const look = world.seatLook(seat);
  const posed = awaiting(top, seat);
  if (!posed && strategy.mightAct?.(look, top.opening) === false) return null;
  const reactions = posed && top.definition.reactions?.(look);
  if (reactions && strategy.mightReact?.(look, top.opening, reactions) === false) {
    return { seat, prompt: top.prompt, answer: { do: PASS } };
  }
  const choice = strategy(situationOf(world, look, top, posed, seed, log));
  if (!choice) return null;
  const { action, answer } = choice;
  return action ? { seat, action, answer } : { seat, prompt: top.prompt, answer };
}
