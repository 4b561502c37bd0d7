// Chooses a shipment and a move together, for the best board that they can leave.
import { entersAsBystanders, entryBar } from '../../core/entry';
import { countOf, reservesOf, territoriesOf, type Troop } from '../../core/forces';
import { isWalled } from '../../core/places';
import { drawable } from '../../core/pledges';
import { routesFrom } from '../../core/routes';
import { spendable, spiceAt } from '../../core/spice';
import { type Cell, CITIES, territoryOf } from '../../data/board';
import { type Answer, must, PASS, type SeatLook, unique } from '../../kernel';
import { movableTroops, moveRange } from '../../phases/movement/move';
import { ifStillToMove } from '../../phases/movement/turn';
import { withGroup } from '../aids';
import { fareOf, shippingWays } from '../easy/movement';
import { remoteness, stormRisk } from '../places';
import type { Aids } from '../tactic';
import { bestFirst } from '../worth';
import { type Outlook, outlookOf, type Post, shifted } from './outlook';
import type { Mind } from './temper';

const SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15];
const MARCHES_KEPT = 8;
const ORNITHOPTER_RANGE = 3;

/** Forces that could go together. Elites go first. */
type Body = { count: number; elites: number };
type Group = { count: number; might: number };
type March = Group & { from: Cell; to: Cell };
type Landing = Group & { way: string; to: Cell; price: number };
type Scored<T> = T & { worth: number };

const bodyOf = (troops: readonly Troop[]): Body => ({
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

/** The prizes among these cells, and the two best places to wait. */
function worthVisiting(look: SeatLook, cells: readonly Cell[], havens: number): Cell[] {
  const bare = cells.filter((cell) => !isPrize(look, cell));
  const shelter = bestFirst(bare, (cell) => -10 * stormRisk(look, cell) - remoteness(cell));
  return [...cells.filter((cell) => isPrize(look, cell)), ...shelter.slice(0, havens)];
}

/** Lists the marches of a body from a cell, keeping the routes that it has worked out. */
function marchesFor(look: SeatLook): (from: Cell, body: Body, flies: boolean) => March[] {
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
    return must(reach.get(key), 'a reach').flatMap((to) =>
      (territoryOf(to) === territoryOf(from) ? groups.slice(-1) : groups).map((group) => ({
        ...group,
        from,
        to,
      })),
    );
  };
}

function landingsOf(look: SeatLook, aids: Aids): Landing[][] {
  const groups = groupsOf(bodyOf(reservesOf(look, look.me)));
  const funds = spendable(look) + drawable(look);
  return shippingWays(look).flatMap((way) => {
    const fields = aids.fields({ do: way });
    const cells = fields.find(({ name }) => name === 'to')?.options.map(String) ?? [];
    if (!cells[0] || fields.some(({ name }) => name === 'from')) return [];
    const isFree = fareOf(look, way, cells[0]) === 0;
    return worthVisiting(look, cells, isFree ? 6 : 0)
      .filter((cell) => !entersAsBystanders.of(look, { seat: look.me, cell, how: 'shipment' }))
      .map((to) => {
        const fare = fareOf(look, way, to);
        return groups
          .map((group) => ({ ...group, way, to, price: Math.ceil(fare * group.count) }))
          .filter(({ price }) => price <= funds);
      });
  });
}

function scoreMarches(
  outlook: Outlook,
  posts: readonly Post[],
  purse: number,
  marches: readonly March[],
): Scored<March>[] {
  return marches.map((march) => {
    const after = shifted(shifted(posts, march.from, -march.might), march.to, march.might);
    return { ...march, worth: outlook.worth(after, purse) };
  });
}

const byWorth = <T>(items: readonly Scored<T>[]): Scored<T>[] =>
  items.toSorted((a, b) => b.worth - a.worth);

/** The best of each pair of places, so that the marches kept are not all one march. */
function distinct(marches: readonly Scored<March>[]): Scored<March>[] {
  const best = new Map<string, Scored<March>>();
  for (const march of byWorth(marches)) {
    const route = `${march.from} ${march.to}`;
    if (!best.has(route)) best.set(route, march);
  }
  return [...best.values()];
}

/** The next step of the best campaign: its shipment, its move, or the end of the turn. */
export function nextStep(mind: Mind, aids: Aids): Answer {
  const { look } = mind;
  const outlook = outlookOf(mind);
  const purse = spendable(look);
  const marchesOf = marchesFor(look);
  const movable = ifStillToMove(look, look.me).length > 0 ? movableTroops.of(look, look.me) : [];
  const stacks = territoriesOf(movable).map((territory) => {
    const troops = movable.filter(({ cell }) => territoryOf(cell) === territory);
    return { territory, cell: must(troops[0], 'a troop').cell, body: bodyOf(troops) };
  });
  const onFoot = stacks.flatMap(({ cell, body }) => marchesOf(cell, body, false));
  const marches = distinct(scoreMarches(outlook, outlook.posts, purse, onFoot));
  const idle = outlook.worth(outlook.posts, purse);
  const unshipped = Math.max(idle, marches[0]?.worth ?? idle);

  // An ally's spice is spent first, and counts half.
  const left = ({ price }: Landing): number => purse - price + Math.min(price, drawable(look)) / 2;
  const landed = ({ to, might }: Landing): Post[] => shifted(outlook.posts, to, might);

  function withBestMarch(landing: Scored<Landing>): Scored<Landing> {
    const territory = territoryOf(landing.to);
    const flies = CITIES.includes(territory);
    const there = stacks.find((stack) => stack.territory === territory)?.body;
    const joined = {
      count: landing.count + (there?.count ?? 0),
      elites: landing.might - landing.count + (there?.elites ?? 0),
    };
    const options = [
      ...marches.slice(0, MARCHES_KEPT),
      ...onFoot.filter(({ to }) => territoryOf(to) === territory),
      ...marchesOf(landing.to, joined, flies),
    ];
    const scored = scoreMarches(outlook, landed(landing), left(landing), options);
    return { ...landing, worth: Math.max(landing.worth, ...scored.map(({ worth }) => worth)) };
  }

  const campaigns = landingsOf(look, aids).flatMap((sizes) => {
    const alone = sizes.map((size) => ({
      ...size,
      worth: outlook.worth(landed(size), left(size)),
    }));
    // A large landing may be worth little where it is, and much once it has marched on.
    const largest = alone.at(-1);
    const tried = unique([...byWorth(alone).slice(0, 1), ...(largest ? [largest] : [])]);
    const middling = alone[Math.floor(alone.length / 2)];
    return unique(middling ? [...tried, middling] : tried).map(withBestMarch);
  });

  for (const { way, to, count, price, worth } of byWorth(campaigns)) {
    if (worth <= unshipped) break;
    const { wish, size } = withGroup(aids, { do: way, to }, count);
    if (size !== count) continue;
    const allyShare = aids.best<number>('allyShare', (share) => Math.min(share, price), wish);
    return allyShare === undefined ? wish : { ...wish, allyShare };
  }
  for (const { from, to, count, worth } of marches) {
    if (worth <= idle) break;
    const { wish, size } = withGroup(aids, { do: 'move', from: territoryOf(from), to }, count);
    if (size > 0) return wish;
  }
  return { do: PASS };
}
