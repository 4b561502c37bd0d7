import { parseArgs } from 'node:util';
import { BOT_LEVELS } from '../../engine';
import { must } from '../../engine/kernel';
import { parseOptions, type Series } from '../sim/options';
import { inWorkerd } from '../sim/workerd';
import { type Rate, ratesOf } from './games';
import { type Figures, measure, TABLES } from './measure';

const USAGE = `npm run bench -- [--games N] [--table ${Object.keys(TABLES).join('|')}] [--json]`;

const FLAGS = {
  games: { type: 'string', default: '200' },
  table: { type: 'string' },
  json: { type: 'boolean', default: false },
} as const;

type Options = { games: number; tables: [string, string][]; json: boolean };

function optionsOf(args: string[]): Options | null {
  try {
    const { games, table, json } = parseArgs({ args, options: FLAGS }).values;
    const tables = Object.entries(TABLES).filter(([name]) => name === (table ?? name));
    return /^[1-9]\d*$/.test(games) && tables.length > 0
      ? { games: Number(games), tables, json }
      : null;
  } catch {
    return null;
  }
}

function describe(name: string, figures: Rate & Figures): string[] {
  const levels = Object.entries(figures.decisionMicros).map(
    ([level, { mean, slowest }]) => `  ${level} decides in ${mean} µs, at worst ${slowest} µs`,
  );
  return [
    `${name}: ${figures.gamesPerSecond} games a CPU-second (${figures.rounds.join(', ')}), of ${figures.inputsPerGame} inputs each`,
    `  an input ${figures.inputMicros} µs, a view ${figures.viewMicros} µs, an input and six views ${figures.roomMicros} µs`,
    `  a save ${figures.saveBytes} bytes, loaded in ${figures.loadMicros} µs; a view ${figures.viewBytes} bytes`,
    ...levels,
  ];
}

const seriesOf = (flags: string): Series => parseOptions(flags.split(' ')).series;

/** Returns the exit status. */
export async function bench(args: string[], print: (line: string) => void): Promise<number> {
  const options = optionsOf(args);
  if (!options) {
    print(USAGE);
    return 2;
  }
  const levels = BOT_LEVELS.map(({ id }) => id);
  const tables = options.tables.map(([, flags]) => seriesOf(flags));
  const runtime = await inWorkerd();
  const rates = await ratesOf(runtime, tables, options.games).finally(() => runtime.stop());
  const all: Record<string, Rate & Figures> = {};
  for (const [at, [name, flags]] of options.tables.entries()) {
    const rate = must(rates[at], 'a rate');
    const figures = { ...rate, ...measure(seriesOf(flags), options.games, levels) };
    for (const line of describe(name, figures)) print(line);
    all[name] = figures;
  }
  if (options.json) print(JSON.stringify(all));
  return 0;
}
