// What one choice of leader and cards comes to against another, before the dials are compared.
import { allyOf } from '../../core/alliances';
import { leaderState } from '../../core/leaders';
import { cardOf, isHero } from '../../data/cards';
import { awakened, KWISATZ_HADERACH } from '../../factions/atreides/kwisatz-haderach';
import { type Look, type Seat, sum } from '../../kernel';
import { tieWinner } from '../../phases/battle/outcome';
import type { Choices } from '../../phases/battle/plan-form';
import { cardsOf, discOf, opposing } from '../../phases/battle/state';
import { type Arms, armsOf, clashOf, leaderDies } from '../../phases/battle/weapons';
import type { Mind } from '../medium/temper';
import { cardWorth, leaderWorth } from '../worth';

export type Meeting = {
  /** `calls` is a win by a traitor. A `blast` leaves no winner. */
  by: 'totals' | 'undialed' | 'calls' | 'blast';
  /** What the bot's dial is ahead by, with the tie. */
  margin: number;
  /** In spice, from leaders and cards. */
  ifWon: number;
  ifLost: number;
};

const TIE = 0.25;
const KWISATZ = 2;
/** What a Worthless card costs while it fills a place in the hand. */
const CLUTTER = 1.5;
/** The share of an enemy's loss that is the bot's gain. */
const SPITE = 0.3;

function hasKwisatz(look: Look, seat: Seat): boolean {
  return seat === 'atreides' && awakened.has(look) && !leaderState.of(look, KWISATZ_HADERACH).dead;
}

/** The chance that a leader on this seat's side is called. */
export function betrayalOf({ look, intel }: Mind, seat: Seat, leader: string | null): number {
  if (leader === null || hasKwisatz(look, seat)) return 0;
  const { lead } = opposing(look, seat);
  const callers = allyOf(look, lead) === 'harkonnen' ? [lead, 'harkonnen'] : [lead];
  const card = isHero(leader) ? 'cheap-hero' : leader;
  return Math.min(1, sum(callers.map((caller) => intel.betrayal(card, caller))));
}

function strengthOf(own: Choices, other: Choices): number {
  const disc = own.leader === 'zoal' ? discOf(other) : discOf(own);
  return disc ? leaderWorth(disc) : 0;
}

export const leaderLoss = (choices: Choices): number =>
  discOf(choices) ? 1.5 + 0.9 * leaderWorth(choices.leader ?? '') : 0;

/** What playing these cards costs: all of them to a loser, and to a winner those used up. */
export function cardLoss(choices: Choices, won: boolean): number {
  const losses = cardsOf(choices).map((card) => {
    const { type, singleUse } = cardOf(card);
    if (type === 'worthless') return -CLUTTER;
    if (isHero(card)) return 0.5;
    return won && !singleUse ? 0.1 : cardWorth(card);
  });
  return sum(losses);
}

function mirrored(own: Arms, other: Arms): Arms {
  return own.weapon === 'mirror' ? { ...own, weapon: other.weapon } : own;
}

/** Makes the function once for a battle, since it is called for every pair of choices. */
export function meetingsFor(mind: Mind): (own: Choices, other: Choices) => Meeting {
  const { look, weights } = mind;
  const { lead } = opposing(look, look.me);
  const tie = tieWinner.of(look) === look.me ? TIE : -TIE;
  const [ownKwisatz, otherKwisatz] = [look.me, lead].map((seat) => hasKwisatz(look, seat));
  const calls = new Map<string | null, boolean>();

  return (own, other) => {
    if (!calls.has(other.leader))
      calls.set(other.leader, betrayalOf(mind, lead, other.leader) > 0.9);
    const [ownStrength, otherStrength] = [strengthOf(own, other), strengthOf(other, own)];
    if (calls.get(other.leader)) {
      const ifWon = otherStrength * weights.thrift + SPITE * leaderLoss(other);
      return { by: 'calls', margin: 0, ifWon, ifLost: 0 };
    }
    const printed = [armsOf(own.weapon, own.defense), armsOf(other.weapon, other.defense)] as const;
    const [mine, theirs] = [mirrored(printed[0], printed[1]), mirrored(printed[1], printed[0])];
    const { explosion, leadersMatter, byUndialed } = clashOf([mine, theirs]);
    const dies = explosion || leaderDies(mine, theirs);
    const kills = explosion || leaderDies(theirs, mine);
    const deaths = (kills ? SPITE * leaderLoss(other) : 0) - (dies ? leaderLoss(own) : 0);
    const ownPart = dies || !own.leader ? 0 : ownStrength + (ownKwisatz ? KWISATZ : 0);
    const otherPart = kills || !other.leader ? 0 : otherStrength + (otherKwisatz ? KWISATZ : 0);
    const bounty = leadersMatter ? (dies ? ownStrength : 0) + (kills ? otherStrength : 0) : 0;
    const fought = byUndialed ? 'undialed' : 'totals';
    return {
      by: explosion ? 'blast' : fought,
      margin: tie + (leadersMatter && !byUndialed ? ownPart - otherPart : 0),
      ifWon:
        deaths + bounty * weights.thrift - cardLoss(own, true) + SPITE * cardLoss(other, false),
      ifLost: deaths - cardLoss(own, false),
    };
  };
}
