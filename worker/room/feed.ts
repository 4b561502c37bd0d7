// The updates that one socket is due. It is sent a message only when its own share has changed,
// since an empty one would tell it that somebody else had done something in secret.
import type { LogLine, TableView } from '../../engine/view/types';
import type { PlayerId, ServerMessage, Update } from '../protocol';
import { mayHear } from './chat';
import type { Entry, Line, Player } from './record';
import type { Room, Seated } from './room';
import { roomView, tableFor } from './views';

/** What a socket has been sent. It is small, to be kept in the socket's attachment. */
export type Cursor = {
  player: PlayerId | null;
  lines: number;
  digests: Partial<Record<Update['type'], string>>;
  /** Some news could not be sent, so everything must be sent afresh. */
  missed?: true;
};

const CHAT_HISTORY = 200;
const LINES_PER_MESSAGE = 1000;

/** Two 32-bit multiplicative hashes: for noticing a change, not for security. */
function digest(text: string): string {
  let a = 0x811c9dc5;
  let b = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul((b ^ code) + (b >>> 15), 0x5bd1e995);
  }
  return `${a}:${b}`;
}

type Written = { text: string; digest: string };

// A view is most of what is sent, so it is written once, for its digest and for every socket.
const writtenViews = new WeakMap<TableView, Written>();

function written(view: TableView): Written {
  let found = writtenViews.get(view);
  if (!found) {
    const text = JSON.stringify(view);
    writtenViews.set(view, (found = { text, digest: digest(text) }));
  }
  return found;
}

export function textOf(message: ServerMessage): string {
  if (message.type !== 'table') return JSON.stringify(message);
  const { view, ...rest } = message;
  return `${JSON.stringify(rest).slice(0, -1)},"view":${written(view).text}}`;
}

function withoutAudience(line: Line): LogLine {
  const { to: _to, ...rest } = line;
  return rest;
}

function readable(entries: Entry[], viewer: Player | null): LogLine[] {
  const mayRead = ({ to }: Line): boolean => to?.some((seat) => seat === viewer?.faction) ?? true;
  return entries.flatMap(({ lines }) => lines.filter(mayRead)).map(withoutAudience);
}

function logUpdates(cursor: Cursor, lines: LogLine[]): Update[] {
  const updates: Update[] = [];
  do {
    const page = lines.splice(0, LINES_PER_MESSAGE);
    updates.push({ type: 'log', from: cursor.lines, lines: page });
    cursor.lines += page.length;
  } while (lines.length > 0);
  return updates;
}

function ifChanged(cursor: Cursor, update: Update, content: unknown = update): Update[] {
  const fresh = digest(JSON.stringify(content));
  if (cursor.digests[update.type] === fresh) return [];
  cursor.digests[update.type] = fresh;
  return [update];
}

export class Feed {
  private readonly viewer: Player | null;

  constructor(
    private readonly room: Room,
    private readonly cursor: Cursor,
    private readonly spectators: number,
  ) {
    this.viewer = cursor.player === null ? null : room.player(cursor.player);
  }

  /** Everything, for a socket that already holds `held` lines of its log. */
  greeting(held: number): Update[] {
    const entries = this.room.services.archive.entries(0);
    const lines = readable(entries, this.viewer);
    delete this.cursor.missed;
    const trusted = !this.room.record.restored && held <= lines.length;
    this.cursor.lines = trusted ? held : 0;
    return [
      ...this.roomUpdate(),
      { type: 'chat', all: true, lines: this.heard(entries).slice(-CHAT_HISTORY) },
      ...this.preferencesUpdate(),
      ...(this.room.game ? logUpdates(this.cursor, lines.slice(this.cursor.lines)) : []),
      ...this.tableUpdate(),
    ];
  }

  /** What has changed, given the journal's new entries. */
  news(entries: Entry[]): Update[] {
    if (this.cursor.missed) return this.greeting(0);
    const chat = this.heard(entries);
    const lines = readable(entries, this.viewer);
    return [
      ...this.roomUpdate(),
      ...(chat.length > 0 ? [{ type: 'chat' as const, all: false, lines: chat }] : []),
      ...this.preferencesUpdate(),
      ...(lines.length > 0 ? logUpdates(this.cursor, lines) : []),
      ...this.tableUpdate(),
    ];
  }

  private heard(entries: Entry[]): Entry['chat'] {
    return entries.flatMap(({ chat }) => chat.filter((line) => mayHear(this.viewer, line)));
  }

  private roomUpdate(): Update[] {
    const room = roomView(this.room, this.viewer, this.spectators);
    return ifChanged(this.cursor, { type: 'room', room });
  }

  private preferencesUpdate(): Update[] {
    if (!this.viewer) return [];
    const { preferences, push } = this.viewer;
    const { topics } = this.room.record;
    return ifChanged(this.cursor, {
      type: 'preferences',
      preferences,
      topics,
      push: push !== null,
    });
  }

  private tableUpdate(): Update[] {
    if (!this.room.game) return [];
    const table = tableFor(this.room, this.viewer as Seated | null);
    const { view, ...rest } = table;
    return ifChanged(this.cursor, { type: 'table', now: this.room.now, ...table }, [
      written(view).digest,
      rest,
    ]);
  }
}
