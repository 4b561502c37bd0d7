// Self-play that climbs: every seat has each weight raised or lowered at random, the deal is played
// again the other way round, and each weight then moves a little towards whichever did better.
import { strategyOf } from '../../engine/bots';
import { byTactics } from '../../engine/bots/by-tactics';
import { HARD_WEIGHTS, hardTactics } from '../../engine/bots/hard';
import { MEDIUM_WEIGHTS, mediumTactics } from '../../engine/bots/medium';
import type { Weights } from '../../engine/bots/medium/temper';
import type { Strategy } from '../../engine/bots/strategy';
import { PLUGINS } from '../../engine/catalogue';
import { type Action, type Hook, must, type Seat, type State, sum } from '../../engine/kernel';
import { indexHooks } from '../../engine/kernel/hooks';
import { World } from '../../engine/kernel/world';
import { nextRandom, seeded } from '../../engine/kernel/random';
import { type Fixture, fixtureOf } from '../sim/fixture';
import type { Series } from '../sim/options';
import { play } from '../sim/play';
import { estimate } from '../sim/tally';

/** What a weight is multiplied or divided by in a trial. */
const STEP = 1.7;
/** How far its logarithm moves for one whole win. Chance alone moves it by a fifth in 1,000 deals. */
const RATE = 0.008;

export const TUNABLE = new Map([
  ['medium', { weights: MEDIUM_WEIGHTS, tactics: mediumTactics }],
  ['hard', { weights: HARD_WEIGHTS, tactics: hardTactics }],
]);

type Name = keyof Weights;

/** One deal: for each weight, the wins of the seats that had it raised, less those that had it lowered. */
export type Trial = Record<Name, number>;

const eachWeight = (weights: Weights, value: (name: Name) => number): Weights =>
  Object.fromEntries(
    (Object.keys(weights) as Name[]).map((name) => [name, value(name)]),
  ) as Weights;

function opensWindows({ topic, body }: Hook): boolean {
  if (topic === 'menu:any-time') return (body as Action).pauses !== undefined;
  return ['menu:power', 'menu:card.play', 'menu:pause'].includes(topic);
}

const QUIET_PLUGINS = PLUGINS.map((plugin) => ({
  ...plugin,
  hooks: plugin.hooks.filter((hook) => !opensWindows(hook)),
}));

/** Most inputs are passes in windows, and no weight bears on those. */
function withoutWindows(state: State): World {
  return new World(state, indexHooks(QUIET_PLUGINS, state.config));
}

/** Each seat's share of the win. A seat without a strategy here plays at its own level. */
function sharesIn(fixture: Fixture, strategies: Map<Seat, Strategy>): (seat: Seat) => number {
  const levels = Object.fromEntries(fixture.setup.factions.map((seat) => [seat, seat]));
  const strategyFor = (seat: Seat): Strategy =>
    strategies.get(seat) ?? strategyOf(must(fixture.levels[seat], 'a level'));
  const { won, failure } = play({ ...fixture, levels }, { join: withoutWindows, strategyFor });
  if (!won) throw new Error(failure);
  return (seat) => (won.winners.includes(seat) ? 1 / won.winners.length : 0);
}

/** Only the seats that the series deals to `level` are varied, around `weights`. */
export function trialOf(level: string, weights: Weights, series: Series, deal: number): Trial {
  const { tactics } = must(TUNABLE.get(level), 'a level with weights');
  const fixture = fixtureOf(series, deal * series.levels.length + (deal % series.levels.length));
  const dice = seeded(fixture.botSeed + 1);
  const seats = fixture.setup.factions
    .filter((seat) => fixture.levels[seat] === level)
    .map((seat) => ({ seat, signs: eachWeight(weights, () => (nextRandom(dice) < 0.5 ? -1 : 1)) }));
  const sharesWith = (step: number): ((seat: Seat) => number) => {
    const strategies = seats.map(({ seat, signs }) => {
      const varied = eachWeight(weights, (name) => weights[name] * step ** signs[name]);
      return [seat, byTactics(tactics(varied))] as const;
    });
    return sharesIn(fixture, new Map(strategies));
  };
  const [forth, back] = [sharesWith(STEP), sharesWith(1 / STEP)];
  return eachWeight(weights, (name) =>
    sum(seats.map(({ seat, signs }) => signs[name] * (forth(seat) - back(seat)))),
  );
}

export function climbed(weights: Weights, trial: Trial): Weights {
  return eachWeight(weights, (name) => weights[name] * Math.exp(RATE * trial[name]));
}

/** For each weight: where it began and where it is, and the wins that raising it gained in 100 deals. */
export function findings(start: Weights, trials: readonly Trial[]): string[] {
  const end = trials.reduce(climbed, start);
  return (Object.keys(start) as Name[]).map((name) => {
    const { mean, margin } = estimate(trials.map((trial) => 100 * trial[name]));
    const moved = `${start[name].toPrecision(2)} → ${end[name].toPrecision(2)}`;
    const gained = `${mean.toFixed(1).padStart(6)} ± ${margin.toFixed(1)}`;
    return `${name.padEnd(14)}${moved.padEnd(16)}${gained}${Math.abs(mean) > margin ? ' *' : ''}`;
  });
}
