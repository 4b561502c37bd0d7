import type { HookIndex } from './hooks';
import type { Attempt, Config, Hook, Look, Seat, SeatLook, Secret, State, Table } from './types';

/** A state with the hooks of its plug-ins. */
export type World = { state: State; index: HookIndex };

const NO_HOOKS: readonly Hook[] = [];

export class PublicLook implements Look {
  readonly config: Config;
  readonly table: Table;
  readonly attempts: readonly Attempt[];
  readonly #world: World;

  constructor(
    world: World,
    readonly viewer: Seat | null = null,
  ) {
    this.#world = world;
    this.config = world.state.config;
    this.table = world.state.table;
    this.attempts = world.state.attempts;
  }

  hooks(topic: string): readonly Hook[] {
    return this.#world.index.get(topic) ?? NO_HOOKS;
  }

  exists(secret: Secret<unknown>): boolean {
    return secret in this.#world.state.secrets;
  }

  knows(secret: Secret<unknown>): boolean {
    const knownTo = this.#world.state.secrets[secret]?.knownTo;
    if (!knownTo) return false;
    if (this.viewer !== null) return knownTo.includes(this.viewer);
    return knownTo.length === this.config.seats.length && this.#world.state.stack.length === 0;
  }

  read<T>(secret: Secret<T>): T {
    if (!this.knows(secret)) throw new Error(`${this.viewer ?? 'The table'} cannot read ${secret}`);
    return this.#world.state.secrets[secret]?.value as T;
  }

  size(pile: Secret<readonly unknown[]>): number {
    return this.#world.state.secrets[pile]?.size ?? 0;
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
