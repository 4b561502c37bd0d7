import type { Cell } from '../data/board';
import { isFriend } from '../bots/worth';
import { troopsOnPlanet } from '../core/forces';
import { type SeatLook, sum } from '../kernel';

/** For bots: the forces that others have in the struck cells, less twice their own side's. */
export function gainFrom(look: SeatLook, isStruck: (cell: Cell) => boolean): number {
  return sum(
    look.table.order.flatMap((seat) =>
      troopsOnPlanet(look, seat)
        .filter(({ cell }) => isStruck(cell))
        .map(({ count }) => (isFriend(look, seat) ? -2 * count : count)),
    ),
  );
}
