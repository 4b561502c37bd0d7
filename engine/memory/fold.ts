import type { CardId } from '../data/cards';
import type { LeaderId } from '../data/leaders';
import type { LogEntry, Seat } from '../kernel';
import type { Entry } from '../kernel/log';

/** What a seat has learned of the others from the entries that it may read. */
export type Memory = {
  /** Cards that are certainly in each other hand. A hand that changes unseen is forgotten. */
  cards: Record<Seat, CardId[]>;
  /** Each purse, by the payments seen. Private gifts and the like make it only an estimate. */
  purses: Record<Seat, number>;
  /** Traitor Cards seen in each other hand, which a few powers may since have exchanged. */
  traitors: Record<Seat, LeaderId[]>;
  /** The Traitor Cards that this seat drew or looked at, and that no other was dealt. */
  traitorsSeen: LeaderId[];
  /** Leaders who have faced each seat in battle without being called. */
  uncalled: Record<Seat, LeaderId[]>;
};

/** A memory, with what must be carried from one entry to the next. */
export type Fold = Memory & {
  me: Seat | null;
  lot: CardId | null;
  /** The leaders revealed in the battle under way, by the seat that played each. */
  revealed: Record<Seat, LeaderId | null>;
};

export type Lesson = (fold: Fold, logged: LogEntry) => void;

export function on<D>(entry: Entry<D>, learn: (fold: Fold, data: D) => void): Lesson {
  return (fold, logged) => {
    if (entry.is(logged)) learn(fold, logged.data);
  };
}
