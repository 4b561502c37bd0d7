// The organiser acts at a table as its referee. The room is told of holders, never of players.
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import { drizzle, type DrizzleD1Database } from 'drizzle-orm/d1';
import { rooms } from '../db/schema';
import type { Refereed } from '../durable/refereeing';
import type { Env } from '../env';
import { hashToken, newToken } from '../keys';
import { ROOMS_AT_ONCE } from '../players/erase';
import { claims } from '../players/schema';
import type { LeagueAct, RewindPoint } from '../protocol';
import { refuse, unwrap } from '../refusal';
import type { Act } from '../room/referee/acts';
import { type LeagueRow, membersOf } from './league';
import { leagues, leagueSeats, leagueTables } from './schema';

async function requireTable(db: DrizzleD1Database, league: string, room: string): Promise<void> {
  const here = and(eq(leagueTables.room, room), eq(leagueTables.league, league));
  if (!(await db.$count(leagueTables, here))) refuse('not-found', 'The league has no such table.');
}

async function substitute(
  db: DrizzleD1Database,
  league: LeagueRow,
  { room, holder }: { room: string; holder: string },
  { faction, member: id }: LeagueAct & { type: 'substitute' },
  send: (act: Act) => Promise<Refereed>,
): Promise<void> {
  const roster = await membersOf(db, league.code);
  const member = roster.find((one) => one.id === id && one.status !== 'gone');
  if (!member?.player) refuse('not-found', 'A substitute must be on the roster.');
  if (member.player === league.organiser) {
    refuse('forbidden', 'The referee cannot be a substitute, since that would show them a seat.');
  }
  const here = eq(leagueSeats.room, room);
  const held = await db.select().from(leagueSeats).where(here);
  const holdersOf = (one: number | undefined): string[] =>
    held.filter((seat) => seat.member === one).map((seat) => seat.holder);
  const mine = holdersOf(roster.find(({ player }) => player === league.organiser)?.id);
  const { name, player } = member;
  const theirs = holdersOf(id);
  const { started, seated } = await send({
    type: 'substitute',
    faction,
    name,
    holder,
    theirs,
    mine,
  });
  // A late repeat, of a change that another has since replaced.
  if (!started && !seated) return;

  const at = Date.now();
  const before = and(here, eq(leagueSeats.faction, faction), ne(leagueSeats.holder, holder));
  await db.batch([
    db
      .insert(leagueSeats)
      .values({ room, holder, member: id, faction, substitute: started, at })
      .onConflictDoNothing(),
    db.insert(claims).values({ room, holder, player, at }).onConflictDoNothing(),
    // In the lobby the change is made at once. In a game, the room's stints will tell if it was.
    ...(started ? [] : [db.delete(leagueSeats).where(before)]),
  ]);
}

export async function actAt(
  env: Env,
  league: LeagueRow,
  room: string,
  act: LeagueAct,
  key: string,
): Promise<void> {
  const db = drizzle(env.DB);
  await requireTable(db, league.code, room);
  const tokenHash = await hashToken(league.token);
  // The same again for a repeat, and nothing that the organiser could work out.
  const mark = await hashToken(`${league.token} ${key} ${JSON.stringify(act)}`);
  const send = async (given: Act): Promise<Refereed> =>
    unwrap(await env.ROOM.getByName(room).referee(room, tokenHash, given, mark));
  if (act.type === 'substitute') await substitute(db, league, { room, holder: mark }, act, send);
  else await send(act);
}

/** For leagues that are about to lose their referee, whose pause no player can lift. */
export async function liftPauses(env: Env, ofLeagues: SQL): Promise<void> {
  const paused = await drizzle(env.DB)
    .select({ code: rooms.code, token: leagues.token })
    .from(leagues)
    .innerJoin(leagueTables, eq(leagueTables.league, leagues.code))
    .innerJoin(rooms, eq(rooms.code, leagueTables.room))
    .where(and(ofLeagues, sql`${rooms.record} ->> 'paused' = 'referee'`))
    .limit(ROOMS_AT_ONCE);
  const { tokenHash: key } = await newToken();
  // A broken room must not stop a deletion, and the operator can still resume it.
  await Promise.allSettled(
    paused.map(async ({ code, token }) => {
      const room = env.ROOM.getByName(code);
      return room.referee(code, await hashToken(token), { type: 'pause', paused: false }, key);
    }),
  );
}

export async function rewindPointsAt(
  env: Env,
  league: LeagueRow,
  room: string,
): Promise<RewindPoint[]> {
  await requireTable(drizzle(env.DB), league.code, room);
  return unwrap(await env.ROOM.getByName(room).rewindPoints(room, await hashToken(league.token)));
}
