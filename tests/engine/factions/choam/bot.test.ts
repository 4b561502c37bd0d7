import { expect, test } from 'vitest';
import { phaseClosing } from '../../../../engine/phases/phase';
import { botsPlay } from '../../../support/play';
import { pausedScene, scene } from '../../../support/scenes';
import { table } from '../../../support/table';

test('the Easy bot sells, and trades for its ally’s Worthless card', () => {
  const seats = {
    choam: { hand: ['hajr', 'kulon'] },
    guild: { ally: 'choam', hand: ['baliset'] },
    emperor: {},
  };
  const t = botsPlay(table({ phase: 'bidding', seats }, phaseClosing.emit('bidding')));
  expect([t.spice('choam'), t.hand('choam'), t.hand('guild')]).toEqual([4, ['baliset'], ['hajr']]);
});

const EFFECTS = [
  ['la-la-la', 'revival', {}, { tanks: 3 }],
  ['jubba-cloak', 'storm', { forces: { 'cielago-south:2': 3 } }, {}],
  ['kulon', 'movement', { spice: 0, forces: { 'hagga-basin:13': 3 } }, {}],
  ['trip-to-gamont', 'mentat', {}, { forces: { 'carthag:11': 1 } }],
];

test.each(EFFECTS)('the Easy bot uses %s', (card, phase, choam, atreides) => {
  const t = botsPlay(pausedScene(phase, { choam: { hand: [card], ...choam }, atreides }));
  expect(t.discards).toEqual([card]);
});

test('the Easy bot answers a move with Baliset, and a Karama with Kull Wahad', () => {
  const choam = { forces: { 'hagga-basin:13': 1 }, hand: ['baliset', 'kull-wahad'] };
  const moved = scene('movement', { emperor: { forces: { 'polar-sink': 2 } }, choam });
  expect(botsPlay(moved.answer('emperor', { do: 'move', to: 'hagga-basin:13' })).discards).toEqual([
    'baliset',
  ]);
  const cancelled = scene('charity', { emperor: { hand: ['karama'] }, choam });
  expect(botsPlay(cancelled.react('emperor', 'karama.cancel')).discards).toEqual(['kull-wahad']);
});
