import type { Json } from './json';
import type { RandomState } from './random';

/** A seat is named by its faction's id. */
export type Seat = string;
export type RuleId = string;
export type Reason = { rule: RuleId; text: string };

export type Value = string | number;
export type Answer = Record<string, Value>;

/** A step and its arguments. The stack is public, so a secret travels as a `Secret` key. */
export type Call = { step: string; args: Json };

/** A decision gets its prompt when first asked, and keeps it while interrupts bury it. */
export type Frame = Call & { prompt?: number; seats?: Seat[] };

/** How long a slice or a secret lasts before it is cleared. */
export type Span = 'move' | 'seat-turn' | 'lot' | 'blow' | 'battle' | 'phase' | 'turn';

declare const holds: unique symbol;
export type Secret<T> = string & { readonly [holds]: T };

/** Everything but `value` is public. `size` is the length of a pile. */
export type SecretCell = { knownTo: Seat[]; value?: Json; size?: number; lasts?: Span };

/** Something declared and not yet done, which a reaction may still stop. */
export type Attempt = { id: number; moment: string; facts: Json; stopped: boolean };

export type Config = {
  mode: 'basic' | 'advanced';
  /** In the order of their circles. */
  seats: Seat[];
  circles: Record<Seat, number>;
  /** Ids of the card sets and modules in play. */
  options: string[];
  turns: number;
};

export type Heading = {
  turn: number;
  phase: string;
  /** Storm order. */
  order: readonly Seat[];
};

export type LiveHeading = Heading & {
  /** As comparing `phase`, but what is cached from it stands while other phases come and go. */
  isIn(phase: string): boolean;
};

export type Table = Heading & { slices: Record<string, Json> };

/** `slot` numbers a slice within one process, and is never saved. */
export type SliceKey = { id: string; slot: number; lasts: Span | null };

export type Desk = { seq: number; sealed: { prompt: number; answer: Answer }[] };

export type State = {
  version: number;
  config: Config;
  table: Table;
  /** What is left to do, top last. Empty once the game is over. */
  stack: Frame[];
  attempts: Attempt[];
  lastId: number;
  secrets: Record<string, SecretCell>;
  desks: Record<Seat, Desk>;
  random: RandomState;
};

export type Target = { prompt: number } | { action: string };

/** `seq` counts a seat's own inputs. An answer given on a seat's behalf leaves it out. */
export type Input = { seat: Seat; seq?: number; answer: Answer } & Target;

export type LogEntry = {
  type: string;
  data: Json;
  turn: number;
  phase: string;
  /** Who may read it; null for everyone. */
  to: Seat[] | null;
};

export type Hook = {
  topic: string;
  id: string;
  /** The index of its stage. */
  rank: number;
  body: unknown;
  /** The faction that brought it. Listeners of one stage run in their owners' storm order. */
  owner?: Seat;
  when?: (config: Config) => boolean;
};

export type Plugin = { id: string; inGame: (config: Config) => boolean; hooks: readonly Hook[] };

/** The hooks of a game's plug-ins. */
export type HookIndex = {
  readonly on: (topic: string) => readonly Hook[];
  /** For `hooksOn` alone. */
  readonly arranged: unknown[];
};

/** A function given to `cached`, whichever kind of look it takes. */
export type Compute<K, R> = (look: never, key: K) => R;

/** What one viewer may read. */
export interface Look {
  readonly config: Config;
  readonly table: LiveHeading;
  readonly attempts: readonly Attempt[];
  /** Null for the public, and for a step, which reads everything. */
  readonly viewer: Seat | null;
  readonly plugins: HookIndex;
  /** For `slice` alone. */
  slice(slot: number): unknown;
  /** For `cached` alone. */
  recall<K, R>(slot: number, compute: Compute<K, R>, key: K): R;
  recallBriefly<K, R>(slot: number, compute: Compute<K, R>, key: K): R;
  publicLook(): Look;
  exists(secret: Secret<unknown>): boolean;
  knows(secret: Secret<unknown>): boolean;
  /** Throws if this viewer does not know it. */
  read<T>(secret: Secret<T>): T;
  size(pile: Secret<readonly unknown[]>): number;
  /** As comparing `size`, but what is cached from it stands while a pile grows and shrinks. */
  isEmpty(pile: Secret<readonly unknown[]>): boolean;
}

export interface SeatLook extends Look {
  readonly me: Seat;
}

export interface Game extends Look {
  /** Runs these, in this order, before anything that was already waiting. */
  next(...calls: Call[]): void;
  /** As `next` without the copy, for the kernel to pass on arguments that a step was given. */
  pass(calls: readonly Call[]): void;
  /** As `pass`, giving them all these arguments instead of their own. */
  passTo(calls: readonly Call[], args: Json): void;
  hide<T extends Json>(secret: Secret<T>, value: NoInfer<T>, knownTo: Seat[], lasts?: Span): void;
  /** Changes the value, and not who knows it. */
  write<T extends Json>(secret: Secret<T>, value: NoInfer<T>): void;
  show(secret: Secret<unknown>, to: Seat[]): void;
  forget(secret: Secret<unknown>): void;
  /** Clears every slice and secret that lasts this long. */
  expire(span: Span): void;
  /** As `expire`, but returns the slices. */
  setAside(span: Span): Record<string, Json>;
  /** Puts back slices that were set aside. */
  restore(slices: Record<string, Json>): void;
  shuffled<T>(items: readonly T[]): T[];
  newId(): number;
  log(type: string, data: Json, to: Seat[] | null): void;
  seatLook(seat: Seat): SeatLook;
  /** For `slice` alone. The value may be changed in place until the step ends. */
  setSlice(key: SliceKey, value: Json): void;
  /** For `moment` alone. */
  editAttempts(): Attempt[];
  /** For `settled` alone. Runs these until one does anything, and gives its index, or -1. */
  firstBusy(calls: readonly Call[], from: number): number;
  /** Drops all that was left to do, and shows every secret to everyone. */
  endGame(): void;
}
