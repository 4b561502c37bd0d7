import { isHigh, occupierOf } from '../../../../engine/modules/homeworlds/population';
import { scene } from '../../../support/scenes';

export const FIELD = 'hagga-basin:13';
export const OPTIONS = { options: ['homeworlds'] };

export const home = (phase, seats, more = {}) => scene(phase, seats, { ...OPTIONS, ...more });

/** A faction of 20 ordinary forces, with this many at home and the rest in the Tanks. */
export const left = (count, more = {}) => ({ tanks: 20 - count, ...more });

export const on = (world, count = 2, more = {}) => ({ forces: { [world]: count }, ...more });

export const high = (t, world) => isHigh(t.look, world);
export const occupier = (t, world) => occupierOf(t.look, world);
export const purses = (t, ...seats) => seats.map((seat) => t.spice(seat));
