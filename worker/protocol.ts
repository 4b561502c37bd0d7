// The HTTP routes and socket messages. These types are a public interface (docs/protocol.md).
// Times are milliseconds since 1970 on the server's clock; `now` lets a client correct its own.
import type {
  Answer,
  Catalogue,
  CellId,
  Exhibit,
  FactionId,
  FormView,
  LogLine,
  RuleId,
  TableView,
} from '../engine/view/types';

/** A place at the table. It keeps its id whoever sits in it. */
export type PlayerId = number;

// Settings

/** The host can change these during the game too. */
export type Timing = {
  /** A slow table has no beat: only stops and armed reactions hold a window. */
  pace: 'live' | 'slow';
  /** How long a routine window lasts, 1 to 30. */
  beatSeconds: number;
  /** How long a window aimed at a person lasts, unless they continue, 1 to 60. */
  aimedSeconds: number;
  /** How long a stop holds a slow table, 1 to 168. */
  stopHours: number;
  /** The time allowed for each decision, 10 to 604,800; null for no clock. */
  clockSeconds: number | null;
  instantBots: boolean;
  /** Someone alone with bots may always ask for a hint. */
  hints: boolean;
  /** Gives every seat's notebook the record of Treachery Cards, and not only the Atreides'. */
  openNotebook: boolean;
};

export type Settings = Timing & {
  mode: 'basic' | 'advanced';
  cards: string[];
  modules: string[];
  /** 1 to 10. */
  turns: number;
  /** The most players that may sit, 2 to 6. */
  seats: number;
  /** The factions that can be picked or dealt. Empty for all. */
  pool: FactionId[];
  /** With `deal`, nobody picks: the host deals, and players may then swap. */
  factions: 'pick' | 'deal';
};

// The room

export type RoomStatus = 'lobby' | 'playing' | 'over' | 'closed';

export type PlayerView = {
  id: PlayerId;
  name: string;
  /** Null until it is picked or dealt. Whoever has none at the start gets one at random. */
  faction: FactionId | null;
  /** Whether a person holds the seat's token, even while a bot plays for them. */
  person: boolean;
  /** The level of the bot that is playing the seat. */
  bot: string | null;
  ready: boolean;
  connected: boolean;
  muted: boolean;
  /** Whom it has asked to swap factions. */
  swapWith: PlayerId | null;
};

/** An earlier decision that the table can go back to. */
export type RewindPoint = { id: number; turn: number; phase: string; title: string };

export type RoomView = {
  code: string;
  status: RoomStatus;
  settings: Settings;
  /** In the order of their circles. */
  players: PlayerView[];
  host: PlayerId | null;
  /** Null for a spectator. */
  me: PlayerId | null;
  spectators: number;
  /** Why the lobby cannot start yet. */
  problem: string | null;
  paused: 'host' | 'operator' | null;
  /** A proposal that every person must agree to. Play stands still meanwhile. */
  rewind: { to: RewindPoint; agreed: PlayerId[] } | null;
  /** Whether the table has a Discord webhook. Its address is never sent. */
  webhook: boolean;
  /** The code of the rematch, where every token of this room works too. */
  rematch: string | null;
  lesson: boolean;
};

// A seat's private preferences

/** `able` is "when I can answer", which may hint at a hand. */
export type Stop = 'always' | 'able' | 'never';

export type Stops = {
  /** For windows aimed at me. Null for the pace's default: `never` live, `able` slow. */
  aimed: Stop | null;
  /** For all other windows. */
  other: Stop;
  /** By `DecisionView.topic`. These come first. Outside windows, `always` acts as `wait`. */
  topics: Record<string, Stop>;
};

/**
 * Answers the next window of this topic that I can answer, and is then spent. `answer` may be
 * partial or empty; if it leaves a real choice open, the window stops for me instead.
 */
export type Armed = { topic: string; answer: Answer };

export type Orders = {
  /** Raises by the least amount up to `upTo` (0 to just pass), then passes. Cleared afterwards. */
  bid: { upTo: number; for: 'lot' | 'round' } | null;
  /** Claims CHOAM Charity whenever it can. */
  charity: boolean;
  /** Takes the free revivals and finishes, unless a leader can be revived. */
  freeRevival: boolean;
  /** Renews this pledge to my ally in every phase, as far as my spice goes. */
  pledge: number | null;
  /** By `DecisionView.topic`: the `do` to answer with every time that it is a whole answer. */
  always?: Record<string, string>;
};

/** What my ally may see. Bots share everything. */
export type Sharing = { hand: boolean; traitors: boolean; foresight: boolean };

export type Preferences = { stops: Stops; armed: Armed[]; orders: Orders; sharing: Sharing };

/** A kind of window that this game has opened, with its first title. */
export type Topic = { topic: string; title: string; rule: RuleId };

// Play

export type Target = { prompt: number } | { action: string };

/** What can be drafted before it is asked. */
export type Ahead = 'movement.turn' | 'battle.plan';

export type Countdown = {
  prompt: number;
  /** `beat`: a window passes by itself. `wait`: somebody holds it. `clock`: the host's clock. */
  kind: 'beat' | 'wait' | 'clock';
  startedAt: number;
  endsAt: number;
};

export type Table = {
  view: TableView;
  countdown: Countdown | null;
  /** Whether I hold the decision, by `wait` or a stop. An answer or `continue` lets it go. */
  holding: boolean;
  /** Whether I may still send `wait`: in a window, or before the room answers for me. */
  canWait: boolean;
  /** Whether the game waits for me to do something. */
  myMove: boolean;
  canTakeBack: boolean;
  canHint: boolean;
  ahead: Ahead[];
};

export type ChatLine = {
  at: number;
  from: PlayerId;
  name: string;
  /** Null for the whole table. */
  to: PlayerId | null;
  text: string;
  /** A place on the map that the writer points at. */
  cell: CellId | null;
};

/** As `PushSubscription.toJSON()` gives it. The service worker is pushed a `Notice` as JSON. */
export type PushTarget = { endpoint: string; keys: { p256dh: string; auth: string } };
export type Notice = { title: string; body: string; code: string; url: string };

// Socket messages: GET /api/rooms/:code/socket. The text `ping` is answered with `pong`.

export type LobbyCommand =
  /** Host. Once the game has started, only `Timing`. */
  | { type: 'settings'; settings: Partial<Settings> }
  /** My own seat. The host may also set a bot's `faction`, by naming its `player`. */
  | { type: 'seat'; player?: PlayerId; name?: string; faction?: FactionId | null; ready?: boolean }
  /** Host. */
  | { type: 'add-bot'; level: string; faction?: FactionId }
  /** Host, or the player who leaves. During the game, a bot takes the seat for good. */
  | { type: 'remove'; player: PlayerId }
  /** Host: every player, in the order of their circles. */
  | { type: 'arrange'; players: PlayerId[] }
  /** Host: deals everyone a faction from the pool. */
  | { type: 'deal' }
  /** Factions are swapped once both have asked. A bot agrees at once. */
  | { type: 'swap'; with: PlayerId | null }
  /** Host, who counts as ready. */
  | { type: 'start' };

export type SeatCommand =
  /** Hands a seat to a bot, or with null takes it back. The host may, for a bot or an absentee. */
  | { type: 'bot'; player: PlayerId; level: string | null }
  /**
   * Revokes a seat's token and answers with a `link`: my own, to pass it to a friend, or as the
   * host a bot's or an absentee's. The seat's sockets are closed after the answer.
   */
  | { type: 'link'; player: PlayerId }
  /** Host: passes the role on. */
  | { type: 'host'; player: PlayerId }
  /** Host. */
  | { type: 'pause'; paused: boolean }
  /** Host. */
  | { type: 'mute'; player: PlayerId; muted: boolean }
  /** Host. */
  | { type: 'webhook'; url: string | null }
  | { type: 'push'; subscription: PushTarget | null }
  /** Up to 500 characters, which may be none if it points at a `cell`. */
  | { type: 'chat'; text: string; to?: PlayerId | 'ally'; cell?: CellId }
  /** Tells the operator that something is wrong with this game. */
  | { type: 'report'; text: string }
  /** Anyone seated, once the game is over. Sets `RoomView.rematch`. */
  | { type: 'rematch' };

export type PlayCommand =
  /** `seq` is `TableView.seq`. A resend is refused as `duplicate`, and changes nothing. */
  | ({ type: 'input'; seq: number; answer: Answer } & Target)
  /** Changes nothing, and is answered with a `form`. */
  | ({ type: 'draft'; answer: Answer } & (Target | { ahead: Ahead }))
  /**
   * Holds a window for up to 30 seconds: any seat may, once in each. Outside a window, it keeps the
   * room from answering for me, so that I seem to have a choice.
   */
  | { type: 'wait'; prompt: number }
  /** Passes if I am awaited, and gives up the time that the window allowed me. */
  | { type: 'continue'; prompt: number }
  /** Each part that is given is replaced whole. */
  | { type: 'preferences'; preferences: Partial<Preferences> }
  /** Answered with a `hint`. */
  | { type: 'hint' }
  /** Answered with a `notebook`: what my seat has learned. */
  | { type: 'notebook' }
  | { type: 'take-back' }
  /** Host. Answered with `rewind-points`, latest first. */
  | { type: 'rewind-points' }
  /** Host: proposes a `RewindPoint`. */
  | { type: 'rewind'; to: number }
  /** One refusal ends the proposal. */
  | { type: 'rewind-vote'; agree: boolean };

export type Command = LobbyCommand | SeatCommand | PlayCommand;

/**
 * The first message on a socket. Without a token, it watches. `log` is the number of lines that
 * the client already holds for this seat. `welcome`, `room` and `chat` follow, then `preferences`
 * for a seat, and `log` and `table` once there is a game.
 */
export type Hello = { type: 'hello'; token?: string; log?: number };

/** Every command gets exactly one `Reply`, with its `id`, after any updates that it caused. */
export type ClientMessage = (Hello | Command) & { id?: number };

export type ErrorCode =
  // The engine's refusals, which carry a rule.
  | 'illegal'
  | 'duplicate'
  | 'interrupted'
  | 'stale'
  | 'not-asked'
  | 'over'
  // The room's.
  | 'malformed'
  | 'bad-token'
  | 'forbidden'
  | 'not-found'
  | 'not-now'
  | 'limit'
  | 'quota'
  | 'fault';

export type Problem = { code: ErrorCode; text: string; rule?: RuleId };

export type Reply =
  | { type: 'ack' }
  | ({ type: 'error' } & Problem)
  /** `release` changes with each deployment: a page that sees it change should reload. */
  | { type: 'welcome'; release: string }
  | { type: 'form'; form: FormView }
  /** What a bot would answer with my view; `form` has the labels. */
  | { type: 'hint'; prompt: number; form: FormView }
  | { type: 'notebook'; exhibits: Exhibit[] }
  | { type: 'link'; token: string }
  | { type: 'rewind-points'; points: RewindPoint[] };

/** Each is sent only when what it holds has changed for this seat. */
export type Update =
  | { type: 'room'; room: RoomView }
  | ({ type: 'table'; now: number } & Table)
  /**
   * Lines are numbered from 0 for each seat: replace everything from `from` on. The log only
   * grows, even on a rewind. The room's own lines have a `type` of `room.…` and an empty `rule`.
   */
  | { type: 'log'; from: number; lines: LogLine[] }
  /** With `all`, these replace what the client holds. */
  | { type: 'chat'; all: boolean; lines: ChatLine[] }
  | { type: 'preferences'; preferences: Preferences; topics: Topic[]; push: boolean };

export type ServerMessage = Update | (Reply & { id?: number });

/** Do not reconnect after these. 4401: the token is wrong or revoked. 4404: the room is gone. */
export type CloseCode = 4401 | 4404;

// HTTP. Bodies are JSON. A failure has a 4xx or 5xx status and the body `{ error: Problem }`.
// A `:code` may have any letter case, spaces and dashes. Pages: the invitation is `/t/CODE`, a
// private seat link `/t/CODE#seat=TOKEN`, and a finished game's replay `/t/CODE/replay`.

export type BotLevel = { id: string; name: string; summary: string };

export type SiteInfo = {
  release: string;
  catalogue: Catalogue;
  bots: BotLevel[];
  defaults: Settings;
  /** The VAPID public key, or null if this site does not offer push. */
  pushKey: string | null;
};

export type NewRoom = {
  /** 1 to 24 characters. */
  name: string;
  faction?: FactionId;
  settings?: Partial<Settings>;
  /** The level of each bot to seat. */
  bots?: string[];
  /** Skips the lobby. */
  start?: boolean;
  /** Starts the guided first game, which is always dealt the same. Only `name` is read. */
  lesson?: true;
};

export type SeatKey = { code: string; token: string };

export type MyGame = {
  code: string;
  status: RoomStatus;
  faction: FactionId | null;
  players: string[];
  turn: number;
  phase: string;
  myMove: boolean;
  winners: FactionId[];
  updatedAt: number;
};

/** The table, with every seat's spice, hand and traitors, after `lines` lines of the log. */
export type Frame = { lines: number; view: TableView };

export type Replay = {
  code: string;
  players: { name: string; faction: FactionId }[];
  /** Every line, with who could read it; null for everyone. */
  log: (LogLine & { to: FactionId[] | null })[];
  /** One for each phase and each battle, and the last for the end. */
  frames: Frame[];
};

export type Routes = {
  'GET /api/health': { response: { release: string } };
  'GET /api/site': { response: SiteInfo };
  'POST /api/rooms': { body: NewRoom; response: SeatKey };
  /** As a spectator sees it. */
  'GET /api/rooms/:code': { response: RoomView };
  'POST /api/rooms/:code/join': { body: { name: string }; response: SeatKey };
  /** Once the game is over. */
  'GET /api/rooms/:code/replay': { response: Replay };
  /** Once the game is over: a file to download, for an operator's import or `npm run replay`. */
  'GET /api/rooms/:code/export': { response: unknown };
  /** Up to 20 seats. Those that no longer exist are left out. */
  'POST /api/my-games': { body: { seats: SeatKey[] }; response: { games: MyGame[] } };
};
