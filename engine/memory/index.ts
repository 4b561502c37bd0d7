// One fold over a seat's log, for the players' notebook and for the bots.
import { sheetOf } from '../data/factions';
import type { LogEntry, Seat } from '../kernel';
import { mayRead } from '../kernel/log';
import { cardLessons } from './cards';
import { copyOf, type Fold, type Memory } from './fold';
import { purseLessons } from './purses';
import { slotLessons } from './slots';
import { traitorLessons } from './traitors';

export type { Memory };

const LESSONS = [...cardLessons, ...purseLessons, ...slotLessons, ...traitorLessons];

/** Earlier folds, by the last entry that each took in. A game's log only grows, or branches. */
const bookmarks = new WeakMap<LogEntry, { length: number; fold: Fold }[]>();

function blankFold(seats: readonly Seat[], me: Seat | null): Fold {
  return {
    cards: {},
    purses: Object.fromEntries(seats.map((seat) => [seat, sheetOf(seat).spice])),
    traitors: {},
    traitorsSeen: [],
    uncalled: {},
    denied: {},
    boughtSince: { weapon: {}, defense: {} },
    me,
    lot: null,
    voiced: null,
    revealed: {},
  };
}

function latestBookmark(
  me: Seat | null,
  log: readonly LogEntry[],
): { length: number; fold: Fold } | undefined {
  for (let length = log.length; length > 0; length--) {
    const last = log[length - 1];
    const found =
      last && bookmarks.get(last)?.find((mark) => mark.fold.me === me && mark.length === length);
    if (found) return found;
  }
  return undefined;
}

/** `log` is the game's from its start. Entries that `me` may not read are passed over. */
export function remember(
  seats: readonly Seat[],
  me: Seat | null,
  log: readonly LogEntry[],
): Readonly<Memory> {
  const earlier = latestBookmark(me, log);
  if (earlier?.length === log.length) return earlier.fold;
  const fold = earlier ? copyOf(earlier.fold) : blankFold(seats, me);
  for (const logged of log.slice(earlier?.length ?? 0)) {
    if (mayRead(me, logged)) for (const lesson of LESSONS) lesson(fold, logged);
  }
  const last = log.at(-1);
  if (last) bookmarks.set(last, [...(bookmarks.get(last) ?? []), { length: log.length, fold }]);
  return fold;
}
