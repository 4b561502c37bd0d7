import type { Input, LogEntry, Seat } from '../kernel';
import { mayRead } from '../kernel/log';
import { PrivateLook, type World } from '../kernel/look';
import { factsOf } from '../kernel/moment';
import { actionQuestion, asked, awaited, decisionQuestion, openActions } from '../kernel/questions';
import { nextRandom, seeded } from '../kernel/random';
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
  const look = new PrivateLook(world, seat);
  const dice = seeded(seed);
  const choice = strategy({
    look,
    random: () => nextRandom(dice),
    log: lazy(() => log.filter((entry) => mayRead(seat, entry))),
    decision: awaited(world.state).includes(seat)
      ? {
          id: top.frame.step,
          facts: factsOf(look, top.frame),
          question: lazy(() => decisionQuestion(world, top, seat)),
        }
      : null,
    actions: (among) =>
      openActions(world, seat, among).map(({ id, offer }) => ({
        id,
        question: lazy(() => actionQuestion(world, offer, seat)),
      })),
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
