// Which Treachery Cards are in whose hand.
import { cardSent } from '../cards/richese/distrans';
import { cardPlayed } from '../core/card-play';
import { cardsDiscarded } from '../core/cards';
import type { CardId } from '../data/cards';
import { lotShown } from '../deals/performance';
import { lotForeseen } from '../factions/atreides/lots';
import { auditFound } from '../factions/choam/auditor';
import { handSeen } from '../factions/ecaz/ambassadors/card-effects';
import { cardsPassed } from '../factions/harkonnen/special';
import { cardPlanted } from '../factions/moritani/terror/effects';
import { unsoldSettled } from '../factions/richese/cache-lot';
import { type Seat, without } from '../kernel';
import { cardShown } from '../modules/leader-skills/mentat';
import { cardsKept } from '../phases/battle/cards';
import { planRevealed } from '../phases/battle/plans';
import { cardsOf } from '../phases/battle/state';
import { lotOpened } from '../phases/bidding/lot';
import { lotSold } from '../phases/bidding/sale';
import { type Fold, type Lesson, on } from './fold';

function gains({ cards, me }: Fold, seat: Seat, gained: readonly CardId[]): void {
  if (seat !== me) cards[seat] = [...(cards[seat] ?? []), ...gained];
}

function loses({ cards }: Fold, seat: Seat, lost: readonly CardId[]): void {
  cards[seat] = without(cards[seat] ?? [], lost);
}

/** These may be the very cards that were known already. */
function shows(fold: Fold, seat: Seat, shown: readonly CardId[]): void {
  loses(fold, seat, shown);
  gains(fold, seat, shown);
}

function forgets({ cards }: Fold, ...seats: Seat[]): void {
  for (const seat of seats) cards[seat] = [];
}

type Parties = { seat?: Seat; target?: Seat; ally?: Seat };

/** Public word that a card left a hand unseen: by entry type, whose hands those were. */
const UNSEEN_CHANGES = new Map<string, (data: Parties) => (Seat | undefined)[]>([
  ['harkonnen.exchanged', ({ target }) => ['harkonnen', target]],
  ['choam.traded', ({ ally }) => ['choam', ally]],
  ['ixians.swapped', () => ['ixians']],
  ['richese.card-given', () => ['richese']],
  ['richese.claimed', () => ['richese']],
]);

export const cardLessons: Lesson[] = [
  on(lotOpened, (fold, { number }) => {
    fold.lot = null;
    // A lot from outside the row may come from the seller's hand.
    if (number === 0) forgets(fold, 'richese');
  }),
  on(lotForeseen, (fold, { card }) => (fold.lot = card)),
  on(lotShown, (fold, { card }) => (fold.lot = card)),
  on(lotSold, (fold, { seat }) => gains(fold, seat, fold.lot ? [fold.lot] : [])),
  on(unsoldSettled, (fold, { seat, card, kept }) => gains(fold, seat, kept ? [card] : [])),
  on(cardPlayed, (fold, { seat, card, role }) =>
    role === 'distrans' ? forgets(fold, seat) : loses(fold, seat, [card]),
  ),
  on(planRevealed, (fold, { seat, plan }) => loses(fold, seat, cardsOf(plan))),
  on(cardsKept, (fold, { seat, cards }) => gains(fold, seat, cards)),
  on(cardsDiscarded, (fold, { seat, cards }) =>
    cards ? loses(fold, seat, cards) : forgets(fold, seat),
  ),
  on(cardSent, (fold, { to, card }) => gains(fold, to, [card])),
  on(cardsPassed, (fold, { to, cards }) => gains(fold, to, cards)),
  on(cardPlanted, (fold) => forgets(fold, 'moritani')),
  on(auditFound, (fold, { target, cards }) => shows(fold, target, cards)),
  on(handSeen, (fold, { entrant, cards }) => shows(fold, entrant, cards)),
  on(cardShown, (fold, { target, card }) => shows(fold, target, [card])),
  (fold, { type, data }) => {
    const seats = UNSEEN_CHANGES.get(type)?.(data as Parties) ?? [];
    forgets(fold, ...seats.filter((seat) => seat !== undefined));
  },
];
