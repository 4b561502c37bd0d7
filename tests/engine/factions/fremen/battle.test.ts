import { expect, test } from 'vitest';
import { winner } from '../../../support/battles';
import { cancel } from '../../../support/play';
import { battle, fight } from '../../phases/battle/support';

const PLAN = { leader: 'stilgar', weapon: 'none', defense: 'none' };

function clash(spice = 0, hand = ['karama']) {
  return battle(
    { fremen: { here: { ordinary: 3, elite: 2 }, spice }, emperor: { here: 1, hand } },
    { mode: 'advanced' },
  );
}

const dials = (t) => t.until('battle.plan').options('fremen', 'dial', PLAN);

test('FRE-C5 FRE-33 FRE-35: Fedaykin count double, and nobody needs spice', () => {
  const t = clash();
  expect(dials(t)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  fight(t, { fremen: { ...PLAN, dial: 4 }, emperor: { leader: 'bashar' } });
  expect(winner(t)).toBe('fremen');
  expect(t.options('fremen', 'elite')).toEqual([1, 2]);
  t.answer('fremen', { elite: 1, ordinary: 2 });
  expect([t.tanks('fremen'), t.tanks('fremen', 'elite')]).toEqual([3, 1]);

  expect(dials(cancel(clash(), 'emperor', 'fremen.free-support')).at(-1)).toBe(3.5);
  expect(dials(cancel(clash(), 'emperor', 'fremen.fedaykin')).at(-1)).toBe(5);
});

test('FRE-35: without free support they pay like anyone', () => {
  const t = cancel(clash(5), 'emperor', 'fremen.free-support');
  fight(t, { fremen: { ...PLAN, dial: 7 }, emperor: { leader: 'bashar' } });
  expect(t.log().find(({ type }) => type === 'spice.paid').text).toMatch(/Fremen paid 5 spice/);
});

test('FRE-36: it takes two Karamas to cancel both', () => {
  const t = clash(0, ['karama', 'karama'])
    .until('fremen.fedaykin')
    .react('emperor', 'karama.cancel');
  expect(dials(cancel(t, 'emperor', 'fremen.free-support')).at(-1)).toBe(2.5);
});
