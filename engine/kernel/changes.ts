// What each result was worked out from, so that it is worked out again only when that changes.

/** Many worlds are only looked at. Nobody signs up for warnings before this, and all count as warned then. */
const FIRST_CHANGE = 1;

/** Later than any change. `Infinity` would make V8 box the time of every source. */
const BEING_EDITED = 2 ** 30 - 1;

type Work<T> = (look: never, key: never) => T;

/** A part of a state that changes as one: a slice, a secret, the attempts, or a part of the heading. */
export class Source<T = unknown> {
  changedAt = 0;
  readBy = 0;
  /** The results to warn when it may have changed. It warns them once, at `warnedAt`. */
  readers: Source[] | null = null;
  warnedAt = FIRST_CHANGE;
  /** The rest are for a result, which is itself a source for whatever reads it. */
  inDoubt: boolean;
  sources: Source[] | null = null;
  checkedAt = -1;

  /** A result is `work(look, key)`. A closure would cost another call, and memory that is seldom at hand. */
  constructor(
    public value: T,
    readonly work: Work<T> | null = null,
    readonly look: unknown = null,
    readonly key: unknown = null,
  ) {
    this.inDoubt = work !== null;
  }
}

export function resultOf<L, K, T>(work: (look: L, key: K) => T, look: L, key: K): Source {
  return new Source<unknown>(undefined, work, look, key);
}

const workOut = ({ work, look, key }: Source): unknown => work?.(look as never, key as never);

/** An object may be a live part of the state, so it never counts as the same. */
const isSameValue = (one: unknown, other: unknown): boolean =>
  one === other && (typeof one !== 'object' || one === null);

/** Most results are plain values or short lists of ids. One that comes out the same is no change. */
function isSame(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return isSameValue(one, other);
  if (one === other || one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (!isSameValue(one[at], other[at])) return false;
  return true;
}

/**
 * A list that has grown keeps room for 17, and most hold two or three. Also, V8 would learn from a
 * long game to put a literal in its old space, where it keeps short-lived worlds alive.
 */
const trimmed = (list: readonly Source[]): Source[] => list.slice();

/** A result that is being worked out. It mostly reads what it read before, in the same order. */
type Reading = { id: number; result: Source; sources: Source[]; count: number };

export class Changes {
  /** Rises with every change. */
  clock = 0;
  /** Handed out to be changed in place, so nothing read from them stands until the step ends. */
  private readonly open: Source[] = [];
  private reading: Reading | null = null;
  private readings = 0;

  /** Whether a result is being worked out, so that what is read must be noted. */
  isFollowing(): boolean {
    return this.reading !== null;
  }

  read<T>(source: Source<T>): T {
    const { reading } = this;
    if (reading !== null && source.readBy !== reading.id) this.note(reading, source);
    return source.value;
  }

  private note(reading: Reading, source: Source): void {
    const { result, sources } = reading;
    const at = reading.count++;
    source.readBy = reading.id;
    const isSameAsBefore = at < sources.length && sources[at] === source;
    if (!isSameAsBefore) sources[at] = source;
    if (!isSameAsBefore || source.warnedAt > result.checkedAt) this.signUp(result, source);
  }

  private signUp(reader: Source, source: Source): void {
    if (this.clock < FIRST_CHANGE) return;
    if (source.readers) source.readers.push(reader);
    else source.readers = trimmed([reader]);
  }

  /** The readers of a result in doubt are in doubt already. */
  private warnReaders(source: Source): void {
    source.warnedAt = this.clock;
    for (let reader = source.readers?.pop(); reader; reader = source.readers?.pop()) {
      if (reader.inDoubt) continue;
      reader.inDoubt = true;
      this.warnReaders(reader);
    }
  }

  change(source: Source): void {
    this.clock++;
    if (source.changedAt !== BEING_EDITED) source.changedAt = this.clock;
    this.warnReaders(source);
  }

  beginEdit(source: Source): void {
    this.clock++;
    if (source.changedAt === BEING_EDITED) return;
    source.changedAt = BEING_EDITED;
    this.open.push(source);
    this.warnReaders(source);
  }

  endEdits(): void {
    if (this.open.length === 0) return;
    this.clock++;
    for (let source = this.open.pop(); source; source = this.open.pop())
      source.changedAt = this.clock;
  }

  /** Brings a result up to date, and reads it. */
  result<T>(result: Source<T>): T {
    if (result.inDoubt) {
      // An open source may have changed since the last look.
      if (this.open.length > 0) this.clock++;
      this.refresh(result);
    }
    return this.read(result);
  }

  /** For a result that does not note what it read. Whoever does note that must do the work itself. */
  briefResult(result: Source): unknown {
    if (this.reading !== null || this.open.length > 0) return workOut(result);
    if (result.checkedAt !== this.clock) {
      result.value = workOut(result);
      result.checkedAt = this.clock;
    }
    return result.value;
  }

  private refresh(result: Source): void {
    if (this.stands(result)) return;
    const before = result.value;
    result.value = this.follow(result);
    if (!isSame(before, result.value)) result.changedAt = this.clock;
  }

  /** Whether all that a result read is as it was. They are checked in the order of reading. */
  stands(result: Source): boolean {
    const { sources, checkedAt } = result;
    if (sources === null) return false;
    if (!result.inDoubt || checkedAt === this.clock) return true;
    for (const source of sources) {
      if (source.inDoubt) this.refresh(source);
      if (source.changedAt > checkedAt) return false;
    }
    for (const source of sources) if (source.warnedAt > checkedAt) this.signUp(result, source);
    this.vouchFor(result, this.clock);
    return true;
  }

  private vouchFor(result: Source, clock: number): void {
    result.checkedAt = clock;
    result.inDoubt = this.open.length > 0 || clock !== this.clock || clock < FIRST_CHANGE;
  }

  /** Does a result's work, and notes what it read. */
  follow(result: Source): unknown {
    const { reading: outer, clock } = this;
    const { sources: before } = result;
    const reading = { id: ++this.readings, result, sources: before ?? [], count: 0 };
    result.sources = null;
    this.reading = reading;
    try {
      const value = workOut(result);
      while (reading.sources.length > reading.count) reading.sources.pop();
      result.sources = before ?? trimmed(reading.sources);
      this.vouchFor(result, clock);
      return value;
    } finally {
      this.reading = outer;
    }
  }
}
