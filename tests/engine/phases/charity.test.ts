import { expect, test } from 'vitest';
import { waitingSpice } from '../../../engine/core/spice';
import { table } from '../../support/table';

const CLAIM = { do: 'yes' };

test('CHA-1 CHA-4 CHA-5 CHA-6 CHA-C1: the poor are brought up to 2, all at once, from turn 1', () => {
  const t = table({
    turn: 1,
    phase: 'charity',
    seats: { atreides: { spice: 0 }, fremen: { spice: 1 }, guild: { spice: 2 } },
  });
  expect(t.pending.seats).toEqual(['atreides', 'fremen', 'guild']);
  expect(t.refused('guild', CLAIM).rule).toBe('CHA-1');
  t.answer('fremen', CLAIM).pass('guild').answer('atreides', CLAIM);
  expect(['atreides', 'fremen', 'guild'].map((seat) => t.spice(seat))).toEqual([2, 2, 2]);
  expect(
    t
      .log()
      .filter(({ rule }) => rule === 'CHA-1')
      .map(({ data }) => data.amount),
  ).toEqual([2, 1]);
});

test('CHA-2 CHA-C2: a claim is made once, whatever is then spent', () => {
  const t = table({
    mode: 'advanced',
    phase: 'charity',
    seats: { harkonnen: { spice: 0 }, emperor: {} },
  });
  t.answer('harkonnen', CLAIM).act('harkonnen', 'bribe', { to: 'emperor', amount: 2 });
  expect(t.refused('harkonnen', CLAIM).code).toBe('not-asked');
  expect(t.pass('emperor').spice('harkonnen')).toBe(0);
});

test('CHA-3 CHA-9 CHA-C3: spice in front of the shield does not count, and Karama gets no chance', () => {
  const t = table({
    phase: 'charity',
    seats: { guild: { spice: 1 }, emperor: { hand: ['karama'] } },
    arrange: (g) => waitingSpice.set(g, 'guild', 6),
  });
  t.pass('emperor').answer('guild', CLAIM);
  expect([t.spice('guild'), t.pending.kind === 'power']).toEqual([2, false]);
});

test('CHA-7 CHA-C4: in Advanced each has one opportunity, in storm order', () => {
  const t = table({
    mode: 'advanced',
    phase: 'charity',
    seats: { fremen: { spice: 2 }, atreides: { spice: 0 } },
  });
  t.refused('atreides', CLAIM);
  t.pass('fremen').act('fremen', 'bribe', { to: 'atreides', amount: 2 }).refused('fremen', CLAIM);
  expect([t.answer('atreides', CLAIM).spice('atreides'), t.spice('fremen')]).toEqual([2, 0]);
});

test('CHA-8 ORD-17: a response is settled before the next opportunity, and does not use it', () => {
  const t = table({
    mode: 'advanced',
    phase: 'charity',
    seats: { 'bene-gesserit': { spice: 9 }, guild: { spice: 0, hand: ['karama'] } },
  });
  t.answer('bene-gesserit', CLAIM).react('guild', 'karama.cancel').answer('guild', CLAIM);
  expect([t.spice('bene-gesserit'), t.spice('guild')]).toEqual([9, 2]);
});
