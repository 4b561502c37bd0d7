// What the three searches share.
import type { Answer } from '../../kernel';
import { mayRead } from '../../kernel/log';
import type { World } from '../../kernel/world';
import type { Reader } from '../aids';
import { type Baseline, outlookOf } from '../medium/outlook';
import { type Mind, mindOf, type Temper } from '../medium/temper';
import type { Strategy } from '../strategy';
import type { Budget, Rollout } from './rollout';

export type Search = {
  mind: Mind;
  temper: Temper;
  /** Reads the form that is being answered. */
  aids: Reader;
  /** How every seat is taken to play, the bot's own later choices included. */
  model: Strategy;
  budget: Budget;
  /** A new world that agrees with all that the seat knows, or null if it cannot imagine one. */
  imagine(): World | null;
};

/** `usual` is the model's answer. Null keeps it. */
export type Searcher = (search: Search, usual: Answer) => Answer | null;

export const seedFrom = ({ aids }: Search): number => Math.floor(aids.random() * 2 ** 30);

/** The bot's chance of winning where a rollout has stopped, on what it would know there. */
export function chanceAfter(
  { mind, temper, aids }: Search,
  rollout: Rollout,
  since?: Baseline,
): number {
  const { me } = mind.look;
  const log = rollout.log.filter((entry) => mayRead(me, entry));
  const there = mindOf(temper, rollout.world.seatLook(me), { ...aids, log: () => log });
  return outlookOf(there).chance(since);
}
