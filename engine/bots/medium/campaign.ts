// Chooses a shipment and a move together, for the best board that they can leave.
import { territoriesOf } from '../../core/forces';
import { drawable } from '../../core/pledges';
import { spendable } from '../../core/spice';
import { CITIES, territoryOf } from '../../data/board';
import { type Answer, must, PASS, unique } from '../../kernel';
import { movableTroops } from '../../phases/movement/move';
import { ifStillToMove } from '../../phases/movement/turn';
import { withGroup } from '../aids';
import type { Aids } from '../tactic';
import { bodyOf, type Landing, landingsOf, type March, marchesFor } from './journeys';
import { type Outlook, outlookOf, type Post, shifted } from './outlook';
import type { Mind } from './temper';

const MARCHES_KEPT = 8;

type Scored<T> = T & { worth: number };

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
      elites: Math.min(landing.count, landing.might - landing.count) + (there?.elites ?? 0),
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

  for (const { given, count, price, worth } of byWorth(campaigns)) {
    if (worth <= unshipped) break;
    const { wish, size } = withGroup(aids, given, 'token' in given ? 0 : count);
    if (size !== count && !('token' in given)) continue;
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
