// A league itself: finding it, its terms, and the lists that it appears in.
import { and, eq, gt, inArray, max, ne, notExists, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { DrizzleD1Database } from 'drizzle-orm/d1';
import { union } from 'drizzle-orm/sqlite-core';
import { setupProblem } from '../../engine';
import { rooms } from '../db/schema';
import { players } from '../players/schema';
import type { Account } from '../players/session';
import type { League, LeagueSettings, MyLeagues, Settings } from '../protocol';
import { refuse } from '../refusal';
import { poolOf } from '../room/lobby/pool';
import { requireKnownRules, ruleSetView } from '../room/lobby/rule-set';
import { DEFAULT_SETTINGS } from '../room/record';
import { leagueMembers, leagues, leagueSeats, leagueTables, verdicts } from './schema';

const PAGE = 20;

export type LeagueRow = typeof leagues.$inferSelect;
export type MemberRow = typeof leagueMembers.$inferSelect;

export function tableSettings(chosen: LeagueSettings): Settings {
  return { ...DEFAULT_SETTINGS, ...chosen, factions: 'deal' };
}

/** Nobody can mend the rules at a table, so they must be fit to start a game with. */
export function playable(chosen: LeagueSettings = {}): Settings {
  const settings = tableSettings(chosen);
  requireKnownRules(settings);
  const factions = poolOf(settings).slice(0, settings.seats);
  if (factions.length < settings.seats) {
    refuse('malformed', `Tables of ${settings.seats} need as many factions in the pool.`);
  }
  const { mode, cards, modules, turns, rules } = settings;
  const problem = setupProblem({ mode, cards, modules, turns, rules, factions });
  return problem ? refuse('malformed', problem.text) : settings;
}

export async function findLeague(db: DrizzleD1Database, code: string): Promise<LeagueRow> {
  const found = await db.select().from(leagues).where(eq(leagues.code, code)).get();
  return found ?? refuse('not-found', 'There is no league with that link.');
}

export function membersOf(db: DrizzleD1Database, code: string): Promise<MemberRow[]> {
  const { league, id } = leagueMembers;
  return db.select().from(leagueMembers).where(eq(league, code)).orderBy(id);
}

export async function roundsOf(db: DrizzleD1Database, code: string): Promise<number> {
  const latest = db.select({ round: max(leagueTables.round) }).from(leagueTables);
  return (await latest.where(eq(leagueTables.league, code)).get())?.round ?? 0;
}

export function hasNoRound(db: DrizzleD1Database, code: string): SQL {
  return notExists(db.select().from(leagueTables).where(eq(leagueTables.league, code)));
}

export async function leagueView(
  db: DrizzleD1Database,
  league: LeagueRow,
  reader: Account | undefined,
): Promise<League> {
  const { code, title, open, scoring } = league;
  const [members, rounds] = await Promise.all([membersOf(db, code), roundsOf(db, code)]);
  return {
    code,
    title,
    organiser: league.organiserName,
    open,
    ...ruleSetView(tableSettings(league.settings)),
    scoring,
    rounds,
    members: members.map(({ id, name, status }) => ({ id, name, status })),
    webhook: league.webhook !== null,
    me: {
      organiser: league.organiser === reader?.id,
      member: members.find(({ player }) => player === reader?.id)?.id ?? null,
      guest: reader?.guest ?? true,
    },
  };
}

export async function leaguesOf(
  db: DrizzleD1Database,
  player: string,
  after: string,
): Promise<Omit<MyLeagues, 'scoring'>> {
  const { code, title, organiser } = leagues;
  const { league, status } = leagueMembers;
  const found = await union(
    db
      .select({ code, title, organiser })
      .from(leagues)
      .where(and(eq(organiser, player), gt(code, after))),
    db
      .select({ code, title, organiser })
      .from(leagueMembers)
      .innerJoin(leagues, eq(code, league))
      .where(and(eq(leagueMembers.player, player), gt(league, after), ne(status, 'gone'))),
  )
    .orderBy(code)
    .limit(PAGE + 1);
  const page = found.slice(0, PAGE).map((row) => ({ ...row, organiser: row.organiser === player }));
  return { leagues: page, next: (found.length > PAGE && page.at(-1)?.code) || null };
}

/** The columns that make this member the organiser. */
export async function successor(
  db: DrizzleD1Database,
  code: string,
  member: number,
): Promise<Pick<LeagueRow, 'organiser' | 'organiserName'>> {
  const { id, league, player, name, status } = leagueMembers;
  const found = await db
    .select({ organiser: player, organiserName: name })
    .from(leagueMembers)
    .innerJoin(players, and(eq(players.id, player), eq(players.suspended, false)))
    .where(and(eq(league, code), eq(id, member), ne(status, 'gone')))
    .get();
  return found ?? refuse('not-found', 'An organiser must be on the roster, and not suspended.');
}

function tablesOf(db: DrizzleD1Database, code: string): SQLWrapper {
  const tables = db.select({ room: leagueTables.room }).from(leagueTables);
  return tables.where(eq(leagueTables.league, code));
}

export async function requireNoGame(db: DrizzleD1Database, code: string): Promise<void> {
  const isPlaying = and(inArray(rooms.code, tablesOf(db, code)), eq(rooms.status, 'playing'));
  if (await db.$count(rooms, isPlaying)) {
    refuse('not-now', 'Some of its games are still being played. End them first.');
  }
}

/** Its games stay in their players' records. */
export async function deleteLeague(db: DrizzleD1Database, code: string): Promise<void> {
  const tables = tablesOf(db, code);
  await db.batch([
    db.delete(leagueSeats).where(inArray(leagueSeats.room, tables)),
    db.delete(verdicts).where(inArray(verdicts.room, tables)),
    db.delete(leagueTables).where(eq(leagueTables.league, code)),
    db.delete(leagueMembers).where(eq(leagueMembers.league, code)),
    db.delete(leagues).where(eq(leagues.code, code)),
  ]);
}
