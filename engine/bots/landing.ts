// Where a bot would like a group to be, for the powers that put one anywhere.
import { type Cell, territoryOf } from '../data/board';
import { allyBlocks, stormForecast } from '../core/entry';
import { countOf, occupantsOf, type Troop, troopsIn } from '../core/forces';
import { groupField } from '../core/groups';
import { inStorm, isExposed, sectorOf, strongholds } from '../core/places';
import { spiceAt } from '../core/spice';
import { type Answer, type SeatLook, sum, type Value } from '../kernel';
import { bestFirst, isFriend } from './worth';

const STRONGHOLD = 8;
const GARRISON = 4;

export function enemiesIn(look: SeatLook, territory: string): number {
  return sum(
    occupantsOf(look, territory)
      .filter((seat) => !isFriend(look, seat))
      .map((seat) => countOf(troopsIn(look, seat, territory))),
  );
}

/** Roughly in spice. Below zero, the group is better off elsewhere. */
export function landingWorth(look: SeatLook, cell: Cell, count: number): number {
  const territory = territoryOf(cell);
  const enemies = enemiesIn(look, territory);
  const own = countOf(troopsIn(look, look.me, territory));
  const doomed =
    isExposed(look, cell) && stormForecast.of(look).certain.includes(sectorOf(look, cell) ?? 0);
  if (inStorm(look, cell) || allyBlocks(look, look.me, territory)) return -STRONGHOLD;
  if (enemies > 0 && enemies >= own + count) return -1;
  const needed = strongholds(look).includes(territory) && own < enemies + GARRISON;
  const harvest = own > 0 ? 0 : Math.min(spiceAt(look, cell), 2 * count);
  return (needed ? STRONGHOLD : 0) + harvest - enemies / 2 - (doomed ? count : 0);
}

/** The cells that are worth more than `least` to a group of this size, best first. */
export function bestLandings(
  look: SeatLook,
  cells: readonly Value[],
  count: number,
  least = 0,
): Cell[] {
  const worth = (cell: Cell): number => landingWorth(look, cell, count);
  return bestFirst(cells.map(String), worth).filter((cell) => worth(cell) > least);
}

/** The fields of `askGroup` that take this group out of `available`. */
export function groupAnswer(group: readonly Troop[], available: readonly Troop[]): Answer {
  return Object.fromEntries([
    ...available.map((troop) => [groupField(troop, available), 0]),
    ...group.map((troop) => [groupField(troop, available), troop.count]),
  ]) as Answer;
}
