import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseOptions, UsageError } from '../sim/options';
import { climbed, findings, parseContrast, stepsAround, type Trial } from './contrasts';
import { fitJudge } from './judge';
import { trialOf, TUNABLE } from './tune';

const USAGE = `npm run tune -- ${[...TUNABLE.keys()].join('|')} FILE [--try CONTRAST]… [options of the simulator]
Without --try, it climbs from that level's weights, and prints where they end.
--try force=1:2.5 compares two settings instead; join weights with commas to move them together.
--games counts deals, each played twice. --bots seats other levels beside it.
FILE keeps the trials, so that a later run adds to them. Start a new one when anything has changed.

npm run tune -- judge FILE [options of the simulator]
Adds games to FILE, fits Brutal's judge to all of them, and rewrites its coefficients.`;

function trialsIn(file: string): Trial[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  try {
    return lines.map((line) => JSON.parse(line) as Trial);
  } catch {
    throw new UsageError(`${file} is not a file of trials.`);
  }
}

function tune([level = '', file, ...args]: string[]): void {
  const start = TUNABLE.get(level)?.weights;
  if (!start || !file) throw new UsageError('Name a level and a file.');
  const tried = args.flatMap((arg, at) =>
    arg === '--try' ? parseContrast(args[at + 1] ?? '', start) : [],
  );
  const others = args.filter((arg, at) => arg !== '--try' && args[at - 1] !== '--try');
  const { series, from, games, minutes } = parseOptions(['--bots', level, ...others]);
  if (!series.levels.includes(level)) throw new UsageError(`--bots must include ${level}.`);
  const trials = trialsIn(file);
  const [enough, end] = [trials.length + games, performance.now() + minutes * 60_000];
  let weights = trials.reduce(climbed, start);
  while (trials.length < enough && performance.now() < end) {
    const contrasts = tried.length > 0 ? tried : stepsAround(weights);
    const trial = trialOf({ level, weights, contrasts }, series, from + trials.length);
    appendFileSync(file, `${JSON.stringify(trial)}\n`);
    trials.push(trial);
    weights = climbed(weights, trial);
  }
  console.log([`${trials.length} deals`, ...findings(start, trials)].join('\n'));
}

try {
  const [subject, file, ...args] = process.argv.slice(2);
  if (subject === 'judge' && file) await fitJudge(file, args);
  else tune(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
