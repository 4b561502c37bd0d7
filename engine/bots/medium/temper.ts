import type { Aids } from '../tactic';
import type { SeatLook } from '../../kernel';
import type { Intel } from './intel';

/** What things are worth to a level. Amounts are in spice. */
export type Weights = {
  /** The whole game, against losing it. */
  victory: number;
  /** How many times over a rival's win counts, since the estimate of it misses traitors and tricks. */
  fear: number;
  stronghold: number;
  /** On top of that, for Arrakeen or Carthag. */
  city: number;
  /** The size of garrison that makes a stronghold about two thirds safe. */
  garrison: number;
  /** Taking a stronghold from a rival, for each that the rival's side has forces in. */
  denial: number;
  force: number;
  /** Killing an enemy force. */
  kill: number;
  /** What a force gains by being on the planet, and not in reserve. */
  deployed: number;
  /** A spice in the purse, against one on the board. */
  thrift: number;
  /** What any battle risks in leaders and cards. */
  battle: number;
  /** Added to an enemy's total when judging a battle. */
  caution: number;
  /** The chance that a rival who is yet to move attacks a win in the making. */
  vigilance: number;
  /** The bid for an unseen card, by a bot that lacks a weapon or a defense. */
  card: number;
  /** Spice kept back from auctions, for shipping and battle. */
  warChest: number;
  /** Spice kept back from paid revivals. */
  revivalChest: number;
  /** How much weaker than itself an ally may be. */
  tolerance: number;
};

/** What sets one planning level apart from another. */
export type Temper = { weights: Weights; intelOf: (look: SeatLook, aids: Aids) => Intel };

/** A seat's look, with all that its level brings to it. */
export type Mind = { look: SeatLook; weights: Weights; intel: Intel };

export function mindOf({ weights, intelOf }: Temper, look: SeatLook, aids: Aids): Mind {
  return { look, weights, intel: intelOf(look, aids) };
}
