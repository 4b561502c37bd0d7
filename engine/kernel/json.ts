export type Json =
  | null
  | boolean
  | number
  | string
  | readonly Json[]
  | { readonly [key: string]: Json };

/** About twice as fast as `structuredClone` on a game's state. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return cloneList(value) as T;
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const part = value[key];
    copy[key] = typeof part === 'object' ? clone(part) : part;
  }
  return copy as T;
}

function cloneList(list: readonly unknown[]): unknown[] {
  const copy = list.slice();
  for (let at = 0; at < copy.length; at++) {
    if (typeof copy[at] === 'object') copy[at] = clone(copy[at]);
  }
  return copy;
}

/** As `clone`, but parts that `value` took over from `before` are shared with it. */
export function revised<T>(before: unknown, value: T): T {
  if (value === before) return value;
  if (typeof value !== 'object' || typeof before !== 'object' || !value || !before) {
    return clone(value);
  }
  const old = before as Record<string | number, unknown>;
  if (Array.isArray(value)) return value.map((item, at) => revised(old[at], item as unknown)) as T;
  const copy: Record<string, unknown> = {};
  for (const key in value) copy[key] = revised(old[key], value[key]);
  return copy as T;
}

/** For keys that come in a new order in every game. V8 would give each such object a shape of its own. */
export function recordOf<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  const record = Object.create(null) as Record<string, T>;
  for (const [key, value] of entries) record[key] = value;
  return record;
}

/** Whether two values are alike in every part. Keys may be in any order. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!isEqual(one[at], other[at])) return false;
    return true;
  }
  const [left, right] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const key in left) if (!isEqual(left[key], right[key])) return false;
  for (const key in right) if (!Object.hasOwn(left, key)) return false;
  return true;
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
