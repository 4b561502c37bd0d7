import { mark } from './marks';

/** Seats that have claimed the last turn of this phase, so that nobody may wait past them (RCC-44). */
export const keepsLastPlace = mark('queue.keeps-last-place', 'phase');
