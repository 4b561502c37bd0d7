// The ways that the Hidden Mobile Stronghold can take. Only the storm obstructs it (IX-46).
import { ADJACENT, type Cell, printedSector, territoryOf } from '../../data/board';

/** `cells` leaves out the start. `distance` counts the territories entered. */
export type Path = { cells: Cell[]; distance: number };

const known = new Map<string, ReadonlyMap<Cell, Path>>();

function isShorter(path: Path, other: Path | undefined): boolean {
  if (!other) return true;
  return (path.distance - other.distance || path.cells.length - other.cells.length) < 0;
}

function search(from: Cell, storm: number | null): Map<Cell, Path> {
  const paths = new Map<Cell, Path>();
  const frontier: [Cell, Path][] = [[from, { cells: [], distance: 0 }]];
  for (const [cell, path] of frontier) {
    if ((storm !== null && printedSector(cell) === storm) || !isShorter(path, paths.get(cell))) {
      continue;
    }
    paths.set(cell, path);
    for (const next of ADJACENT[cell] ?? []) {
      const distance = path.distance + Number(territoryOf(next) !== territoryOf(cell));
      if (distance > (paths.get(next)?.distance ?? Infinity)) continue;
      frontier.push([next, { cells: [...path.cells, next], distance }]);
    }
  }
  return paths;
}

/** The shortest path to each cell. There is none from a cell in the storm. */
export function pathsFrom(from: Cell, storm: number | null): ReadonlyMap<Cell, Path> {
  const key = `${from} ${storm}`;
  const paths = known.get(key) ?? search(from, storm);
  known.set(key, paths);
  return paths;
}
