// Seats a round and opens its rooms. Each step can be repeated, so asking again finishes it.
import { and, eq, getTableColumns, inArray, notExists, type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { drizzle, type DrizzleD1Database } from 'drizzle-orm/d1';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Env } from '../env';
import { codeFrom, hashToken, newToken, random32 } from '../keys';
import { ROOMS_AT_ONCE } from '../players/erase';
import { claims } from '../players/schema';
import { MOST_ROUNDS } from '../protocol/leagues';
import { refuse, unwrap } from '../refusal';
import { poolOf } from '../room/lobby/pool';
import { type LeagueRow, membersOf, roundsOf, tableSettings } from './league';
import { leagueMembers, leagueSeats, leagueTables } from './schema';
import { type Placed, seatRound } from './seating';

/** The rows go as one JSON value, since a statement may bind only a hundred. */
function insertAll<T extends SQLiteTable>(
  db: DrizzleD1Database,
  table: T,
  rows: T['$inferSelect'][],
  condition: SQL,
): BatchItem<'sqlite'> {
  const values = Object.keys(getTableColumns(table)).map((key) => sql`value ->> ${key}`);
  const source = sql`json_each(${JSON.stringify(rows)})`;
  const found = sql`select ${sql.join(values, sql`, `)} from ${source} where ${condition}`;
  return db.insert(table).select(found).onConflictDoNothing();
}

function inRound(league: string, round: number): SQL | undefined {
  return and(eq(leagueTables.league, league), eq(leagueTables.round, round));
}

async function earlierRounds(db: DrizzleD1Database, league: string): Promise<Placed[][][]> {
  const { member, faction, room, substitute } = leagueSeats;
  const seats = await db
    .select({ member, faction, round: leagueTables.round, number: leagueTables.number })
    .from(leagueTables)
    .innerJoin(leagueSeats, eq(room, leagueTables.room))
    .where(and(eq(leagueTables.league, league), eq(substitute, false)));
  const rounds: Placed[][][] = [];
  for (const { round, number, ...placed } of seats) {
    ((rounds[round - 1] ??= [])[number - 1] ??= []).push(placed);
  }
  return rounds.map((tables) => tables.filter(Boolean));
}

/** Does nothing if that round has been seated. */
export async function drawRound(
  db: DrizzleD1Database,
  { code: league, token, settings: chosen }: LeagueRow,
  round: number,
  startsAt: number | null,
): Promise<void> {
  const next = (await roundsOf(db, league)) + 1;
  if (round < next) return;
  if (round > next) refuse('not-now', `The next round is round ${next}.`);
  if (round > MOST_ROUNDS) refuse('limit', `A league may have at most ${MOST_ROUNDS} rounds.`);
  const [roster, earlier] = await Promise.all([membersOf(db, league), earlierRounds(db, league)]);
  const members = roster.filter(({ status }) => status === 'playing').map(({ id }) => id);
  if (members.length < 2) refuse('not-now', 'A round needs at least two players.');

  const settings = tableSettings(chosen);
  const pool = poolOf(settings);
  const drawn = seatRound({ members, seats: settings.seats, pool, earlier, seed: random32() });
  const tables: (typeof leagueTables.$inferSelect)[] = [];
  const seats: (typeof leagueSeats.$inferSelect)[] = [];
  for (const [index, table] of drawn.entries()) {
    const room = await codeFrom(`${token} ${round} ${index}`);
    tables.push({ room, league, round, number: index + 1, startsAt, opened: false });
    for (const placed of table) {
      const { tokenHash: holder } = await newToken();
      seats.push({ room, holder, ...placed, substitute: false, at: Date.now() });
    }
  }
  // Of two requests at once, the first stands.
  const isFirst = notExists(db.select().from(leagueTables).where(inRound(league, round)));
  await db.batch([
    insertAll(db, leagueSeats, seats, isFirst),
    insertAll(db, leagueTables, tables, isFirst),
  ]);
}

/** Opens as many tables as one request may call. */
export async function openRound(
  env: Env,
  origin: string,
  league: LeagueRow,
  round: number,
): Promise<void> {
  const db = drizzle(env.DB);
  const { room, holder, faction, member } = leagueSeats;
  const { name, player } = leagueMembers;
  const seats = await db
    .select({ room, holder, faction, name, player, startsAt: leagueTables.startsAt })
    .from(leagueTables)
    .innerJoin(leagueSeats, eq(room, leagueTables.room))
    .innerJoin(leagueMembers, eq(leagueMembers.id, member))
    .where(and(inRound(league.code, round), eq(leagueTables.opened, false)));
  const [first] = seats;
  if (!first) return;

  const tokenHash = await hashToken(league.token);
  const occasion = { title: `${league.title}, round ${round}`, path: `/l/${league.code}` };
  const settings = { ...tableSettings(league.settings), startsAt: first.startsAt };
  const codes = [...new Set(seats.map((seat) => seat.room))].slice(0, ROOMS_AT_ONCE);
  await Promise.all(
    codes.map(async (code) => {
      const here = seats
        .filter((seat) => seat.room === code)
        .map((seat) => ({ name: seat.name, faction: seat.faction, holder: seat.holder }));
      const fixture = { occasion, settings, seats: here };
      unwrap(await env.ROOM.getByName(code).createRefereed(code, origin, fixture, tokenHash));
    }),
  );
  // Only now, since a claim to a room that is not there lapses.
  const claimed = seats
    .filter((seat) => seat.player !== null && codes.includes(seat.room))
    .map((seat) => ({ ...seat, at: Date.now(), lapsed: false }));
  await db.batch([
    insertAll(db, claims, claimed, sql`true`),
    db.update(leagueTables).set({ opened: true }).where(inArray(leagueTables.room, codes)),
  ]);
}
