// Fills a scratch D1 with a crowd, checks that the pages' queries use indexes, and times the pages.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drizzle } from 'drizzle-orm/d1';
import { getPlatformProxy } from 'wrangler';
import { startServer } from '../../scripts/server.mjs';
import { hashToken } from '../../worker/keys';
import { findLeague, leaguesOf } from '../../worker/leagues/league';
import { readRound, readStandings } from '../../worker/leagues/results';
import { listTables } from '../../worker/players/list';
import { profileOf } from '../../worker/players/profile';
import { DEFAULT_SETTINGS } from '../../worker/room/record';
import { print, runTool } from '../command-line';
import { filling, PLAYERS, playerId, RESULTS } from './fill';
import { LARGEST, leagueFilling, USUAL } from './leagues';

const USAGE = `Usage: npm run crowd

Fills a scratch database with ${PLAYERS} players and ${RESULTS} results. Prints the plan of each
query behind the public pages, and how long each page takes. Fails if a query reads a whole table.`;

const REQUESTS = 50;
const SECRET = 'the-keenest-player'.padEnd(32, '-');
const keenest = playerId(0);

/** `run` makes the same queries as the route at `path`. */
type Page = { name: string; path: string; run: (d1: D1Database) => Promise<unknown> };

function profile(name: string, id: string): Page {
  const player = { id, name, createdAt: 0 };
  return {
    name,
    path: `players/${id}`,
    run: (d1) => profileOf(d1, player, { isOwn: id === keenest, from: 0 }),
  };
}

function standings(name: string, code: string): Page {
  return {
    name,
    path: `leagues/${code}/standings`,
    run: async (d1) => readStandings(drizzle(d1), await findLeague(drizzle(d1), code)),
  };
}

const PAGES: Page[] = [
  { name: 'The list', path: 'tables', run: (d1) => listTables(d1, { reader: keenest }) },
  {
    name: 'A late page of it',
    path: 'tables?after=2.1500.R',
    run: (d1) => listTables(d1, { reader: keenest, after: '2.1500.R' }),
  },
  profile('A profile of 10 games', playerId(4321)),
  profile('A profile of 2,000 games', keenest),
  standings('Standings of 20 players after 10 rounds', USUAL),
  standings('Standings of 120 players after 30 rounds', LARGEST),
  {
    name: 'A round of 120 players',
    path: `leagues/${LARGEST}/rounds/30`,
    run: (d1) => readRound(drizzle(d1), LARGEST, 30),
  },
  { name: 'My leagues', path: 'leagues', run: (d1) => leaguesOf(drizzle(d1), keenest, '') },
];

async function planOf(d1: D1Database, { run }: Page): Promise<string[]> {
  const asked: D1PreparedStatement[] = [];
  const prepare = (sql: string): Pick<D1PreparedStatement, 'bind'> => ({
    bind(...values) {
      asked.push(d1.prepare(`explain query plan ${sql}`).bind(...values));
      return d1.prepare(sql).bind(...values);
    },
  });
  await run({ prepare } as D1Database);
  const plans = await d1.batch<{ detail: string }>(asked);
  const steps = plans.flatMap(({ results }) => results.map(({ detail }) => detail));
  return [...new Set(steps.filter((step) => /^(SCAN|SEARCH)/.test(step)))];
}

/**
 * A walk along an index stops at the end of the page. A JSON array has at most six members, and
 * `mine` and `page` are what a profile has found by an index.
 */
function readsWholeTable(step: string): boolean {
  if (/^SCAN (mine|page)$/.test(step)) return false;
  return step.includes('AUTOMATIC') || (step.startsWith('SCAN') && !/INDEX/.test(step));
}

async function fillAndPlan(stateDir: string): Promise<string[][]> {
  const site = await getPlatformProxy<{ DB: D1Database }>({
    persist: { path: join(stateDir, 'v3') },
  });
  try {
    const { DB } = site.env;
    const players = Array.from({ length: 5 }, () => ({
      name: 'Player',
      faction: null,
      person: true,
    }));
    const shown = JSON.stringify({ code: 'R', kind: 'open', players, settings: DEFAULT_SETTINGS });
    for (const sql of filling(await hashToken(SECRET), shown)) await DB.prepare(sql).run();
    for (const sql of leagueFilling()) await DB.prepare(sql).run();
    return await Promise.all(PAGES.map((page) => planOf(DB, page)));
  } finally {
    await site.dispose();
  }
}

/** In milliseconds, from the quickest. */
async function timesOf(url: string): Promise<number[]> {
  const times: number[] = [];
  for (let sent = 0; sent < REQUESTS; sent++) {
    const began = performance.now();
    const response = await fetch(url, { headers: { Cookie: `dune-browser=${SECRET}` } });
    const text = await response.text();
    if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
    times.push(performance.now() - began);
  }
  return times.toSorted((a, b) => a - b);
}

await runTool(USAGE, async () => {
  const stateDir = mkdtempSync(join(tmpdir(), 'dune-crowd-'));
  try {
    // Starting the site is what migrates its database.
    await (await startServer({ stateDir })).stop();
    const plans = await fillAndPlan(stateDir);
    const server = await startServer({ stateDir, migrate: false });
    try {
      for (const [index, { name, path }] of PAGES.entries()) {
        const times = await timesOf(`${server.url}/api/${path}`);
        const at = (share: number): string =>
          `${times[Math.floor(share * REQUESTS)]?.toFixed(0)} ms`;
        print(`${name}: median ${at(0.5)}, 90th percentile ${at(0.9)}, quickest ${at(0)}`);
        print(...(plans[index] ?? []).map((step) => `  ${step}`));
      }
    } finally {
      await server.stop();
    }
    const scans = plans.flat().filter(readsWholeTable);
    print(...scans.map((step) => `Not indexed: ${step}`));
    return scans.length > 0 ? 1 : 0;
  } finally {
    rmSync(stateDir, { recursive: true, force: true });
  }
});
