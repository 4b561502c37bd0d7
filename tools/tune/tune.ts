// Self-play in which every seat has each weight raised or lowered at random. Comparing the seats
// that had it raised with those that had it lowered shows which way it should go.
import { byTactics } from '../../engine/bots/by-tactics';
import { HARD_WEIGHTS, hardTactics } from '../../engine/bots/hard';
import { MEDIUM_WEIGHTS, mediumTactics } from '../../engine/bots/medium';
import type { Weights } from '../../engine/bots/medium/temper';
import { PLUGINS } from '../../engine/catalogue';
import { type Action, type Hook, must, type State } from '../../engine/kernel';
import { indexHooks } from '../../engine/kernel/hooks';
import { World } from '../../engine/kernel/world';
import { nextRandom, seeded } from '../../engine/kernel/random';
import { fixtureOf } from '../sim/fixture';
import type { Series } from '../sim/options';
import { play } from '../sim/play';
import { estimate } from '../sim/tally';

const STEP = 1.6;

export const TUNABLE = new Map([
  ['medium', { weights: MEDIUM_WEIGHTS, tactics: mediumTactics }],
  ['hard', { weights: HARD_WEIGHTS, tactics: hardTactics }],
]);

/** One seat in one game: whether each weight was raised (1) or lowered (-1), and how it fared. */
export type Trial = { signs: Record<string, number>; gain: number };

function opensWindows({ topic, body }: Hook): boolean {
  if (topic === 'menu:any-time') return (body as Action).pauses !== undefined;
  return ['menu:power', 'menu:card.play', 'menu:pause'].includes(topic);
}

/** Most inputs are passes in windows, and no weight bears on those. Without them, twice the games. */
function withoutWindows(state: State): World {
  const plugins = PLUGINS.map((plugin) => ({
    ...plugin,
    hooks: plugin.hooks.filter((hook) => !opensWindows(hook)),
  }));
  return new World(state, indexHooks(plugins, state.config));
}

export function trialsOf(level: string, series: Series, game: number): Trial[] {
  const { weights, tactics } = must(TUNABLE.get(level), 'a level with weights');
  const fixture = fixtureOf(series, game);
  const dice = seeded(fixture.botSeed + 1);
  const seats = fixture.setup.factions.map((seat) => {
    const signs = Object.keys(weights).map(
      (name) => [name, nextRandom(dice) < 0.5 ? -1 : 1] as const,
    );
    const varied = signs.map(([name, sign]) => [
      name,
      weights[name as keyof Weights] * STEP ** sign,
    ]);
    const strategy = byTactics(tactics(Object.fromEntries(varied) as Weights));
    return { seat, signs: Object.fromEntries(signs), strategy };
  });
  const { won, failure } = play(
    { ...fixture, levels: Object.fromEntries(seats.map(({ seat }) => [seat, seat])) },
    {
      join: withoutWindows,
      strategyFor: (name) =>
        must(
          seats.find(({ seat }) => seat === name),
          'a seat',
        ).strategy,
    },
  );
  if (!won) throw new Error(failure);
  return seats.map(({ seat, signs }) => {
    const share = won.winners.includes(seat) ? 1 / won.winners.length : 0;
    return { signs, gain: share * seats.length - 1 };
  });
}

/** For each weight: by how much a seat's wins rise when it is raised, as a share of the average. */
export function findings(trials: readonly Trial[]): string[] {
  return Object.keys(trials[0]?.signs ?? {}).map((name) => {
    const { mean, margin } = estimate(trials.map(({ signs, gain }) => gain * (signs[name] ?? 0)));
    const verdict = Math.abs(mean) > margin ? (mean > 0 ? ': raise it' : ': lower it') : '';
    return `${name.padEnd(14)}${(100 * mean).toFixed(1).padStart(6)}% ± ${(100 * margin).toFixed(1)}${verdict}`;
  });
}
