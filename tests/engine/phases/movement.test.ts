import { expect, test } from 'vitest';
import { table } from '../../support/table';

const movement = (seats, more = {}) => table({ phase: 'movement', seats, ...more }).passAll();
const ship = (to, count, more = {}) => ({ do: 'ship', to, count, ...more });
const move = (from, to, more = {}) => ({ do: 'move', from, to, ...more });
const reach = (t, seat, from) => t.options(seat, 'to', { do: 'move', from });

test('SHIP-1 ORD-24: the look, then arms, then turns in storm order', () => {
  const forces = { 'carthag:11': 1 };
  const t = table({
    mode: 'advanced',
    phase: 'movement',
    seats: { emperor: { forces, hand: ['karama'] }, atreides: {}, 'bene-gesserit': {} },
  });
  expect(t.pending.rule).toBe('ATR-6');
  const movers = [];
  t.until(({ pending, state }) => {
    if (pending.kind === 'movement.turn') movers.push(...pending.awaited);
    return state.table.phase !== 'movement';
  });
  expect(movers).toEqual(['emperor', 'atreides', 'bene-gesserit']);
});

test('SHIP-2 SHIP-3 SHIP-4: one shipment, then one move, and the turn ends when its player says', () => {
  const t = movement({
    emperor: { hand: ['kulon'] },
    harkonnen: { forces: { 'polar-sink': 1 }, hand: ['hajr'] },
  });
  t.refused('harkonnen', ship('carthag:11', 1));
  t.answer('emperor', ship('sietch-tabr:14', 1)).refused('emperor', ship('sietch-tabr:14', 1));
  t.answer('emperor', move('sietch-tabr', 'plastic-basin:14')).refused(
    'emperor',
    move('plastic-basin', 'sietch-tabr:14'),
  );
  t.pass('emperor')
    .answer('harkonnen', move('polar-sink', 'arsunt:11'))
    .refused('harkonnen', ship('carthag:11', 1));
  expect(t.pending.awaited).toEqual(['harkonnen']);
});

test('SHIP-5 SHIP-6 SHIP-7 MOVE-15 SHIP-C1: a force costs 1 to a stronghold and 2 elsewhere', () => {
  const cost = (to) =>
    10 - movement({ emperor: {}, harkonnen: {} }).answer('emperor', ship(to, 5)).spice('emperor');
  expect(['carthag:11', 'hagga-basin:12', 'polar-sink'].map(cost)).toEqual([5, 10, 10]);
  const t = movement({ emperor: {}, guild: {} });
  expect(t.refused('emperor', ship('hagga-basin:12', 6)).rule).toBe('SHIP-7');
  t.answer('emperor', ship('carthag:11', 5));
  expect(t.log().map(({ text }) => text)).toEqual([
    'Emperor paid 5 spice to Guild for the shipment.',
    'Emperor shipped 5 forces to Carthag.',
  ]);
});

test('SHIP-8 SHIP-10 SHIP-11: a shipment lands outside the storm, among any number, and only from reserves', () => {
  const forces = { 'old-gap:9': 1 };
  const t = movement(
    {
      emperor: { circle: 11, forces: { 'polar-sink': 1 } },
      harkonnen: { forces },
      atreides: { forces },
    },
    { storm: 10 },
  );
  expect(t.refused('emperor', ship('old-gap:10', 1)).rule).toBe('STM-19');
  expect(t.options('emperor', 'do')).toEqual(['ship', 'move', 'pass']);
  expect(t.answer('emperor', ship('old-gap:9', 1)).reserves('emperor')).toBe(18);
});

test('MOVE-4 MOVE-5 MOVE-9 SHIP-C2: a force just shipped to a shared city gives ornithopters', () => {
  const t = movement({
    guild: { forces: { 'tueks-sietch:5': 5 } },
    atreides: { forces: { 'arrakeen:10': 1, 'pasty-mesa:7': 1 } },
  });
  expect(reach(t, 'guild', 'tueks-sietch')).not.toContain('imperial-basin:9');
  t.answer('guild', ship('arrakeen:10', 1)).answer(
    'guild',
    move('tueks-sietch', 'imperial-basin:9'),
  );
  expect(t.forces('guild', 'imperial-basin')).toBe(5);
});

test('SHIP-9 MOVE-10 SHIP-C3: a stronghold with two factions admits only those two', () => {
  const carthag = { forces: { 'carthag:11': 1 } };
  const t = movement({
    emperor: { forces: { 'tsimpo:11': 1, 'arrakeen:10': 1 } },
    atreides: carthag,
    harkonnen: carthag,
  });
  expect(t.refused('emperor', ship('carthag:11', 1)).rule).toBe('SHIP-9');
  t.refused('emperor', move('tsimpo', 'carthag:11'));
  expect(
    t.pass('emperor').answer('atreides', ship('carthag:11', 2)).forces('atreides', 'carthag'),
  ).toBe(3);
});

test('SHIP-13 ORD-4 ORD-25 ORD-26: the rate, the payment, the income, the landing, then the free force', () => {
  const t = movement({
    emperor: { ally: 'guild' },
    guild: {},
    'bene-gesserit': {},
    harkonnen: { hand: ['karama'] },
  });
  t.answer('emperor', ship('carthag:11', 4));
  const stages = [];
  t.until(({ pending }) => {
    stages.push([
      pending.rule,
      t.spice('emperor'),
      t.spice('guild'),
      t.forces('emperor', 'carthag'),
    ]);
    return pending.kind === 'movement.turn';
  });
  expect(stages).toEqual([
    [expect.stringMatching(/GLD-(14|21)/), 10, 5, 0],
    ['GLD-4', 8, 5, 0],
    ['BG-9', 8, 7, 4],
    ['SHIP-2', 8, 7, 4],
  ]);
});

test('MOVE-1 MOVE-2 MOVE-3 MOVE-6: one group, gathered from several sectors, goes one territory for nothing', () => {
  const t = movement({ emperor: { forces: { 'pasty-mesa:5': 2, 'pasty-mesa:8': 3 } }, guild: {} });
  t.refused('emperor', move('pasty-mesa', 'imperial-basin:9'));
  t.answer(
    'emperor',
    move('pasty-mesa', 'tueks-sietch:5', { 'count@pasty-mesa:5': 1, 'count@pasty-mesa:8': 3 }),
  );
  expect([
    t.forces('emperor', 'tueks-sietch'),
    t.forces('emperor', 'pasty-mesa:5'),
    t.spice('emperor'),
  ]).toEqual([4, 1, 10]);
});

test('MOVE-7 MOVE-8 MOVE-C1: no route starts in, crosses or ends in the storm', () => {
  const from = (cell) =>
    movement(
      { emperor: { circle: 11, forces: { [cell]: 1, 'polar-sink': 1 } }, guild: {} },
      { storm: 10 },
    );
  expect(reach(from('imperial-basin:11'), 'emperor', 'imperial-basin')).toContain('carthag:11');
  const cutOff = reach(from('imperial-basin:9'), 'emperor', 'imperial-basin');
  expect(cutOff.filter((cell) => /:1[01]$/.test(cell))).toEqual([]);
  expect(from('arrakeen:10').refused('emperor', move('arrakeen', 'old-gap:9')).rule).toBe('MOVE-8');
});

test('MOVE-C2: the range of a second move is judged afresh', () => {
  const t = movement({ harkonnen: { forces: { 'carthag:11': 4 }, hand: ['hajr'] }, guild: {} });
  t.answer('harkonnen', move('carthag', 'sietch-tabr:14'))
    .answer('harkonnen', { do: 'hajr' })
    .passAll();
  expect(reach(t, 'harkonnen', 'sietch-tabr')).toContain('plastic-basin:14');
  expect(reach(t, 'harkonnen', 'sietch-tabr')).not.toContain('hagga-basin:13');
});

test('MOVE-11 MOVE-12 ALLY-19 ALLY-20: a move may cross an ally, but end with it only in the Polar Sink', () => {
  const t = movement({
    emperor: { ally: 'guild', forces: { 'arrakeen:10': 1 } },
    guild: { forces: { 'imperial-basin:10': 1, 'polar-sink': 1 } },
    harkonnen: { forces: { 'polar-sink': 1 } },
  });
  expect(t.refused('emperor', move('arrakeen', 'imperial-basin:9')).rule).toBe('ALLY-20');
  expect(reach(t, 'emperor', 'arrakeen')).toContain('wind-pass:14');
  expect(reach(t, 'emperor', 'arrakeen')).not.toContain('the-great-flat:15');
  expect(
    t
      .answer('emperor', move('arrakeen', 'polar-sink'))
      .until('phase:storm')
      .forces('emperor', 'polar-sink'),
  ).toBe(1);
});

test('MOVE-13 MOVE-C3: a shift to the spice uses the move', () => {
  const t = movement(
    { atreides: { forces: { 'hagga-basin:12': 2 } }, guild: {} },
    { spice: { 'hagga-basin:13': 6 } },
  );
  expect(t.answer('atreides', move('hagga-basin', 'hagga-basin:13')).pending.awaited).toEqual([
    'guild',
  ]);
  expect(t.until('phase:storm').spice('atreides')).toBe(14);
});

test('MOVE-14: only the destination reacts to a move', () => {
  const seats = {
    emperor: { forces: { 'arrakeen:10': 1 } },
    'bene-gesserit': { forces: { 'imperial-basin:10': 1 } },
  };
  const asked = (to) =>
    movement(seats, { mode: 'advanced' }).answer('emperor', move('arrakeen', to)).pending.rule;
  expect([asked('imperial-basin:10'), asked('carthag:11')]).toEqual(['BG-38', 'SHIP-2']);
});

test('RCC-40: a paused turn keeps its boons through the turns that go before it', () => {
  const t = movement({
    choam: { hand: ['kulon', 'juice-of-sapho'], forces: { 'tueks-sietch:5': 1 } },
    richese: {},
  });
  t.answer('choam', { do: 'choam.kulon' })
    .passAll()
    .act('choam', 'juice-of-sapho', { place: 'last' })
    .pass('richese')
    .until('movement.turn');
  expect(reach(t, 'choam', 'tueks-sietch')).toContain('shield-wall:8');
});
