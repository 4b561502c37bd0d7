import { expect, test } from 'vitest';
import { at } from '../support';

const start = (forces) => at('movement', { emperor: { hand: ['hajr'], forces }, guild: {} });
const move = (from, to, count = 3) => ({ do: 'move', from, to, count });

test('CARD-19 CARD-21 after a move, it gives one more, and no shipment', () => {
  const t = start({ 'basin:9': 3 }).answer('emperor', move('basin', 'old-gap:9'));
  t.refused('emperor', move('old-gap', 'tsimpo:11'));
  t.answer('emperor', { do: 'hajr' });
  t.refused('emperor', { do: 'ship', to: 'carthag:11', count: 1 });
  t.answer('emperor', move('old-gap', 'tsimpo:11'));
  expect(t.forces('emperor', 'tsimpo')).toBe(3);
  expect(t.discards).toEqual(['hajr']);
  expect(t.pending.seats).toEqual(['guild']);
});

test('CARD-19 CARD-20 played first, each move has the range that it begins with', () => {
  const t = start({ 'old-gap:10': 3 }).answer('emperor', { do: 'hajr' });
  t.refused('emperor', move('old-gap', 'carthag:11'));
  t.answer('emperor', move('old-gap', 'arrakeen:10')).answer(
    'emperor',
    move('arrakeen', 'hagga-basin:12'),
  );
  expect(t.forces('emperor', 'hagga-basin')).toBe(3);
});

test("CARD-19 it is not played in another's turn", () => {
  const t = at('movement', {
    guild: {},
    emperor: { hand: ['hajr'], forces: { 'basin:9': 1 } },
  }).passAll();
  expect(t.refused('emperor', { do: 'hajr' }).code).toBe('not-asked');
});
