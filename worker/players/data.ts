// What a player is shown of their own account, and all that they can download.
import { desc, eq, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/d1';
import { leagueDataOf } from '../leagues/players';
import type { Me } from '../protocol';
import { profileOf, recordOf } from './profile';
import { blocks, passkeys, playerReports, ratingChanges, sessions } from './schema';
import type { Asker } from './session';

const MOST_DOWNLOADED = 10_000;

export async function meOf(d1: D1Database, { player, browser }: Asker): Promise<Me> {
  const db = drizzle(d1);
  const { id, name, published, suspended, discord } = player;
  const [keys, devices, blocked] = await db.batch([
    db
      .select({ id: passkeys.id, device: passkeys.device, createdAt: passkeys.createdAt })
      .from(passkeys)
      .where(eq(passkeys.player, id)),
    db
      .select({ id: sessions.browser, device: sessions.device, seenAt: sessions.seenAt })
      .from(sessions)
      .where(eq(sessions.player, id))
      .orderBy(desc(sessions.seenAt)),
    // Not by the player's id, which would let one follow them from name to name.
    db
      .select({ id: sql<string>`cast(rowid as text)`.as('id'), name: blocks.name })
      .from(blocks)
      .where(eq(blocks.player, id)),
  ]);
  return {
    id,
    name,
    published,
    suspended,
    discord: discord !== null,
    passkeys: keys,
    sessions: devices.map((session) => ({ ...session, current: session.id === browser })),
    blocks: blocked,
  };
}

export async function dataOf(d1: D1Database, asker: Asker): Promise<object> {
  const db = drizzle(d1);
  const { id, discord } = asker.player;
  const { at, name, room, text } = playerReports;
  const [me, { next: _, ...profile }, { games }, changes, reports] = await Promise.all([
    meOf(d1, asker),
    profileOf(d1, asker.player, { isOwn: true, from: 0 }),
    recordOf(db, id, { isOwn: true, from: 0, most: MOST_DOWNLOADED }),
    db.select().from(ratingChanges).where(eq(ratingChanges.player, id)).limit(MOST_DOWNLOADED),
    db
      .select({ at, name, room, text })
      .from(playerReports)
      .where(eq(playerReports.reporter, id))
      .limit(MOST_DOWNLOADED),
  ]);
  const leagues = await leagueDataOf(db, id);
  return { ...me, ...profile, discord, games, ratingChanges: changes, reports, leagues };
}
