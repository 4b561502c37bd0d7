// Ending a session, deleting a player, and clearing away what has expired.
import { and, eq, inArray, isNull, lt, notExists, or } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/d1';
import { keptSeats, rooms } from '../db/schema';
import type { Env } from '../env';
import { eraseFromLeagues } from '../leagues/players';
import { unwrap } from '../refusal';
import { DELETED_LINE, NAMELESS } from '../room/public/forget';
import { isInUse } from './claims';
import {
  blocks,
  challenges,
  claims,
  listings,
  passkeys,
  playerReports,
  players,
  ratingChanges,
  sessions,
} from './schema';
import { dropSession } from './session';

/** With the queries, this stays within the free plan's 50 subrequests. */
export const ROOMS_AT_ONCE = 36;

/** The device may be lost, so its tokens stop working too. They go first, so that a failure can be retried. */
export async function endOtherSession(env: Env, player: string, browser: string): Promise<void> {
  const db = drizzle(env.DB);
  const held = await db
    .select({ code: keptSeats.room, tokenHash: keptSeats.tokenHash })
    .from(keptSeats)
    .innerJoin(claims, and(eq(claims.room, keptSeats.room), eq(claims.holder, keptSeats.holder)))
    .leftJoin(rooms, eq(rooms.code, keptSeats.room))
    .where(and(eq(keptSeats.browser, browser), eq(claims.player, player), isInUse))
    .orderBy(eq(rooms.status, 'over'))
    .limit(ROOMS_AT_ONCE);
  const hashes = held.flatMap(({ tokenHash }) => tokenHash ?? []);
  await Promise.all(
    held.map(async ({ code, tokenHash }) => {
      const outcome = await env.ROOM.getByName(code).revokeToken(code, tokenHash ?? '');
      if (outcome.ok || outcome.problem.code !== 'not-found') unwrap(outcome);
    }),
  );
  // Another of the player's devices may have had the same token, and will be given its own.
  const theirs = db
    .select({ id: sessions.browser })
    .from(sessions)
    .where(eq(sessions.player, player));
  await db
    .delete(keptSeats)
    .where(and(inArray(keptSeats.browser, theirs), inArray(keptSeats.tokenHash, hashes)));
  await dropSession(env.DB, browser);
}

/** Returns the first rooms that are to forget the player. The cron trigger visits the rest. */
export async function erasePlayer(d1: D1Database, id: string): Promise<string[]> {
  const db = drizzle(d1);
  const browsers = db
    .select({ id: sessions.browser })
    .from(sessions)
    .where(eq(sessions.player, id));
  const [sat] = await db.batch([
    db
      .select({ code: claims.room })
      .from(claims)
      .leftJoin(rooms, eq(rooms.code, claims.room))
      .where(eq(claims.player, id))
      .orderBy(rooms.archived, eq(rooms.status, 'over'))
      .limit(ROOMS_AT_ONCE),
    db.update(claims).set({ player: null }).where(eq(claims.player, id)),
    db.delete(keptSeats).where(inArray(keptSeats.browser, browsers)),
    db.delete(sessions).where(eq(sessions.player, id)),
    db.delete(passkeys).where(eq(passkeys.player, id)),
    db.delete(ratingChanges).where(eq(ratingChanges.player, id)),
    db.delete(blocks).where(or(eq(blocks.player, id), eq(blocks.blocked, id))),
    db
      .delete(playerReports)
      .where(or(eq(playerReports.reporter, id), eq(playerReports.subject, id))),
    ...eraseFromLeagues(db, id),
    db.delete(players).where(eq(players.id, id)),
  ]);
  return sat.map(({ code }) => code);
}

/** The holders at a table whose players have been deleted, and what to call once it has forgotten them. */
export async function toForget(
  d1: D1Database,
  code: string,
): Promise<{ holders: string[]; done: () => Promise<unknown> }> {
  const db = drizzle(d1);
  const unowned = and(eq(claims.room, code), isNull(claims.player));
  const holders = (await db.select().from(claims).where(unowned)).map(({ holder }) => holder);
  return {
    holders,
    done: () => db.delete(claims).where(and(unowned, inArray(claims.holder, holders))),
  };
}

/** Takes these names, and the lines said under them, out of other people's reports from a table. */
export async function unquote(d1: D1Database, code: string, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const db = drizzle(d1);
  const reports = await db.select().from(playerReports).where(eq(playerReports.room, code));
  const [first, ...rest] = reports.map(({ id, name, subject, context }) =>
    db
      .update(playerReports)
      .set({
        name: subject === null && names.includes(name) ? NAMELESS : name,
        context: context.map((line) =>
          names.includes(line.name) ? { ...line, ...DELETED_LINE } : line,
        ),
      })
      .where(eq(playerReports.id, id)),
  );
  if (first) await db.batch([first, ...rest]);
}

export async function sweepPlayers(d1: D1Database, now: number): Promise<void> {
  const db = drizzle(d1);
  const hasExpired = lt(sessions.expiresAt, now);
  const expired = db.select({ id: sessions.browser }).from(sessions).where(hasExpired);
  const itsRoom = db.select().from(rooms).where(eq(rooms.code, claims.room));
  await db.batch([
    db.delete(keptSeats).where(inArray(keptSeats.browser, expired)),
    db.delete(sessions).where(hasExpired),
    db.delete(challenges).where(lt(challenges.expiresAt, now)),
    db.delete(listings).where(lt(listings.until, now)),
    db.delete(claims).where(and(isNull(claims.player), notExists(itsRoom))),
  ]);
}
