import { resultOf, type Source } from './changes';
import { clone, isEqual, type Json, revised } from './json';
import { unique } from './lists';
import { WorldLook } from './look';
import { shuffled } from './random';
import { sliceNamed } from './slice';
import { callWith, copyOfCall, definitionOf } from './step';
import type {
  Attempt,
  Call,
  Game,
  LogEntry,
  Seat,
  SeatLook,
  Secret,
  SecretCell,
  SliceKey,
  Span,
  State,
} from './types';
import type { World } from './world';

/** Told of each step and decision as it runs, for measuring what games reach. */
export type Tracer = (step: string) => void;

function runStep(g: RunningGame, call: Call): void {
  const definition = definitionOf(call);
  g.trace?.(call.step);
  if (definition.mode === 'step') definition.run(g, call.args);
}

function cellWith(value: Json, knownTo: Seat[], lasts: Span | undefined): SecretCell {
  const cell: SecretCell = Array.isArray(value)
    ? { knownTo, value, size: value.length }
    : { knownTo, value };
  if (lasts) cell.lasts = lasts;
  return cell;
}

/** What a step is given. Values are copied on the way in, so that nothing in a state is shared. */
export class RunningGame extends WorldLook implements Game {
  /** Whoever runs the game takes these. */
  entries: LogEntry[] = [];
  trace: Tracer | undefined;
  private readonly queued: Call[] = [];
  /** Counts what a step may do that no source shows. */
  private otherDeeds = 0;
  private tried: readonly Call[] = [];
  /** For each of those, what it read when it last ran and did nothing. */
  private trials: readonly Source[] = [];
  /** When all of them were last found idle. */
  private idleAt = -1;

  constructor(readonly world: World) {
    super(world);
  }

  get state(): State {
    return this.world.state;
  }

  protected override mayRead(cell: SecretCell | undefined): boolean {
    return cell !== undefined;
  }

  next(...calls: Call[]): void {
    for (const call of calls) this.queued.push(copyOfCall(call));
  }

  pass(calls: readonly Call[]): void {
    for (const call of calls) this.queued.push(callWith(call, call.args));
  }

  passTo(calls: readonly Call[], args: Json): void {
    for (const call of calls) this.queued.push(callWith(call, args));
  }

  /** Puts what the last step queued on the stack, first call on top. */
  flush(): void {
    this.world.changes.endEdits();
    for (let call = this.queued.pop(); call; call = this.queued.pop()) this.state.stack.push(call);
  }

  /** Earlier states share the cell, so it is replaced and never changed. */
  private cellOf(secret: string): SecretCell {
    const cell = this.world.cell(secret);
    if (!cell) throw new Error(`Expected the secret ${secret}`);
    return cell;
  }

  hide<T extends Json>(secret: Secret<T>, value: T, knownTo: Seat[], lasts?: Span): void {
    this.world.setCell(secret, cellWith(clone(value), unique(knownTo), lasts));
  }

  write<T extends Json>(secret: Secret<T>, value: T): void {
    const { value: before, knownTo, lasts } = this.cellOf(secret);
    if (isEqual(before, value)) return;
    this.world.setCell(secret, cellWith(revised(before, value), knownTo, lasts));
  }

  show(secret: Secret<unknown>, to: Seat[]): void {
    const { value = null, knownTo, lasts } = this.cellOf(secret);
    this.world.setCell(secret, cellWith(value, unique([...knownTo, ...to]), lasts));
  }

  forget(secret: Secret<unknown>): void {
    this.world.setCell(secret, undefined);
  }

  setSlice(key: SliceKey, value: Json): void {
    this.world.setSlice(key, value);
  }

  expire(span: Span): void {
    this.otherDeeds++;
    this.world.expireSlices(span);
    this.world.passingSecrets().forEach((lasts, secret) => {
      if (lasts === span) this.world.setCell(secret, undefined);
    });
  }

  setAside(span: Span): Record<string, Json> {
    const slices = this.world.slicesLasting(span);
    this.expire(span);
    return slices;
  }

  restore(slices: Record<string, Json>): void {
    for (const [id, value] of Object.entries(slices)) this.setSlice(sliceNamed(id), clone(value));
  }

  shuffled<T>(items: readonly T[]): T[] {
    this.otherDeeds++;
    return shuffled(this.state.random, items);
  }

  newId(): number {
    this.otherDeeds++;
    return ++this.state.lastId;
  }

  log(type: string, data: Json, to: Seat[] | null): void {
    const { turn, phase } = this.state.table;
    this.entries.push({ type, data: clone(data), turn, phase, to: to && unique(to) });
  }

  seatLook(seat: Seat): SeatLook {
    return this.world.seatLook(seat);
  }

  editAttempts(): Attempt[] {
    return this.world.editAttempts();
  }

  /** Rises with anything that a step does. */
  private deeds(): number {
    return this.world.changes.clock + this.queued.length + this.entries.length + this.otherDeeds;
  }

  firstBusy(calls: readonly Call[], from: number): number {
    const { changes } = this.world;
    if (this.tried !== calls) {
      this.tried = calls;
      this.trials = calls.map((call) => resultOf(runStep, this as RunningGame, call));
    } else if (this.idleAt === changes.clock) {
      return -1;
    }
    for (let at = from; at < calls.length; at++) {
      const trial = this.trials[at];
      if (trial && !changes.stands(trial) && this.isBusy(trial)) return at;
    }
    if (from === 0) this.idleAt = changes.clock;
    return -1;
  }

  private isBusy(trial: Source): boolean {
    const before = this.deeds();
    this.world.changes.follow(trial);
    if (this.deeds() === before) return false;
    trial.sources = null;
    return true;
  }

  endGame(): void {
    this.state.stack.length = 0;
    this.editAttempts().length = 0;
    this.queued.length = 0;
    for (const [secret, cell] of Object.entries(this.state.secrets))
      this.world.setCell(secret, { ...cell, knownTo: [...this.config.seats] });
  }
}
