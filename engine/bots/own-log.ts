import type { LogEntry, Seat } from '../kernel';
import { mayRead } from '../kernel/log';

/** How far a seat has read a log, and the entries that it may see of that part. */
type Bookmark = { read: number; last: LogEntry | undefined; own: LogEntry[] };

const UNREAD: Bookmark = { read: 0, last: undefined, own: [] };

const bookmarks = new WeakMap<readonly LogEntry[], Map<Seat, Bookmark>>();

/** The entries that a seat may read. A log that has only grown is not read again from its start. */
export function ownLogOf(log: readonly LogEntry[], seat: Seat): readonly LogEntry[] {
  const bySeat = bookmarks.get(log) ?? new Map<Seat, Bookmark>();
  const kept = bySeat.get(seat);
  const { read, own } = kept && log[kept.read - 1] === kept.last ? kept : UNREAD;
  const grown = own.concat(log.slice(read).filter((entry) => mayRead(seat, entry)));
  bookmarks.set(log, bySeat.set(seat, { read: log.length, last: log.at(-1), own: grown }));
  return grown;
}
