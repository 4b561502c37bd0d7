import { appendFileSync, readFileSync } from 'node:fs';
import { parseOptions, UsageError } from '../sim/options';
import { findings, type Trial, trialsOf, TUNABLE } from './tune';

const USAGE = `npm run tune -- ${[...TUNABLE.keys()].join('|')} FILE [options of the simulator]
Adds trials to FILE, and says which way each weight should go. Start a new file once one has changed.`;

function tune([level = '', file, ...args]: string[]): void {
  if (!TUNABLE.has(level) || !file) throw new UsageError('Name a level and a file.');
  const { series, from, games, minutes } = parseOptions(args);
  const end = performance.now() + minutes * 60_000;
  for (let game = from; game < from + games && performance.now() < end; game++)
    appendFileSync(file, `${JSON.stringify(trialsOf(level, series, game))}\n`);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  console.log(`${lines.length} games`);
  console.log(findings(lines.flatMap((line) => JSON.parse(line) as Trial[])).join('\n'));
}

try {
  tune(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
