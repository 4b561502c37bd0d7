import { ADJACENT, type Cell, type TerritoryId, territoryOf } from '../data/board';
import { type Look, type Seat, unique } from '../kernel';
import { entryBar } from './entry';
import { adjacency, inStorm } from './places';

/** For each cell in reach: how many territories are entered on the way, and the cell before it. */
export type Routes = Map<Cell, { steps: number; via: Cell | null }>;

/** The cells that touch each printed one within its own territory. */
const NEXT_SECTORS = new Map(
  Object.entries(ADJACENT).map(([cell, touching]) => [
    cell,
    touching.filter((other) => territoryOf(other) === territoryOf(cell)),
  ]),
);

/** The shortest routes that a group may pass along. Whether it may stop is another question. */
export function routesFrom(look: Look, seat: Seat, from: Cell, range: number): Routes {
  const routes: Routes = new Map();
  if (inStorm(look, from)) return routes;
  const touching = adjacency(look);
  routes.set(from, { steps: 0, via: null });

  let frontier = [from];
  for (let steps = 0; frontier.length > 0; steps++) {
    // Crossing sectors within a territory is free (MOVE-6), so the frontier grows as it is read.
    for (const via of frontier) {
      for (const cell of NEXT_SECTORS.get(via) ?? []) {
        if (routes.has(cell) || inStorm(look, cell)) continue;
        routes.set(cell, { steps, via });
        frontier.push(cell);
      }
    }
    if (steps === range) break;
    const beyond: Cell[] = [];
    for (const via of frontier) {
      for (const cell of touching(via)) {
        if (routes.has(cell)) continue;
        // It may be able to stop where it cannot pass (BG-45), and is otherwise told why not.
        const passable = !entryBar.of(look, { seat, cell, how: 'pass', from });
        if (!passable && territoryOf(cell) === territoryOf(from)) continue;
        routes.set(cell, { steps: steps + 1, via });
        if (passable) beyond.push(cell);
      }
    }
    frontier = beyond;
  }
  return routes;
}

/** The territories along the route to `to`, the first included. */
export function routeTo(routes: Routes, to: Cell): TerritoryId[] {
  const cells: Cell[] = [];
  for (let cell: Cell | null = to; cell; cell = routes.get(cell)?.via ?? null) cells.unshift(cell);
  return unique(cells.map(territoryOf));
}
