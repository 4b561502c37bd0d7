// The folder of pictures. It remembers what each was made from, to retake only what has changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

type Taken = { digest: string; faults: string[] };

const LEDGER = 'pictures.json';

export class Album {
  private readonly taken: Record<string, Taken>;

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    const ledger = join(folder, LEDGER);
    this.taken = existsSync(ledger)
      ? (JSON.parse(readFileSync(ledger, 'utf8')) as Record<string, Taken>)
      : {};
  }

  /** Returns the picture's faults. One that had any is always taken again. */
  async keep(
    file: string,
    sources: unknown,
    take: (path: string) => Promise<string[]>,
  ): Promise<string[]> {
    const path = join(this.folder, file);
    const digest = createHash('sha256').update(JSON.stringify(sources)).digest('hex');
    const earlier = this.taken[file];
    if (earlier?.digest === digest && earlier.faults.length === 0 && existsSync(path)) return [];
    const faults = await take(path);
    this.taken[file] = { digest, faults };
    writeFileSync(join(this.folder, LEDGER), JSON.stringify(this.taken, null, 2));
    return faults;
  }
}
