import { allyOf } from '../../../core/alliances';
import { handOf, handSize, hasRoom } from '../../../core/cards';
import { countOf, hasForcesIn, occupantsOf, reservesOf } from '../../../core/forces';
import { means } from '../../../core/pledges';
import { spendable, spiceAt } from '../../../core/spice';
import { type Cell, territoryOf } from '../../../data/board';
import type { CardId } from '../../../data/cards';
import { loan } from '../../../factions/richese/ally-token';
import { givableCards } from '../../../factions/richese/gift';
import { hiddenNumber, shippableNumbers, tokenOf } from '../../../factions/richese/token';
import type { SeatLook } from '../../../kernel';
import { currentLot } from '../../../phases/bidding/lot';
import { bidLimit } from '../../easy/spending';
import { arrivalWorth, isPrize } from '../../places';
import { cardTactic, type Helpers, tactic } from '../../tactic';
import { bestFirst, cardWorth, isFriend } from '../../worth';
import { tokenFor } from './no-field';

const LEAST_GAIN = 1;
/** Below this, a token's low price matters more than the size of a shipment. */
const RICH = 10;

const highestNumber = (look: SeatLook): number => Math.max(...shippableNumbers(look));

/** How many forces a token of this number would bring, if that is worth a shipment. */
function forcesWorthSending(look: SeatLook, number: number): number {
  const count = Math.min(number, countOf(reservesOf(look, look.me)));
  return count < 5 && spendable(look) >= RICH ? 0 : count;
}

/** The best place for the forces that a token of this number would bring. */
function landing(look: SeatLook, helpers: Helpers, number: number): { to: Cell } | null {
  const count = forcesWorthSending(look, number);
  if (count === 0) return null;
  // Bare ground gains nothing, unless forces of its own stand there.
  const gain = (cell: Cell): number =>
    isPrize(look, cell) || hasForcesIn(look, look.me, territoryOf(cell))
      ? arrivalWorth(look, cell)(count)
      : 0;
  const to = helpers.best<Cell>('to', gain);
  return to && gain(to) >= LEAST_GAIN ? { to } : null;
}

function wantsToGive(look: SeatLook): boolean {
  const ally = allyOf(look, look.me);
  if (!ally || hasRoom(look, look.me) || handSize(look, ally) > 2) return false;
  return givableCards(look).length > 0;
}

/** Hidden, the token collects as one force; but an enemy beside it is better left guessing. */
function paysToReveal(look: SeatLook): boolean {
  const token = tokenOf(look);
  if (!token || look.read(hiddenNumber) === 0) return false;
  const isAlone = occupantsOf(look, territoryOf(token.cell)).length === 1;
  return isAlone && spiceAt(look, token.cell) > 3;
}

export const richeseTactics = [
  tactic('richese.announce', () => ({ do: 'first' })),
  tactic('richese.cache-lot', (look, _, helpers) => {
    const card = helpers.best<CardId>('card', cardWorth);
    const auction = helpers.random() < 0.5 && hasRoom(look, look.me) ? 'once-around' : 'silent';
    return { auction, ...(card && { card }) };
  }),
  tactic('richese.cache-card', (_, __, helpers) => ({
    card: helpers.best('card', cardWorth) ?? '',
  })),
  tactic('richese.unsold', () => ({ do: 'take' })),
  tactic('richese.once-around', (look) => {
    const { high } = currentLot(look);
    const least = (high?.amount ?? 0) + 1;
    const limit = bidLimit(look);
    if (least > limit || (high && isFriend(look, high.seat))) return null;
    // The seller bids last, gains by any sale, and takes an unsold card for nothing.
    if (look.me === currentLot(look).seller) return null;
    return { do: 'bid', amount: Math.max(least, limit - 1) };
  }),
  tactic('richese.silent', (look, _, { random }) => {
    const amount = bidLimit(look) - Math.floor(random() * 2);
    return amount > 0 && look.me !== currentLot(look).seller ? { do: 'bid', amount } : null;
  }),
  tactic('richese.black-market', (look) => {
    const [card] = bestFirst(handOf(look, look.me), (held) => -cardWorth(held));
    const isSpare = card && (cardWorth(card) === 0 || !hasRoom(look, look.me));
    return isSpare ? { do: 'yes', card, auction: 'silent' } : null;
  }),
  tactic(
    'richese.no-field',
    (look, _, helpers) => {
      const wish = landing(look, helpers, highestNumber(look));
      if (!wish) return null;
      const token = tokenFor(look, wish.to, shippableNumbers(look), helpers.random());
      return { token, ...wish };
    },
    (look) => means(look) > 0 && forcesWorthSending(look, highestNumber(look)) > 0,
  ),
  tactic('richese.last-reveal', (look) => (paysToReveal(look) ? { do: 'yes' } : null)),
  tactic('richese.lend', (look) =>
    tokenOf(look) ? null : { do: 'yes', token: highestNumber(look) },
  ),
  tactic('richese.ally-token', (look, _, helpers) =>
    landing(look, helpers, look.read(loan).number),
  ),
  tactic('richese.gift', (look) => givableCards(look).map((card) => ({ card })), wantsToGive),
  cardTactic(
    'karama',
    'richese.special',
    (_, __, helpers) => {
      const take = helpers.best<CardId>('take', cardWorth);
      return take && cardWorth(take) >= 5 ? { take } : null;
    },
    (look) => look.table.phase === 'movement' && spendable(look) >= 6,
  ),
];
