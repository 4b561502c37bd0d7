import { expect, test } from 'vitest';
import { stormCard } from '../../../../engine/phases/storm';
import { cancel, finish } from '../../../support/play';
import { logged } from '../../../support/readings';
import { newGame, onePhase } from '../../../support/scenes';

function storm(forces, from = 6) {
  return onePhase(
    'storm',
    { fremen: { forces }, emperor: { hand: ['karama'] } },
    { mode: 'advanced', storm: from, arrange: (g) => g.write(stormCard, 2) },
  );
}

const CAUGHT = { 'red-chasm:7': { ordinary: 3, elite: 2 }, 'gara-kulon:8': 1 };

test('FRE-C3 FRE-27 FRE-28: half die in each sector, rounded up, and the Fremen choose which', () => {
  const t = storm(CAUGHT).until('fremen.storm-losses');
  t.refused('fremen', { elite: 1, count: 1 });
  finish(t.answer('fremen', { elite: 0, count: 3 }));
  expect([t.forces('fremen', 'red-chasm', 'elite'), t.tanks('fremen')]).toEqual([2, 4]);
  expect(t.forces('fremen', 'gara-kulon')).toBe(0);
});

test('FRE-28: two sectors of one territory are halved apart', () => {
  const t = finish(storm({ 'the-minor-erg:7': 3, 'the-minor-erg:8': 3 }));
  expect(t.forces('fremen', 'the-minor-erg')).toBe(2);
});

test('FRE-27: after a Karama they all die', () => {
  const t = finish(cancel(storm(CAUGHT), 'emperor', 'fremen.half-losses'));
  expect(t.tanks('fremen')).toBe(6);
});

test('FRE-29: survivors cannot move under the storm, and lose nothing as it leaves', () => {
  const forces = { 'red-chasm:7': 3 };
  expect(finish(storm(forces, 7)).forces('fremen', 'red-chasm')).toBe(3);
  const t = onePhase(
    'movement',
    { fremen: { forces, circle: 8 }, emperor: { circle: 11 } },
    { mode: 'advanced', storm: 7 },
  );
  expect(t.pending.awaited).toEqual(['fremen']);
  t.refused('fremen', { do: 'move', from: 'red-chasm', to: 'south-mesa:6' });
});

test('FRE-24: from turn 1 the Fremen alone see the next Storm Card', () => {
  const t = newGame(['fremen', 'emperor'], { mode: 'advanced' }).until('charity.claim');
  const sectors = t.look.read(stormCard);
  expect(logged(t, 'fremen.storm-seen', 'fremen')[0].data).toEqual({ sectors });
  expect(t.view('fremen').exhibits[0].label).toContain(`Next storm: ${sectors}`);
  expect(t.view('fremen').storm.next).toHaveLength(1);
  expect(t.view('emperor').storm.next).toHaveLength(6);
  expect(t.view('emperor').exhibits).toEqual([]);
  expect(logged(t, 'fremen.storm-seen', 'emperor')).toEqual([]);
});

test('FRE-24: Karama keeps the card from them', () => {
  const t = finish(cancel(storm({}), 'emperor', 'fremen.storm-card'));
  expect(t.view('fremen').storm.next).toHaveLength(6);
  expect(logged(t, 'fremen.storm-seen', 'fremen')).toEqual([]);
});

test('FRE-41: lone forces die with nothing to cancel', () => {
  const t = storm({ 'red-chasm:7': 1, 'gara-kulon:8': 1 }).passWindow();
  expect([t.pending.topic, t.tanks('fremen')]).toEqual(['fremen.storm-card', 2]);
});
