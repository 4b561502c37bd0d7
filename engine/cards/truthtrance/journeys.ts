// Looks ahead through a seat's turn of Shipment and Movement, to tell what it could still do.
import { type Cell, cellsOf, CITIES, type TerritoryId } from '../../data/board';
import { heldAs } from '../../core/card-play';
import { entryBar } from '../../core/entry';
import { RESERVES, reservesOf, type Troop } from '../../core/forces';
import { total } from '../../core/parts';
import { allPlaces, inStorm } from '../../core/places';
import { spendable } from '../../core/spice';
import { revivableForces } from '../../core/tanks';
import {
  any,
  complete,
  type Condition,
  type Fill,
  has,
  type Look,
  type Seat,
  type SeatLook,
  strictQuestion,
  unique,
} from '../../kernel';
import { destinationsOf, movableTroops } from '../../phases/movement/move';
import { hasOffPlanetReserves, priceOfShipment } from '../../phases/movement/shipment';
import { ifStillToMove, ifStillToShip, progress, turnOffers } from '../../phases/movement/turn';
import { finishedReviving } from '../../phases/revival';
import { freeLeft, revivalBan } from '../../phases/revival/terms';
import { PHASES } from '../../phases/turn';
import { holds } from '../facts';

const ORNITHOPTER_RANGE = 3;

export type MayEnter = (territory: TerritoryId) => boolean;

/** The shipments after which a condition could still be met. `none`: with no further shipment. */
export type Openings = { none: boolean; good: TerritoryId[]; bad: TerritoryId[] };

export function isPast(look: Look, phase: string): boolean {
  const ids = PHASES.map(({ id }) => id);
  return ids.indexOf(look.table.phase) > ids.indexOf(phase);
}

export function territoriesIn(condition: Condition): TerritoryId[] {
  if ('fact' in condition) return 'has' in condition ? [String(condition.has)] : [];
  if ('not' in condition) return territoriesIn(condition.not);
  return unique(('all' in condition ? condition.all : condition.any).flatMap(territoriesIn));
}

const oneForce = (cell: Cell): Troop => ({ cell, kind: 'ordinary', count: 1 });

function canMoveTo(look: SeatLook, goal: TerritoryId, shippedTo: TerritoryId | null): boolean {
  const seat = look.me;
  if (ifStillToMove(look, seat).length === 0 && heldAs(look, seat, 'hajr').length === 0)
    return false;
  const landed = shippedTo ? cellsOf(shippedTo).filter((cell) => !inStorm(look, cell)) : [];
  const fixedRange = shippedTo && CITIES.includes(shippedTo) ? ORNITHOPTER_RANGE : null;
  return [...movableTroops.of(look, seat), ...landed.map(oneForce)].some((troop) =>
    destinationsOf(look, { seat, way: 'move', troops: [troop], fixedRange }).some((cell) =>
      cellsOf(goal).includes(cell),
    ),
  );
}

export function openingsFor(look: SeatLook, condition: Condition, mayEnter: MayEnter): Openings {
  const { shippedTo, movedTo } = progress.get(look, look.me);
  const goals = territoriesIn(condition).filter(mayEnter);
  const works = (landing: TerritoryId | null): boolean => {
    const meets = (...moves: TerritoryId[]): boolean =>
      holds(condition, {
        'ships-to': landing ? [landing] : shippedTo,
        'moves-to': [...movedTo, ...moves],
      });
    return meets() || goals.some((goal) => meets(goal) && canMoveTo(look, goal, landing));
  };
  const places = ifStillToShip(look, look.me).length > 0 ? allPlaces(look).filter(mayEnter) : [];
  const good = places.filter(works);
  return { none: works(null), good, bad: places.filter((place) => !good.includes(place)) };
}

export function shipsToAny(territories: readonly TerritoryId[]): Condition {
  return any(territories.map((territory) => has('ships-to', territory)));
}

/** What shipping one force from reserves would cost. */
export function fareTo(look: Look, seat: Seat, to: Cell): number {
  if (!hasOffPlanetReserves.of(look, seat)) return 0;
  const terms = { way: 'ship', rule: 'SHIP-5', offPlanet: true, counts: true, intoStorm: false };
  return total(
    priceOfShipment(look, { ...terms, seat, troops: [oneForce(RESERVES)], to, extras: {} }),
  );
}

/** REV-30: its reserves are empty, but a free revival is still to come. */
export function reliesOnRevival(look: Look, seat: Seat): boolean {
  return (
    reservesOf(look, seat).length === 0 &&
    !isPast(look, 'revival') &&
    !finishedReviving.has(look, seat) &&
    !revivalBan.of(look, seat) &&
    freeLeft(look, seat) > 0 &&
    revivableForces(look, seat).length > 0
  );
}

function canShipToAny(look: SeatLook, territories: readonly TerritoryId[]): boolean {
  const seat = look.me;
  if (territories.length === 0) return false;
  if (reliesOnRevival(look, seat)) {
    return territories
      .flatMap((territory) => cellsOf(territory))
      .some(
        (cell) =>
          !entryBar.of(look, { seat, cell, how: 'shipment' }) &&
          fareTo(look, seat, cell) <= spendable(look),
      );
  }
  const ask = (f: Fill): void => {
    turnOffers.ask(f, look, seat, null);
    // Rules out whatever was no shipment.
    f.fact('ships-to', []);
  };
  const reason = { rule: 'CARD-35', text: '' };
  const question = strictQuestion('CARD-35', ask, [
    { rank: 0, condition: shipsToAny(territories), reason },
  ]);
  // The smallest group is the easiest to ship, so no other need be tried.
  return (
    complete(question, {}, ({ type, options }) =>
      type === 'number' ? options.slice(0, 1) : options,
    ) !== null
  );
}

export function canMeet(look: SeatLook, condition: Condition, mayEnter: MayEnter): boolean {
  const { none, good } = openingsFor(look, condition, mayEnter);
  return none || canShipToAny(look, good);
}
