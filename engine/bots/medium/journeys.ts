// The shipments and moves that are worth weighing.
import { entersAsBystanders, entryBar } from '../../core/entry';
import { countOf, reservesOf, type Troop } from '../../core/forces';
import { isWalled } from '../../core/places';
import { means } from '../../core/pledges';
import { routesFrom } from '../../core/routes';
import { spiceAt } from '../../core/spice';
import { type Cell, territoryOf } from '../../data/board';
import { type Answer, must, type SeatLook, unique } from '../../kernel';
import { moveRange } from '../../phases/movement/move';
import { fareOf, shippingWays } from '../easy/movement';
import { remoteness, stormRisk } from '../places';
import type { Aids } from '../tactic';
import { bestFirst } from '../worth';

/** Ways whose own tactics give way to the plan for the whole turn. */
export const PLANNED_WAYS = ['fremen.arrive', 'guild.ferry', 'richese.no-field'];

const SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15];
const ORNITHOPTER_RANGE = 3;
const HAVENS_FOR_FREE_ARRIVALS = 6;

/** Forces that could go together. Elites go first. */
export type Body = { count: number; elites: number };
type Group = { count: number; might: number };
export type March = Group & { from: Cell; to: Cell };
export type Landing = Group & { to: Cell; price: number; given: Answer };

export const bodyOf = (troops: readonly Troop[]): Body => ({
  count: countOf(troops),
  elites: countOf(troops, 'elite'),
});

function groupsOf({ count: all, elites }: Body): Group[] {
  return unique([...SIZES.filter((size) => size < all), all - 1, all])
    .filter((count) => count > 0)
    .map((count) => ({ count, might: count + Math.min(count, elites) }));
}

function isPrize(look: SeatLook, cell: Cell): boolean {
  return spiceAt(look, cell) > 0 || isWalled(look, territoryOf(cell));
}

/** The prizes among these cells, and the best few places to wait. */
function worthVisiting(look: SeatLook, cells: readonly Cell[], havens: number): Cell[] {
  const bare = havens > 0 ? cells.filter((cell) => !isPrize(look, cell)) : [];
  const shelter = bestFirst(bare, (cell) => -10 * stormRisk(look, cell) - remoteness(cell));
  return [...cells.filter((cell) => isPrize(look, cell)), ...shelter.slice(0, havens)];
}

/** Lists the marches of a body from a cell, keeping the routes that it has worked out. */
export function marchesFor(look: SeatLook): (from: Cell, body: Body, flies: boolean) => March[] {
  const seat = look.me;
  const reach = new Map<string, Cell[]>();

  function destinations(from: Cell, range: number): Cell[] {
    const open = [...routesFrom(look, seat, from, range).keys()].filter((cell) => {
      if (territoryOf(cell) === territoryOf(from)) return cell !== from;
      const entering = { seat, cell, how: 'move', from } as const;
      return !entryBar.of(look, entering) && !entersAsBystanders.of(look, entering);
    });
    return worthVisiting(look, open, 1);
  }

  return (from, body, flies) => {
    const troops: Troop[] = [
      { cell: from, kind: body.elites > 0 ? 'elite' : 'ordinary', count: 1 },
    ];
    const range = flies ? ORNITHOPTER_RANGE : moveRange.of(look, { seat, way: 'move', troops });
    const key = `${from} ${range}`;
    if (!reach.has(key)) reach.set(key, destinations(from, range));
    const groups = groupsOf(body);
    const marches: March[] = [];
    for (const to of must(reach.get(key), 'a reach')) {
      const isShift = territoryOf(to) === territoryOf(from);
      for (const { count, might } of isShift ? groups.slice(-1) : groups)
        marches.push({ count, might, from, to });
    }
    return marches;
  };
}

/** For each way and cell, the landings that the bot can pay for, smallest first. */
export function landingsOf(look: SeatLook, aids: Aids): Landing[][] {
  const reserves = bodyOf(reservesOf(look, look.me));
  const funds = means(look);
  return unique([...shippingWays(look), ...PLANNED_WAYS]).flatMap((way) => {
    const fields = aids.fields({ do: way });
    const optionsOf = (name: string): readonly (string | number)[] =>
      fields.find((field) => field.name === name)?.options ?? [];
    const cells = optionsOf('to').map(String);
    if (!cells[0] || optionsOf('from').length > 0) return [];
    const tokens = optionsOf('token').map(Number);

    function sizesAt(to: Cell): Landing[] {
      const fare = fareOf(look, way, to);
      if (tokens.length === 0) {
        const given = { do: way, to };
        return groupsOf(reserves).map(({ count, might }) => ({
          count,
          might,
          to,
          given,
          price: Math.ceil(fare * count),
        }));
      }
      // A No-Field token costs what one force does, whatever it hides.
      return tokens.map((token) => {
        const might = Math.max(1, Math.min(token, reserves.count));
        return { count: 1, might, to, given: { do: way, to, token }, price: Math.ceil(fare) };
      });
    }

    const isFree = fareOf(look, way, cells[0]) === 0;
    return worthVisiting(look, cells, isFree ? HAVENS_FOR_FREE_ARRIVALS : 0)
      .filter((cell) => !entersAsBystanders.of(look, { seat: look.me, cell, how: 'shipment' }))
      .map((to) => sizesAt(to).filter(({ price }) => price <= funds));
  });
}
