// Whole games a second. They are timed before anything else has taught the compiler other habits.
import { must, range, sum } from '../../engine/kernel';
import { fixtureOf } from '../sim/fixture';
import type { Series } from '../sim/options';
import { play } from '../sim/play';
import { cpuSecondsSince } from '../sim/sim';

/** Games played first, for each that is timed. After 300 the compiler still takes a tenth of the CPU. */
const WARM_UP = 3;
/** A shared machine has slow spells, so the tables take turns and the middle round counts. */
const ROUNDS = 3;

export type Rate = { gamesPerSecond: number; rounds: number[]; inputsPerGame: number };

function timeGames(series: Series, from: number, count: number): { rate: number; inputs: number } {
  const start = process.cpuUsage();
  const inputs = range(from, from + count - 1).map((game) => {
    const played = play(fixtureOf(series, game));
    if (played.failure) throw new Error(played.failure);
    return played.inputs;
  });
  const rate = Number((count / cpuSecondsSince(start)).toFixed(2));
  return { rate, inputs: Math.round(sum(inputs) / count) };
}

/** Each round plays the same games. */
export function ratesOf(tables: readonly Series[], games: number): Rate[] {
  for (const series of tables) timeGames(series, games, WARM_UP * games);
  const timed = range(1, ROUNDS).map(() => tables.map((series) => timeGames(series, 0, games)));
  return tables.map((_, at) => {
    const own = timed.map((round) => must(round[at], 'a table'));
    const middle = own.toSorted((a, b) => a.rate - b.rate)[Math.floor(ROUNDS / 2)];
    const { rate, inputs } = must(middle, 'a round');
    return { gamesPerSecond: rate, rounds: own.map((round) => round.rate), inputsPerGame: inputs };
  });
}
