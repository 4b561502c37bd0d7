// What the next storm and the next worm may do to the bot's forces.
import { withAlly } from '../../core/alliances';
import { isAdvanced } from '../../core/plugins';
import { spicePiles } from '../../core/spice-deck';
import { type Cell, territoryOf } from '../../data/board';
import type { SeatLook } from '../../kernel';
import { stormRisk } from '../places';

/** Six of the twenty-one Spice Cards are worms. */
const WORM = 6 / 21;

/** The share of its forces here that the bot can expect to lose before it moves again. */
export function hazardAt(look: SeatLook, cell: Cell): number {
  const storm = stormRisk(look, cell) * (look.me === 'fremen' && isAdvanced(look) ? 0.5 : 1);
  const isNext = spicePiles.get(look).some(({ territory }) => territory === territoryOf(cell));
  const worm = isNext && !withAlly(look, look.me).includes('fremen') ? WORM : 0;
  return storm + (1 - storm) * worm;
}
