import { BOT_LEVELS, botInput } from '../../../engine';
import { fixtureOf } from '../../../tools/sim/fixture';
import { parseOptions } from '../../../tools/sim/options';

export const LEVELS = BOT_LEVELS.map(({ id }) => id);

/** This level and those above it. */
export const from = (lowest) => LEVELS.slice(LEVELS.indexOf(lowest));

export const choice = (t, seat, level, seed = 1) => botInput(t.state, seat, level, seed, t.entries);

/** The bot plays this seat, and the others pass, until `done`. Returns the bot's answers. */
export function botPlays(t, seat, level, done, seed = 1) {
  const answers = [];
  for (;;) {
    t.until(() => done(t) || t.pending.awaited.includes(seat));
    if (done(t)) return answers;
    const input = choice(t, seat, level, seed);
    answers.push(input.answer);
    t.send(input);
  }
}

export const movesOnce = (t, seat, level) =>
  botPlays(t, seat, level, () => t.state.table.phase !== 'movement');

/** A game of the simulator's, cut short after so many turns. */
export function shortGame(flags, game, turns) {
  const fixture = fixtureOf(parseOptions(flags.split(' ')).series, game);
  return { ...fixture, setup: { ...fixture.setup, turns } };
}
