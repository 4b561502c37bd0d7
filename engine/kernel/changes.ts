// What each result was worked out from, so that it is worked out again only when that changes.

/** A part of a state that changes as one: a slice, a secret, the attempts, or the table's heading. */
export class Source<T = unknown> {
  changedAt = 0;
  readBy = 0;

  constructor(public value: T) {}
}

export type Result<R = unknown> = { value: R; sources: Source[]; asOf: number };

export class Changes {
  /** Rises with every change. */
  clock = 0;
  /** Handed out to be changed in place, so nothing read from them stands until the step ends. */
  private readonly open: Source[] = [];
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
    for (let source = this.open.pop(); source; source = this.open.pop()) {
      source.changedAt = ++this.clock;
    }
  }

  /** Whether a result still stands. If so, whatever is being worked out now relies on it. */
  stands(result: Result): boolean {
    const { sources, asOf } = result;
    if (asOf !== this.clock || this.open.length > 0) {
      for (const source of sources) if (source.changedAt > asOf) return false;
      result.asOf = this.clock;
    }
    if (this.reading !== null) for (const source of sources) this.read(source);
    return true;
  }

  follow<L, K, R>(compute: (look: L, key: K) => R, look: L, key: K): Result<R> {
    const { reading, reader, clock: asOf } = this;
    const sources: Source[] = [];
    this.reading = sources;
    this.reader = ++this.readers;
    try {
      return { value: compute(look, key), sources, asOf };
    } finally {
      this.reading = reading;
      this.reader = reader;
      if (reading !== null) for (const source of sources) this.read(source);
    }
  }
}
