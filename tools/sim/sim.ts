import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { logLine } from '../../engine';
import { checker } from './check';
import { type Coverage, coverageReport, coverageWatcher } from './coverage';
import { type Fixture, fixtureOf } from './fixture';
import { type Options, parseOptions, USAGE, UsageError } from './options';
import { play, type Played, type Watcher } from './play';
import { count, emptyTally, summary } from './tally';

export type Print = (line: string) => void;

const PROGRESS_EVERY_MS = 5000;

export function cpuSecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function describe({ setup, levels }: Fixture): string {
  const seats = setup.factions.map((seat) => `${seat} (${levels[seat]})`);
  return [setup.mode, ...seats, ...(setup.cards ?? []), ...(setup.modules ?? [])].join(', ');
}

function printLog({ log }: Played, print: Print): void {
  for (const entry of log) {
    const audience = entry.to ? ` [to ${entry.to.join(', ')}]` : '';
    print(`${entry.turn} ${entry.phase.padEnd(10)} ${logLine(entry).text}${audience}`);
  }
}

function reproduction({ seriesFlags, check }: Options, game: number): string {
  return `npm run sim -- --games 1 --from ${game} ${seriesFlags}${check ? ' --check' : ''}`;
}

/** The file has one entry a line, so that runs can also be merged with `sort -u`. */
function mergeInto(file: string, coverage: Coverage): Coverage {
  const earlier = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const merged = new Set([...earlier, ...coverage]);
  writeFileSync(file, `${[...merged].sort().join('\n')}\n`);
  return merged;
}

function playSeries(options: Options, print: Print): number {
  const started = performance.now();
  const cpu = process.cpuUsage();
  const tally = emptyTally(options.series.levels);
  const coverage: Coverage = new Set();
  const hasTime = (): boolean => performance.now() - started < options.minutes * 60_000;
  let reported = started;

  for (let game = options.from; tally.games < options.games && hasTime(); game++) {
    const fixture = fixtureOf(options.series, game);
    const watchers: Watcher[] = [];
    if (options.check) watchers.push(checker());
    if (options.coverage) watchers.push(coverageWatcher(coverage, fixture.setup));
    const played = play(fixture, { watchers });
    count(tally, fixture, played);
    if (options.log || played.failure) print(`Game ${game}: ${describe(fixture)}`);
    if (options.log) printLog(played, print);
    if (played.failure)
      print(`FAILED. ${played.failure}\nTo reproduce it: ${reproduction(options, game)}\n`);
    if (tally.games === 1 || performance.now() - reported >= PROGRESS_EVERY_MS) {
      reported = performance.now();
      const planned = options.games < Infinity ? ` of ${options.games}` : '';
      print(`Played ${tally.games}${planned}, ${tally.failures} failed…`);
    }
  }

  const cpuSeconds = cpuSecondsSince(cpu);
  if (options.coverage) coverageReport(mergeInto(options.coverage, coverage)).forEach(print);
  summary(tally, cpuSeconds).forEach(print);
  const { games, finished, failures, inputs, winsByFaction, winsByLevel } = tally;
  const totals = { games, finished, failures, inputs, cpuSeconds, winsByFaction, winsByLevel };
  if (options.json) print(JSON.stringify(totals));
  return failures > 0 ? 1 : 0;
}

/** Returns the exit status: 1 if a game failed, 2 for bad options. */
export function sim(args: string[], print: Print, complain: Print): number {
  try {
    const options = parseOptions(args);
    if (!options.help) return playSeries(options, print);
    print(USAGE);
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    complain(`${error.message}\nSee npm run sim -- --help`);
    return 2;
  }
}
