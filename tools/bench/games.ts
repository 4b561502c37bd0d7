// Whole games a second, played as the simulator plays them.
import { must, range } from '../../engine/kernel';
import { fixtureOf } from '../sim/fixture';
import type { Series } from '../sim/options';
import type { Runtime } from '../sim/runtime';

/** Games played first, for each that is timed, so that the compiler has done most of its work. */
const WARM_UP = 3;
/** A shared machine has slow spells, so the tables take turns and the middle round counts. */
const ROUNDS = 3;

export type Rate = { gamesPerSecond: number; rounds: number[]; inputsPerGame: number };

type Round = { rate: number; inputs: number };

async function timeGames(
  runtime: Runtime,
  series: Series,
  from: number,
  count: number,
): Promise<Round> {
  const start = await runtime.cpuSeconds();
  let inputs = 0;
  for (const game of range(from, from + count - 1)) {
    const played = await runtime.play({ fixture: fixtureOf(series, game) });
    if (played.failure) throw new Error(played.failure);
    inputs += played.inputs;
  }
  const rate = count / ((await runtime.cpuSeconds()) - start);
  return { rate: Number(rate.toFixed(2)), inputs: Math.round(inputs / count) };
}

function rateOver(rounds: readonly Round[]): Rate {
  const middle = rounds.toSorted((a, b) => a.rate - b.rate)[Math.floor(ROUNDS / 2)];
  const { rate, inputs } = must(middle, 'a round');
  return { gamesPerSecond: rate, rounds: rounds.map((round) => round.rate), inputsPerGame: inputs };
}

/** Each round plays the same games. */
export async function ratesOf(
  runtime: Runtime,
  tables: readonly Series[],
  games: number,
): Promise<Rate[]> {
  for (const series of tables) await timeGames(runtime, series, games, WARM_UP * games);
  const timed = tables.map((series) => ({ series, rounds: [] as Round[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { series, rounds } of timed) rounds.push(await timeGames(runtime, series, 0, games));
  }
  return timed.map(({ rounds }) => rateOver(rounds));
}
