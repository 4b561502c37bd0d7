import { Changes, Source } from './changes';
import type { Question } from './form';
import { RunningGame } from './game';
import { clone, type Json } from './json';
import { PrivateLook, PublicLook } from './look';
import type {
  Attempt,
  Frame,
  Heading,
  HookIndex,
  Seat,
  SecretCell,
  SliceKey,
  Span,
  State,
} from './types';

/** A seat's form for the decision on top, and the value of its sealed answer once that is judged. */
export type Posed = { question: Question; judged: { value: unknown } | null };

/** The config never changes, and a secret's cell is only ever replaced, so those are shared. */
function copyOf(state: State): State {
  return {
    version: state.version,
    config: state.config,
    table: clone(state.table),
    stack: clone(state.stack),
    attempts: clone(state.attempts),
    lastId: state.lastId,
    secrets: { ...state.secrets },
    desks: clone(state.desks),
    random: clone(state.random),
  };
}

/**
 * A state with the hooks of its plug-ins, and what has been worked out from it. Every read and
 * write of a rule passes through here. After changing a state in any other way, make a new world.
 */
export class World {
  readonly changes = new Changes();
  readonly publicLook: PublicLook;
  /** The steps that did nothing when they last ran, with what they read. */
  readonly idleSteps = new Map<string, Source>();
  private readonly seatLooks = new Map<Seat, PrivateLook>();
  private readonly slices: (Source<Json | undefined> | undefined)[] = [];
  private readonly slicesById = new Map<string, Source<Json | undefined>>();
  private readonly cells = new Map<string, Source<SecretCell | undefined>>();
  private readonly attemptsSource: Source<readonly Attempt[]>;
  private readonly headingSource: Source<Heading>;
  private noticed: Heading;
  private passing: Map<string, Span> | null = null;
  private running: RunningGame | null = null;
  private posed: { frame: Frame; asOf: number; seats: Map<Seat, Posed> } | null = null;

  constructor(
    public state: State,
    readonly index: HookIndex,
  ) {
    const { turn, phase, order } = state.table;
    this.noticed = { turn, phase, order };
    this.headingSource = new Source(state.table);
    this.attemptsSource = new Source(state.attempts);
    this.publicLook = new PublicLook(this);
  }

  /** Leaves the state as it is for good, and goes on with a copy. What was worked out still stands. */
  moveToCopy(): void {
    const state = (this.state = copyOf(this.state));
    this.noticed.order = state.table.order;
    this.headingSource.value = state.table;
    this.attemptsSource.value = state.attempts;
    for (const [id, source] of this.slicesById) source.value = state.table.slices[id];
    this.posed = null;
  }

  get game(): RunningGame {
    return (this.running ??= new RunningGame(this));
  }

  seatLook(seat: Seat): PrivateLook {
    let look = this.seatLooks.get(seat);
    if (!look) this.seatLooks.set(seat, (look = new PrivateLook(this, seat)));
    return look;
  }

  heading(): Heading {
    return this.changes.read(this.headingSource);
  }

  /** Steps assign to the heading directly, so the running game looks for that. */
  noticeHeading(): void {
    const { turn, phase, order } = this.state.table;
    const { noticed } = this;
    if (turn === noticed.turn && phase === noticed.phase && order === noticed.order) return;
    this.noticed = { turn, phase, order };
    this.changes.change(this.headingSource);
  }

  attempts(): readonly Attempt[] {
    return this.changes.read(this.attemptsSource);
  }

  editAttempts(): Attempt[] {
    this.changes.change(this.attemptsSource);
    return this.state.attempts;
  }

  private sliceSource({ id, slot }: SliceKey): Source<Json | undefined> {
    let source = this.slices[slot];
    if (!source) {
      source = this.slices[slot] = new Source(this.state.table.slices[id]);
      this.slicesById.set(id, source);
    }
    return source;
  }

  slice(key: SliceKey): Json | undefined {
    return this.changes.read(this.sliceSource(key));
  }

  setSlice(key: SliceKey, value: Json | undefined): void {
    if (value === undefined) delete this.state.table.slices[key.id];
    else this.state.table.slices[key.id] = value;
    const source = this.sliceSource(key);
    source.value = value;
    this.changes.beginEdit(source);
  }

  private cellSource(secret: string): Source<SecretCell | undefined> {
    let source = this.cells.get(secret);
    if (!source) this.cells.set(secret, (source = new Source(this.state.secrets[secret])));
    return source;
  }

  cell(secret: string): SecretCell | undefined {
    return this.changes.read(this.cellSource(secret));
  }

  setCell(secret: string, cell: SecretCell | undefined): void {
    if (cell === undefined) delete this.state.secrets[secret];
    else this.state.secrets[secret] = cell;
    if (cell?.lasts) this.passing?.set(secret, cell.lasts);
    else this.passing?.delete(secret);
    const source = this.cellSource(secret);
    source.value = cell;
    this.changes.change(source);
  }

  /** The secrets that last for some span only. */
  passingSecrets(): ReadonlyMap<string, Span> {
    return (this.passing ??= new Map(
      Object.entries(this.state.secrets).flatMap(([key, { lasts }]) =>
        lasts ? [[key, lasts]] : [],
      ),
    ));
  }

  /** The forms already put to seats for this decision, if nothing has changed since. */
  posedFor(frame: Frame): Map<Seat, Posed> {
    const asOf = this.changes.clock;
    if (this.posed?.frame !== frame || this.posed.asOf !== asOf)
      this.posed = { frame, asOf, seats: new Map() };
    return this.posed.seats;
  }
}
