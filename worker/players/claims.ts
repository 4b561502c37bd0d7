// Ties seats to players, and lets a player's other devices into them.
import { and, desc, eq, inArray, isNull, ne, or, type SQL, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/d1';
import { type HeldSeat, keepSeats, sealSeats } from '../db/kept-seats';
import { keptSeats, rooms } from '../db/schema';
import type { Env } from '../env';
import { tokenFrom } from '../keys';
import { MINUTE } from '../room/timing/time';
import { claims } from './schema';
import { type Asker, isGuest } from './session';

const SEATS_AT_ONCE = 20;

/** With `rooms` left-joined: a table that is not put away for good. A new one has no row yet. */
export const isInUse = or(
  isNull(rooms.code),
  eq(rooms.archived, false),
  inArray(rooms.status, ['lobby', 'playing']),
);

/** A guest's claim yields to a player who can sign in, unless that would shed a rated game. */
export const mayChangeHands: SQL = sql`exists (select 1 from players
    where players.id = claims.player and ${isGuest})
  and not exists (select 1 from stints where stints.room = claims.room and stints.rated)`;

/** Keeps these seats for the browser, and claims those that are nobody's yet. */
export async function holdSeats(d1: D1Database, asker: Asker, seats: HeldSeat[]): Promise<void> {
  const db = drizzle(d1);
  const { id: player, guest } = asker.player;
  const at = Date.now();
  // If the answer that made a guest was lost, its cookie was too, and the retry makes another.
  const isBrandNew = sql`exists (select 1 from players
    where players.id = claims.player and players.created_at > ${at - MINUTE})`;
  const setWhere = and(ne(claims.player, player), mayChangeHands, guest ? isBrandNew : undefined);
  await db.batch([
    keepSeats(db, await sealSeats(asker.secret, seats)),
    ...seats.flatMap(({ code: room, holder }) => {
      const target = [claims.room, claims.holder];
      const isTheirs = sql`exists (select 1 from claims as held
        where held.room = ${room} and held.holder = ${holder} and held.player = ${player})`;
      return [
        db
          .insert(claims)
          .values({ room, holder, player, at })
          .onConflictDoUpdate({ target, set: { player, at }, setWhere }),
        // Of a player's seats at one table, their other devices are given the latest.
        db
          .update(claims)
          .set({ lapsed: ne(claims.holder, holder) })
          .where(and(eq(claims.player, player), eq(claims.room, room), isTheirs)),
      ];
    }),
  ]);
}

/** Gives this browser a token of its own for each of the player's seats that it lacks. */
export async function followSeats(env: Env, { player, secret, browser }: Asker): Promise<void> {
  const db = drizzle(env.DB);
  const lacking = await db
    .select({ code: claims.room, holder: claims.holder, kept: keptSeats.tokenHash })
    .from(claims)
    .leftJoin(keptSeats, and(eq(keptSeats.browser, browser), eq(keptSeats.room, claims.room)))
    .leftJoin(rooms, eq(rooms.code, claims.room))
    .where(
      and(
        eq(claims.player, player.id),
        eq(claims.lapsed, false),
        isInUse,
        sql`${keptSeats.holder} is not ${claims.holder}`,
      ),
    )
    .orderBy(sql`${rooms.status} = 'over'`, desc(rooms.activeAt))
    .limit(SEATS_AT_ONCE);

  const lent: HeldSeat[] = [];
  await Promise.all(
    lacking.map(async ({ code, holder, kept }) => {
      if (kept) {
        // A browser holds one seat at a table, and gives up none that it can still open.
        const found = await env.ROOM.getByName(code).myGames(code, [kept]);
        if (!found.ok || found.value[0]) return;
      }
      const { token, tokenHash } = await tokenFrom(secret, `${code} ${holder}`);
      const outcome = await env.ROOM.getByName(code).addSpareToken(code, holder, tokenHash);
      if (outcome.ok) lent.push({ code, holder, token });
      // After any other failure, the next visit tries again.
      else if (outcome.problem.code === 'not-found') {
        const claim = and(eq(claims.room, code), eq(claims.holder, holder));
        await db.update(claims).set({ lapsed: true }).where(claim);
      }
    }),
  );
  if (lent.length > 0) await keepSeats(db, await sealSeats(secret, lent));
}
