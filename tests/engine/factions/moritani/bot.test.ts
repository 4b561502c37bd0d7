import { expect, test } from 'vitest';
import { logged } from '../../../support/readings';
import { onePhase } from '../../../support/scenes';
import { playedByBots } from '../ecaz/support';
import { ambush, hideouts } from './support';

test('the Easy bot hides a token in a city', () => {
  const t = playedByBots(onePhase('mentat', { moritani: {}, guild: {} }));
  expect(['arrakeen', 'carthag']).toContain(hideouts(t)[0]);
});

test.each([
  ['atomics', 8, 'terror.aftermath'],
  ['robbery', 3, 'terror.robbed'],
  ['sabotage', 3, 'terror.card-given'],
  ['sneak-attack', 3, 'terror.attacked'],
])('the Easy bot uses %s against %i forces', (token, count, entry) => {
  const t = playedByBots(ambush(token, { emperor: {}, moritani: { hand: ['kulon'] } }, { count }));
  expect(logged(t, entry)).toHaveLength(1);
});

test('the Easy bot keeps Atomics for a large force', () => {
  const t = playedByBots(ambush('atomics', { emperor: {} }, { count: 1 }));
  expect(hideouts(t)).toEqual(['carthag']);
});
