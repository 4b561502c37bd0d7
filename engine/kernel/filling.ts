// Runs a form. Judging, searching and drafting all go down the same paths, so each is run only once.
import {
  type Field,
  type Fill,
  Halt,
  type Hints,
  type Memory,
  type Note,
  PASS,
  type Point,
  type Question,
} from './form';
import { range } from './lists';
import { type Commitment, reduce } from './promise';
import type { Answer, Reason, Value } from './types';

export type Driver = {
  /** A `Halt` leaves the form there. */
  pick(field: Field): Value | Halt;
  /** Whether to go on past a cut. */
  passes?(cut: string): boolean;
};

/** The fields that a form asked for, and the value that each was given. */
type Filled = { fields: Field[]; values: Value[]; notes: Point['notes'] };

/** Its value is shared with every other run of the same path, and must not be changed. */
export type Whole<R> = Filled & { done: true; value: R };
export type Run<R> = Whole<R> | (Filled & { done: false; reason: Reason | null });

export function answerIn({ fields, values }: Filled): Answer {
  const answer: Answer = {};
  for (const [at, { name }] of fields.entries()) answer[name] = values[at] as Value;
  return answer;
}

const NO_HINTS: Hints = {};
const NO_NOTES: Point['notes'] = [];
const LEFT = new Halt(null);

export function newPoint(value: Value = '', sibling: Point | null = null): Point {
  return { value, sibling, child: null, cut: null, notes: NO_NOTES, field: null, end: null };
}

function pointAfter(point: Point, value: Value): Point {
  for (let child = point.child; child; child = child.sibling) {
    if (child.value === value) return child;
  }
  return (point.child = newPoint(value, point.child));
}

function fieldOf(
  type: Field['type'],
  name: string,
  ask: string,
  options: readonly Value[],
  hints = NO_HINTS,
): Field {
  return { type, name, ask, options, hints, maxLength: 0 };
}

class Filling<R> implements Fill {
  private readonly fields: Field[] = [];
  private readonly values: Value[] = [];
  private point: Point;
  /** How many fields the form itself has asked for. It starts again behind the point. */
  private depth = 0;
  private notes = NO_NOTES;
  private open: readonly Commitment[];
  private leftBy: Halt | null = null;

  constructor(
    private readonly question: Question<R>,
    private readonly driver: Driver,
  ) {
    this.point = question.start;
    this.open = question.kept;
  }

  run(): Run<R> {
    this.followKnownPath();
    if (!this.leftBy && !this.point.end) this.explore();
    const { fields, values, point } = this;
    const end = this.leftBy ?? point.end ?? LEFT;
    return end instanceof Halt
      ? { done: false, fields, values, notes: point.notes, reason: end.reason }
      : { done: true, fields, values, notes: point.notes, value: end.value as R };
  }

  private followKnownPath(): void {
    while (!this.leftBy && (this.point.field || this.point.end)) {
      const { cut, field } = this.point;
      if (cut !== null && this.driver.passes?.(cut) === false) this.leftBy = LEFT;
      else if (field) this.advance(field);
      else return;
    }
  }

  private explore(): void {
    try {
      const value = this.question.ask(this);
      this.point.end = { value };
    } catch (thrown) {
      if (!(thrown instanceof Halt)) throw thrown;
      if (!this.leftBy) this.point.end = thrown;
    }
    this.point.notes = this.notes;
  }

  private advance(field: Field): void {
    const value = this.driver.pick(field);
    if (value instanceof Halt) {
      this.leftBy = value;
      return;
    }
    this.fields.push(field);
    this.values.push(value);
    this.point = pointAfter(this.point, value);
  }

  private take(field: Field): Value {
    if (this.depth === this.values.length) {
      this.point.field = field;
      this.point.notes = this.notes;
      this.advance(field);
      if (this.leftBy) throw this.leftBy;
    }
    return this.values[this.depth++] as Value;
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
    if (this.depth < this.values.length) return this.values[this.depth++] as number;
    return this.number(name, ask, range(min, max), hints);
  }

  number(name: string, ask: string, options: readonly number[], hints?: Hints<number>): number {
    return this.take(fieldOf('number', name, ask, options, hints as Hints | undefined)) as number;
  }

  text(name: string, ask: string, maxLength: number): string {
    const field = fieldOf('text', name, ask, []);
    field.maxLength = maxLength;
    return this.take(field) as string;
  }

  need(condition: boolean, reason: Reason): void {
    if (!condition) throw new Halt(reason);
  }

  note(notes: () => Note[]): void {
    this.notes = [...this.notes, notes];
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
    if (this.depth < this.values.length) return;
    const conditions = this.open.map(({ condition }) => condition);
    this.point.cut = conditions.length > 0 ? key + JSON.stringify(conditions) : key;
    if (this.driver.passes?.(this.point.cut) === false) throw (this.leftBy = LEFT);
  }

  once<T>(key: string, compute: () => T): T {
    let { memory } = this.question;
    for (const value of this.values.slice(0, this.depth)) {
      const branches: Map<Value, Memory> = (memory.next ??= new Map());
      let next = branches.get(value);
      if (!next) branches.set(value, (next = { kept: null, next: null }));
      memory = next;
    }
    const kept: Map<string, unknown> = (memory.kept ??= new Map());
    if (!kept.has(key)) kept.set(key, compute());
    return kept.get(key) as T;
  }
}

/** Goes through a form once, with `driver` supplying each field. */
export function runForm<R>(question: Question<R>, driver: Driver): Run<R> {
  return new Filling(question, driver).run();
}
