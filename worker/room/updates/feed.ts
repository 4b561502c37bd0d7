// The updates that one socket is due. It is sent a message only when its own share has changed,
// since an empty one would tell it that somebody else had done something in secret.
import type { FactionId } from '../../../engine/view/types';
import type { Hello, LogStretch, PlayerId, RoomView, Update } from '../../protocol';
import { latestLines, mayHear } from '../chat/threads';
import { talkOf } from '../chat/view';
import type { Entry, Player } from '../record';
import type { Room, Seated } from '../room';
import { compare } from './changes';
import { digestOf } from './digest';
import { LINES_PER_MESSAGE, logLength, logSince, readable } from './log';
import { roomView, tableFor, topicsOf } from './views';

/** What a socket has been sent. It is small, to be kept in the socket's attachment. */
export type Cursor = {
  player: PlayerId | null;
  lines: number;
  digests: Partial<Record<Update['type'], number>>;
  /** The digests of the table's parts. */
  parts?: number[];
  takesChanges?: boolean;
  /** Some news could not be sent, so everything must be sent afresh. */
  missed?: true;
};

/** The room as a spectator sees it. It is worked out once for all the sockets. */
export type Bulletin = { view: RoomView; digest: number };

export function bulletinOf(room: Room, spectators: number): Bulletin {
  const view = roomView(room, spectators);
  return { view, digest: digestOf(view) };
}

/** What a `hello` asks for. */
export type Wanted = Pick<Hello, 'log' | 'recent' | 'changes'>;

function logUpdates(
  cursor: Cursor,
  { from, lines, undone }: LogStretch,
  isSkipping = false,
): Update[] {
  const updates: Update[] = [];
  cursor.lines = from;
  do {
    const page = lines.splice(0, LINES_PER_MESSAGE);
    updates.push({
      type: 'log',
      from: cursor.lines,
      lines: page,
      ...(isSkipping && cursor.lines === from && { skipped: true }),
      ...(lines.length === 0 && undone && { undone }),
    });
    cursor.lines += page.length;
  } while (lines.length > 0);
  return updates;
}

function ifChanged(cursor: Cursor, update: Update, fresh: number): Update[] {
  if (cursor.digests[update.type] === fresh) return [];
  cursor.digests[update.type] = fresh;
  return [update];
}

export class Feed {
  private readonly viewer: Player | null;

  constructor(
    private readonly room: Room,
    private readonly cursor: Cursor,
    private readonly bulletin: Bulletin,
  ) {
    this.viewer = cursor.player === null ? null : room.player(cursor.player);
  }

  private get reader(): FactionId | null {
    return this.viewer?.faction ?? null;
  }

  /** Everything that a new socket lacks. */
  greeting(wanted: Wanted): Update[] {
    delete this.cursor.missed;
    delete this.cursor.parts;
    this.cursor.takesChanges ??= wanted.changes;
    return [
      ...this.roomUpdate(),
      { type: 'chat', all: true, lines: latestLines(this.room, this.viewer) },
      ...this.talkUpdates(),
      ...this.preferencesUpdate(),
      ...this.logGreeting(wanted),
      ...this.tableUpdate(),
    ];
  }

  /** What has changed, given the journal's new entries. */
  news(entries: Entry[]): Update[] {
    if (this.cursor.missed) return this.greeting({});
    const chat = this.heard(entries);
    return [
      ...this.roomUpdate(),
      ...(chat.length > 0 ? [{ type: 'chat' as const, all: false, lines: chat }] : []),
      ...this.talkUpdates(),
      ...this.preferencesUpdate(),
      ...this.logNews(entries),
      ...this.tableUpdate(),
    ];
  }

  private logGreeting({ log: held = 0, recent = Infinity }: Wanted): Update[] {
    const { room, reader } = this;
    if (!room.game) return [];
    const length = logLength(room, reader);
    const trusted = !room.record.restored && held <= length ? held : 0;
    const from = Math.max(trusted, length - recent);
    return logUpdates(this.cursor, logSince(room, reader, from), from > trusted);
  }

  private logNews(entries: Entry[]): Update[] {
    const { room, reader, cursor } = this;
    const lines = readable(
      entries.flatMap((entry) => entry.lines),
      reader,
    );
    if (lines.length === 0) return [];
    const wentBack = entries.some(({ moves }) => moves.some((move) => 'back' in move));
    const from = cursor.lines;
    return logUpdates(cursor, wentBack ? logSince(room, reader, from) : { from, lines });
  }

  private heard(entries: Entry[]): Entry['chat'] {
    return entries.flatMap(({ chat }) => chat.filter((line) => mayHear(this.viewer, line)));
  }

  private roomUpdate(): Update[] {
    const { view, digest } = this.bulletin;
    const room = { ...view, me: this.cursor.player };
    return ifChanged(this.cursor, { type: 'room', room }, digest);
  }

  private talkUpdates(): Update[] {
    if (!this.viewer) return [];
    const updates: Update[] = [
      { type: 'talk', ...talkOf(this.room, this.viewer) },
      { type: 'kept', texts: Object.fromEntries(this.viewer.kept) },
    ];
    return updates.flatMap((update) => ifChanged(this.cursor, update, digestOf(update)));
  }

  private preferencesUpdate(): Update[] {
    if (!this.viewer) return [];
    const { room } = this;
    const { preferences, push, faction } = this.viewer;
    const topics = topicsOf(room);
    const reactions = room.game && faction ? room.session.reactions(faction) : [];
    const update = {
      type: 'preferences' as const,
      preferences,
      topics,
      reactions,
      push: push !== null,
    };
    // Topics are only ever added, and a reaction's words never change.
    const digest = digestOf([
      preferences,
      topics.length,
      reactions.map(({ id }) => id),
      update.push,
    ]);
    return ifChanged(this.cursor, update, digest);
  }

  private tableUpdate(): Update[] {
    if (!this.room.game) return [];
    const table = tableFor(this.room, this.viewer as Seated | null);
    const { digests, changes } = compare(table, this.cursor.parts ?? []);
    if (changes === 'none') return [];
    this.cursor.parts = digests;
    const { now } = this.room;
    if (changes === 'all' || !this.cursor.takesChanges) return [{ type: 'table', now, ...table }];
    return [{ type: 'changes', now, ...changes }];
  }
}
