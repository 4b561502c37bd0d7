import { expect, test } from 'vitest';
import { botsPlay } from '../../../support/play';
import { logged } from '../../../support/readings';
import { pausedScene } from '../../../support/scenes';
import { home, left, occupier, on, OPTIONS } from './support';

test('the Easy bot takes an empty homeworld, and ships on what it does not need there', () => {
  const t = botsPlay(home('movement', { emperor: on('carthag:11', 5), guild: left(0) }));
  expect(occupier(t, 'junction')).toBe('emperor');
  const later = botsPlay(home('movement', { emperor: on('junction', 8), guild: left(0) }));
  expect(logged(later, 'forces.shipped')[0].data.way).toBe('homeworlds.depart');
});

test('Easy bots offer an ally passage through Junction, and use it', () => {
  const seats = { fremen: { ally: 'guild' }, guild: {}, emperor: {} };
  const t = botsPlay(pausedScene('movement', seats, OPTIONS));
  expect(logged(t, 'forces.shipped')[0].data.way).toBe('homeworlds.passage');
});

test('the Easy bot sends out the Tleilaxu that it revives free', () => {
  const t = botsPlay(home('revival', { tleilaxu: left(12), guild: {} }));
  expect(logged(t, 'homeworlds.placed')).toHaveLength(1);
});
