// Leaders taken prisoner: what a captor shares with the factions and modules that own special leaders.
import type { LeaderId } from '../data/leaders';
import { query } from '../kernel';

export const canBeCaptured = query<LeaderId, boolean>('captives.can-be-taken', () => true);

/** Whether the whole table would see that this leader is the one taken. */
export const isTakenOpenly = query<LeaderId, boolean>('captives.taken-openly', () => false);
