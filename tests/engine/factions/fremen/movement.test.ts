import { expect, test } from 'vitest';
import { territoryOf } from '../../../../engine/data/board';
import { cancel } from '../../../support/play';
import { barredBy, logged } from '../../../support/readings';
import { onePhase } from '../../../support/scenes';

const ARRIVE = { do: 'fremen.arrive' };
const KARAMA = { hand: ['karama'] };

/** The Fremen go first, wherever the storm is. */
function turn(fremen = {}, others = { emperor: KARAMA }, more = {}) {
  const arrange = (g) => (g.table.order = ['fremen', ...Object.keys(others)]);
  return onePhase('movement', { fremen, ...others }, { arrange, ...more }).until('movement.turn');
}

test('FRE-4 FRE-5 FRE-6: reserves arrive for nothing near The Great Flat, and cannot be shipped', () => {
  const t = turn({ spice: 0 });
  t.refused('fremen', { do: 'ship', to: 'polar-sink', count: 1 });
  const territories = new Set(t.options('fremen', 'to', ARRIVE).map(territoryOf));
  expect([...territories].map(String).sort().join(' ')).toBe(
    'bight-of-the-cliff broken-land cielago-west false-wall-west funeral-plain habbanya-erg ' +
      'hagga-basin plastic-basin polar-sink rock-outcroppings sietch-tabr the-great-flat ' +
      'the-greater-flat tsimpo wind-pass wind-pass-north',
  );
  t.answer('fremen', { ...ARRIVE, to: 'tsimpo:12', count: 20 });
  expect(t.pending.kind).toBe('movement.turn');
  expect(t.forces('fremen', 'tsimpo:12')).toBe(20);
});

test('FRE-5 FRE-7: the storm and capacity matter only at the destination', () => {
  const there = { forces: { 'sietch-tabr:14': 1 } };
  const t = turn({}, { emperor: there, harkonnen: there }, { storm: 15 });
  expect(barredBy(t, 'fremen', ARRIVE, 'to', 'the-great-flat:15')).toBe('STM-19');
  expect(barredBy(t, 'fremen', ARRIVE, 'to', 'sietch-tabr:14')).toBe('SHIP-9');
  t.answer('fremen', { ...ARRIVE, to: 'tsimpo:12', count: 2 });
  expect(t.forces('fremen', 'tsimpo')).toBe(2);
});

test('FRE-8 GLD-31: the arrival pays nobody, brings no free force and cannot be stopped', () => {
  const t = turn({}, { guild: KARAMA, 'bene-gesserit': {} }, { mode: 'advanced' });
  t.answer('fremen', { ...ARRIVE, to: 'tsimpo:12', count: 2 });
  expect(t.pending.kind).toBe('movement.turn');
  expect([t.forces('fremen', 'tsimpo'), t.spice('guild'), t.spice('fremen')]).toEqual([2, 5, 3]);
});

test('FRE-C1 FRE-9: arriving and moving two territories, or one after a Karama', () => {
  const march = { do: 'move', from: 'false-wall-west', count: 6 };
  const start = () =>
    turn()
      .answer('fremen', { ...ARRIVE, to: 'false-wall-west:17', count: 6 })
      .answer('fremen', { ...march, to: 'habbanya-sietch:17' });
  expect(start().passAll().forces('fremen', 'habbanya-sietch')).toBe(6);

  const t = cancel(start(), 'emperor', 'fremen.range');
  expect(t.forces('fremen', 'false-wall-west')).toBe(6);
  t.refused('fremen', { ...march, to: 'habbanya-sietch:17' });
  t.answer('fremen', { ...march, to: 'habbanya-ridge-flat:17' });
  expect(t.forces('fremen', 'habbanya-ridge-flat')).toBe(6);
});

test('FRE-9: an extra move has its full range after a Karama', () => {
  const t = turn({ forces: { 'red-chasm:7': 2 }, hand: ['hajr'] });
  t.answer('fremen', { do: 'move', from: 'red-chasm', to: 'shield-wall:8' });
  cancel(t, 'emperor', 'fremen.range').answer('fremen', {
    do: 'move',
    from: 'red-chasm',
    to: 'pasty-mesa:7',
  });
  t.answer('fremen', { do: 'hajr' })
    .answer('fremen', { do: 'move', from: 'pasty-mesa', to: 'imperial-basin:9' })
    .passAll();
  expect(t.forces('fremen', 'imperial-basin')).toBe(2);
});

test('FRE-10: ornithopters give three territories, with nothing to cancel', () => {
  const t = turn({ forces: { 'arrakeen:10': 2 } });
  t.refused('fremen', { do: 'move', from: 'arrakeen', to: 'red-chasm:7' });
  t.answer('fremen', { do: 'move', from: 'arrakeen', to: 'pasty-mesa:7' });
  expect(t.pending.kind).not.toBe('power');
  expect(t.forces('fremen', 'pasty-mesa')).toBe(2);
});

const underStorm = () =>
  turn({ forces: { 'sietch-tabr:14': 4, 'tsimpo:13': 1 } }, undefined, {
    mode: 'advanced',
    storm: 14,
  });

test('FRE-C4 FRE-30 FRE-31: half of those who arrive in the storm die, even in a sietch', () => {
  const t = underStorm();
  const arrival = { ...ARRIVE, to: 'sietch-tabr:14', elite: 0, count: 5 };
  expect(t.form('fremen', arrival).notes).toContainEqual(
    expect.objectContaining({ warning: true, text: 'The storm will kill 3 of these 5.' }),
  );
  t.answer('fremen', arrival).passAll();
  expect([t.forces('fremen', 'sietch-tabr'), t.tanks('fremen')]).toEqual([6, 3]);
  t.refused('fremen', { do: 'move', from: 'tsimpo', to: 'plastic-basin:14' });
});

test('FRE-30: the sector in storm is marked as a risk before it is picked', () => {
  const to = underStorm()
    .form('fremen', ARRIVE)
    .fields.find(({ name }) => name === 'to');
  const ruleAt = (cell) => to.options.find(({ value }) => value === cell).warning?.rule;
  expect(ruleAt('sietch-tabr:14')).toBe('FRE-30');
  expect(ruleAt('the-great-flat:15')).not.toBe('FRE-30');
});

test('FRE-30: after a Karama nothing arrives, and they may go outside the storm', () => {
  const t = underStorm().answer('fremen', { ...ARRIVE, to: 'sietch-tabr:14', count: 5 });
  cancel(t, 'emperor', 'fremen.into-storm');
  expect(t.forces('fremen', 'sietch-tabr')).toBe(4);
  t.refused('fremen', { ...ARRIVE, to: 'wind-pass:14', count: 5 });
  t.answer('fremen', { ...ARRIVE, to: 'wind-pass:15', count: 5 }).passAll();
  expect(logged(t, 'forces.shipped')).toHaveLength(1);
  expect(t.forces('fremen', 'wind-pass')).toBe(5);
});
