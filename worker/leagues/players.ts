// What becomes of a player's leagues when they sign in, are renamed or are deleted.
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import type { DrizzleD1Database } from 'drizzle-orm/d1';
import { NAMELESS } from '../room/public/forget';
import { leagueMembers, leagues, leagueSeats } from './schema';

type Statement = BatchItem<'sqlite'>;

const MOST_DOWNLOADED = 10_000;

/** Where both were on one roster, the guest's games pass to the account's member, who is back if they had gone. */
export function mergeLeagues(db: DrizzleD1Database, guest: string, player: string): Statement[] {
  const { id, league } = leagueMembers;
  const theirs = db.select({ league }).from(leagueMembers).where(eq(leagueMembers.player, player));
  const isDouble = and(eq(leagueMembers.player, guest), inArray(league, theirs));
  const member = sql`(select kept.id from league_members kept join league_members merged
    using (league) where kept.player = ${player} and merged.id = league_seats.member)`;
  const doubles = db.select({ id }).from(leagueMembers).where(isDouble);
  const hasGone = and(eq(leagueMembers.player, player), eq(leagueMembers.status, 'gone'));
  const status = sql`coalesce((select merged.status from league_members merged
    where merged.league = league_members.league and merged.player = ${guest}), 'gone')`;
  return [
    db.update(leagueMembers).set({ status }).where(hasGone),
    db.update(leagueSeats).set({ member }).where(inArray(leagueSeats.member, doubles)),
    db.delete(leagueMembers).where(isDouble),
    db.update(leagueMembers).set({ player }).where(eq(leagueMembers.player, guest)),
    db.update(leagues).set({ organiser: player }).where(eq(leagues.organiser, guest)),
  ];
}

export function renameInLeagues(
  db: DrizzleD1Database,
  player: string,
  name: string,
): [Statement, Statement] {
  return [
    db.update(leagueMembers).set({ name }).where(eq(leagueMembers.player, player)),
    db.update(leagues).set({ organiserName: name }).where(eq(leagues.organiser, player)),
  ];
}

/** The standings stay, since they are other people's too. */
export function eraseFromLeagues(db: DrizzleD1Database, player: string): Statement[] {
  return [
    db
      .update(leagueMembers)
      .set({ player: null, name: NAMELESS, status: 'gone' })
      .where(eq(leagueMembers.player, player)),
    db
      .update(leagues)
      .set({ organiser: null, organiserName: NAMELESS, open: false, webhook: null })
      .where(eq(leagues.organiser, player)),
  ];
}

export async function leagueDataOf(db: DrizzleD1Database, player: string): Promise<object> {
  const { code, title, organiserName } = leagues;
  const { league, name, status } = leagueMembers;
  const [organised, joined] = await db.batch([
    db
      .select({ code, title, name: organiserName })
      .from(leagues)
      .where(eq(leagues.organiser, player))
      .limit(MOST_DOWNLOADED),
    db
      .select({ code: league, name, status })
      .from(leagueMembers)
      .where(eq(leagueMembers.player, player))
      .limit(MOST_DOWNLOADED),
  ]);
  return { organised, joined };
}
