import type { CardId } from '../data/cards';
import type { LeaderId } from '../data/leaders';
import type { LogEntry, Seat } from '../kernel';
import type { Entry } from '../kernel/log';
import type { Slot } from '../phases/battle/plan-form';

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
  /** Leaders whose Traitor Card each seat has denied holding, under Truthtrance. */
  denied: Record<Seat, LeaderId[]>;
  /** For a seat that has led a battle without a weapon, or a defense: the cards that it has bought since. */
  boughtSince: Record<Slot, Record<Seat, number>>;
};

/** A lesson replaces a list, and never changes one, so copies may share them. */
export function copyOf(fold: Fold): Fold {
  const { weapon, defense } = fold.boughtSince;
  return {
    ...fold,
    cards: { ...fold.cards },
    purses: { ...fold.purses },
    traitors: { ...fold.traitors },
    uncalled: { ...fold.uncalled },
    denied: { ...fold.denied },
    revealed: { ...fold.revealed },
    boughtSince: { weapon: { ...weapon }, defense: { ...defense } },
  };
}

/** A memory, with what must be carried from one entry to the next. */
export type Fold = Memory & {
  me: Seat | null;
  lot: CardId | null;
  /** Who is under the Voice in the battle under way. */
  voiced: Seat | null;
  /** The leaders revealed in the battle under way, by the seat that played each. */
  revealed: Record<Seat, LeaderId | null>;
};

export type Lesson = (fold: Fold, logged: LogEntry) => void;

export function on<D>(entry: Entry<D>, learn: (fold: Fold, data: D) => void): Lesson {
  return (fold, logged) => {
    if (entry.is(logged)) learn(fold, logged.data);
  };
}
