import { expect, test } from 'vitest';
import { advisors } from '../../../engine/factions/bene-gesserit/advisors';
import { prediction } from '../../../engine/factions/bene-gesserit/prediction';
import { pointsAt } from '../../../engine/factions/ixians/stronghold';
import { table } from '../../support/table';

const CELLS = {
  arrakeen: 'arrakeen:10',
  carthag: 'carthag:11',
  tabr: 'sietch-tabr:14',
  habbanya: 'habbanya-sietch:17',
  tuek: 'tueks-sietch:5',
};
const holding = (...names) => ({
  forces: Object.fromEntries(names.map((name) => [CELLS[name], 1])),
});
const THREE = holding('arrakeen', 'carthag', 'tuek');

function winners(seats, more = {}) {
  const t = table({ phase: 'mentat', seats, ...more });
  const { turn } = { turn: 2, ...more };
  return (
    t.until(({ result, state }) => result || state.table.turn > turn).result?.winners.toSorted() ??
    null
  );
}

test('WIN-3 WIN-6 WIN-7 WIN-C1: three strongholds win, or four with two players', () => {
  expect(winners({ atreides: THREE, guild: {}, emperor: {}, harkonnen: {} })).toEqual(['atreides']);
  expect(winners({ atreides: THREE, guild: {} })).toBeNull();
  expect(winners({ atreides: holding('arrakeen', 'carthag', 'tuek', 'tabr'), guild: {} })).toEqual([
    'atreides',
  ]);
});

test('WIN-2: victory is checked only in the Mentat Pause, from turn 1', () => {
  const t = table({
    turn: 1,
    phase: 'bidding',
    seats: { atreides: THREE, guild: {}, emperor: {} },
  }).until('movement.turn');
  expect(t.result).toBeNull();
  expect(t.until(({ result }) => result).state.table).toMatchObject({ turn: 1, phase: 'mentat' });
});

test('WIN-8 WIN-9 ALLY-9 WIN-C2: allies need four between them, and win together', () => {
  const allied = (guild) => winners({ atreides: { ...THREE, ally: 'guild' }, guild, emperor: {} });
  expect([allied({}), allied(holding('tuek')), allied(holding('tabr'))]).toEqual([
    null,
    null,
    ['atreides', 'guild'],
  ]);
});

test('WIN-5: a stronghold under the storm counts for a sole occupant, and for neither of two', () => {
  const underStorm = (emperor) => winners({ harkonnen: THREE, emperor, guild: {} }, { storm: 10 });
  expect([underStorm({}), underStorm(holding('arrakeen'))]).toEqual([['harkonnen'], null]);
});

test('WIN-12 WIN-13 WIN-19 ORD-42 WIN-C5: after turn 10 the Fremen come first, then the Guild, even with no forces', () => {
  const last = (emperor, guild = holding('tuek')) =>
    winners({ fremen: holding('tabr'), guild, emperor }, { turn: 10 });
  expect([last({}), last(holding('habbanya')), last(holding('habbanya'), { tanks: 20 })]).toEqual([
    ['fremen'],
    ['guild'],
    ['guild'],
  ]);
});

test('WIN-14: with no Guild the Fremen win with their ally, condition or not', () => {
  expect(
    winners({ fremen: { ally: 'atreides' }, atreides: {}, emperor: holding('tabr') }, { turn: 10 }),
  ).toEqual(['atreides', 'fremen']);
});

test('WIN-15 WIN-16 WIN-C6: otherwise all tied for the most strongholds win, each counting its own', () => {
  const seats = {
    atreides: holding('arrakeen', 'tabr'),
    harkonnen: holding('carthag', 'tuek'),
    emperor: holding('habbanya'),
  };
  expect(winners(seats, { turn: 10 })).toEqual(['atreides', 'harkonnen']);
  expect(
    winners({ ...seats, emperor: { ...seats.emperor, ally: 'atreides' } }, { turn: 10 }),
  ).toEqual(['atreides', 'harkonnen']);
});

const predicting = (faction, turn) => (g) => g.write(prediction, { faction, turn });

test('WIN-4 SET-11 WIN-C3: a rival contests a stronghold, and an advisor does not', () => {
  const seats = {
    harkonnen: holding('carthag', 'tabr', 'arrakeen'),
    'bene-gesserit': holding('arrakeen'),
    guild: {},
  };
  const more = { mode: 'advanced', storm: 10 };
  expect(winners(seats, more)).toBeNull();
  expect(winners(seats, { ...more, arrange: (g) => advisors.add(g, 'arrakeen') })).toEqual([
    'harkonnen',
  ]);
});

test('WIN-11 ORD-41 WIN-C4: a prediction of the faction and the turn takes the win', () => {
  const seats = {
    emperor: { ...THREE, ally: 'fremen' },
    fremen: holding('tabr'),
    'bene-gesserit': {},
  };
  const predicted = (turn) => winners(seats, { turn: 6, arrange: predicting('emperor', turn) });
  expect([5, 6, 7].map(predicted)).toEqual([
    ['emperor', 'fremen'],
    ['bene-gesserit'],
    ['emperor', 'fremen'],
  ]);
});

test("WIN-17: a prediction takes a win by most strongholds, but not the Guild's", () => {
  const predicted = (faction) =>
    winners(
      { [faction]: holding('tuek'), harkonnen: {}, 'bene-gesserit': {} },
      { turn: 10, arrange: predicting(faction, 10) },
    );
  expect([predicted('emperor'), predicted('guild')]).toEqual([['bene-gesserit'], ['guild']]);
});

test('WIN-10: two sides that qualify at the same check both win', () => {
  const ixians = {
    forces: { ...holding('tabr', 'habbanya').forces, 'hidden-mobile-stronghold': 1 },
  };
  expect(
    winners(
      { atreides: THREE, ixians, guild: {} },
      { arrange: (g) => pointsAt.set(g, 'polar-sink') },
    ),
  ).toEqual(['atreides', 'ixians']);
});
