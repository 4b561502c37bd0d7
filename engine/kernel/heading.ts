import { Source } from './changes';
import { isEqual } from './json';
import type { Heading, LiveHeading, Seat } from './types';
import type { World } from './world';

/** A state's heading, with each part watched by itself: a new phase leaves readers of the order alone. */
export class WatchedHeading implements LiveHeading {
  readonly #world: World;
  readonly #turn = new Source(null);
  readonly #phase = new Source(null);
  readonly #order = new Source(null);
  readonly #byPhase = new Map<string, Source>();

  constructor(world: World) {
    this.#world = world;
  }

  #read(part: Source): Heading {
    this.#world.changes.read(part);
    return this.#world.state.table;
  }

  #change(part: Source): Heading {
    this.#world.changes.change(part);
    return this.#world.state.table;
  }

  get turn(): number {
    return this.#read(this.#turn).turn;
  }

  set turn(turn: number) {
    this.#change(this.#turn).turn = turn;
  }

  get phase(): string {
    return this.#read(this.#phase).phase;
  }

  set phase(phase: string) {
    this.#change(this.#sourceOf(this.#world.state.table.phase));
    this.#change(this.#sourceOf(phase));
    this.#change(this.#phase).phase = phase;
  }

  #sourceOf(phase: string): Source {
    let source = this.#byPhase.get(phase);
    if (!source) this.#byPhase.set(phase, (source = new Source(null)));
    return source;
  }

  isIn(phase: string): boolean {
    return this.#read(this.#sourceOf(phase)).phase === phase;
  }

  get order(): readonly Seat[] {
    return this.#read(this.#order).order;
  }

  set order(order: readonly Seat[]) {
    if (!isEqual(order, this.#world.state.table.order)) this.#change(this.#order).order = order;
  }
}
