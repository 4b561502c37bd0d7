// The engine's public interface. No function here changes the state that it is given.
import { botInputIn } from './bots';
import type { Answer, Input, LogEntry, Seat, State, Target } from './kernel';
import { applyInput, type Outcome, type Refused } from './kernel/input';
import { explain } from './kernel/log';
import { draftIn } from './view/form';
import { notebookOf } from './view/notebook';
import { type Choices, choicesIn, type Pending, pendingIn } from './view/options';
import { resultIn, type Sharing, tableViewIn } from './view/table';
import type { Exhibit, FormView, LogLine, TableView } from './view/types';
import { worldOf } from './world';

export { BOT_LEVELS } from './bots';
export type { Answer, Input, LogEntry, Reason, Seat, State, Target } from './kernel';
export type { Outcome, Refusal } from './kernel/input';
export { mayRead } from './kernel/log';
export { createGame, type Setup, setupProblem } from './new-game';
export { load } from './saves/load';
export { catalogue } from './view/catalogue';
export type { Choices, Pending, Sharing };

/** Throws only on a fault in the rules, and then too `state` stands. */
export function apply(state: State, input: Input): Outcome {
  return applyInput(worldOf(state), input);
}

/** Null once the game is over. */
export function pending(state: State): Pending | null {
  return pendingIn(worldOf(state));
}

export function choices(state: State, seat: Seat): Choices {
  return choicesIn(worldOf(state), seat);
}

/** A seat's form, as far as `answer` fills it. */
export function draft(
  state: State,
  seat: Seat,
  target: Target,
  answer: Answer,
): { ok: true; form: FormView } | Refused {
  return draftIn(worldOf(state), seat, target, answer);
}

/** What one seat may see; for null, what a spectator may. It shares parts with `state`: only read it. */
export function tableView(state: State, seat: Seat | null, sharing: Sharing = {}): TableView {
  return tableViewIn(worldOf(state), seat, sharing);
}

export function logLine(entry: LogEntry): LogLine {
  const { to, ...rest } = entry;
  return { ...rest, ...explain(entry), private: to !== null };
}

/** What a seat has learned from its part of `log`. `open` gives it a record of cards too. */
export function notebook(
  state: State,
  seat: Seat,
  log: readonly LogEntry[],
  open: boolean,
): Exhibit[] {
  return notebookOf(worldOf(state).seatLook(seat), log, open);
}

export function result(state: State): TableView['result'] {
  return resultIn(worldOf(state).publicLook);
}

/**
 * An answer if the seat is awaited, or an any-time action that its bot wants now. The bot remembers
 * those entries of `log` that its seat may read.
 */
export function botInput(
  state: State,
  seat: Seat,
  level: string,
  seed: number,
  log: readonly LogEntry[] = [],
): Input | null {
  return botInputIn(worldOf(state), seat, level, seed, log);
}
