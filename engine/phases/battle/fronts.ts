// Which battles are still to be fought (BAT-1 to BAT-6).
import { type Cell, POLAR_SINK, type TerritoryId } from '../../data/board';
import { withAlly } from '../../core/alliances';
import { occupantsOf, presentIn, territoriesOf, troopsAt, troopsOf } from '../../core/forces';
import { runsOf, terrainOf } from '../../core/places';
import type { Look, Seat } from '../../kernel';

export type Front = { territory: TerritoryId; cells: Cell[]; opponent: Seat };

export function combatantsIn(look: Look, territory: TerritoryId, cells: readonly Cell[]): Seat[] {
  return occupantsOf(look, territory).filter((seat) => troopsAt(look, seat, cells).length > 0);
}

export function frontsOf(look: Look, seat: Seat): Front[] {
  const friends = withAlly(look, seat);
  return territoriesOf(troopsOf(look, seat))
    .filter((territory) => territory !== POLAR_SINK && presentIn(look, territory).length > 1)
    .filter((territory) => terrainOf(look, territory) !== null)
    .flatMap((territory) =>
      runsOf(look, territory).flatMap((cells) => {
        const present = combatantsIn(look, territory, cells);
        if (!present.includes(seat)) return [];
        return present
          .filter((other) => !friends.includes(other))
          .map((opponent) => ({ territory, cells, opponent }));
      }),
    );
}
