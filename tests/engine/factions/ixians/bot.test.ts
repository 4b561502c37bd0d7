import { expect, test } from 'vitest';
import { MOBILE_STRONGHOLD } from '../../../../engine/data/board';
import { deck } from '../../../../engine/core/cards';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { botsPlay } from '../../../support/play';
import { logged } from '../../../support/readings';
import { ADVANCED, scene } from '../../../support/scenes';

test('the Easy bot buries a Worthless lot, and swaps away one that it holds', () => {
  const seats = { ixians: { hand: ['baliset'] }, guild: {} };
  const t = botsPlay(
    scene('bidding', seats, { ...ADVANCED, deck: ['shield', 'kulon', 'stunner'] }),
  );
  expect(t.look.read(deck).at(-1)).toBe('kulon');
  expect(logged(t, 'ixians.put-up', 'ixians')[0].data.card).toBe('baliset');
});

test('the Easy bot drives the stronghold to spice', () => {
  const seats = { ixians: { forces: { [MOBILE_STRONGHOLD]: 3 } }, guild: {} };
  const arrange = (g) => pointsAt.set(g, 'polar-sink');
  const t = botsPlay(scene('storm', seats, { arrange, spice: { 'hagga-basin:13': 6 } }));
  expect([pointsAt.get(t.look), t.spice('ixians')]).toEqual(['hagga-basin:13', 16]);
});
