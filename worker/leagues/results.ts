// Reads a league's games back from what their rooms have written.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { DrizzleD1Database } from 'drizzle-orm/d1';
import { rooms } from '../db/schema';
import { stints } from '../players/schema';
import type { LeagueSeat, Round, Standing } from '../protocol';
import { refuse } from '../refusal';
import { type LeagueRow, membersOf } from './league';
import { leagueMembers, leagueSeats, leagueTables, verdicts } from './schema';
import { type Part, standingsOf } from './standings';

const atTable = eq(leagueSeats.room, leagueTables.room);
const itsStint = and(eq(stints.room, leagueSeats.room), eq(stints.holder, leagueSeats.holder));

export async function readStandings(db: DrizzleD1Database, league: LeagueRow): Promise<Standing[]> {
  const { round, room } = leagueTables;
  const { member, at } = leagueSeats;
  const part = sql`json_object('round', ${round}, 'room', ${room}, 'member', ${member},
    'outcome', ${stints.outcome}, 'victory', ${stints.victory})`;
  const [members, [found]] = await Promise.all([
    membersOf(db, league.code),
    // As one value, since thousands of rows take D1 longer to hand over than to find.
    db
      .select({ parts: sql<string>`json_group_array(${part} order by ${at})` })
      .from(leagueTables)
      .innerJoin(leagueSeats, atTable)
      .innerJoin(stints, itsStint)
      .where(eq(leagueTables.league, league.code)),
  ]);
  return standingsOf(members, JSON.parse(found?.parts ?? '[]') as Part[], league.scoring);
}

function seatsAt(db: DrizzleD1Database, where?: SQL): Promise<(LeagueSeat & { room: string })[]> {
  const { room, member, faction, substitute } = leagueSeats;
  const { outcome, victory } = stints;
  return db
    .select({ room, member, name: leagueMembers.name, faction, substitute, outcome, victory })
    .from(leagueTables)
    .innerJoin(leagueSeats, atTable)
    .innerJoin(leagueMembers, eq(leagueMembers.id, member))
    .leftJoin(stints, itsStint)
    .where(where)
    .orderBy(faction, leagueSeats.at);
}

/** Every round, or just the one named. */
export async function readRounds(
  db: DrizzleD1Database,
  code: string,
  only?: number,
): Promise<Round[]> {
  const { league, round, number, room, startsAt, opened } = leagueTables;
  const where = and(eq(league, code), only === undefined ? undefined : eq(round, only));
  const [tables, seats, history] = await Promise.all([
    db
      .select({ room, round, number, startsAt, opened, status: rooms.status, turn: rooms.turn })
      .from(leagueTables)
      .leftJoin(rooms, eq(rooms.code, room))
      .where(where)
      .orderBy(round, number),
    seatsAt(db, where),
    db
      .select({ verdict: verdicts })
      .from(leagueTables)
      .innerJoin(verdicts, eq(verdicts.room, room))
      .where(where)
      .orderBy(verdicts.n),
  ]);
  const rounds = new Map<number, Round>();
  for (const table of tables) {
    const { round: n, startsAt: at, opened: isOpen } = table;
    const found = rounds.get(n) ?? { round: n, startsAt: at, opened: isOpen, tables: [] };
    rounds.set(n, found);
    found.opened &&= isOpen;
    found.tables.push({
      code: table.room,
      number: table.number,
      status: table.status,
      turn: table.turn ?? 0,
      seats: seats
        .filter((seat) => seat.room === table.room && (!seat.substitute || seat.outcome))
        .map(({ room: _room, ...seat }) => seat),
      history: history
        .filter(({ verdict }) => verdict.room === table.room)
        .map(({ verdict: { room: _room, n: _n, ...verdict } }) => verdict),
    });
  }
  return [...rounds.values()];
}

export async function readRound(db: DrizzleD1Database, code: string, n: number): Promise<Round> {
  const [round] = await readRounds(db, code, n);
  return round ?? refuse('not-found', 'That round has not been seated.');
}
