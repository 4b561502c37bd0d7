import { cells as cellFacts, territories as territoryFacts } from '../../../engine/data/board.json';
import drawing from '../../../engine/data/map.json';
import type { CellId, PlaceView } from '../../../engine/view/types';
import { titled } from '../ui/words';

export type Point = { x: number; y: number };

export const SIZE = 1000;
export const CENTRE = SIZE / 2;
export const { radius, rimRadius, sectors, playerCircles } = drawing;

const pointOf = ([x = 0, y = 0]: number[]): Point => ({ x, y });

export const territories = territoryFacts.flatMap((facts) => {
  const drawn = drawing.territories.find(({ id }) => id === facts.id);
  return drawn ? [{ ...facts, path: drawn.path, label: drawn.label }] : [];
});

export type Cell = {
  id: CellId;
  territory: (typeof territories)[number];
  sector: number | null;
  path: string;
  /** Where stacks stand, best first. */
  anchors: Point[];
  spice: Point | null;
};

export const cells = new Map<CellId, Cell>(
  cellFacts.flatMap(({ id, sector, territory: territoryId }) => {
    const drawn = drawing.cells.find((cell) => cell.id === id);
    const territory = territories.find((candidate) => candidate.id === territoryId);
    if (!drawn || !territory) return [];
    const spice = drawn.spice ? pointOf(drawn.spice) : null;
    const anchors = drawn.tokens.map(pointOf);
    return [[id, { id, territory, sector, path: drawn.path, anchors, spice }]];
  }),
);

export function territoryOf(cell: CellId): string {
  return cells.get(cell)?.territory.id ?? cell;
}

/** The edges of these cells and territories. A whole territory has no line through its name. */
export function outlinesOf(ids: string[]): string[] {
  return territories.flatMap((territory) => {
    const parts = territory.cells.filter((cell) => ids.includes(cell));
    const isWhole = ids.includes(territory.id) || parts.length === territory.cells.length;
    return isWhole ? territory.path : parts.flatMap((cell) => cells.get(cell)?.path ?? []);
  });
}

/** The name of a territory, a place, or the territory of a cell. */
export function placeName(id: string, places: PlaceView[]): string {
  const territory = territoryOf(id);
  return [...territories, ...places].find((place) => place.id === territory)?.name ?? titled(id);
}

export function polar(distance: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: CENTRE + distance * Math.cos(angle), y: CENTRE - distance * Math.sin(angle) };
}

/** The part of a sector between two distances from the pole. */
export function wedge(sector: number, inner: number, outer: number): string {
  const { startAngle = 0, endAngle = 0 } = sectors[sector - 1] ?? {};
  const at = (distance: number, degrees: number): string => {
    const { x, y } = polar(distance, degrees);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  return [
    `M${at(inner, startAngle)}L${at(outer, startAngle)}`,
    `A${outer} ${outer} 0 0 0 ${at(outer, endAngle)}`,
    `L${at(inner, endAngle)}`,
    `A${inner} ${inner} 0 0 1 ${at(inner, startAngle)}Z`,
  ].join('');
}

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}
