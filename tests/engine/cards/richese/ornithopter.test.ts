import { expect, test } from 'vitest';
import { at } from '../support';

const fly = (from, to, count) => ({ do: 'ornithopter.move', from, to, count });
const start = (seat, use, forces, hand = [], more = {}) =>
  at('movement', { [seat]: { hand: ['ornithopter', ...hand], forces }, richese: {} }, more).answer(
    seat,
    { do: 'ornithopter', use },
  );

test('RCC-52 RCC-53 one group flies three territories in place of the move, and not through the storm', () => {
  const t = start('emperor', 'far', { 'basin:9': 3 }).passAll();
  t.refused('emperor', fly('basin', 'sietch-tabr:14', 3));
  t.answer('emperor', fly('basin', 'carthag:11', 3)).passAll();
  expect([t.forces('emperor', 'carthag'), t.discards, t.pending.seats]).toEqual([
    3,
    ['ornithopter'],
    ['richese'],
  ]);
  start('emperor', 'far', { 'basin:9': 3 }, [], { storm: 10 })
    .passAll()
    .refused('emperor', fly('basin', 'carthag:11', 3));
});

test('RCC-54 the range of 3 is fixed, while each of two groups has its own', () => {
  const far = start('choam', 'far', { 'basin:9': 3 }, ['kulon'])
    .answer('choam', { do: 'choam.kulon' })
    .passAll();
  far.refused('choam', fly('basin', 'sietch-tabr:14', 3));
  const two = start('fremen', 'two', { 'basin:9': 3 });
  two
    .answer('fremen', fly('basin', 'tsimpo:11', 1))
    .answer('fremen', fly('basin', 'broken-land:11', 2))
    .passAll();
  expect([two.forces('fremen', 'tsimpo'), two.forces('fremen', 'broken-land')]).toEqual([1, 2]);
});

test('RCC-55 the second group is another, has its range worked out afresh, and may stay', () => {
  const t = start('emperor', 'two', { 'old-gap:10': 5 })
    .answer('emperor', fly('old-gap', 'arrakeen:10', 2))
    .passAll();
  t.refused('emperor', fly('arrakeen', 'carthag:11', 2));
  expect(t.options('emperor', 'do')).toContain('pass');
  expect(
    t
      .answer('emperor', fly('old-gap', 'carthag:11', 3))
      .passAll()
      .forces('emperor', 'carthag'),
  ).toBe(3);
});

test('RCC-56 Hajr adds one ordinary move with any group', () => {
  const t = start('emperor', 'far', { 'basin:9': 3 }, ['hajr']).answer(
    'emperor',
    fly('basin', 'plastic-basin:12', 3),
  );
  t.answer('emperor', { do: 'hajr' })
    .passAll()
    .refused('emperor', fly('plastic-basin', 'sietch-tabr:14', 3));
  expect(
    t
      .answer('emperor', { do: 'move', to: 'sietch-tabr:14' })
      .passAll()
      .forces('emperor', 'sietch-tabr'),
  ).toBe(3);
});
