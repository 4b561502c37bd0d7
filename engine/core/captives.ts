// Leaders taken prisoner: what a captor shares with the factions and modules that own special leaders.
import type { LeaderId } from '../data/leaders';
import { query, type Seat } from '../kernel';

export const canBeCaptured = query<LeaderId, boolean>('captives.can-be-taken', () => true);

/** Whether the whole table would see that this leader is the one taken. */
export const isTakenOpenly = query<LeaderId, boolean>('captives.taken-openly', () => false);

/** `used`: it has fought for its captor. */
export type Release = { leader: LeaderId; from: Seat; used: boolean };

/** Who holds a captive once it is let go. Null sets it aside. */
export const releasedTo = query<Release, Seat | null>(
  'captives.released-to',
  (_, { from }) => from,
);
