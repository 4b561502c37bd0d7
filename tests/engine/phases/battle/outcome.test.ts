import { expect, test } from 'vitest';
import { winner } from '../../../support/battles';
import { battle, fight } from './support';

const ADVANCED = { mode: 'advanced' };

test('BAT-37 BAT-38 BAT-40 BAT-41 BAT-C1: the aggressor wins a tie and loses its dial, and the loser loses all', () => {
  const t = fight(battle({ atreides: { here: 6 }, harkonnen: { here: 5 } }), {
    atreides: { leader: 'gurney-halleck', dial: 3 },
    harkonnen: { leader: 'feyd-rautha', dial: 1 },
  });
  expect([
    winner(t),
    t.tanks('atreides'),
    t.tanks('harkonnen'),
    t.leader('feyd-rautha').dead,
  ]).toEqual(['atreides', 3, 5, false]);
});

test('BAT-36 BAT-39 BAT-44 BAT-45 SET-30 BAT-C2: both leaders die, and the winner is paid for both and chooses its cards', () => {
  const t = fight(
    battle({
      emperor: { here: 7, hand: ['chaumas', 'shield'] },
      fremen: { here: 5, hand: ['gom-jabbar', 'shield'] },
    }),
    {
      emperor: { leader: 'hasimir-fenring', dial: 4, weapon: 'chaumas', defense: 'shield' },
      fremen: { leader: 'stilgar', dial: 3, weapon: 'gom-jabbar', defense: 'shield' },
    },
  );
  expect([winner(t), t.spice('emperor'), t.forces('emperor', 'hagga-basin'), t.discards]).toEqual([
    'emperor',
    23,
    3,
    ['gom-jabbar', 'shield'],
  ]);
  t.answer('emperor', { chaumas: 'keep', shield: 'discard' });
  expect([t.hand('emperor'), t.log().map(({ text }) => text)]).toEqual([
    ['chaumas'],
    expect.arrayContaining(['Emperor discarded Shield.']),
  ]);
});

test('BAT-32 BAT-42 BAT-C4: the winner chooses among the sets that match its dial and spice', () => {
  const t = fight(
    battle({ emperor: { here: { elite: 2, ordinary: 4 } }, guild: { here: 1 } }, ADVANCED),
    {
      emperor: { leader: 'hasimir-fenring', dial: 3, spice: 1 },
      guild: { leader: 'soo-soo-sook' },
    },
  );
  const sets = t
    .options('emperor', 'elite')
    .flatMap((elite) =>
      t.options('emperor', 'ordinary', { elite }).map((ordinary) => [elite, ordinary]),
    );
  expect(sets).toEqual([
    [1, 2],
    [1, 3],
    [2, 0],
    [2, 1],
  ]);
  expect(t.answer('emperor', { elite: 1, ordinary: 3 }).tanks('emperor', 'elite')).toBe(1);
});

test('BAT-43: a winner in several sectors chooses where its losses fall', () => {
  const t = fight(
    battle({ emperor: { here: 2, forces: { 'hagga-basin:12': 2 } }, guild: { here: 1 } }),
    {
      emperor: { leader: 'hasimir-fenring', dial: 2 },
      guild: { leader: 'soo-soo-sook' },
    },
  );
  t.answer('emperor', { 'count@hagga-basin:13': 0, 'count@hagga-basin:12': 2 });
  expect([t.forces('emperor', 'hagga-basin:13'), t.forces('emperor', 'hagga-basin:12')]).toEqual([
    2, 0,
  ]);
});

test('BAT-34 BAT-35: both sides pay their support, and only from spice that they already had', () => {
  const t = battle(
    { emperor: { here: 4, spice: 1, hand: ['stunner'] }, guild: { here: 2 } },
    ADVANCED,
  ).until('battle.plan');
  t.refused('emperor', { leader: 'caid', weapon: 'stunner', dial: 2, spice: 2 });
  fight(t, {
    emperor: { leader: 'caid', weapon: 'stunner', dial: 1, spice: 1 },
    guild: { leader: 'staban-tuek', dial: 2, spice: 2 },
  });
  expect([t.spice('emperor'), t.spice('guild')]).toEqual([5, 3]);
});

function lasgunAndShield(callers) {
  const t = battle(
    {
      guild: { here: 4, hand: ['lasgun'], traitors: ['lady-jessica'] },
      atreides: { here: 2, hand: ['shield'] },
      emperor: { forces: { 'hagga-basin:12': 3 } },
    },
    { ...ADVANCED, spice: { 'hagga-basin:13': 6 } },
  );
  return fight(
    t.answer('guild', { opponent: 'atreides' }),
    {
      guild: { leader: 'master-bewt', weapon: 'lasgun', dial: 4, spice: 4 },
      atreides: { leader: 'lady-jessica', defense: 'shield', dial: 2, spice: 2 },
    },
    callers,
  );
}

test('BAT-18 BAT-47 BAT-50 BAT-51 BAT-53 BAT-C5: a traitor comes before an explosion, and its caller loses nothing', () => {
  const t = lasgunAndShield(['guild']).answer('guild', { lasgun: 'keep' });
  expect([
    t.spice('guild'),
    t.tanks('guild'),
    t.hand('guild'),
    t.leader('master-bewt').dead,
  ]).toEqual([10, 0, ['lasgun'], false]);
  expect([
    t.spice('atreides'),
    t.tanks('atreides'),
    t.discards,
    t.leader('lady-jessica').dead,
  ]).toEqual([8, 2, ['shield'], true]);
});

test('BAT-56 BAT-57 BAT-58 BAT-C6: an explosion destroys everything in the territory', () => {
  const t = lasgunAndShield([]);
  expect(['guild', 'atreides', 'emperor'].map((seat) => t.tanks(seat))).toEqual([4, 2, 3]);
  expect([winner(t), t.spice('guild'), t.spice('atreides'), t.discards]).toEqual([
    null,
    1,
    8,
    ['lasgun', 'shield'],
  ]);
  expect([
    t.leader('master-bewt').dead,
    t.leader('lady-jessica').dead,
    t.log().some(({ rule }) => rule === 'BAT-57'),
  ]).toEqual([true, true, true]);
});

test('BAT-17 BAT-48 SET-24: both are asked about traitors, and declining looks like not holding one', () => {
  const outsider = (traitors) => {
    const t = battle({ emperor: { here: 1, traitors }, guild: { here: 1 }, fremen: {} }).until(
      'battle.plan',
    );
    t.answer('emperor', { leader: 'caid' }).answer('guild', { leader: 'esmar-tuek' });
    return [t.pending.seats, t.view('fremen'), t.pass('emperor', 'guild').log('fremen')];
  };
  expect(outsider(['stilgar'])[0]).toEqual(['emperor', 'guild']);
  expect(outsider(['esmar-tuek'])).toEqual(outsider(['stilgar']));
});

test('BAT-49 BAT-55: a side with no leader may call, in public, and keeps the card', () => {
  const dead = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
  const t = fight(
    battle({ emperor: { here: 1, dead, traitors: ['esmar-tuek'] }, guild: { here: 5 } }),
    {
      emperor: { leader: 'none' },
      guild: { leader: 'esmar-tuek', dial: 5 },
    },
    ['emperor'],
  );
  expect([winner(t), t.view('emperor').seats[0].traitors[0].id]).toEqual(['emperor', 'esmar-tuek']);
  expect(t.log().map(({ text }) => text)).toContain('Emperor called Esmar Tuek as a traitor.');
});

test("BAT-52: nothing in a caller's plan counts as used", () => {
  const elsewhere = { forces: { 'carthag:11': 1 } };
  const call = (leader) =>
    fight(
      battle({
        emperor: { here: 1, ...elsewhere, hand: ['cheap-hero'], traitors: ['esmar-tuek'] },
        guild: { here: 1, ...elsewhere },
      }).answer('emperor', { territory: 'hagga-basin' }),
      { emperor: { leader }, guild: { leader: 'esmar-tuek' } },
      ['emperor'],
    ).until('battle.plan');
  expect(call('cheap-hero').hand('emperor')).toEqual(['cheap-hero']);
  expect(call('caid').options('emperor', 'leader')).toContain('caid');
});

test('BAT-54: with two traitors both sides lose everything, and nobody is paid', () => {
  const t = fight(
    battle(
      {
        emperor: { here: 2, traitors: ['esmar-tuek'], hand: ['kulon'] },
        guild: { here: 3, traitors: ['caid'] },
      },
      ADVANCED,
    ),
    {
      emperor: { leader: 'caid', weapon: 'kulon', dial: 1, spice: 1 },
      guild: { leader: 'esmar-tuek' },
    },
    ['emperor', 'guild'],
  );
  expect([
    winner(t),
    t.tanks('emperor'),
    t.tanks('guild'),
    t.spice('emperor'),
    t.spice('guild'),
    t.discards,
  ]).toEqual([null, 2, 3, 9, 5, ['kulon']]);
});

test('BAT-19 BAT-20 BAT-21 ORD-33 ORD-34 ORD-35: the result, leaders, support, forces and cards come in order, then the capture', () => {
  const t = fight(
    battle(
      { harkonnen: { here: 3, hand: ['stunner'] }, guild: { here: 1, hand: ['kulon'] } },
      ADVANCED,
    ),
    {
      harkonnen: { leader: 'feyd-rautha', weapon: 'stunner', dial: 1, spice: 1 },
      guild: { leader: 'esmar-tuek', weapon: 'kulon' },
    },
  ).answer('harkonnen', {});
  const rules = t.log().map(({ rule }) => rule);
  expect(rules.slice(rules.indexOf('BAT-38'))).toEqual([
    'BAT-38',
    'BAT-36',
    'BAT-39',
    'BAT-34',
    'BAT-40',
    'BAT-42',
    'BAT-44',
    'BAT-45',
  ]);
  expect(t.pending.rule).toBe('HAR-12');
});
