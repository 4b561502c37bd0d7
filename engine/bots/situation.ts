// Puts a seat's situation to a strategy, and turns its choice into an input.
import type { Input, LogEntry, Seat } from '../kernel';
import { blankedFor } from '../kernel/blank';
import { mayRead } from '../kernel/log';
import { factsOf } from '../kernel/moment';
import { asked, decisionQuestion, isAwaited, openingIn } from '../kernel/questions';
import { nextRandom, type RandomState, seeded } from '../kernel/random';
import type { World } from '../kernel/world';
import type { Strategy } from './strategy';

export function inputBy(
  strategy: Strategy,
  world: World,
  seat: Seat,
  seed: number,
  log: readonly LogEntry[],
): Input | null {
  const top = asked(world.state);
  if (!top) return null;
  const look = world.seatLook(seat);
  let dice: RandomState | undefined;
  let ownLog: LogEntry[] | undefined;
  const choice = strategy({
    look,
    random: () => nextRandom((dice ??= seeded(seed))),
    log: () => (ownLog ??= log.filter((entry) => mayRead(seat, entry))),
    decision: isAwaited(world.state, top, seat)
      ? {
          id: top.frame.step,
          facts: factsOf(look, top.frame),
          question: () => decisionQuestion(world, top, seat),
        }
      : null,
    known: () => blankedFor(world.state, seat),
    opening: openingIn(world),
  });
  if (!choice) return null;
  const { action, answer } = choice;
  return action ? { seat, action, answer } : { seat, prompt: top.prompt, answer };
}
