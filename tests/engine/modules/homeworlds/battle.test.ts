import { expect, test } from 'vitest';
import { sendToReserves, troopsIn } from '../../../../engine/core/forces';
import { collection } from '../../../../engine/phases/collection';
import { battle as battlePhase } from '../../../../engine/phases/battle';
import { sealPlans, verdict } from '../../../support/battles';
import { expectRest, finish, revive, ship } from '../../../support/play';
import { logged } from '../../../support/readings';
import { ADVANCED } from '../../../support/scenes';
import { table } from '../../../support/table';
import { FIELD, high, home, left, occupier, on, OPTIONS, purses } from './support';

const battle = (seats, more) => home('battle', seats, more);
const ARMED = { hand: ['lasgun', 'shield'] };
const BLAST = { weapon: 'lasgun', defense: 'shield' };

test('HOME-37 HOME-39 HOME-41 HOME-46 HOME-50 HOME-C2: the Harkonnen take Caladan on a tie', () => {
  const seats = {
    harkonnen: on('caladan', 6, { spice: 4, traitors: ['duncan-idaho'] }),
    atreides: left(5),
  };
  const t = table({ ...OPTIONS, phase: 'battle', seats }, battlePhase.play, collection.play).until(
    'battle.plan',
  );
  t.answer('harkonnen', { leader: 'beast-rabban', dial: 3 }).answer('atreides', {
    leader: 'duncan-idaho',
    dial: 3,
  });
  expect(t.pending.awaited).toEqual(['atreides']);
  expect(verdict(finish(t))).toMatchObject({ winner: 'harkonnen', totals: [7, 7] });
  expect([
    t.reserves('atreides'),
    t.forces('harkonnen', 'caladan'),
    occupier(t, 'caladan'),
    t.spice('harkonnen'),
  ]).toEqual([0, 3, 'harkonnen', 8]);
});

test('HOME-38: a leader fights on one homeworld a turn', () => {
  const t = battle({
    emperor: { forces: { junction: 2, 'giedi-prime': 2 } },
    guild: {},
    harkonnen: {},
  }).answer('emperor', { territory: 'junction' });
  sealPlans(t, { emperor: { leader: 'hasimir-fenring' }, guild: { leader: 'esmar-tuek' } }).until(
    'battle.plan',
  );
  expect(t.refused('emperor', { leader: 'hasimir-fenring' }).rule).toBe('BAT-24');
});

test('HOME-39 HOME-40: the strength outlives the leader, and is fixed at the reveal', () => {
  const seats = {
    'bene-gesserit': left(11, { hand: ['reinforcements'] }),
    guild: on('wallach-ix', 2, { hand: ['stunner'] }),
  };
  const t = battle(seats, { options: ['homeworlds', 'ecaz-moritani'] });
  sealPlans(t, {
    'bene-gesserit': { leader: 'alia', weapon: 'reinforcements' },
    guild: { leader: 'esmar-tuek', weapon: 'stunner' },
  });
  expect([verdict(finish(t)).totals, t.reserves('bene-gesserit'), high(t, 'wallach-ix')]).toEqual([
    [5, 3],
    8,
    false,
  ]);
});

test('HOME-40: battle strength is no undialed force under Stone Burner', () => {
  const t = battle({
    guild: left(2),
    emperor: on('junction', 3, { hand: ['stone-burner'] }),
    richese: {},
  });
  sealPlans(t, {
    guild: { leader: 'esmar-tuek' },
    emperor: { leader: 'caid', weapon: 'stone-burner' },
  });
  expect(verdict(finish(t))).toMatchObject({ winner: 'emperor', totals: [3, 2] });
});

test('HOME-41 HOME-42: only the native calls, without its ally, and no Face Dancer works abroad', () => {
  const plans = { guild: { leader: 'esmar-tuek' }, emperor: { leader: 'caid' } };
  const seats = {
    guild: { ally: 'harkonnen' },
    emperor: on('junction'),
    harkonnen: { traitors: ['caid'] },
    tleilaxu: { traitors: ['esmar-tuek'] },
  };
  const t = battle(seats)
    .until('battle.plan')
    .answer('guild', plans.guild)
    .answer('emperor', plans.emperor);
  expect(t.pending.awaited).toEqual(['guild']);
  expectRest(t.pass('guild'));
  const strangers = battle({ guild: on('caladan'), emperor: on('caladan'), atreides: left(0) });
  expectRest(strangers.answer('guild', plans.guild).answer('emperor', plans.emperor));
});

test('HOME-42 HOME-43: on Tleilax a Face Dancer works between strangers, with replacements from Arrakis', () => {
  const t = battle({
    emperor: on('tleilax', 3),
    guild: on('tleilax'),
    tleilaxu: { traitors: ['burseg'], forces: { [FIELD]: 20 } },
  });
  sealPlans(t, { emperor: { leader: 'burseg' }, guild: { leader: 'soo-soo-sook' } });
  finish(t.answer('tleilaxu', { do: 'yes' }).answer('tleilaxu', { do: 'yes' }));
  expect([t.reserves('emperor'), t.reserves('tleilaxu')]).toEqual([20, 3]);
});

test('HOME-127: a winner on Tleilax is not yet its occupier when the Face Dancer comes', () => {
  const t = battle({
    harkonnen: on('tleilax', 5),
    tleilaxu: left(1, { traitors: ['feyd-rautha'] }),
  });
  sealPlans(t, { harkonnen: { leader: 'feyd-rautha' }, tleilaxu: { leader: 'blin' } });
  finish(t.answer('tleilaxu', { do: 'yes' }));
  expect([t.reserves('harkonnen'), logged(t, 'homeworlds.occupied')]).toEqual([20, []]);
});

test('HOME-44 HOME-C4: an explosion costs the native only its battle strength', () => {
  const t = battle({ 'bene-gesserit': left(12), guild: on('wallach-ix', 7, ARMED) });
  finish(
    sealPlans(t, {
      'bene-gesserit': { leader: 'alia', dial: 10 },
      guild: { leader: 'esmar-tuek', ...BLAST },
    }),
  );
  expect([
    t.reserves('bene-gesserit'),
    high(t, 'wallach-ix'),
    t.tanks('guild'),
    verdict(t).winner,
  ]).toEqual([9, false, 7, null]);
  expect([t.leader('alia').dead, t.leader('esmar-tuek').dead]).toEqual([true, true]);
});

test('HOME-45: the native picks its dead, even when two strangers cause the explosion', () => {
  const t = battle({ emperor: on('ix', 2, ARMED), guild: on('ix'), ixians: {} }).answer('emperor', {
    opponent: 'guild',
  });
  sealPlans(t, { emperor: { leader: 'caid', ...BLAST }, guild: { leader: 'esmar-tuek' } }).answer(
    'ixians',
    { elite: 1, count: 1 },
  );
  expect([t.tanks('ixians', 'elite'), t.tanks('ixians', 'ordinary')]).toEqual([1, 1]);
});

test('HOME-47 HOME-48: at home there is no withdrawing, and Reinforcements needs three undialed', () => {
  const seats = {
    guild: left(5, { hand: ['harass-and-withdraw', 'reinforcements'] }),
    emperor: on('junction', 4, { hand: ['harass-and-withdraw'] }),
  };
  const t = battle(seats, { options: ['homeworlds', 'ecaz-moritani'] }).until('battle.plan');
  t.refused('guild', { leader: 'esmar-tuek', weapon: 'harass-and-withdraw' });
  expect(t.options('guild', 'dial', { leader: 'esmar-tuek', weapon: 'reinforcements' })).toEqual([
    0, 1, 2,
  ]);
  sealPlans(t, {
    guild: { leader: 'staban-tuek' },
    emperor: { leader: 'bashar', weapon: 'harass-and-withdraw', dial: 1 },
  });
  expect(finish(t).reserves('emperor')).toBe(19);
});

test('HOME-49: leaders are paid for, and Suboids exchanged, on a homeworld too', () => {
  const t = battle({ ixians: { hand: ['stunner'] }, guild: on('ix') });
  sealPlans(t, {
    ixians: { leader: 'ctair-pilru', weapon: 'stunner', dial: 2 },
    guild: { leader: 'esmar-tuek' },
  });
  finish(t.answer('ixians', { elite: 1 }).answer('ixians', { do: 'yes' }));
  expect([t.spice('ixians'), t.tanks('ixians', 'elite'), t.tanks('ixians', 'ordinary')]).toEqual([
    13, 0, 1,
  ]);
});

test('HOME-50 HOME-52: whoever is left alone occupies, and stays the occupier until it leaves', () => {
  const t = home('movement', { guild: left(1), emperor: on('junction'), harkonnen: {} });
  expect(occupier(t, 'junction')).toBeNull();
  ship(ship(t, 'guild', { to: FIELD, count: 1 }), 'emperor', {
    do: 'homeworlds.depart',
    to: FIELD,
    count: 1,
  });
  expect(
    occupier(
      ship(t, 'harkonnen', { do: 'homeworlds.invade', to: 'junction', count: 5 }),
      'junction',
    ),
  ).toBe('emperor');
  t.edit((g) => sendToReserves(g, 'emperor', troopsIn(g, 'emperor', 'junction')));
  expect(occupier(finish(t), 'junction')).toBe('harkonnen');
});

test('HOME-51 HOME-52: in Basic, being there as a turn starts or ends is enough, in storm order', () => {
  const seats = { guild: {}, harkonnen: on('junction'), emperor: on('junction') };
  expect([
    occupier(home('storm', seats), 'junction'),
    occupier(home('storm', seats, ADVANCED), 'junction'),
  ]).toEqual(['harkonnen', null]);
  const ending = table({ ...OPTIONS, phase: 'mentat', seats }).until('storm.dial');
  expect(logged(ending, 'homeworlds.occupied')[0]).toMatchObject({ turn: 2, rule: 'HOME-51' });
});

test('HOME-53 HOME-54 HOME-C3: an occupied world stays low however many return, with both effects', () => {
  const seats = { atreides: left(0, { hand: ['tleilaxu-ghola'] }), harkonnen: on('caladan', 3) };
  const t = revive(table({ ...OPTIONS, phase: 'revival', seats }), 'atreides', { count: 3 });
  t.act('atreides', 'tleilaxu-ghola', { what: 'forces', count: 5 }).until('movement.turn');
  expect([
    t.reserves('atreides'),
    high(t, 'caladan'),
    logged(t, 'atreides.spice-seen', 'atreides'),
  ]).toEqual([8, false, []]);
  expect(t.view(null).seats[0].exhibits[0].detail).toMatch(
    /No look at the next spice card.*occupier sees each lot/,
  );
});

test('HOME-55 HOME-56: an occupier collects from the bank, and may give some to its ally', () => {
  const t = home('collection', {
    emperor: { forces: { junction: 1, 'wallach-ix': 1 }, ally: 'fremen' },
    guild: left(0),
    'bene-gesserit': left(0),
    fremen: {},
  });
  t.refused('emperor', { do: 'yes', amount: 3 });
  t.answer('emperor', { do: 'yes', amount: 2 }).pass('emperor');
  expect(purses(t, 'emperor', 'fremen', 'guild')).toEqual([11, 5, 5]);
});
