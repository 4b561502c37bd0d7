// Bids, revivals and pledges that leave enough spice for the turn's shipment and battles.
import { allyOf } from '../../core/alliances';
import { handOf, hasRoom } from '../../core/cards';
import { countOf, reservesOf } from '../../core/forces';
import { heldLeaders } from '../../core/leaders';
import { drawable, means, pledge } from '../../core/pledges';
import { isAdvanced } from '../../core/plugins';
import { queueOf } from '../../core/queue';
import { spendable } from '../../core/spice';
import { cardOf } from '../../data/cards';
import { type Answer, cached, type Hook, type SeatLook, sum } from '../../kernel';
import { currentLot, lotCard } from '../../phases/bidding/lot';
import { MOVEMENT_QUEUE } from '../../phases/movement/turn';
import { freeLeft } from '../../phases/revival/terms';
import { withGroup } from '../aids';
import { tactic } from '../tactic';
import { isFriend, leaderWorth } from '../worth';
import { cardGain, priceFor } from './assets';
import { unseenCards } from './intel';
import type { Weights } from './temper';
import { traitsOf } from './traits';

const PLENTY = 6;
/** A card at 1 or 2 is a bargain even for the poor. */
const BARGAIN = 2;
/** Whatever it turns out to be, a card is one that a rival does not get, and a threat. */
const BLUFF = 0.7;
/** What is paid to an ally is only partly lost. */
const TO_AN_ALLY = 1.8;

/** The part of a `chest` that this faction really needs for shipping and support. */
function needed(look: SeatLook, chest: number): number {
  const { fare, leverage } = traitsOf(look.me);
  const shipping = Math.min(chest, countOf(reservesOf(look, look.me))) * fare;
  return shipping + (isAdvanced(look) ? chest / 2 / leverage : 0);
}

const blindGain = cached((look: SeatLook, weights: Weights): number => {
  const hand = handOf(look, look.me).map(cardOf);
  const unseen = unseenCards(look);
  return sum(unseen.map((card) => cardGain(weights, hand, card))) / (unseen.length || 1);
});

export function lotWorth(look: SeatLook, weights: Weights): number {
  const hand = handOf(look, look.me).map(cardOf);
  const blind = blindGain(look, weights);
  const bonus = look.me === 'harkonnen' && currentLot(look).kind === 'ordinary' ? blind : 0;
  return (
    bonus + (look.knows(lotCard) ? cardGain(weights, hand, look.read(lotCard)) : blind + BLUFF)
  );
}

export function bidLimit(look: SeatLook, weights: Weights): number {
  const funds = means(look);
  const payee = currentLot(look).seller ?? 'emperor';
  const kinship = payee === allyOf(look, look.me) ? TO_AN_ALLY : 1;
  const price = priceFor(weights, funds, weights.bid * kinship * lotWorth(look, weights));
  const spare = funds - needed(look, weights.warChest);
  return Math.round(Math.min(price, Math.max(spare, BARGAIN)));
}

/** What its ally may draw in this phase: all that the bot will not need itself. */
function spareSpice(look: SeatLook, weights: Weights): number {
  const finished = queueOf(look, MOVEMENT_QUEUE)?.finished ?? [];
  if (finished.includes(allyOf(look, look.me) ?? look.me)) return 0;
  const isBuying = look.table.phase === 'bidding' && hasRoom(look, look.me);
  const kept = finished.includes(look.me)
    ? (isAdvanced(look) ? PLENTY : 0) / traitsOf(look.me).leverage
    : needed(look, 2 * weights.warChest) + (isBuying ? PLENTY : 0);
  return Math.floor(spendable(look) - kept);
}

const auctionTactics = (weights: Weights): Hook[] => [
  tactic('bid', (look) => {
    const { high } = currentLot(look);
    const amount = (high?.amount ?? 0) + 1;
    if (amount > means(look) || (high && isFriend(look, high.seat))) return null;
    if (amount > bidLimit(look, weights)) return null;
    const shared: Answer = { amount, allyShare: Math.min(amount, drawable(look)) };
    return [shared, { amount }];
  }),
  ...['richese.once-around', 'richese.silent'].map((id) =>
    tactic(id, (look) => {
      const { high, seller } = currentLot(look);
      if (high && isFriend(look, high.seat)) return null;
      const [least, limit] = [(high?.amount ?? 0) + 1, bidLimit(look, weights)];
      // The seller takes an unsold card for nothing, and by buying gives up the price as well.
      if (look.me === seller)
        return high && 2 * least < limit ? { do: 'bid', amount: least } : null;
      return least > limit ? null : { do: 'bid', amount: Math.max(least, limit - 1) };
    }),
  ),
];

export const budgetTactics = (weights: Weights): Hook[] => [
  ...auctionTactics(weights),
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
  tactic(
    'pledge',
    (look) => ({ amount: spareSpice(look, weights) }),
    (look) =>
      allyOf(look, look.me) !== null &&
      spareSpice(look, weights) > look.read(pledge(look.me)).amount + 1,
  ),
];
