import { range } from './lists';
import { type Commitment, reduce } from './promise';
import type { Answer, Reason, RuleId, SeatLook, Value } from './types';

/** What an option's value names, so that a client can show it on the map or as a card. */
export type OptionKind = 'cell' | 'territory' | 'faction' | 'card' | 'leader' | 'plain';

export type Hints<T extends Value = Value> = {
  kind?: OptionKind;
  /** The rule cited when a value is refused; by default the decision's own. */
  rule?: RuleId;
  /** Taken when the answer leaves the field out. */
  default?: T;
  /** A draft leaves it open even when only one option leads on: the player must pick that one. */
  deliberate?: true;
  label?(option: T): string;
  /** A line under the label, and the token to draw beside it. */
  face?(option: T): { detail?: string; token?: { symbol: string; faction: string | null } };
  /** Certain harm that follows from an option. */
  warning?(option: T): Reason | null;
  /** Options that are missing, and why. */
  barred?(): [T, Reason][];
};

export type Field = {
  type: 'one' | 'number' | 'text';
  name: string;
  ask: string;
  options: readonly Value[];
  hints: Hints;
  maxLength: number;
};

/** A line of the preview that a player sees before confirming. */
export type Note = Reason & { warning?: true };

/** The value of `do` that declines, finishes or passes, in every decision that allows it. */
export const PASS = 'pass';

/** A form asks for fields in order. A field with one option fills itself in. */
export interface Fill {
  one<T extends Value>(name: string, ask: string, options: readonly T[], hints?: Hints<T>): T;
  /** One of the keys of `labels`. */
  choose<T extends string>(name: string, ask: string, labels: Record<T, string>): T;
  /** Asks `do`: "yes", or the pass. `possible` false leaves only the pass. */
  accepts(yes: string, pass: string, possible?: boolean): boolean;
  int(name: string, ask: string, min: number, max: number, hints?: Hints<number>): number;
  number(name: string, ask: string, values: readonly number[], hints?: Hints<number>): number;
  text(name: string, ask: string, maxLength: number): string;
  /** Narrow options instead where you can: a late `need` makes the search exhaustive. */
  need(condition: boolean, reason: Reason): void;
  note(notes: () => Note[]): void;
  /** States a fact that promises may speak of. Each is stated once. */
  fact(name: string, values: readonly Value[]): void;
  /** Declares that later fields depend on earlier ones only through `key`. */
  cut(key: string): void;
  /** A search runs a form many times. This keeps a costly result while earlier fields stand. */
  once<T>(key: string, compute: () => T): T;
}

/** Runs on its seat's own look, and changes nothing. */
export type Form<A, R> = (f: Fill, look: SeatLook, args: A) => R;

/** What `once` has kept for some values of the first fields, and for each value of the next. */
export type Memory = { kept?: Map<string, unknown>; next?: Map<Value, Memory> };

/** A form with its look and arguments, and the promises that narrow it. */
export type Question<R = unknown> = {
  ask: (f: Fill) => R;
  rule: RuleId;
  kept: readonly Commitment[];
  memory: Memory;
};

/** Thrown to leave a form early. Not an Error, since stack traces would dominate a search. */
export class Halt {
  constructor(readonly reason: Reason | null) {}
}

export type Driver = {
  pick(field: Field): Value;
  cut?(key: string): void;
};

export type Run<R> = { answer: Answer; fields: Field[]; notes: (() => Note[])[] } & (
  | { done: true; value: R }
  | { done: false; reason: Reason | null }
);

const NO_HINTS: Hints = {};

function fieldOf(
  type: Field['type'],
  name: string,
  ask: string,
  options: readonly Value[],
  hints = NO_HINTS,
): Field {
  return { type, name, ask, options, hints, maxLength: 0 };
}

class Filling implements Fill {
  readonly answer: Answer = {};
  readonly notes: (() => Note[])[] = [];
  readonly fields: Field[] = [];
  private readonly path: Value[] = [];
  private open: readonly Commitment[];

  constructor(
    private readonly question: Question,
    private readonly driver: Driver,
  ) {
    this.open = question.kept;
  }

  private take(field: Field): Value {
    const value = this.driver.pick(field);
    this.answer[field.name] = value;
    this.fields.push(field);
    this.path.push(value);
    return value;
  }

  one<T extends Value>(name: string, ask: string, options: readonly T[], hints?: Hints<T>): T {
    return this.take(fieldOf('one', name, ask, options, hints as Hints | undefined)) as T;
  }

  choose<T extends string>(name: string, ask: string, labels: Record<T, string>): T {
    return this.one(name, ask, Object.keys(labels) as T[], { label: (option) => labels[option] });
  }

  accepts(yes: string, pass: string, possible = true): boolean {
    const label = (option: string): string => (option === PASS ? pass : yes);
    return this.one('do', '', possible ? ['yes', PASS] : [PASS], { label }) !== PASS;
  }

  int(name: string, ask: string, min: number, max: number, hints?: Hints<number>): number {
    return this.number(name, ask, range(min, max), hints);
  }

  number(name: string, ask: string, options: readonly number[], hints?: Hints<number>): number {
    return this.take(fieldOf('number', name, ask, options, hints as Hints | undefined)) as number;
  }

  text(name: string, ask: string, maxLength: number): string {
    return this.take({ ...fieldOf('text', name, ask, []), maxLength }) as string;
  }

  need(condition: boolean, reason: Reason): void {
    if (!condition) throw new Halt(reason);
  }

  note(notes: () => Note[]): void {
    this.notes.push(notes);
  }

  fact(name: string, values: readonly Value[]): void {
    if (this.open.length === 0) return;
    const open: Commitment[] = [];
    for (const { rank, condition: before, reason } of this.open) {
      const condition = reduce(before, name, values);
      if (condition === false) throw new Halt(reason);
      if (condition !== true) open.push({ rank, condition, reason });
    }
    this.open = open;
  }

  cut(key: string): void {
    const conditions = this.open.map(({ condition }) => condition);
    this.driver.cut?.(conditions.length > 0 ? key + JSON.stringify(conditions) : key);
  }

  once<T>(key: string, compute: () => T): T {
    let { memory } = this.question;
    for (const value of this.path) {
      const branches: Map<Value, Memory> = (memory.next ??= new Map());
      let next = branches.get(value);
      if (!next) branches.set(value, (next = {}));
      memory = next;
    }
    const kept: Map<string, unknown> = (memory.kept ??= new Map());
    if (!kept.has(key)) kept.set(key, compute());
    return kept.get(key) as T;
  }
}

/** Runs a form once, with `driver` supplying each field. */
export function runForm<R>(question: Question<R>, driver: Driver): Run<R> {
  const filling = new Filling(question, driver);
  const { answer, fields, notes } = filling;
  try {
    return { done: true, value: question.ask(filling), answer, fields, notes };
  } catch (thrown) {
    if (thrown instanceof Halt)
      return { done: false, reason: thrown.reason, answer, fields, notes };
    throw thrown;
  }
}

export function allows(field: Field, value: Value): boolean {
  if (field.type !== 'text') return field.options.includes(value);
  return typeof value === 'string' && value.trim() !== '' && value.length <= field.maxLength;
}

export function givenFor(answer: Answer, field: Field): Value | undefined {
  return Object.hasOwn(answer, field.name) ? answer[field.name] : undefined;
}
