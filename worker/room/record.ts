// What a room keeps besides the game. These shapes are stored: see "Formats" in docs/operating.md.
import type { Input, Setup, State } from '../../engine';
import type { FactionId, LogLine } from '../../engine/view/types';
import type {
  ChatLine,
  Frame,
  Notice,
  PlayerId,
  Preferences,
  PushTarget,
  RewindPoint,
  RoomStatus,
  Settings,
  Topic,
} from '../protocol';

export const RECORD_VERSION = 1;

export type Player = {
  id: PlayerId;
  name: string;
  faction: FactionId | null;
  /** Null where no person holds the seat. */
  tokenHash: string | null;
  /** A link has been issued for the seat, and not yet used. */
  invited: boolean;
  bot: string | null;
  ready: boolean;
  muted: boolean;
  mutedByOperator?: boolean;
  /** How much of its allowances the seat has used, in the latest turn that it used any. */
  spent?: { turn: number; actions: number; changes: number };
  swapWith: PlayerId | null;
  /** Private chat from before this time was somebody else's. */
  seatedAt: number;
  /** Null while connected. */
  awaySince: number | null;
  preferences: Preferences;
  /** The lot or round that the bidding order has attached itself to. */
  bidOrderFor: string | null;
  /** The phase in which the pledge was last renewed. */
  pledgedIn: string | null;
  push: PushTarget | null;
  /** The latest prompts that a notice was queued for. */
  told: number[];
  /** The number of the move that the player may still take back. */
  undo: number | null;
};

/** What a decision keeps while it is interrupted. */
export type Clock = { seats: FactionId[]; spent: number; botMoves: Record<FactionId, number> };

/** The timing of the pending decision. */
export type Wait = {
  prompt: number;
  window: boolean;
  /** The turn and phase. */
  stage: string;
  openedAt: number;
  /** Who is asked, and how long the clock had run before an interrupt stopped it (BID-15). */
  clock: Clock;
  /** The clocks of the decisions that lie under this one, by prompt. */
  buried: Record<number, Clock>;
  /** Follows straight on another window of the same action. */
  sharesBeat: boolean;
  reacted: boolean;
  /** The window's time has run out, and only those who cannot pass are left. */
  closed: boolean;
  /** Until when each seat holds the window. */
  holds: Record<FactionId, number>;
  waited: FactionId[];
  continued: FactionId[];
};

export type Fault = { count: number; at: number; retryAt: number; cause: string; detail: string };

/** A notice that has yet to be delivered. With no `player`, it is for the webhook. */
export type Letter = {
  id: number;
  player: PlayerId | null;
  prompt: number;
  notice: Notice;
  dueAt: number;
  tries: number;
};

/** `id` is the decision's prompt, since the count of moves would betray private ones. */
export type Point = RewindPoint & { move: number; opensPhase: boolean };

export type RoomRecord = {
  version: number;
  code: string;
  /** The site's address, for the links in notices. */
  origin: string;
  /** Rises with every change, a rollback included. */
  revision: number;
  status: RoomStatus;
  createdAt: number;
  /** When a person last did something. */
  activeAt: number;
  endedAt: number | null;
  /** When the room next has something to do by itself. */
  dueAt: number | null;
  archived: boolean;
  /** Once restored from D1, a client may hold lines that the log no longer has. */
  restored: boolean;
  lesson: boolean;
  settings: Settings;
  players: Player[];
  host: PlayerId | null;
  lastId: number;
  paused: 'host' | 'operator' | null;
  rematch: string | null;
  webhook: string | null;
  webhookTold: number[];
  letters: Letter[];
  /** How the game began, and on which release. */
  setup: Setup | null;
  release: string | null;
  botSeed: number;
  moves: number;
  lines: number;
  /** The ranges of lines that a take-back or rewind has undone. They are still shown. */
  struck: [from: number, to: number][];
  chatLines: number;
  reports: number;
  botFaults: number;
  wait: Wait | null;
  botsAt: number | null;
  fault: Fault | null;
  topics: Topic[];
  points: Point[];
  rewind: { to: Point; agreed: PlayerId[] } | null;
};

export type Mover = 'person' | 'bot' | 'room' | 'operator';

/**
 * Move `n`, counted from 1: an input, or a return to the game as it was after move `back`.
 * `line` is the number of log lines that came before it.
 */
export type Move = { n: number; line: number } & ({ input: Input; by: Mover } | { back: number });

export type Line = LogLine & { to: FactionId[] | null };

/** Something for the operator's eyes. */
export type Incident = { kind: 'fault' | 'report'; text: string };

/** What one revision added. The journal only grows. */
export type Entry = {
  revision: number;
  at: number;
  moves: Move[];
  lines: Line[];
  chat: ChatLine[];
  incidents: Incident[];
};

/** The game after a move. `state` is dropped when the game ends; `frame` is for its replay. */
export type Save = {
  move: number;
  revision: number;
  turn: number;
  phase: string;
  state: State | null;
  frame: Frame | null;
};

/** What a room has committed so far. */
export interface Archive {
  entries(fromRevision: number): Entry[];
  /** The latest save at or before this move that still has its state. */
  saveBefore(move: number): Save | null;
  frames(): Frame[];
}

export const DEFAULT_SETTINGS: Settings = {
  mode: 'basic',
  cards: [],
  modules: [],
  turns: 10,
  seats: 6,
  pool: [],
  factions: 'pick',
  pace: 'live',
  beatSeconds: 2,
  aimedSeconds: 6,
  stopHours: 12,
  clockSeconds: null,
  instantBots: false,
  hints: false,
  openNotebook: false,
};

export function defaultPreferences(): Preferences {
  return {
    stops: { aimed: null, other: 'never', topics: {} },
    armed: [],
    orders: { bid: null, charity: false, freeRevival: false, pledge: null },
    sharing: { hand: false, traitors: false, foresight: false },
  };
}

export function newPlayer(id: PlayerId, name: string, now: number): Player {
  return {
    id,
    name,
    faction: null,
    tokenHash: null,
    invited: false,
    bot: null,
    ready: false,
    muted: false,
    swapWith: null,
    seatedAt: now,
    awaySince: now,
    preferences: defaultPreferences(),
    bidOrderFor: null,
    pledgedIn: null,
    push: null,
    told: [],
    undo: null,
  };
}

export function newRecord(code: string, origin: string, now: number): RoomRecord {
  return {
    version: RECORD_VERSION,
    code,
    origin,
    revision: 0,
    status: 'lobby',
    createdAt: now,
    activeAt: now,
    endedAt: null,
    dueAt: null,
    archived: false,
    restored: false,
    lesson: false,
    settings: { ...DEFAULT_SETTINGS },
    players: [],
    host: null,
    lastId: 0,
    paused: null,
    rematch: null,
    webhook: null,
    webhookTold: [],
    letters: [],
    setup: null,
    release: null,
    botSeed: 0,
    moves: 0,
    lines: 0,
    struck: [],
    chatLines: 0,
    reports: 0,
    botFaults: 0,
    wait: null,
    botsAt: null,
    fault: null,
    topics: [],
    points: [],
    rewind: null,
  };
}
