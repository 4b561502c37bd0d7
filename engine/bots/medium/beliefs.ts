// What a bot believes about the secrets of the other seats.
import { deckList, handOf, handSize, seenInDiscards } from '../../core/cards';
import { purse, spiceOf } from '../../core/spice';
import { callableWithoutCard, calledTraitors, traitorList, traitors } from '../../core/traitors';
import type { Card, CardId } from '../../data/cards';
import type { TraitorCard } from '../../data/leaders';
import { cached, type Seat, type SeatLook, without } from '../../kernel';
import { secondBlow } from '../../phases/spice-blow';
import { traitsOf } from './traits';

/** For each type of card, how well it fits what has been seen of the lot. */
export type Likelihood = Readonly<Record<Card['type'], number>>;

export type Beliefs = {
  purse(seat: Seat): number;
  /** The cards known to be in a hand. */
  cards(seat: Seat): readonly CardId[];
  /** How many of the rest of a hand could be of this type. */
  unknown(seat: Seat, type: Card['type']): number;
  /** What the rest of each hand is drawn from. */
  unseen: readonly CardId[];
  /** The chance that this seat holds the leader's Traitor Card. */
  betrayal(leader: TraitorCard, holder: Seat): number;
  /** How likely this seat still is to play into the bot's traitor, against a first meeting. */
  unwary(seat: Seat): number;
};

/** What an Advanced game's second blow and its income add to a purse. */
const ADVANCED_PLENTY = 4;

export const unseenCards = cached((look: SeatLook): readonly CardId[] =>
  without(deckList.of(look), [...handOf(look, look.me), ...seenInDiscards.get(look)]),
);

export const traitorCards = cached((look): readonly TraitorCard[] => traitorList.of(look));

/** What the table shows now, with no memory of how it came about. */
export function beliefsFromTable(look: SeatLook): Beliefs {
  const called = calledTraitors.get(look);
  const plenty = secondBlow.of(look) ? ADVANCED_PLENTY : 0;
  return {
    purse: (seat) =>
      look.knows(purse(seat)) ? spiceOf(look, seat) : traitsOf(seat).usualPurse + plenty,
    cards: (seat) => (seat === look.me ? handOf(look, seat) : []),
    unknown: (seat) => (seat === look.me ? 0 : handSize(look, seat)),
    unseen: unseenCards(look),
    betrayal(leader, holder) {
      if (callableWithoutCard.of(look, { seat: holder, leader })) return 1;
      if (holder === look.me) return Number(look.read(traitors(holder)).includes(leader));
      const known = called.find((card) => card.leader === leader);
      if (known) return Number(known.seat === holder);
      return look.size(traitors(holder)) / traitorCards(look).length;
    },
    unwary: () => 1,
  };
}
