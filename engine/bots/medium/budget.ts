// Bids and revivals that leave enough spice for the turn's shipment and battles.
import { handOf } from '../../core/cards';
import { countOf, reservesOf } from '../../core/forces';
import { heldLeaders } from '../../core/leaders';
import { drawable } from '../../core/pledges';
import { isAdvanced } from '../../core/plugins';
import { spendable } from '../../core/spice';
import { cardOf } from '../../data/cards';
import type { Answer, Hook, SeatLook } from '../../kernel';
import { currentLot, lotCard } from '../../phases/bidding/lot';
import { freeLeft } from '../../phases/revival/terms';
import { withGroup } from '../aids';
import { tactic } from '../tactic';
import { cardWorth, isFriend, leaderWorth } from '../worth';
import type { Weights } from './temper';
import { traitsOf } from './traits';

const PLENTY = 6;

/** The part of a `chest` that this faction really needs for shipping and support. */
function needed(look: SeatLook, chest: number): number {
  const { fare, selfSupporting } = traitsOf(look.me);
  const shipping = Math.min(chest, countOf(reservesOf(look, look.me))) * fare;
  return shipping + (isAdvanced(look) && !selfSupporting ? chest / 2 : 0);
}

function lotWorth(look: SeatLook, weights: Weights): number {
  const hand = handOf(look, look.me).map(cardOf);
  const lacks = (type: string): boolean => !hand.some((card) => card.type === type);
  if (!look.knows(lotCard))
    return weights.card * (0.5 + 0.35 * ['weapon', 'defense'].filter(lacks).length);
  const id = look.read(lotCard);
  const { type, kind } = cardOf(id);
  if (type === 'worthless' || hand.some((card) => card.kind === kind && type !== 'special'))
    return 0;
  if (type === 'special') return (weights.card * cardWorth(id)) / 5;
  return weights.card * (lacks(type) ? 1.8 : 1);
}

export function bidLimit(look: SeatLook, weights: Weights): number {
  const funds = spendable(look) + drawable(look);
  const spare = funds - needed(look, weights.warChest);
  const worth = lotWorth(look, weights);
  // A card at 1 or 2 is a bargain even for the poor.
  const bargain = Math.min(funds, worth / 2, 2);
  return Math.max(bargain, Math.min(spare, worth * (1 + Math.max(0, spare) / (4 * PLENTY))));
}

export const budgetTactics = (weights: Weights): Hook[] => [
  tactic('bid', (look) => {
    const { high } = currentLot(look);
    const amount = (high?.amount ?? 0) + 1;
    if (amount > bidLimit(look, weights) || (high && isFriend(look, high.seat))) return null;
    const shared: Answer = { amount, allyShare: Math.min(amount, drawable(look)) };
    return [shared, { amount }];
  }),
  tactic('forces', (look, _, aids) => {
    const spare = spendable(look) - needed(look, weights.revivalChest);
    const isShort = countOf(reservesOf(look, look.me)) < PLENTY + spare;
    const bought = isShort ? Math.max(0, Math.floor(spare / 2)) : 0;
    const wanted = freeLeft(look, look.me) + bought;
    return wanted > 0 ? withGroup(aids, {}, wanted).wish : null;
  }),
  tactic('leader', (look, _, aids) => {
    const leader = aids.best('leader', leaderWorth);
    if (!leader) return null;
    const living = heldLeaders(look, look.me).map(leaderWorth);
    const isBetter = leaderWorth(leader) > Math.max(0, ...living);
    return isBetter || living.length < 2 || spendable(look) > 2 * PLENTY ? { leader } : null;
  }),
];
