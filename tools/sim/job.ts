// One game, asked for and reported as JSON, so that it can be played in another process.
import { type LogEntry, logLine } from '../../engine';
import type { Victory } from '../../engine/phases/victory';
import { checker } from './check';
import { type Coverage, coverageWatcher } from './coverage';
import type { Fixture } from './fixture';
import { play, type Watcher } from './play';

export type Job = { fixture: Fixture; check?: boolean; log?: boolean; coverage?: boolean };

export type Report = {
  inputs: number;
  turn: number;
  won: Readonly<Victory> | null;
  failure: string | null;
  /** These two are empty unless the job asked for them. */
  log: string[];
  coverage: string[];
};

function lineOf(entry: LogEntry): string {
  const audience = entry.to ? ` [to ${entry.to.join(', ')}]` : '';
  return `${entry.turn} ${entry.phase.padEnd(10)} ${logLine(entry).text}${audience}`;
}

export function reportOn(job: Job): Report {
  const coverage: Coverage = new Set();
  const watchers: Watcher[] = [];
  if (job.check) watchers.push(checker());
  if (job.coverage) watchers.push(coverageWatcher(coverage, job.fixture.setup));
  const { inputs, state, won, failure, log } = play(job.fixture, { watchers });
  return {
    inputs,
    turn: state.table.turn,
    won,
    failure,
    log: job.log ? log.map(lineOf) : [],
    coverage: [...coverage],
  };
}
