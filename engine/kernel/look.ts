import type { Result } from './changes';
import type {
  Attempt,
  Config,
  Heading,
  HookIndex,
  Look,
  Reckoning,
  Seat,
  SeatLook,
  Secret,
  SliceKey,
} from './types';
import type { World } from './world';

export class PublicLook implements Look {
  readonly config: Config;
  readonly plugins: HookIndex;
  readonly #world: World;
  readonly #results: (Map<unknown, Result> | undefined)[] = [];

  constructor(
    world: World,
    readonly viewer: Seat | null = null,
  ) {
    this.#world = world;
    this.config = world.state.config;
    this.plugins = world.index;
  }

  get table(): Heading {
    return this.#world.heading();
  }

  get attempts(): readonly Attempt[] {
    return this.#world.attempts();
  }

  slice(key: SliceKey): unknown {
    return this.#world.slice(key);
  }

  recall<K, R>(reckoning: Reckoning<K, R>, key: K): R {
    const world = this.#world;
    if (reckoning.isPublic && this !== world.publicLook)
      return world.publicLook.recall(reckoning, key);
    world.noticeHeading();
    const results = (this.#results[reckoning.slot] ??= new Map());
    let result = results.get(key);
    if (!result || !world.changes.stands(result)) {
      result = world.changes.follow(reckoning.compute, this, key);
      results.set(key, result);
    }
    return result.value as R;
  }

  exists(secret: Secret<unknown>): boolean {
    return this.#world.cell(secret) !== undefined;
  }

  knows(secret: Secret<unknown>): boolean {
    const knownTo = this.#world.cell(secret)?.knownTo;
    if (!knownTo) return false;
    if (this.viewer !== null) return knownTo.includes(this.viewer);
    return knownTo.length === this.config.seats.length && this.#world.state.stack.length === 0;
  }

  read<T>(secret: Secret<T>): T {
    if (!this.knows(secret)) throw new Error(`${this.viewer ?? 'The table'} cannot read ${secret}`);
    return this.#world.cell(secret)?.value as T;
  }

  size(pile: Secret<readonly unknown[]>): number {
    return this.#world.cell(pile)?.size ?? 0;
  }
}

export class PrivateLook extends PublicLook implements SeatLook {
  constructor(
    world: World,
    readonly me: Seat,
  ) {
    super(world, me);
  }
}
