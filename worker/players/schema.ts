// The tables of players and their records (docs/operating.md).
import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { FactionId } from '../../engine/view/types';
import type { GameOutcome, ListedTable, Pace, ReportedLine, VictoryKind } from '../protocol';

const flag = () => integer({ mode: 'boolean' }).notNull().default(false);

export const players = sqliteTable(
  'players',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    createdAt: integer('created_at').notNull(),
    published: flag(),
    suspended: flag(),
    discord: text().unique(),
  },
  (table) => [index('players_by_name').on(table.name, table.id)],
);

/** `browser` is a hash of the cookie, as in `kept_seats`. */
export const sessions = sqliteTable(
  'sessions',
  {
    browser: text().primaryKey(),
    player: text().notNull(),
    device: text().notNull(),
    seenAt: integer('seen_at').notNull(),
    expiresAt: integer('expires_at').notNull(),
  },
  (table) => [
    index('sessions_by_player').on(table.player),
    index('sessions_by_expiry').on(table.expiresAt),
  ],
);

export const passkeys = sqliteTable(
  'passkeys',
  {
    id: text().primaryKey(),
    player: text().notNull(),
    publicKey: text('public_key').notNull(),
    counter: integer().notNull(),
    device: text().notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [index('passkeys_by_player').on(table.player)],
);

/** Each is answered once. `player` is who may add a passkey with it, and empty for signing in. */
export const challenges = sqliteTable('challenges', {
  id: text().primaryKey(),
  player: text().notNull(),
  expiresAt: integer('expires_at').notNull(),
});

/** Whose a seat is. A room knows only `holder`, the hash of the seat's token. */
export const claims = sqliteTable(
  'claims',
  {
    room: text().notNull(),
    holder: text().notNull(),
    /** Null from the player's deletion until the room has forgotten their name. */
    player: text(),
    at: integer().notNull(),
    /** The player's other devices are no longer to be given this seat. */
    lapsed: flag(),
  },
  (table) => [
    primaryKey({ columns: [table.room, table.holder] }),
    // This and `rating_changes_by_player` hold all that a profile reads of their tables.
    index('claims_by_player').on(table.player, table.room, table.holder),
  ],
);

/** Each person's time in a seat, from the start of the game. The room alone writes these. */
export const stints = sqliteTable(
  'stints',
  {
    room: text().notNull(),
    holder: text().notNull(),
    /** Its place among the room's stints, from 0. */
    n: integer().notNull(),
    faction: text().$type<FactionId>().notNull(),
    /** They took the seat over during the game. */
    substitute: flag(),
    outcome: text().$type<GameOutcome>().notNull(),
    /** How the game was won, by whomever. */
    victory: text().$type<VictoryKind>(),
    pace: text().$type<Pace>().notNull(),
    rated: flag(),
    /** Whether nobody else has played at the table, and then the weakest bot that has. */
    alone: flag(),
    against: text(),
    startedAt: integer('started_at').notNull(),
    endedAt: integer('ended_at'),
  },
  (table) => [primaryKey({ columns: [table.room, table.holder] })],
);

/** A rating is its starting value plus these, so deleting a game's rows takes the game back. */
export const ratingChanges = sqliteTable(
  'rating_changes',
  {
    room: text().notNull(),
    player: text().notNull(),
    pace: text().$type<Pace>().notNull(),
    /** Which ending of the game this is for. */
    ending: text().notNull(),
    mu: real().notNull(),
    sigma: real().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.room, table.player] }),
    index('rating_changes_by_player').on(
      table.player,
      table.room,
      table.pace,
      table.mu,
      table.sigma,
    ),
  ],
);

/** The public list, in the order of `rank`, `at` and `room`. The room alone writes its row. */
export const listings = sqliteTable(
  'listings',
  {
    room: text().primaryKey(),
    rank: integer().notNull(),
    at: integer().notNull(),
    /** It drops off the list then, unless the room writes again. */
    until: integer().notNull(),
    host: text().notNull(),
    holders: text({ mode: 'json' }).$type<string[]>().notNull(),
    shown: text({ mode: 'json' }).$type<ListedTable>().notNull(),
  },
  (table) => [index('listings_in_order').on(table.rank, table.at, table.room)],
);

export const blocks = sqliteTable(
  'blocks',
  {
    player: text().notNull(),
    blocked: text().notNull(),
    /** What the blocked player was called at the time. */
    name: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.blocked] }),
    index('blocks_by_blocked').on(table.blocked),
  ],
);

export const playerReports = sqliteTable(
  'player_reports',
  {
    /** Follows from who reports what, so that a repeat is the same report. */
    id: text().primaryKey(),
    at: integer().notNull(),
    reporter: text().notNull(),
    /** Null for a seat that no player has claimed. */
    subject: text(),
    name: text().notNull(),
    room: text(),
    text: text().notNull(),
    context: text({ mode: 'json' }).$type<ReportedLine[]>().notNull(),
    closed: flag(),
  },
  (table) => [
    index('player_reports_in_order').on(table.closed, table.at, table.id),
    index('player_reports_by_reporter').on(table.reporter),
    index('player_reports_by_subject').on(table.subject),
  ],
);

/** The parts of the site that the operator has switched off. */
export const switchedOff = sqliteTable('switched_off', {
  part: text().$type<'public'>().primaryKey(),
});
