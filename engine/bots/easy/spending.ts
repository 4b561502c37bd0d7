// Charity, bids, revivals and pledges.
import { allyOf } from '../../core/alliances';
import { handOf } from '../../core/cards';
import { countOf, reservesOf } from '../../core/forces';
import { heldLeaders } from '../../core/leaders';
import { means, pledge } from '../../core/pledges';
import { isAdvanced } from '../../core/plugins';
import { queueOf } from '../../core/queue';
import { spendable } from '../../core/spice';
import { cardOf } from '../../data/cards';
import { cachedInPublic, type SeatLook } from '../../kernel';
import { currentLot, lotCard } from '../../phases/bidding/lot';
import { biddingRound } from '../../phases/bidding/round';
import { MOVEMENT_QUEUE } from '../../phases/movement/turn';
import { freeLeft } from '../../phases/revival/terms';
import { withGroup } from '../aids';
import { tactic } from '../tactic';
import { cardWorth, isFriend, leaderWorth } from '../worth';

const KEPT_FOR_SHIPPING = 2;
const COMFORTABLE = 8;

/** The most that a beginner pays for the lot on sale. Other kinds of auction may use it too. */
export function bidLimit(look: SeatLook): number {
  const purse = means(look);
  const hand = handOf(look, look.me).map(cardOf);
  const lacking = ['weapon', 'defense'].filter((type) => !hand.some((card) => card.type === type));
  let worth = 2 + lacking.length;
  if (look.knows(lotCard)) {
    const card = look.read(lotCard);
    const spare = hand.some(({ kind }) => kind === cardOf(card).kind);
    worth = spare ? Math.min(2, cardWorth(card)) : cardWorth(card);
  }
  if (worth === 0) return 0;
  const kept = hand.length === 0 ? 0 : KEPT_FOR_SHIPPING;
  return Math.min(worth + Math.floor(purse / COMFORTABLE), purse - kept);
}

const haveMoved = cachedInPublic((look) => [...(queueOf(look, MOVEMENT_QUEUE)?.finished ?? [])]);

/** What it would lend its ally in this phase. */
function spareSpice(look: SeatLook): number {
  const purse = spendable(look);
  if (haveMoved(look).includes(look.me) && !isAdvanced(look)) return purse - KEPT_FOR_SHIPPING;
  return Math.floor((purse - COMFORTABLE) / 2);
}

function wantsToPledge(look: SeatLook): boolean {
  const ally = allyOf(look, look.me);
  if (!ally || look.read(pledge(look.me)).amount > 0) return false;
  return !haveMoved(look).includes(ally) && spareSpice(look) >= 2;
}

/** Other kinds of auction have an option called `bid` too, and tactics of their own. */
export const isOpenAuction = (look: SeatLook): boolean =>
  currentLot(look).bidding.step === biddingRound().step;

export const spendingTactics = [
  tactic('charity.claim', () => ({ do: 'yes' })),
  tactic(
    'bid',
    (look) => {
      const { high } = currentLot(look);
      const amount = (high?.amount ?? 0) + 1;
      return amount > bidLimit(look) || (high && isFriend(look, high.seat)) ? null : { amount };
    },
    isOpenAuction,
  ),
  tactic('forces', (look, _, aids) => {
    const kept = countOf(reservesOf(look, look.me)) < 4 ? 4 : COMFORTABLE;
    const wanted = freeLeft(look, look.me) + Math.max(0, Math.floor((spendable(look) - kept) / 2));
    return wanted > 0 ? withGroup(aids, {}, wanted).wish : null;
  }),
  tactic(
    'leader',
    (_, __, aids) => ({ leader: aids.best('leader', leaderWorth) ?? '' }),
    (look) => spendable(look) >= COMFORTABLE || heldLeaders(look, look.me).length < 2,
  ),
  tactic('revival.new-price', (look) => (spendable(look) >= COMFORTABLE ? { do: 'yes' } : null)),
  tactic('pledge', (look) => ({ amount: spareSpice(look) }), wantsToPledge),
];
