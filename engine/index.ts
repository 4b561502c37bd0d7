// The engine's public interface. Nothing here changes the state that it is given. Each function
// opens a session for one call; whoever follows a game keeps a `Session` instead.
import type { Thinking } from './bots/thinking';
import type { Answer, Input, LogEntry, Seat, State, Target } from './kernel';
import { explain } from './kernel/log';
import type { Outcome } from './refusals';
import { type Drafted, Session } from './session';
import { battleIn } from './view/battle';
import type { Choices, Pending } from './view/options';
import type { Sharing } from './view/table';
import type { LogLine, TableView } from './view/types';

export type { Upcoming } from './ahead';
export { AWARDED, awardedTo } from './award';
export { BOT_LEVELS, searches } from './bots';
export { BotAlly, type Reply } from './bots/ally';
export { badRule, ruleConflicts } from './chosen-rules';
export { keeps, revealedNothing } from './history';
export type { Answer, Input, LogEntry, Reason, Seat, State, Target } from './kernel';
export type { Outcome, Refusal } from './refusals';
export { isEqual } from './kernel/json';
export { aboutEntry, mayRead } from './kernel/log';
export { endingWith, nextCheckedTurn } from './closing';
export { CELLS, CIRCLES, TERRITORIES } from './data/board';
export { factionName, territoryName } from './data/names';
export { nextRandom, seeded, shuffled } from './kernel/random';
export { type Setup } from './empty-state';
export { asBegun, createGame, setupProblem } from './new-game';
export {
  afterBack,
  CannotRetrace,
  type GameMoves,
  PastGame,
  type PastMove,
} from './review/past-game';
export { openView } from './session';
export { load, type Loaded, upgrade } from './saves/load';
export type { Planned } from './reactions';
export { catalogue } from './view/catalogue';
export { differences } from './view/rules';
export { type Choices, type Drafted, type Pending, Session, type Sharing, type Thinking };

export function apply(state: State, input: Input): Outcome {
  const applied = new Session(state).apply(input);
  return applied.ok ? { ok: true, state: applied.state, log: applied.log } : applied;
}

export function pending(state: State): Pending | null {
  return new Session(state).pending;
}

export function choices(state: State, seat: Seat): Choices {
  return new Session(state).choices(seat);
}

export function draft(state: State, seat: Seat, target: Target, answer: Answer): Drafted {
  return new Session(state).draft(seat, target, answer);
}

export function tableView(state: State, seat: Seat | null, sharing: Sharing = {}): TableView {
  return new Session(state).view(seat, sharing);
}

export function notebook(
  state: State,
  seat: Seat,
  log: readonly LogEntry[],
  open: boolean,
): ReturnType<Session['notebook']> {
  return new Session(state).notebook(seat, log, open);
}

export function result(state: State): TableView['result'] {
  return new Session(state).result;
}

export function botInput(
  state: State,
  seat: Seat,
  level: string,
  seed: number,
  log: readonly LogEntry[] = [],
): Input | null {
  return new Session(state).botInput(seat, level, seed, log);
}

/** As `botInput`, for a server: a search comes in slices, between which it can attend to others. */
export function botThinking(
  state: State,
  seat: Seat,
  level: string,
  seed: number,
  log: readonly LogEntry[] = [],
): Thinking<Input | null> {
  return new Session(state).botThinking(seat, level, seed, log);
}

export function logLine(entry: LogEntry): LogLine {
  const { to, ...rest } = entry;
  const battle = battleIn(entry);
  return { ...rest, ...explain(entry), private: to !== null, ...(battle && { battle }) };
}
export { isEverydayAction, isRoutine } from './pacing';
