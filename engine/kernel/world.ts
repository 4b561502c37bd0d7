import { Changes, Source } from './changes';
import { RunningGame } from './game';
import { WatchedHeading } from './heading';
import { clone, type Json } from './json';
import { WorldLook } from './look';
import { passingAmong } from './slice';
import type { Standing } from './standing';
import type { Attempt, HookIndex, Look, Seat, SecretCell, SliceKey, Span, State } from './types';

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
  readonly heading = new WatchedHeading(this);
  readonly publicLook: Look;
  /** For `standingIn` alone. */
  standing: Standing | null = null;
  private readonly seatLooks = new Map<Seat, WorldLook>();
  private readonly slices: (Source<Json | undefined> | undefined)[] = [];
  private readonly slicesById = new Map<string, Source<Json | undefined>>();
  private readonly cells = new Map<string, Source<SecretCell | undefined>>();
  private readonly attemptsSource: Source<readonly Attempt[]>;
  private passing: Map<string, Span> | null = null;
  private touchedPassing: SliceKey[] | null = null;
  private running: RunningGame | null = null;

  constructor(
    public state: State,
    readonly index: HookIndex,
  ) {
    this.attemptsSource = new Source(state.attempts);
    this.publicLook = new WorldLook(this);
  }

  /** Leaves the state as it is for good, and goes on with a copy. What was worked out still stands. */
  moveToCopy(): void {
    const state = (this.state = copyOf(this.state));
    this.attemptsSource.value = state.attempts;
    for (const [id, source] of this.slicesById) source.value = state.table.slices[id];
  }

  get game(): RunningGame {
    return (this.running ??= new RunningGame(this));
  }

  seatLook(seat: Seat): WorldLook {
    let look = this.seatLooks.get(seat);
    if (!look) this.seatLooks.set(seat, (look = new WorldLook(this, seat)));
    return look;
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
    const source = this.sliceSource(key);
    if (value === undefined) delete this.state.table.slices[key.id];
    else if (value !== source.value) this.state.table.slices[key.id] = value;
    if (key.lasts && source.value === undefined) this.touchedPassing?.push(key);
    source.value = value;
    this.changes.beginEdit(source);
  }

  /** The slices that last for some span only, and may hold something. */
  private passingSlices(): SliceKey[] {
    return (this.touchedPassing ??= passingAmong(Object.keys(this.state.table.slices)));
  }

  slicesLasting(span: Span): Record<string, Json> {
    const values: Record<string, Json> = {};
    for (const key of this.passingSlices()) {
      const value = key.lasts === span ? this.slice(key) : undefined;
      if (value !== undefined) values[key.id] = value;
    }
    return values;
  }

  expireSlices(span: Span): void {
    const passing = this.passingSlices();
    if (!passing.some(({ lasts }) => lasts === span)) return;
    this.touchedPassing = passing.filter(({ lasts }) => lasts !== span);
    for (const key of passing) if (key.lasts === span) this.setSlice(key, undefined);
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
    const source = this.cellSource(secret);
    if (cell === undefined) delete this.state.secrets[secret];
    else this.state.secrets[secret] = cell;
    if (cell?.lasts) this.passing?.set(secret, cell.lasts);
    else if (source.value?.lasts) this.passing?.delete(secret);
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
}
