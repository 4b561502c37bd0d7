// A room's copy in D1: writing it behind the room, reading it back, and deleting it.
import { and, eq, exists, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { drizzle, type DrizzleD1Database } from 'drizzle-orm/d1';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { writeVerdicts } from '../leagues/room-rows';
import { type PlayerRows, writePlayerRows } from '../players/room-rows';
import { listings, stints } from '../players/schema';
import type { Verdict } from '../protocol';
import type { Entry } from '../room/record';
import { insertIf } from './guarded';
import { type History, unpack } from './pack';
import { incidents, journal, keptSeats, packs, results, rooms, saves, seats } from './schema';

export type SaveRow = Omit<typeof saves.$inferSelect, 'room'>;

export type Roster = {
  seats: (typeof seats.$inferSelect)[];
  results: (typeof results.$inferSelect)[];
  players: PlayerRows;
  verdicts: Verdict[];
};

/** All that D1 lacks of one revision. `roster` is null where it has not changed. */
export type Copy = {
  room: typeof rooms.$inferInsert;
  /** Its entries and saves are all that there are, and replace what D1 has. */
  afresh?: boolean;
  roster: Roster | null;
  entries: Entry[];
  saves: SaveRow[];
};

export type StoredRoom = History & { record: string; state: string | null };

type Statement = BatchItem<'sqlite'>;

/** A dump writes a row as one statement, which may have 100 KB. A character may take three bytes. */
const JOURNAL_ROW_CHARACTERS = 30_000;

function journalRows(room: string, entries: Entry[]): (typeof journal.$inferSelect)[] {
  const runs: { first: number; last: number; size: number; parts: string[] }[] = [];
  for (const entry of entries) {
    const part = JSON.stringify(entry);
    let run = runs.at(-1);
    if (!run || run.size + part.length > JOURNAL_ROW_CHARACTERS) {
      run = { first: entry.revision, last: 0, size: 0, parts: [] };
      runs.push(run);
    }
    run.last = entry.revision;
    run.size += part.length;
    run.parts.push(part);
  }
  return runs.map(({ first, last, parts }) => ({
    room,
    first,
    last,
    entries: `[${parts.join()}]`,
  }));
}

/** For an upsert: every column takes the value that was offered. */
function offered(table: SQLiteTable): Record<string, SQL> {
  return Object.fromEntries(
    Object.entries(getTableColumns(table)).map(([key, { name }]) => [
      key,
      sql`excluded.${sql.identifier(name)}`,
    ]),
  );
}

export function replaceRows(
  db: DrizzleD1Database,
  table: typeof seats | typeof results | typeof packs,
  rows: Record<string, unknown>[],
  code: string,
  isLatest: SQL,
): Statement[] {
  const inserts = rows.map((row) => insertIf(db, table, row, isLatest));
  return [db.delete(table).where(and(eq(table.room, code), isLatest)), ...inserts];
}

/** Guards a statement against whatever has been written since this revision. */
export function isAt(db: DrizzleD1Database, code: string, revision: number): SQL {
  const thisRevision = and(eq(rooms.code, code), eq(rooms.revision, revision));
  return exists(db.select({ code: rooms.code }).from(rooms).where(thisRevision));
}

/** One atomic batch. It may be repeated or arrive late, and never replaces anything newer. */
export async function writeCopy(d1: D1Database, copy: Copy): Promise<void> {
  const db = drizzle(d1);
  const { code, revision } = copy.room;
  const isLatest = isAt(db, code, revision);
  const statements: Statement[] = [
    ...(copy.afresh ? [journal, saves, packs, incidents] : []).map((table) =>
      db.delete(table).where(and(eq(table.room, code), isLatest)),
    ),
    ...journalRows(code, copy.entries).map((row) =>
      db
        .insert(journal)
        .values(row)
        .onConflictDoUpdate({
          target: [journal.room, journal.first],
          set: offered(journal),
          setWhere: sql`excluded.last > ${journal.last}`,
        }),
    ),
    ...copy.saves.map((save) =>
      db
        .insert(saves)
        .values({ room: code, ...save })
        .onConflictDoNothing(),
    ),
    ...copy.entries.flatMap((entry) =>
      entry.incidents.map((incident) =>
        db
          .insert(incidents)
          .values({ room: code, revision: entry.revision, at: entry.at, ...incident })
          .onConflictDoNothing(),
      ),
    ),
  ];
  if (copy.roster) {
    statements.push(
      ...replaceRows(db, seats, copy.roster.seats, code, isLatest),
      ...replaceRows(db, results, copy.roster.results, code, isLatest),
      ...(await writePlayerRows(db, code, copy.roster.players, isLatest)),
      ...writeVerdicts(db, code, copy.roster.verdicts, isLatest),
    );
  }
  const upsert = db
    .insert(rooms)
    .values(copy.room)
    .onConflictDoUpdate({
      target: rooms.code,
      set: offered(rooms),
      setWhere: sql`excluded.revision > ${rooms.revision}`,
    });
  // A write that comes late leaves the room's row alone, but brings rows that are to be packed.
  const unpacked = db
    .update(rooms)
    .set({ packed: false })
    .where(and(eq(rooms.code, code), eq(rooms.packed, true)));
  await db.batch([upsert, ...statements, unpacked]);
}

/** Zero if D1 lacks the room. */
export async function revisionOf(d1: D1Database, code: string): Promise<number> {
  const found = drizzle(d1).select({ revision: rooms.revision }).from(rooms);
  return (await found.where(eq(rooms.code, code)).get())?.revision ?? 0;
}

export async function readLatest(
  d1: D1Database,
  code: string,
): Promise<Pick<StoredRoom, 'record' | 'state'> | null> {
  const found = drizzle(d1).select({ record: rooms.record, state: rooms.state }).from(rooms);
  return (await found.where(eq(rooms.code, code)).get()) ?? null;
}

export async function readCopy(
  d1: D1Database,
  code: string,
): Promise<(StoredRoom & typeof rooms.$inferSelect) | null> {
  const db = drizzle(d1);
  const [[room], runs, saved, parts] = await db.batch([
    db.select().from(rooms).where(eq(rooms.code, code)),
    db.select().from(journal).where(eq(journal.room, code)),
    db.select().from(saves).where(eq(saves.room, code)),
    db.select().from(packs).where(eq(packs.room, code)).orderBy(packs.part),
  ]);
  if (!room) return null;
  const packed = await unpack(parts.map(({ data }) => data));
  const entries = runs.flatMap((run) => JSON.parse(run.entries) as Entry[]);
  const whole = saved.filter(({ state, frame }) => state !== null || frame !== null);
  return {
    ...room,
    // Rows overlap where a write was repeated.
    entries: distinct([...packed.entries, ...entries], ({ revision }) => revision),
    saves: distinct([...packed.saves, ...whole], ({ move }) => move),
  };
}

function distinct<T>(items: T[], keyOf: (item: T) => number): T[] {
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  return [...byKey.values()].sort((a, b) => keyOf(a) - keyOf(b));
}

/** The audit log outlives the room, and so does what is settled in players' records. */
export async function deleteCopy(d1: D1Database, code: string): Promise<void> {
  const db = drizzle(d1);
  await db.batch([
    db.delete(rooms).where(eq(rooms.code, code)),
    db.delete(stints).where(and(eq(stints.room, code), eq(stints.outcome, 'playing'))),
    ...[seats, keptSeats, results, saves, journal, packs, incidents, listings].map((table) =>
      db.delete(table).where(eq(table.room, code)),
    ),
  ]);
}
