import { type Changes, resultOf, type Source } from './changes';
import type { Halt } from './form';
import type {
  Attempt,
  Compute,
  Config,
  HookIndex,
  LiveHeading,
  Look,
  Seat,
  SeatLook,
  Secret,
  SecretCell,
} from './types';
import type { World } from './world';

/** One class serves the public and every seat, so that V8 compiles each rule for one shape. */
export class WorldLook implements SeatLook {
  /** Null for the public, whose look is handed out only as a `Look`. */
  readonly me: Seat;
  readonly config: Config;
  readonly plugins: HookIndex;
  readonly table: LiveHeading;
  readonly #world: World;
  readonly #changes: Changes;
  /** By the slot of each cached function: its one result, or one for each key. */
  readonly #results: (Source | undefined)[] = [];
  readonly #keyed: (Map<unknown, Source> | undefined)[] = [];

  constructor(
    world: World,
    readonly viewer: Seat | null = null,
    /** If given, this is thrown at the first glance at any secret. */
    private readonly blindness: Halt | null = null,
  ) {
    this.#world = world;
    this.#changes = world.changes;
    this.me = viewer as Seat;
    this.config = world.state.config;
    this.plugins = world.index;
    this.table = world.heading;
  }

  get attempts(): readonly Attempt[] {
    return this.#world.attempts();
  }

  slice(slot: number): unknown {
    return this.#world.slice(slot);
  }

  publicLook(): Look {
    return this.#world.publicLook;
  }

  recall<K, R>(slot: number, compute: Compute<K, R>, key: K): R {
    if (this.blindness) return compute(this as never, key);
    return this.#changes.result(this.resultOf(slot, compute, key)) as R;
  }

  recallBriefly<K, R>(slot: number, compute: Compute<K, R>, key: K): R {
    if (this.blindness) return compute(this as never, key);
    return this.#changes.briefResult(this.resultOf(slot, compute, key)) as R;
  }

  private resultOf<K, R>(slot: number, compute: Compute<K, R>, key: K): Source {
    if (key === undefined) return (this.#results[slot] ??= resultOf(compute, this as never, key));
    const byKey = (this.#keyed[slot] ??= new Map<unknown, Source>());
    let result = byKey.get(key);
    if (!result) byKey.set(key, (result = resultOf(compute, this as never, key)));
    return result;
  }

  exists(secret: Secret<unknown>): boolean {
    return this.#world.cell(secret) !== undefined;
  }

  knows(secret: Secret<unknown>): boolean {
    return this.mayRead(this.#world.cell(secret));
  }

  protected mayRead(cell: SecretCell | undefined): boolean {
    if (this.blindness) throw this.blindness;
    if (!cell) return false;
    if (this.viewer !== null) return cell.knownTo.includes(this.viewer);
    return cell.knownTo.length === this.config.seats.length && this.#world.state.stack.length === 0;
  }

  read<T>(secret: Secret<T>): T {
    const cell = this.#world.cell(secret);
    if (!this.mayRead(cell)) throw new Error(`${this.viewer ?? 'The table'} cannot read ${secret}`);
    return cell?.value as T;
  }

  isEmpty(pile: Secret<readonly unknown[]>): boolean {
    return this.#world.isEmpty(pile);
  }

  size(pile: Secret<readonly unknown[]>): number {
    return this.#world.cell(pile)?.size ?? 0;
  }
}
