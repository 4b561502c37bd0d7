import board from './board.json';

/** `<territory>:<sector>`, or the id of a place that has no sectors. */
export type Cell = string;
export type TerritoryId = string;

export const SECTORS = board.sectorCount;
export const STORM_START = board.stormStartSector;
export const CIRCLES: readonly number[] = board.playerCircleSectors;
export const POLAR_SINK = 'polar-sink';
export const MOBILE_STRONGHOLD = 'hidden-mobile-stronghold';
export const CITIES: readonly TerritoryId[] = board.ornithopterStrongholds;
export const STRONGHOLD_INCOME: Readonly<Record<TerritoryId, number>> = board.strongholdIncome;
export const TERRITORIES = board.territories;
export const CELLS: readonly Cell[] = board.cells.map(({ id }) => id);
export const ADJACENT: Readonly<Record<Cell, readonly Cell[]>> = board.adjacency;
export const SPICE_BLOWS = board.spiceBlows;

const printedCells = new Map(board.cells.map((cell) => [cell.id, cell]));
const printedTerritories = new Map(TERRITORIES.map((territory) => [territory.id, territory]));

export function printedCell(cell: Cell): (typeof board.cells)[number] | undefined {
  return printedCells.get(cell);
}

export function isPrinted(cell: Cell): boolean {
  return printedCells.has(cell);
}

export function territoryOf(cell: Cell): TerritoryId {
  return printedCells.get(cell)?.territory ?? cell;
}

export function printedSector(cell: Cell): number | null {
  return printedCells.get(cell)?.sector ?? null;
}

export function printedTerritory(id: TerritoryId): (typeof TERRITORIES)[number] | undefined {
  return printedTerritories.get(id);
}

export function cellsOf(territory: TerritoryId): readonly Cell[] {
  return printedTerritories.get(territory)?.cells ?? [territory];
}

export function sectorAfter(sector: number, distance: number): number {
  return ((sector - 1 + distance) % SECTORS) + 1;
}

/** Places that factions and modules add, and the two that every faction has. */
export const OTHER_PLACE_NAMES: Readonly<Record<string, string>> = {
  reserves: 'reserves',
  tanks: 'the Tanks',
  'hidden-mobile-stronghold': 'Hidden Mobile Stronghold',
  'jacurutu-sietch': 'Jacurutu Sietch',
  cistern: 'Cistern',
  'ecological-testing-station': 'Ecological Testing Station',
  shrine: 'Shrine',
  'orgiz-processing-station': 'Orgiz Processing Station',
  caladan: 'Caladan',
  'giedi-prime': 'Giedi Prime',
  'southern-hemisphere': 'Southern Hemisphere',
  kaitain: 'Kaitain',
  'salusa-secundus': 'Salusa Secundus',
  junction: 'Junction',
  'wallach-ix': 'Wallach IX',
  ix: 'Ix',
  tleilax: 'Tleilax',
  tupile: 'Tupile',
  'planet-richese': 'Richese',
  'planet-ecaz': 'Ecaz',
  grumman: 'Grumman',
};
