import { collection, type Seat } from '../kernel';

/** Those who may look at a leader that was put in the Tanks in secret. */
export const tankKeepers = collection<void, Seat>('tanks.keepers');
