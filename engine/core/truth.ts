// What Truthtrance may ask about. A plug-in that keeps a secret adds a subject for it.
import { collection, type Hints, type Seat, type SeatLook, type Value } from '../kernel';

/** One condition of a question. The asker fills in one value. */
export type Topic = {
  id: string;
  /** On the asker's menu: "Whether they hold a card". */
  label: string;
  /** Asks for the value: "Which card?". */
  ask: string;
  /** Public. If all are numbers, the asker gets a number field. */
  values: readonly Value[];
  hints?: Pick<Hints, 'kind' | 'label'>;
  /** Follows "Is it true that": "you hold Karama". */
  text(value: Value): string;
};

/** A present fact, which the table checks on the look of the seat that is asked (CARD-33). */
export type Subject = Topic & { isTrue(look: SeatLook, value: Value): boolean };

/** What this seat can be asked, going by public facts. */
export const truthSubjects = collection<Seat, Subject>('truth.subjects');
