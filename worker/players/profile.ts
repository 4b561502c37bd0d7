// A player's record, worked out from the seats that they have claimed.
import { and, eq, sql } from 'drizzle-orm';
import { drizzle, type DrizzleD1Database } from 'drizzle-orm/d1';
import type { PlayedGame, Profile, Score } from '../protocol';
import { inPoints, ratingsOf } from './ratings';
import { claims, type players, ratingChanges, stints } from './schema';

export const GAMES_A_PAGE = 25;

type Player = Pick<typeof players.$inferSelect, 'id' | 'name' | 'createdAt'>;
type Group = Pick<PlayedGame, 'faction' | 'outcome' | 'victory' | 'alone' | 'against'> & {
  games: number;
};

const itsStint = and(eq(stints.room, claims.room), eq(stints.holder, claims.holder));

/** Whoever came back to a seat by a new link played one game. At a rated table, leaving stands. */
const stands = sql`not exists (select 1 from claims as other
  cross join stints as again on again.room = other.room and again.holder = other.holder
  where other.player = claims.player and other.room = claims.room and other.holder <> claims.holder
    and again.faction = stints.faction and iif(stints.rated, again.n < stints.n, again.n > stints.n))`;

type Paging = { isOwn: boolean; from: number; most: number };

/** A row of the page has no `games`, and a group no `change`. */
type Row = Omit<PlayedGame, 'rated' | 'alone'> & { rated: number; alone: number; games: number };

/** A page of games, and all the finished ones in groups. One query, since finding them is the cost. */
export async function recordOf(
  db: DrizzleD1Database,
  player: string,
  { isOwn, from, most }: Paging,
): Promise<{ games: PlayedGame[]; groups: Group[] }> {
  const { room, faction, outcome, victory, pace, rated, alone, against, startedAt } = stints;
  const mine = db
    .select({ room, faction, outcome, victory, pace, rated, alone, against, startedAt })
    .from(claims)
    .innerJoin(stints, itsStint)
    .where(and(eq(claims.player, player), stands));
  const found = await db.all<Row>(sql`
    with mine (code, faction, outcome, victory, pace, rated, alone, against, startedAt) as ${mine},
      page as (select * from mine where ${Number(isOwn)} or not alone and outcome <> 'playing'
        order by startedAt desc, code limit ${most} offset ${from})
    select page.*, mu as change, 0 as games
      from page left join ${ratingChanges} on room = code and player = ${player}
    union all select *, null, count(*)
      from mine where outcome <> 'playing' group by faction, outcome, victory, alone, against
    order by startedAt desc, code`);
  const rows = found.map((row) => ({ ...row, rated: row.rated > 0, alone: row.alone > 0 }));
  return {
    games: rows.flatMap(({ games, change, ...game }) =>
      games > 0 ? [] : { ...game, change: change && inPoints(change) },
    ),
    groups: rows.filter(({ games }) => games > 0),
  };
}

function total(groups: Group[], outcome?: Group['outcome']): number {
  const counted = groups.filter((group) => !outcome || group.outcome === outcome);
  return counted.reduce((sum, { games }) => sum + games, 0);
}

function scoresBy<K extends string>(
  groups: Group[],
  keyOf: (group: Group) => K | null,
): [K, Score][] {
  const keys = [...new Set(groups.map(keyOf))].filter((key) => key !== null).toSorted();
  return keys.map((key) => {
    const alike = groups.filter((group) => keyOf(group) === key);
    return [key, { played: total(alike), won: total(alike, 'won') }];
  });
}

/** Others see neither games with bots nor those under way, and no table's code. */
export async function profileOf(
  d1: D1Database,
  { id, name, createdAt }: Player,
  { isOwn, from }: { isOwn: boolean; from: number },
): Promise<Profile> {
  const db = drizzle(d1);
  const [{ groups, games }, ratings] = await Promise.all([
    recordOf(db, id, { isOwn, from, most: GAMES_A_PAGE + 1 }),
    ratingsOf(db, [id]),
  ]);
  const withPeople = groups.filter(({ alone }) => !alone);
  const wins = withPeople.filter(({ outcome }) => outcome === 'won');
  const bots = scoresBy(groups, ({ against }) => against);
  return {
    id,
    name,
    createdAt,
    ratings: ratings.map(({ pace, rating, games: rated }) => ({ pace, rating, games: rated })),
    finished: total(withPeople) - total(withPeople, 'left'),
    left: total(withPeople, 'left'),
    factions: scoresBy(withPeople, (one) => one.faction).map(([faction, score]) => ({
      faction,
      ...score,
    })),
    victories: scoresBy(wins, (one) => one.victory).map(([kind, { won }]) => ({ kind, won })),
    bots: isOwn ? bots.map(([level, score]) => ({ level, ...score })) : null,
    games: games.slice(0, GAMES_A_PAGE).map((game) => (isOwn ? game : { ...game, code: null })),
    next: games.length > GAMES_A_PAGE ? String(from + GAMES_A_PAGE) : null,
  };
}
