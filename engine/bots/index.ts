import type { Input, Seat } from '../kernel';
import { PrivateLook, type World } from '../kernel/look';
import { factsOf } from '../kernel/moment';
import { actionQuestion, asked, awaited, decisionQuestion, openActions } from '../kernel/questions';
import { nextRandom, seeded } from '../kernel/random';
import { byTactics } from './by-tactics';
import { randomStrategy } from './random';
import type { Strategy } from './strategy';

export const BOT_LEVELS = [{ id: 'easy', name: 'Easy', summary: 'A decent beginner.' }];

const STRATEGIES = new Map<string, Strategy>([
  ['random', randomStrategy],
  ['easy', byTactics],
]);

function lazy<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

export function botInputIn(world: World, seat: Seat, level: string, seed: number): Input | null {
  const strategy = STRATEGIES.get(level);
  if (!strategy) throw new Error(`No bot level is called ${level}`);
  const top = asked(world.state);
  if (!top) return null;
  const look = new PrivateLook(world, seat);
  const dice = seeded(seed);
  const choice = strategy({
    look,
    random: () => nextRandom(dice),
    decision: awaited(world.state).includes(seat)
      ? {
          id: top.frame.step,
          facts: factsOf(look, top.frame),
          question: lazy(() => decisionQuestion(world, top, seat)),
        }
      : null,
    actions: () =>
      openActions(world, seat).map(({ id, offer }) => ({
        id,
        question: lazy(() => actionQuestion(world, offer, seat)),
      })),
  });
  if (!choice) return null;
  const { action, answer } = choice;
  return action ? { seat, action, answer } : { seat, prompt: top.prompt, answer };
}
