// Where sights come from. Bots' games have crowded tables, and the engine's tests reach every rule.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { startVitest } from 'vitest/node';
import { fromGame } from './games';
import { fullest, missingFrom, type Sight, stillPlays } from './sights';

const KEPT = '.cache/gallery-sights.json';
const GAMES = 12;

function readSights(path: string): Sight[] {
  return JSON.parse(readFileSync(path, 'utf8')) as Sight[];
}

async function fromTests(): Promise<Sight[]> {
  const folder = mkdtempSync(join(tmpdir(), 'dune-sights-'));
  try {
    const vitest = await startVitest('test', [], {
      config: false,
      watch: false,
      include: ['tests/engine/**/*.test.ts'],
      setupFiles: ['tests/support/harvest.ts'],
      env: { DUNE_SIGHTS: folder },
      pool: 'threads',
      isolate: false,
      testTimeout: 300_000,
      reporters: ['minimal'],
    });
    await vitest.close();
    return readdirSync(folder)
      .sort()
      .flatMap((file) => readSights(join(folder, file)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The last run's sights serve again as long as each still plays and no kind has been added. */
export async function findSights(afresh: boolean): Promise<Sight[]> {
  const kept = !afresh && existsSync(KEPT) ? readSights(KEPT).filter(stillPlays) : [];
  if (missingFrom(kept).length === 0) return kept;
  console.log('Looking for examples in the engine’s tests and in games between bots.');
  const fromGames = Array.from({ length: GAMES }, (_, game) => fromGame(game)).flat();
  const sights = fullest([...(await fromTests()), ...fromGames].filter(stillPlays));
  mkdirSync(dirname(KEPT), { recursive: true });
  writeFileSync(KEPT, JSON.stringify(sights));
  return sights;
}
