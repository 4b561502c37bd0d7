import type { Listed } from '../kernel/menu';
import type { Action, Answer, Json, LogEntry, Question, SeatLook } from '../kernel';

/** All that a bot is given. Every read goes through its seat's look, which refuses other secrets. */
export type Situation = {
  look: SeatLook;
  random: () => number;
  /** The entries that its seat may read. */
  log: () => readonly LogEntry[];
  /** The decision that awaits it, if one does. */
  decision: { id: string; facts: Json; question: () => Question } | null;
  /** Those open to it, among those that it cares to hear of. */
  actions: (
    among?: (action: Listed<Action>) => boolean,
  ) => { id: string; question: () => Question }[];
};

export type Choice = { action?: string; answer: Answer };

/** Must answer if the seat is awaited. */
export type Strategy = (situation: Situation) => Choice | null;
