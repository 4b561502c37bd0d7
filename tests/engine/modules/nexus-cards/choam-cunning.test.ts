import { expect, test } from 'vitest';
import { finish, turnOf } from '../../../support/play';
import { table } from '../../../support/table';
import { cardOf, holding, use, withNexus } from './support';

const FIELD = 'hagga-basin:13';
const choam = (more = {}) => ({ nexus: 'choam', hand: ['shield'], ...more });
const atField = choam({ forces: { [FIELD]: 2 } });

function expectPaid(t) {
  expect([t.discards, t.hand('choam'), cardOf(t, 'choam')]).toEqual([['shield'], [], null]);
}

test('NEX-77 CHO-26 as Baliset it keeps a faction out', () => {
  const t = withNexus('movement', { emperor: { forces: { 'polar-sink': 3 } }, choam: atField });
  t.passAll().act('choam', 'nexus.choam.baliset', { faction: 'emperor' }).passAll();
  expect(t.refused('emperor', { do: 'move', to: FIELD }).rule).toBe('CHO-26');
  expectPaid(t);
});

test('NEX-77 CHO-30 as Jubba Cloak it saves CHOAM from the storm', () => {
  const seats = { choam: atField, guild: { forces: { [FIELD]: 1 } } };
  const t = withNexus('storm', seats, { storm: 11 })
    .answer('choam', { dial: 1 })
    .answer('guild', { dial: 1 });
  finish(use(t, 'choam', 'nexus.choam.jubba-cloak'));
  expect([t.forces('choam', FIELD), t.forces('guild', FIELD)]).toEqual([2, 0]);
  expectPaid(t);
});

test('NEX-77 CHO-32 as Kulon it adds a territory to a move', () => {
  const t = turnOf(withNexus('movement', { choam: atField, guild: {} }), 'choam');
  const far = { do: 'move', to: 'sietch-tabr:14' };
  t.refused('choam', far);
  t.answer('choam', { do: 'nexus.choam.kulon' }).answer('choam', far).passAll();
  expect(t.forces('choam', 'sietch-tabr')).toBe(2);
  expectPaid(t);
});

test('NEX-77 CHO-37 as Trip to Gamont it sends a force home', () => {
  const t = table({
    phase: 'mentat',
    seats: { choam: choam(), guild: { forces: { [FIELD]: 2 } } },
    options: ['nexus-cards'],
    arrange: holding({ choam: 'choam' }),
  });
  t.until('pause.victory').act('choam', 'nexus.choam.trip-to-gamont', { faction: 'guild' });
  expect([t.passAll().forces('guild', FIELD), t.reserves('guild')]).toEqual([1, 19]);
  expectPaid(t);
});

test('NEX-77 CHO-39 as Kull Wahad it stops a Karama', () => {
  const t = withNexus('charity', { choam: choam(), atreides: { hand: ['karama'] } });
  t.until('choam.income').react('atreides', 'karama.cancel');
  finish(use(t, 'choam', 'nexus.choam.kull-wahad'));
  expect([t.spice('choam'), t.hand('atreides')]).toEqual([6, ['karama']]);
  expectPaid(t);
});

test('NEX-77 CHO-27 as Baliset it stops a declared move, which is not spent', () => {
  const t = withNexus('movement', { emperor: { forces: { 'polar-sink': 3 } }, choam: atField });
  use(t.answer('emperor', { do: 'move', to: FIELD }), 'choam', 'nexus.choam.baliset-now').passAll();
  expect([t.forces('emperor', 'polar-sink'), t.options('emperor', 'do')]).toEqual([
    3,
    expect.arrayContaining(['move']),
  ]);
  expectPaid(t);
});
