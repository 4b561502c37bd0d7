// What a bot believes about the secrets of the other seats.
import { deckList, handOf, seenInDiscards } from '../../core/cards';
import { spiceOf } from '../../core/spice';
import { calledTraitors, traitorList, traitors } from '../../core/traitors';
import type { CardId } from '../../data/cards';
import type { LeaderId } from '../../data/leaders';
import { type Seat, type SeatLook, without } from '../../kernel';
import { traitsOf } from './traits';

export type Intel = {
  purse(seat: Seat): number;
  /** The cards known to be in a hand. */
  cards(seat: Seat): readonly CardId[];
  /** What the rest of each hand is drawn from. */
  unseen: readonly CardId[];
  /** The chance that this seat holds the leader's Traitor Card. */
  betrayal(leader: LeaderId, holder: Seat): number;
};

/** What the table shows now, with no memory of how it came about. */
export function intelAtAGlance(look: SeatLook): Intel {
  const own = handOf(look, look.me);
  const called = calledTraitors.get(look);
  const traitorCards = traitorList.of(look).length;
  return {
    purse: (seat) => (seat === look.me ? spiceOf(look, seat) : traitsOf(seat).usualPurse),
    cards: (seat) => (seat === look.me ? own : []),
    unseen: without(deckList.of(look), [...own, ...seenInDiscards.get(look)]),
    betrayal(leader, holder) {
      if (holder === look.me) return Number(look.read(traitors(holder)).includes(leader));
      const known = called.find((card) => card.leader === leader);
      if (known) return Number(known.seat === holder);
      return look.size(traitors(holder)) / traitorCards;
    },
  };
}
