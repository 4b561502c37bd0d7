// Takes a deleted player's names and words out of a table.
import type { PlayerId } from '../../protocol';
import { remove } from '../lobby/seats';
import { heldBy } from '../lobby/tokens';
import type { Entry, Line } from '../record';
import type { Room } from '../room';
import { giveName } from './holders';

export const NAMELESS = 'Nameless';
export const DELETED_LINE = { name: NAMELESS, text: '(deleted)' };

/** The log reaches further back than the aliases do. */
function namesUpTo(name: string, log: Line[]): string[] {
  const names = [name];
  for (const { type, text } of log.toReversed()) {
    const ending = ` is now called ${names.at(-1)}.`;
    if (type === 'room.name' && text.endsWith(ending)) names.push(text.slice(0, -ending.length));
  }
  return names;
}

function seatIdOf({ record }: Room, holder: string): PlayerId | undefined {
  return heldBy(record, holder)?.id ?? record.aliases.find((one) => one.holder === holder)?.player;
}

function namesOf(room: Room, holder: string): string[] {
  const held = heldBy(room.record, holder);
  const earlier = room.record.aliases.filter((alias) => alias.holder === holder);
  return [
    ...earlier.map(({ name }) => name),
    ...(held ? namesUpTo(held.name, room.wholeLog()) : []),
  ];
}

/** Without those that another player has taken since. */
export function ownNamesOf(room: Room, holder: string): string[] {
  const others = room.record.players.filter(({ id }) => id !== seatIdOf(room, holder));
  return namesOf(room, holder).filter((name) => others.every((other) => other.name !== name));
}

/** Replaces whole names, and not the "Ann" of another player's "Ann 2". */
function eraserOf(names: string[], known: { name: string }[]): (text: string) => string {
  const literal = [...names, ...known.map(({ name }) => name)]
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])(${literal.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) => text.replace(mention, (name) => (names.includes(name) ? NAMELESS : name));
}

/** Takes a person's name off the table. Returns what takes it, and their words, out of the journal. */
export function forgetHolder(room: Room, holder: string): ((entry: Entry) => Entry) | null {
  const { record } = room;
  record.waiting = record.waiting.filter(({ tokenHash }) => tokenHash !== holder);
  record.votes = record.votes.filter(
    ({ motion }) => !('holder' in motion) || motion.holder !== holder,
  );
  const held = heldBy(record, holder);
  const id = seatIdOf(room, holder);
  if (id === undefined) return null;
  const names = namesOf(room, holder);
  const erase = eraserOf(ownNamesOf(room, holder), [...record.players, ...record.aliases]);
  const since = held ? held.seatedAt : Infinity;

  const seat = record.players.find((player) => player.id === id);
  if (seat && names.includes(seat.name)) giveName(room, seat, NAMELESS);
  // A refereed lobby keeps the seat, for a substitute or a forfeit.
  const isLeft = record.status === 'playing' || (record.status === 'lobby' && !record.referee);
  if (held && isLeft) remove(room, held);
  else if (held) {
    Object.assign(held, { revoked: true, spares: [], ready: false });
    Object.assign(held, { kept: [], push: null, discord: null });
  }
  record.aliases = record.aliases.filter((alias) => alias.holder !== holder);

  const erased = <T extends { text: string }>(one: T): T => ({ ...one, text: erase(one.text) });
  for (const verdict of record.referee?.verdicts ?? []) verdict.reason = erase(verdict.reason);
  return (entry) => ({
    ...entry,
    lines: entry.lines.map((line) => (line.type.startsWith('room.') ? erased(line) : line)),
    incidents: entry.incidents.map((one) => (one.kind === 'report' ? erased(one) : one)),
    chat: entry.chat.map((line) => {
      if (line.referee) return erased(line);
      const isTheirs = line.from === id && (line.at >= since || names.includes(line.name));
      return isTheirs ? { ...line, ...DELETED_LINE } : line;
    }),
  });
}
