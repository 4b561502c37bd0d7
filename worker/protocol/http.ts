// HTTP. Bodies are JSON. A failure has a 4xx or 5xx status and the body `{ error: Problem }`.
// A `:code` may have any letter case, spaces and dashes. Pages: the invitation is `/t/CODE`, a
// private seat link `/t/CODE#seat=TOKEN`, and a finished game's replay `/t/CODE/replay`.
import { z } from 'zod';
import type { Catalogue, FactionId } from '../../engine/view/types';
import { count, faction, id, name, type PlayerId, token } from './fields';
import type { Moves, Replay } from './history';
import type { PlayerRoutes } from './players';
import type { LeagueRoutes } from './leagues';
import type { RoomStatus, RoomView } from './room';
import { type RuleSetView, type Settings, settings } from './settings';

export type BotLevel = { id: string; name: string; summary: string };

export type SiteInfo = {
  release: string;
  catalogue: Catalogue;
  bots: BotLevel[];
  defaults: Settings;
  mostTurns: number;
  /** For fewer than six players, the book suggests the first so many of these. */
  lineUp: FactionId[];
  /** The VAPID public key, or null if this site does not offer push. */
  pushKey: string | null;
};

export const newRoom = z.strictObject({
  name,
  faction: faction.optional(),
  settings: settings.partial().optional(),
  /** The level of each bot to seat. */
  bots: z.array(id).max(5).optional(),
  /** Skips the lobby. */
  start: z.boolean().optional(),
  /** Starts the guided first game, which is always dealt the same. Only `name` is read. */
  lesson: z.union([z.literal(true), id]).optional(),
});

/** `faction` chooses among the vacant seats of a running game. */
export const joining = z.strictObject({ name, faction: faction.optional() });

export const playOn = z.strictObject({
  name,
  /** The game goes on from just after this move. 0 is the deal. */
  move: count,
  faction,
  /** Of the bots in the other seats. */
  level: id,
  /** The seats to keep for friends. */
  friends: z.array(faction).max(5).optional(),
});

const seatKey = z.object({ code: z.string().max(200), token });

export const mySeats = z.strictObject({ seats: z.array(seatKey).max(20) });

export type NewRoom = z.infer<typeof newRoom>;
export type Joining = z.infer<typeof joining>;
export type PlayOn = z.infer<typeof playOn>;
export type SeatKey = z.infer<typeof seatKey>;

/** `ended`: the game is over, or the table closed. */
export type KeptSeat = SeatKey & { ended: boolean };

/** `more`: there are older ones, beyond the most that are listed. */
export type KeptSeats = { seats: KeptSeat[]; more: boolean };

/** What a table can need of one person. */
export type Errand = 'move' | 'limit' | 'draft' | 'vote' | 'ready' | 'start' | 'resume';

export type MyGame = {
  code: string;
  status: RoomStatus;
  /** The seat that the token holds, and its name. */
  player: PlayerId;
  name: string;
  faction: FactionId | null;
  players: string[];
  turn: number;
  phase: string;
  /** Whether play waits for my move or my vote. */
  myMove: boolean;
  waitsFor: Errand | null;
  winners: FactionId[];
  rematch: string | null;
  startsAt: number | null;
  /** On the waiting list, from 1. The token opens a seat once this is null. */
  place: number | null;
  updatedAt: number;
};

/** The operator's word to every table, to be shown from `at` until `until`. */
export type Announcement = { at: number; until: number; text: string };

export type Routes = PlayerRoutes &
  LeagueRoutes & {
    /** What a page asks when it opens, and whenever its socket has been away. */
    'GET /api/status': { response: { release: string; announcement: Announcement | null } };
    'GET /api/health': { response: { release: string } };
    'GET /api/site': { response: SiteInfo };
    /** Checks some settings and describes them. Nothing is stored. */
    'POST /api/rules': { body: Partial<Settings>; response: RuleSetView };
    'POST /api/rooms': { body: NewRoom; response: SeatKey };
    /** As a spectator sees it. */
    'GET /api/rooms/:code': { response: RoomView };
    'POST /api/rooms/:code/join': { body: Joining; response: SeatKey };
    /** Once the game is over. */
    'GET /api/rooms/:code/replay': { response: Replay };
    'GET /api/rooms/:code/moves': { response: Moves };
    /** Opens a new table from a move of this finished game. */
    'POST /api/rooms/:code/play-on': { body: PlayOn; response: SeatKey };
    /** Once the game is over: a file to download, for an operator's import or `npm run replay`. */
    'GET /api/rooms/:code/export': { response: unknown };
    /** Up to 20 seats. Those that no longer exist are left out. */
    'POST /api/my-games': { body: z.infer<typeof mySeats>; response: { games: MyGame[] } };
    /** As `my-games`, and keeps the seats that exist under this browser's cookie. */
    'POST /api/my-seats': { body: z.infer<typeof mySeats>; response: { games: MyGame[] } };
    /** What this browser's cookie has kept. */
    'GET /api/my-seats': { response: KeptSeats };
  };
