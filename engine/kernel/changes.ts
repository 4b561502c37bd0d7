// What each result was worked out from, so that it is worked out again only when that changes.

/** A part of a state that changes as one: a slice, a secret, the attempts, or the table's heading. */
export class Source<T = unknown> {
  changedAt = 0;
  readBy = 0;
  /** These three are for a result, which is itself a source for whatever reads it. */
  sources: Source[] | null = null;
  checkedAt = -1;
  work: (() => T) | null = null;

  constructor(public value: T) {}
}

/** An object may be a live part of the state, so it never counts as the same. */
const isSameValue = (one: unknown, other: unknown): boolean =>
  one === other && (typeof one !== 'object' || one === null);

/** Most results are plain values or short lists of ids. One that comes out the same is no change. */
function isSame(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return isSameValue(one, other);
  if (one === other || one.length !== other.length) return false;
  return one.every((item, at) => isSameValue(item, other[at]));
}

export class Changes {
  /** Rises with every change. */
  clock = 0;
  /** Handed out to be changed in place, so nothing read from them stands until the step ends. */
  private open: Source[] = [];
  private reading: Source[] | null = null;
  private reader = 0;
  private readers = 0;

  read<T>(source: Source<T>): T {
    if (this.reading !== null && source.readBy !== this.reader) {
      source.readBy = this.reader;
      this.reading.push(source);
    }
    return source.value;
  }

  change(source: Source): void {
    this.clock++;
    if (source.changedAt !== Infinity) source.changedAt = this.clock;
  }

  beginEdit(source: Source): void {
    this.clock++;
    source.changedAt = Infinity;
    this.open.push(source);
  }

  endEdits(): void {
    if (this.open.length === 0) return;
    this.clock++;
    for (const source of this.open) source.changedAt = this.clock;
    this.open = [];
  }

  /** Brings a result up to date, and reads it. */
  result<T>(result: Source<T>): T {
    // An open source may have changed since the last look.
    if (this.open.length > 0) this.clock++;
    this.refresh(result);
    return this.read(result);
  }

  private refresh(result: Source): void {
    if (result.work === null || this.stands(result)) return;
    const before = result.value;
    result.value = this.follow(result, result.work);
    if (!isSame(before, result.value)) result.changedAt = this.clock;
  }

  /** Whether all that a result read is as it was. They are checked in the order of reading. */
  stands(result: Source): boolean {
    const { sources, checkedAt } = result;
    if (checkedAt === this.clock) return true;
    if (sources === null) return false;
    for (const source of sources) {
      if (source.work !== null) this.refresh(source);
      if (source.changedAt > checkedAt) return false;
    }
    result.checkedAt = this.clock;
    return true;
  }

  /** Does some work, and notes in `result` what it read. */
  follow<T>(result: Source, work: () => T): T {
    const { reading, reader, clock } = this;
    const sources: Source[] = [];
    this.reading = sources;
    this.reader = ++this.readers;
    try {
      const value = work();
      result.sources = sources;
      result.checkedAt = clock;
      return value;
    } finally {
      this.reading = reading;
      this.reader = reader;
    }
  }
}
