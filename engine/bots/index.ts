import type { Input, LogEntry, Seat } from '../kernel';
import { mayRead } from '../kernel/log';
import type { World } from '../kernel/world';
import { factsOf } from '../kernel/moment';
import { asked, decisionQuestion, isAwaited, openingIn } from '../kernel/questions';
import { nextRandom, type RandomState, seeded } from '../kernel/random';
import { byTactics } from './by-tactics';
import { HARD_WEIGHTS, hardTactics } from './hard';
import { MEDIUM_WEIGHTS, mediumTactics } from './medium';
import { randomStrategy } from './random';
import type { Strategy } from './strategy';

export const BOT_LEVELS = [
  { id: 'easy', name: 'Easy', summary: 'A decent beginner.' },
  {
    id: 'medium',
    name: 'Medium',
    summary: 'Plans its turn, budgets its spice, and contests a win.',
  },
  { id: 'hard', name: 'Hard', summary: 'Counts cards and spice, and outguesses you in battle.' },
];

const STRATEGIES = new Map<string, Strategy>([
  ['random', randomStrategy],
  ['easy', byTactics([])],
  ['medium', byTactics(mediumTactics(MEDIUM_WEIGHTS))],
  ['hard', byTactics(hardTactics(HARD_WEIGHTS))],
]);

function lazy<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

export function strategyOf(level: string): Strategy {
  const strategy = STRATEGIES.get(level);
  if (!strategy) throw new Error(`No bot level is called ${level}`);
  return strategy;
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
  const look = world.seatLook(seat);
  let dice: RandomState | undefined;
  const choice = strategy({
    look,
    random: () => nextRandom((dice ??= seeded(seed))),
    log: lazy(() => log.filter((entry) => mayRead(seat, entry))),
    decision: isAwaited(world.state, top, seat)
      ? {
          id: top.frame.step,
          facts: factsOf(look, top.frame),
          question: () => decisionQuestion(world, top, seat),
        }
      : null,
    opening: openingIn(world),
  });
  if (!choice) return null;
  const { action, answer } = choice;
  return action ? { seat, action, answer } : { seat, prompt: top.prompt, answer };
}

export function botInputIn(
  world: World,
  seat: Seat,
  level: string,
  seed: number,
  log: readonly LogEntry[] = [],
): Input | null {
  return inputBy(strategyOf(level), world, seat, seed, log);
}
