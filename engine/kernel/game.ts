import { Source } from './changes';
import { clone, isEqual, type Json } from './json';
import { must, unique } from './lists';
import { PublicLook } from './look';
import { shuffled } from './random';
import { sliceNamed } from './slice';
import { definitionOf } from './step';
import type {
  Attempt,
  Call,
  Game,
  LogEntry,
  Look,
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

function runStep(g: RunningGame, id: string): void {
  const definition = definitionOf(id);
  g.trace?.(id);
  if (definition.mode === 'step') definition.run(g, null);
}

/** What a step is given. Values are copied on the way in, so that nothing in a state is shared. */
export class RunningGame extends PublicLook implements Game {
  /** Whoever runs the game takes these. */
  entries: LogEntry[] = [];
  trace: Tracer | undefined;
  private readonly queued: Call[] = [];
  /** Counts what a step may do that no source shows. */
  private otherDeeds = 0;
  /** What each step read when it last ran and did nothing. */
  private readonly trials = new Map<string, Source>();
  /** Those of the longest list, which is tried before every clean decision. */
  private usualTrials: { steps: readonly string[]; trials: Source[] } = { steps: [], trials: [] };

  constructor(readonly world: World) {
    super(world);
  }

  get state(): State {
    return this.world.state;
  }

  override knows(secret: Secret<unknown>): boolean {
    return this.exists(secret);
  }

  next(...calls: Call[]): void {
    for (const call of calls) this.queued.push({ step: call.step, args: clone(call.args) });
  }

  pass(calls: readonly Call[]): void {
    for (const call of calls) this.queued.push({ step: call.step, args: call.args });
  }

  passTo(steps: readonly string[], args: Json): void {
    for (const step of steps) this.queued.push({ step, args });
  }

  /** Puts what the last step queued on the stack, first call on top. */
  flush(): void {
    this.world.changes.endEdits();
    for (let call = this.queued.pop(); call; call = this.queued.pop()) this.state.stack.push(call);
  }

  /** Earlier states share the cell. */
  private copyOfCell(secret: string): SecretCell {
    const cell = this.world.cell(secret);
    if (!cell) throw new Error(`Expected the secret ${secret}`);
    return { ...cell };
  }

  hide<T extends Json>(secret: Secret<T>, value: T, knownTo: Seat[], lasts?: Span): void {
    const cell: SecretCell = { knownTo: unique(knownTo) };
    if (lasts) cell.lasts = lasts;
    this.fill(secret, cell, value);
  }

  write<T extends Json>(secret: Secret<T>, value: T): void {
    if (isEqual(this.world.cell(secret)?.value, value)) return;
    this.fill(secret, this.copyOfCell(secret), value);
  }

  private fill(secret: string, cell: SecretCell, value: Json): void {
    cell.value = clone(value);
    if (Array.isArray(value)) cell.size = value.length;
    this.world.setCell(secret, cell);
  }

  show(secret: Secret<unknown>, to: Seat[]): void {
    const cell = this.copyOfCell(secret);
    cell.knownTo = unique([...cell.knownTo, ...to]);
    this.world.setCell(secret, cell);
  }

  forget(secret: Secret<unknown>): void {
    this.world.setCell(secret, undefined);
  }

  setSlice(key: SliceKey, value: Json): void {
    this.world.setSlice(key, value);
  }

  expire(span: Span): Record<string, Json> {
    this.otherDeeds++;
    const expired = this.world.expireSlices(span);
    for (const [secret, lasts] of this.world.passingSecrets()) {
      if (lasts === span) this.world.setCell(secret, undefined);
    }
    return expired;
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

  publicLook(): Look {
    return this.world.publicLook;
  }

  editAttempts(): Attempt[] {
    return this.world.editAttempts();
  }

  /** Rises with anything that a step does. */
  private deeds(): number {
    return this.world.changes.clock + this.queued.length + this.entries.length + this.otherDeeds;
  }

  firstBusy(steps: readonly string[]): number {
    const { changes } = this.world;
    return this.trialsOf(steps).findIndex((trial) => !changes.stands(trial) && this.isBusy(trial));
  }

  private trialsOf(steps: readonly string[]): readonly Source[] {
    if (this.usualTrials.steps === steps) return this.usualTrials.trials;
    const trials = steps.map((id) => this.trials.get(id) ?? this.newTrial(id));
    if (steps.length >= this.usualTrials.steps.length) this.usualTrials = { steps, trials };
    return trials;
  }

  private newTrial(id: string): Source {
    const trial = new Source<unknown>(null, () => runStep(this, id));
    this.trials.set(id, trial);
    return trial;
  }

  private isBusy(trial: Source): boolean {
    const before = this.deeds();
    this.world.changes.follow(trial, must(trial.work, 'a step'));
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
