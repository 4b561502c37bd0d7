// The ways that the Hidden Mobile Stronghold can take. Only the storm obstructs it (IX-46).
import { ADJACENT, type Cell, printedSector, territoryOf } from '../../data/board';

/** `cells` leaves out the start. `distance` counts the territories entered. */
export type Path = { cells: Cell[]; distance: number };

/** The most territories that it can enter, by each of its ways to move. */
export const RANGE = { storm: 3, karama: 2 };

type Paths = ReadonlyMap<Cell, Path>;

/** By the storm's sector, then by the start. */
const known = new Map<number | null, Map<Cell, Paths>>();

function search(from: Cell, storm: number | null): Paths {
  const paths = new Map<Cell, Path>();
  const isInStorm = (cell: Cell): boolean => storm !== null && printedSector(cell) === storm;
  if (isInStorm(from)) return paths;
  const start = { cells: [], distance: 0 };
  paths.set(from, start);
  const frontier: [Cell, Path][] = [[from, start]];
  for (const [cell, path] of frontier) {
    for (const next of ADJACENT[cell] ?? []) {
      const distance = path.distance + Number(territoryOf(next) !== territoryOf(cell));
      // Paths are found in order of their number of cells, so the first of a distance is the best.
      const isShorter = distance < (paths.get(next)?.distance ?? Infinity);
      if (!isShorter || distance > RANGE.storm || isInStorm(next)) continue;
      const longer = { cells: [...path.cells, next], distance };
      paths.set(next, longer);
      frontier.push([next, longer]);
    }
  }
  return paths;
}

/** The shortest path to each cell within the longest range. There is none from a cell in the storm. */
export function pathsFrom(from: Cell, storm: number | null): Paths {
  let byStart = known.get(storm);
  if (!byStart) known.set(storm, (byStart = new Map()));
  let paths = byStart.get(from);
  if (!paths) byStart.set(from, (paths = search(from, storm)));
  return paths;
}
