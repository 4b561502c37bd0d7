import { expect, test } from 'vitest';
import { collectionPhase } from '../../../engine/phases/collection';
import { advisors } from '../../../engine/factions/bene-gesserit/advisors';
import { table } from '../../support/table';

function collect(seats, spice, more = {}) {
  const poor = Object.fromEntries(
    Object.entries(seats).map(([seat, place]) => [seat, { spice: 0, ...place }]),
  );
  return table(
    { seats: { ...poor, emperor: { spice: 0, ...seats.emperor } }, spice, ...more },
    collectionPhase.emit(),
  );
}

test('COL-2 COL-5 COL-6 COL-C1: each force carries 2, by itself and in public, and the rest stays', () => {
  const t = collect(
    { fremen: { forces: { 'the-great-flat:15': 3 } } },
    { 'the-great-flat:15': 10 },
  );
  expect([t.spice('fremen'), t.view(null).spice, t.log()[0].text]).toEqual([
    6,
    { 'the-great-flat:15': 4 },
    'Fremen gained 6 spice from The Great Flat.',
  ]);
});

test('COL-3 COL-8 COL-C2 ORD-38: a city raises that to 3, and in Advanced then pays 2', () => {
  const seats = { harkonnen: { forces: { 'broken-land:12': 3, 'carthag:11': 1 } } };
  const earned = (mode) =>
    collect(seats, { 'broken-land:12': 8 }, { mode })
      .log()
      .map(({ data }) => data.amount);
  expect([earned('basic'), earned('advanced')]).toEqual([[8], [8, 2]]);
});

test('COL-1 COL-C3: forces in another sector collect nothing', () => {
  expect(
    collect({ guild: { forces: { 'hagga-basin:12': 4 } } }, { 'hagga-basin:13': 6 }).spice('guild'),
  ).toBe(0);
});

test('COL-7: two factions on the same spice collect in storm order', () => {
  const forces = { 'old-gap:10': 2 };
  const t = collect({ guild: { forces }, atreides: { forces } }, { 'old-gap:10': 6 });
  expect([t.spice('guild'), t.spice('atreides')]).toEqual([4, 2]);
});

test('COL-9: stronghold income is paid in full to both occupants, even under the storm', () => {
  const forces = { 'arrakeen:10': 1 };
  const t = collect(
    { guild: { forces }, atreides: { forces } },
    {},
    { mode: 'advanced', storm: 10 },
  );
  expect([t.spice('guild'), t.spice('atreides')]).toEqual([2, 2]);
});

test('COL-C5: a winner who dialed every force collects nothing', () => {
  const forces = { 'cielago-south:2': 2 };
  const t = table({
    phase: 'battle',
    spice: { 'cielago-south:2': 12 },
    seats: { emperor: { forces }, guild: { forces } },
  }).until('battle.plan');
  t.answer('emperor', { leader: 'hasimir-fenring', dial: 2 })
    .answer('guild', { leader: 'soo-soo-sook' })
    .until('storm.dial');
  expect([t.spice('emperor'), t.view(null).spice]).toEqual([10, { 'cielago-south:2': 12 }]);
});

test('COL-4 COL-C4: an elite collects as one force, and an advisor gets nothing', () => {
  const t = collect(
    {
      atreides: { forces: { 'arrakeen:10': 1, 'tueks-sietch:5': 1, 'sietch-tabr:14': 1 } },
      'bene-gesserit': { forces: { 'arrakeen:10': 1, 'old-gap:10': 1 } },
      emperor: { forces: { 'old-gap:10': { elite: 1 } } },
    },
    { 'old-gap:10': 6 },
    {
      mode: 'advanced',
      arrange: (g) => ['arrakeen', 'old-gap'].forEach((place) => advisors.add(g, place)),
    },
  );
  expect(['atreides', 'bene-gesserit', 'emperor'].map((seat) => t.spice(seat))).toEqual([3, 0, 2]);
});
