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
import { sharedRange } from './lists';
import { type Commitment, reduce } from './promise';
import type { Answer, Reason, Value } from './types';

export type Driver = {
  /** A `Halt` leaves the form there. */
  pick(field: Field): Value | Halt;
  /** Whether to go on past a cut. */
  passes?(cut: string): boolean;
};

/** Its value is shared with every other run of the same path, and must not be changed. */
export type Whole<R> = { done: true; point: Point; value: R };
export type Run<R> = Whole<R> | { done: false; point: Point; reason: Reason | null };

/** The value that each field was given on the way to a point. */
export function answerAt({ parent, value }: Point): Answer {
  if (!parent?.field) return {};
  const answer = answerAt(parent);
  answer[parent.field.name] = value;
  return answer;
}

/** The fields that a form asked for on the way to a point. */
export function fieldsBefore({ parent }: Point): Field[] {
  if (!parent?.field) return [];
  const fields = fieldsBefore(parent);
  fields.push(parent.field);
  return fields;
}

const NO_HINTS: Hints = {};
const NO_NOTES: Point['notes'] = [];
const LEFT = new Halt(null);

export function newPoint(parent: Point | null = null, value: Value = ''): Point {
  const sibling = parent && parent.child;
  return {
    parent,
    value,
    sibling,
    child: null,
    cut: null,
    notes: NO_NOTES,
    field: null,
    end: null,
  };
}

function pointAfter(point: Point, value: Value): Point {
  for (let child = point.child; child; child = child.sibling) {
    if (child.value === value) return child;
  }
  return (point.child = newPoint(point, value));
}

function endingAt<R>(point: Point, end: Halt | { value: unknown }): Run<R> {
  return end instanceof Halt
    ? { done: false, point, reason: end.reason }
    : { done: true, point, value: end.value as R };
}

function memoryAt({ parent, value }: Point, first: Memory): Memory {
  if (!parent) return first;
  const branches: Map<Value, Memory> = (memoryAt(parent, first).next ??= new Map());
  let memory = branches.get(value);
  if (!memory) branches.set(value, (memory = { kept: null, next: null }));
  return memory;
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

/** Runs the form itself: along the known path as far as `frontier`, then where the driver leads. */
class Filling<R> implements Fill {
  private point: Point;
  /** Null once the form has come that far. */
  private frontier: Point | null;
  private notes = NO_NOTES;
  private open: readonly Commitment[];
  private leftBy: Halt | null = null;

  constructor(
    private readonly question: Question<R>,
    private readonly driver: Driver,
    frontier: Point,
  ) {
    this.point = question.start;
    this.frontier = frontier === question.start ? null : frontier;
    this.open = question.kept;
  }

  run(): Run<R> {
    let end: Halt | { value: unknown };
    try {
      end = { value: this.question.ask(this) };
    } catch (thrown) {
      if (!(thrown instanceof Halt)) throw thrown;
      end = thrown;
    }
    if (!this.leftBy) this.point.end = end;
    this.point.notes = this.notes;
    return endingAt(this.point, this.leftBy ?? end);
  }

  private retrace(frontier: Point): Value {
    let next = frontier;
    while (next.parent && next.parent !== this.point) next = next.parent;
    if (next === frontier) this.frontier = null;
    this.point = next;
    return next.value;
  }

  private take(field: Field): Value {
    if (this.frontier) return this.retrace(this.frontier);
    this.point.field = field;
    this.point.notes = this.notes;
    const value = this.driver.pick(field);
    if (value instanceof Halt) throw (this.leftBy = value);
    this.point = pointAfter(this.point, value);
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
    if (this.frontier) return this.retrace(this.frontier) as number;
    return this.number(name, ask, sharedRange(min, max), hints);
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
    if (this.frontier) return;
    const conditions = this.open.map(({ condition }) => condition);
    this.point.cut = conditions.length > 0 ? key + JSON.stringify(conditions) : key;
    if (this.driver.passes?.(this.point.cut) === false) throw (this.leftBy = LEFT);
  }

  once<T>(key: string, compute: () => T): T {
    const memory = memoryAt(this.point, this.question.memory);
    const kept: Map<string, unknown> = (memory.kept ??= new Map());
    if (!kept.has(key)) kept.set(key, compute());
    return kept.get(key) as T;
  }
}

/** Goes through a form once, with `driver` supplying each field. */
export function runForm<R>(question: Question<R>, driver: Driver): Run<R> {
  let point = question.start;
  for (;;) {
    const { cut, field, end } = point;
    if (!field && !end) return new Filling(question, driver, point).run();
    if (cut !== null && driver.passes?.(cut) === false) return endingAt(point, LEFT);
    if (!field) return endingAt(point, end ?? LEFT);
    const value = driver.pick(field);
    if (value instanceof Halt) return endingAt(point, value);
    point = pointAfter(point, value);
  }
}
