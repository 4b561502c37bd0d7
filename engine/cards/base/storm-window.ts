import { counted } from '../../data/names';
import { isFriend } from '../../bots/worth';
import { troopsOnPlanet } from '../../core/forces';
import { moment, type SeatLook, sum } from '../../kernel';
import type { Cell } from '../../data/board';
import { stormDistance, stormPhase } from '../../phases/storm';

/** STM-11. */
export const stormWindow = moment<Record<string, never>>()('storm.cards', {
  clean: true,
  rule: () => 'STM-11',
  title: (look) => `The storm to move ${counted(stormDistance.get(look).sectors, 'sector')}`,
});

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

export const stormWindowHooks = [
  stormPhase.on('cards', 'storm.card-window', (g) => {
    if (g.table.turn > 1) g.next(stormWindow.attempt({}));
  }),
];
