// Every figure is CPU time, which other work on the machine disturbs less than it does the clock.
import {
  apply,
  createGame,
  type Input,
  load,
  type LogEntry,
  type State,
  tableView,
} from '../../engine';
import { inputBy, strategyOf } from '../../engine/bots';
import { clone, range, sum } from '../../engine/kernel';
import { applyInput } from '../../engine/kernel/input';
import { tableViewIn } from '../../engine/view/table';
import { worldOf } from '../../engine/world';
import { fixtureOf } from '../sim/fixture';
import { parseOptions, type Series } from '../sim/options';
import { play } from '../sim/play';
import { cpuSecondsSince } from '../sim/sim';

export const TABLES = {
  basic: '--mode basic --factions atreides,bene-gesserit,emperor,fremen,guild,harkonnen',
  advanced: '--mode advanced --factions atreides,bene-gesserit,emperor,fremen,guild,harkonnen',
  everything: '--mode advanced --cards all --modules all',
};

export type Figures = {
  gamesPerSecond: number;
  inputsPerGame: number;
  /** Through `apply`, which copies the state. */
  inputMicros: number;
  viewMicros: number;
  /** One input and a view for each of six seats, through whole games as a room follows them. */
  roomMicros: number;
  /** From text: parsing, the format's check and the invariants. */
  loadMicros: number;
  saveBytes: number;
  viewBytes: number;
  decisionMicros: Record<string, { mean: number; slowest: number }>;
};

/** A moment of a real game, and the input that came next. */
type Sample = { state: State; input: Input; log: LogEntry[] };

/** Not a multiple of the six passes of a window, so that every kind of input is sampled. */
const SAMPLE_EVERY = 7;
const REPEATS = 3;

function cpuSeconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  return cpuSecondsSince(start);
}

const mean = (numbers: readonly number[]): number => Math.round(sum(numbers) / numbers.length);

function microsEach<T>(items: readonly T[], work: (item: T) => unknown): number {
  items.forEach(work);
  const seconds = cpuSeconds(() => range(1, REPEATS).forEach(() => items.forEach(work)));
  return Math.round((seconds * 1e6) / (REPEATS * items.length));
}

function playGames(series: Series, from: number, count: number): number {
  const inputs = range(from, from + count - 1).map((game) => {
    const played = play(fixtureOf(series, game));
    if (played.failure) throw new Error(played.failure);
    return played.inputs;
  });
  return mean(inputs);
}

function samplesOf(series: Series, games: number): Sample[] {
  const samples: Sample[] = [];
  let inputs = 0;
  for (const game of range(0, games - 1)) {
    const log: LogEntry[] = [];
    play(fixtureOf(series, game), {
      watchers: [
        {
          before({ state }, input) {
            if (inputs++ % SAMPLE_EVERY === 0)
              samples.push({ state: clone(state), input, log: [...log] });
          },
          after: (_, entries) => void log.push(...entries),
        },
      ],
    });
  }
  return samples;
}

function roomMicros(series: Series, games: number): number {
  const records = range(0, games - 1).map((game) => {
    const fixture = fixtureOf(series, game);
    const inputs: Input[] = [];
    play(fixture, { watchers: [{ before: (_, input) => void inputs.push(input) }] });
    return { start: createGame(fixture.setup).state, inputs };
  });
  const micros = microsEach(records, ({ start, inputs }) => {
    const world = worldOf(start);
    for (const input of inputs) {
      if (!applyInput(world, input).ok) throw new Error('A game did not replay');
      for (const seat of start.config.seats) tableViewIn(world, seat, {});
    }
  });
  return Math.round(micros / mean(records.map(({ inputs }) => inputs.length)));
}

function decisionTimes(
  samples: readonly Sample[],
  level: string,
): { mean: number; slowest: number } {
  const decide = ({ state, input, log }: Sample): unknown =>
    inputBy(strategyOf(level), worldOf(state), input.seat, 1, log);
  const usual = microsEach(samples, decide);
  // The best of a few tries leaves out a collection of garbage that happened to fall in one.
  const times = samples.map((sample) =>
    Math.min(...range(1, REPEATS).map(() => cpuSeconds(() => void decide(sample)))),
  );
  return { mean: usual, slowest: Math.round(Math.max(...times) * 1e6) };
}

/** Plays as many games again first, to warm up. */
export function measure(flags: string, games: number, levels: readonly string[]): Figures {
  const { series } = parseOptions(flags.split(' '));
  let inputsPerGame = playGames(series, games, games);
  const seconds = cpuSeconds(() => (inputsPerGame = playGames(series, 0, games)));

  const samples = samplesOf(series, Math.ceil(games / 10));
  const saves = samples.map(({ state }) => JSON.stringify(state));
  const viewOf = ({ state, input }: Sample): unknown => tableView(state, input.seat);
  return {
    gamesPerSecond: Number((games / seconds).toFixed(2)),
    inputsPerGame,
    inputMicros: microsEach(samples, ({ state, input }) => apply(state, input)),
    viewMicros: microsEach(samples, viewOf),
    roomMicros: roomMicros(series, Math.ceil(games / 10)),
    loadMicros: microsEach(saves, (save) => load(JSON.parse(save))),
    saveBytes: mean(saves.map((save) => Buffer.byteLength(save))),
    viewBytes: mean(samples.map((sample) => Buffer.byteLength(JSON.stringify(viewOf(sample))))),
    decisionMicros: Object.fromEntries(levels.map((id) => [id, decisionTimes(samples, id)])),
  };
}
