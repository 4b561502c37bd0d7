import { Changes, Source } from './changes';
import { RunningGame } from './game';
import { WatchedHeading } from './heading';
import { clone, type Json } from './json';
import { WorldLook } from './look';
import { bySlot, passingAmong } from './slice';
import type { Standing } from './standing';
import type {
  Attempt,
  Desk,
  HookIndex,
  Look,
  Seat,
  SecretCell,
  SliceKey,
  Span,
  State,
} from './types';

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
  /** The state's, as a list. */
  desks: readonly Desk[];
  /** For `standingIn` alone. */
  standing: Standing | null = null;
  private readonly seatLooks = new Map<Seat, WorldLook>();
  /** Both by slot. Most reads are not being followed, and need only the value. */
  private slices: (Json | undefined)[];
  private readonly sliceSources: (Source | undefined)[] = [];
  private readonly cells = new Map<string, Source<SecretCell | undefined>>();
  private readonly attemptsSource = new Source(null);
  /** Changes whenever any pile runs out, or stops being empty. */
  private readonly emptiness = new Source(null);
  private passing: Map<string, Span> | null = null;
  private touchedPassing: SliceKey[] | null = null;
  private running: RunningGame | null = null;

  constructor(
    public state: State,
    readonly index: HookIndex,
  ) {
    this.slices = bySlot(state.table.slices);
    this.desks = Object.values(state.desks);
    this.publicLook = new WorldLook(this);
  }

  /** Leaves the state as it is for good, and goes on with a copy. What was worked out still stands. */
  moveToCopy(): void {
    this.state = copyOf(this.state);
    this.slices = bySlot(this.state.table.slices);
    this.desks = Object.values(this.state.desks);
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
    this.changes.read(this.attemptsSource);
    return this.state.attempts;
  }

  editAttempts(): Attempt[] {
    this.changes.change(this.attemptsSource);
    return this.state.attempts;
  }

  private sliceSource(slot: number): Source {
    return (this.sliceSources[slot] ??= new Source(null));
  }

  slice(slot: number): Json | undefined {
    if (this.changes.isFollowing()) this.changes.read(this.sliceSource(slot));
    return this.slices[slot];
  }

  setSlice(key: SliceKey, value: Json | undefined): void {
    const before = this.slices[key.slot];
    if (value === undefined) delete this.state.table.slices[key.id];
    else if (value !== before) this.state.table.slices[key.id] = value;
    if (key.lasts && before === undefined) this.touchedPassing?.push(key);
    this.slices[key.slot] = value;
    this.changes.beginEdit(this.sliceSource(key.slot));
  }

  /** The slices that last for some span only, and may hold something. */
  private passingSlices(): SliceKey[] {
    return (this.touchedPassing ??= passingAmong(Object.keys(this.state.table.slices)));
  }

  slicesLasting(span: Span): Record<string, Json> {
    const values: Record<string, Json> = {};
    for (const key of this.passingSlices()) {
      const value = key.lasts === span ? this.slice(key.slot) : undefined;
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

  isEmpty(pile: string): boolean {
    this.changes.read(this.emptiness);
    return !this.cellSource(pile).value?.size;
  }

  setCell(secret: string, cell: SecretCell | undefined): void {
    const source = this.cellSource(secret);
    if (cell === undefined) delete this.state.secrets[secret];
    else this.state.secrets[secret] = cell;
    if (cell?.lasts) this.passing?.set(secret, cell.lasts);
    else if (source.value?.lasts) this.passing?.delete(secret);
    if (!cell?.size !== !source.value?.size) this.changes.change(this.emptiness);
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
