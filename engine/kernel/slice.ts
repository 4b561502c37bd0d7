import { clone, deepFreeze, type Json } from './json';
import type { Game, Look, Seat, Secret, Span } from './types';

const spans = new Map<string, Span | undefined>();

export function spanOfSlice(id: string): Span | undefined {
  return spans.get(id);
}

export type Slice<T> = {
  get(look: Look): Readonly<T>;
  /** The live value, to change in place. */
  edit(g: Game): T;
  set(g: Game, value: T): void;
};

/** Public state owned by one file. It takes no room in a save until it is first changed. */
export function slice<T extends Json>(id: string, initial: T, lasts?: Span): Slice<T> {
  if (spans.has(id)) throw new Error(`Two slices are called ${id}`);
  spans.set(id, lasts);
  deepFreeze(initial);
  return {
    get(look) {
      const value = look.table.slices[id];
      return value === undefined ? initial : (value as T);
    },
    edit(g) {
      if (g.table.slices[id] === undefined) g.table.slices[id] = clone(initial);
      return g.table.slices[id] as T;
    },
    set(g, value) {
      g.table.slices[id] = clone(value);
    },
  };
}

export type SeatSlice<T> = {
  get(look: Look, seat: Seat): Readonly<T>;
  edit(g: Game, seat: Seat): T;
  set(g: Game, seat: Seat, value: T): void;
};

/** A slice with one value for each seat. */
export function seatSlice<T extends Json>(id: string, initial: T, lasts?: Span): SeatSlice<T> {
  const all = slice<Record<Seat, T>>(id, {}, lasts);
  deepFreeze(initial);
  return {
    get: (look, seat) => all.get(look)[seat] ?? initial,
    edit: (g, seat) => (all.edit(g)[seat] ??= clone(initial)),
    set(g, seat, value) {
      all.edit(g)[seat] = clone(value);
    },
  };
}

/**
 * A kind of hidden state. Keys are public, so key a cell by its place, never by its content.
 * The length of an array is public too: wrap it in an object to hide that.
 */
export function secret<T extends Json>(kind: string): (key?: string | number) => Secret<T> {
  const bySeat = new Map<string, string>();
  return (key) => {
    if (key === undefined) return kind as Secret<T>;
    if (typeof key === 'number') return `${kind}/${key}` as Secret<T>;
    if (!bySeat.has(key)) bySeat.set(key, `${kind}/${key}`);
    return bySeat.get(key) as Secret<T>;
  };
}
