// All that travels on GET /api/rooms/:code/socket. The text `ping` is answered with `pong`.
import { z } from 'zod';
import type { NotebookEntry, FormView, ReactionView } from '../../engine/view/types';
import { type ChatLine, chatMessages, type Talk } from './chat';
import type { Problem } from './errors';
import { count, message, token } from './fields';
import type { Announcement } from './http';
import { historyMessages, type LogStretch, type RewindPoint } from './history';
import { draftMessages } from './draft';
import { lobbyMessages } from './lobby';
import { noticeMessages } from './notices';
import { playMessages, type Table, type TableChanges } from './play';
import { type Preferences, timingMessages, type Topic } from './preferences';
import type { RoomView } from './room';
import { seatMessages } from './seats';
import { voteMessages } from './votes';

/**
 * The first message on a socket. Without a token, it watches. `log` is the number of lines that
 * the client already holds for this seat, and `recent` the most that it wants now.
 * `welcome`, `room` and `chat` follow, then `talk`,
 * `kept` and `preferences` for a seat, and `log` and `table` once there is a game.
 */
const hello = message('hello', {
  token: token.optional(),
  log: count.optional(),
  recent: count.optional(),
  /** Whether the client can take `changes` in place of a whole `table`. */
  changes: z.boolean().optional(),
});

/** Each gets exactly one `Reply`, with its `id`, after any updates that it caused. */
export const clientMessage = z.discriminatedUnion('type', [
  hello,
  ...lobbyMessages,
  ...draftMessages,
  ...seatMessages,
  ...chatMessages,
  ...noticeMessages,
  ...playMessages,
  ...timingMessages,
  ...historyMessages,
  ...voteMessages,
]);

export type ClientMessage = z.infer<typeof clientMessage>;
export type Hello = z.infer<typeof hello>;
export type Command = Exclude<ClientMessage, Hello>;

export type Reply =
  | { type: 'ack' }
  | ({ type: 'error' } & Problem)
  /** `release` is the room's. A socket that outlives a deployment is sent this again, with no `id`. */
  | { type: 'welcome'; release: string }
  | { type: 'form'; form: FormView }
  /** What a bot would answer with my view; `form` has the labels. */
  | { type: 'hint'; prompt: number; form: FormView }
  | { type: 'notebook'; exhibits: NotebookEntry[] }
  | { type: 'chat-history'; lines: ChatLine[]; more: boolean }
  | ({ type: 'log-history' } & LogStretch)
  | { type: 'link'; token: string }
  | { type: 'rewind-points'; points: RewindPoint[] };

/** Each is sent only when what it holds has changed for this seat. */
export type Update =
  | { type: 'room'; room: RoomView }
  /** Sent when the operator posts or withdraws one. `GET /api/status` has the present one. */
  | { type: 'announcement'; announcement: Announcement | null }
  | ({ type: 'table'; now: number } & Table)
  | ({ type: 'changes'; now: number } & TableChanges)
  /**
   * Replace everything from `from` on. The log only grows, even on a rewind. The room's own lines
   * have a `type` of `room.…` and an empty `rule`. With `skipped`, drop the earlier lines too, and
   * fetch them with `log-history`.
   */
  | ({ type: 'log'; skipped?: true } & LogStretch)
  /** With `all`, these replace what the client holds. */
  | { type: 'chat'; all: boolean; lines: ChatLine[] }
  | ({ type: 'talk' } & Talk)
  /** My notes and drafts, by name. */
  | { type: 'kept'; texts: Record<string, string> }
  | {
      type: 'preferences';
      preferences: Preferences;
      topics: Topic[];
      reactions: readonly ReactionView[];
      push: boolean;
    };

export type ServerMessage = Update | (Reply & { id?: number });

/**
 * Do not reconnect after these. 4401: the token is wrong or revoked. 4403: you may not watch.
 * 4404: the room is gone.
 */
export type CloseCode = 4401 | 4403 | 4404;
