import { z } from 'zod';
import type { FactionId, SeatView, TableView } from '../../engine/view/types';
import { answer, count, id, message } from './fields';

export type Target = { prompt: number } | { action: string };

/** What can be drafted before it is asked. */
const ahead = z.enum(['movement.turn', 'battle.plan']);
export type Ahead = z.infer<typeof ahead>;

export type Countdown = {
  prompt: number;
  /**
   * `beat`: a window passes by itself. `wait`: somebody holds it. `clock`: the host's clock, with
   * any bank. `talks`: the limit on a Nexus.
   */
  kind: 'beat' | 'wait' | 'clock' | 'talks';
  startedAt: number;
  endsAt: number;
};

export type BankView = {
  faction: FactionId;
  /** Milliseconds, at `runsFrom` if it is running or about to. */
  left: number;
  runsFrom: number | null;
};

export type Table = {
  view: TableView;
  countdown: Countdown | null;
  /** Each person's bank of time, if the table has them. */
  banks: BankView[];
  /** Whether I hold the decision, by `wait` or a stop. An answer or `continue` lets it go. */
  holding: boolean;
  /** Alone with bots: the topic or actions that the table has stopped for, as keys of `stops.topics`. */
  stoppedFor: string[];
  /** At a slow table: the bidding will stop for me, unless I first set `orders.bid`. */
  limitWanted: boolean;
  /** Whether I may send `wait`: in a window, before an order answers for me, or alone with bots. */
  canWait: boolean;
  /** Whether the game waits for me to do something. */
  myMove: boolean;
  canTakeBack: boolean;
  canHint: boolean;
  ahead: Ahead[];
};

/** The table's own members are all here. Those of its view are here only if they have changed. */
export type TableChanges = Omit<Table, 'view'> & {
  view: Partial<Omit<TableView, 'seats'>>;
  /** By their place in `view.seats`. Null where that is as it was. */
  seats: (SeatView | null)[];
};

function hasOneTarget(given: object): boolean {
  return ['prompt', 'action', 'ahead'].filter((key) => key in given).length === 1;
}

const target = { prompt: count.optional(), action: id.optional() };

export const playMessages = [
  /** `seq` is `TableView.seq`. A resend is refused as `duplicate`, and changes nothing. */
  message('input', { seq: count, answer, ...target }).refine(hasOneTarget, 'expected one target'),
  /** Changes nothing, and is answered with a `form`. */
  message('draft', { answer, ...target, ahead: ahead.optional() }).refine(
    hasOneTarget,
    'expected one target',
  ),
  /** Answered with a `hint`. */
  message('hint', {}),
  /** Answered with a `notebook`: what my seat has learned. */
  message('notebook', {}),
] as const;

export type PlayCommand = z.infer<(typeof playMessages)[number]>;
