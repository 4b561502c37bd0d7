// The seats that each browser holds. Only that browser's secret, which D1 never sees, opens them.
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { drizzle, type DrizzleD1Database } from 'drizzle-orm/d1';
import { fromBase64Url, hashToken, sha256, toBase64Url } from '../keys';
import type { KeptSeats, SeatKey } from '../protocol';
import { keptSeats, rooms } from './schema';

const NONCE_BYTES = 12;
const MOST_LISTED = 1000;
const ENDED = ['over', 'closed'] as const;

async function keyOf(secret: string): Promise<CryptoKey> {
  const bytes = await sha256(`seats ${secret}`);
  return crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

async function seal(key: CryptoKey, token: string): Promise<string> {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const plain = new TextEncoder().encode(token);
  const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, plain);
  return toBase64Url(Uint8Array.of(...iv, ...new Uint8Array(sealed)));
}

async function unseal(key: CryptoKey, sealed: string): Promise<string> {
  const bytes = fromBase64Url(sealed);
  const cipher = { name: 'AES-GCM', iv: bytes.subarray(0, NONCE_BYTES) };
  const plain = await crypto.subtle.decrypt(cipher, key, bytes.subarray(NONCE_BYTES));
  return new TextDecoder().decode(plain);
}

/** Games that have not ended come first, and then the latest to be active. This wakes no room. */
export async function readSeats(d1: D1Database, secret: string): Promise<KeptSeats> {
  const key = await keyOf(secret);
  const rows = await drizzle(d1)
    .select({ code: keptSeats.room, sealed: keptSeats.sealed, status: rooms.status })
    .from(keptSeats)
    .leftJoin(rooms, eq(rooms.code, keptSeats.room))
    .where(eq(keptSeats.browser, await hashToken(secret)))
    // A room that has only just opened has no row yet.
    .orderBy(desc(sql`${rooms.code} is null`), inArray(rooms.status, ENDED), desc(rooms.activeAt))
    .limit(MOST_LISTED + 1);
  const seats = await Promise.all(
    rows.slice(0, MOST_LISTED).map(async ({ code, sealed, status }) => ({
      code,
      token: await unseal(key, sealed),
      ended: ENDED.some((ended) => ended === status),
    })),
  );
  return { seats, more: rows.length > MOST_LISTED };
}

type Row = typeof keptSeats.$inferSelect;

/** `holder` is the hash of the seat's first token, which `token` may be a spare for. */
export type HeldSeat = SeatKey & { holder: string };

export async function sealSeats(secret: string, seats: HeldSeat[]): Promise<Row[]> {
  const [key, browser] = await Promise.all([keyOf(secret), hashToken(secret)]);
  return Promise.all(
    seats.map(async ({ code, token, holder }) => ({
      browser,
      room: code,
      sealed: await seal(key, token),
      holder,
      tokenHash: await hashToken(token),
    })),
  );
}

/** Moves a browser's seats to its new secret. */
export async function resealSeats(
  db: DrizzleD1Database,
  from: string,
  to: string,
): Promise<BatchItem<'sqlite'>[]> {
  const [old, fresh, browser] = await Promise.all([keyOf(from), keyOf(to), hashToken(to)]);
  const before = eq(keptSeats.browser, await hashToken(from));
  const rows = await db.select().from(keptSeats).where(before);
  const moved = await Promise.all(
    rows.map(async ({ room, sealed }) => ({
      room,
      sealed: await seal(fresh, await unseal(old, sealed)),
    })),
  );
  return moved.map(({ room, sealed }) =>
    db
      .update(keptSeats)
      .set({ browser, sealed })
      .where(and(before, eq(keptSeats.room, room))),
  );
}

/** Up to 20. Each replaces the seat that the browser held at that table. */
export function keepSeats(
  db: DrizzleD1Database,
  rows: Row[],
): BatchItem<'sqlite'> & Promise<unknown> {
  return db
    .insert(keptSeats)
    .values(rows)
    .onConflictDoUpdate({
      target: [keptSeats.browser, keptSeats.room],
      set: {
        sealed: sql`excluded.sealed`,
        holder: sql`excluded.holder`,
        tokenHash: sql`excluded.token_hash`,
      },
    });
}
