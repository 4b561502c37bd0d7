// One fold over a seat's log, for the players' notebook and for the bots.
import { sheetOf } from '../data/factions';
import type { LogEntry, Seat } from '../kernel';
import { mayRead } from '../kernel/log';
import { cardLessons } from './cards';
import type { Fold, Memory } from './fold';
import { purseLessons } from './purses';
import { traitorLessons } from './traitors';

export type { Memory };

const LESSONS = [...cardLessons, ...purseLessons, ...traitorLessons];

/** `log` is the game's from its start. Entries that `me` may not read are passed over. */
export function remember(
  seats: readonly Seat[],
  me: Seat | null,
  log: readonly LogEntry[],
): Memory {
  const fold: Fold = {
    cards: {},
    purses: Object.fromEntries(seats.map((seat) => [seat, sheetOf(seat).spice])),
    traitors: {},
    traitorsSeen: [],
    uncalled: {},
    me,
    lot: null,
    revealed: {},
  };
  for (const logged of log) {
    if (mayRead(me, logged)) for (const lesson of LESSONS) lesson(fold, logged);
  }
  const { cards, purses, traitors, traitorsSeen, uncalled } = fold;
  return { cards, purses, traitors, traitorsSeen, uncalled };
}
