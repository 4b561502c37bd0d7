import { expect, test } from 'vitest';
import { inflation } from '../../../engine/factions/choam/inflation';
import { techHolders, tokensOf } from '../../../engine/modules/tech-tokens/tokens';
import { checkVictory } from '../../../engine/phases/victory';
import { finish, YES } from '../../support/play';
import { actionsOf, exhibits, logged } from '../../support/readings';
import { newGame, oneBattle, onePhase } from '../../support/scenes';
import { table } from '../../support/table';
import { fight } from '../phases/battle/support';

const [AXLOTL, HEIGHLINERS, PRODUCTION] = ['axlotl-tanks', 'heighliners', 'spice-production'];
const ship = (to, count) => ({ do: 'ship', to, count });

/** The holders of Axlotl Tanks, Heighliners and Spice Production. */
function held(axlotl, heighliners = axlotl, production = axlotl, more = {}) {
  return {
    options: ['tech-tokens'],
    ...more,
    arrange(g) {
      techHolders.set(g, {
        [AXLOTL]: axlotl,
        [HEIGHLINERS]: heighliners,
        [PRODUCTION]: production,
      });
      more.arrange?.(g);
    },
  };
}

const start = (factions, more = {}) => newGame(factions, { modules: ['tech-tokens'], ...more });
const triggers = (t) => logged(t, 'tech.triggered').map(({ data }) => data.token);

test.each(['basic', 'advanced'])(
  'TECH-1 TECH-2: three factions start with a token in %s',
  (mode) => {
    const t = start(['tleilaxu', 'ixians', 'fremen'], { mode });
    expect(exhibits(t, 'tleilaxu')).toContain('Axlotl Tanks');
    expect(exhibits(t, 'ixians')).toContain('Heighliners');
    expect(exhibits(t, 'fremen')).toContain('Spice Production');
    expect(exhibits(newGame(['fremen', 'ixians'], { mode }), 'fremen')).toEqual([]);
  },
);

test('TECH-C1 TECH-3: after the first storm the rest are dealt at random, in storm order', () => {
  const circles = { atreides: 2, fremen: 5, guild: 8, emperor: 11 };
  const deals = [1, 2, 3, 4, 5, 6].map((seed) => {
    const t = start(['atreides', 'fremen', 'guild', 'emperor'], { seed, circles }).until(
      'storm.dial',
    );
    expect(tokensOf(t.look, 'atreides')).toEqual([]);
    for (const seat of t.pending.awaited) t.answer(seat, { dial: 0 });
    expect(t.state.table.order).toEqual(['atreides', 'fremen', 'guild', 'emperor']);
    expect(t.state.table.order.map((seat) => tokensOf(t.look, seat).length)).toEqual([1, 1, 1, 0]);
    return tokensOf(t.look, 'atreides')[0];
  });
  expect(new Set(deals)).toEqual(new Set([AXLOTL, HEIGHLINERS]));
});

test('TECH-4: of two players, the first takes the odd token', () => {
  const t = start(['emperor', 'guild']).until('charity.claim');
  expect(t.state.table.order.map((seat) => tokensOf(t.look, seat).length)).toEqual([2, 1]);
});

test('TECH-C2 TECH-5 TECH-6 TECH-7 TECH-8 TECH-16: a token pays once, as its phase ends', () => {
  const t = onePhase(
    'movement',
    { atreides: {}, emperor: {}, harkonnen: { ally: 'guild' }, guild: { spice: 0 } },
    held('guild', 'guild', 'harkonnen'),
  );
  for (const seat of ['atreides', 'emperor', 'harkonnen'])
    t.answer(seat, ship('polar-sink', 1)).pass(seat);
  expect(exhibits(t, 'guild')).toContain('Heighliners (2 spice)');
  expect(t.spice('guild')).toBe(5);
  t.refused('guild', ship('basin:9', 6));
  expect(t.pass('guild').spice('guild')).toBe(7);
});

test('TECH-5 TECH-10: charity triggers Spice Production, unless only the Bene Gesserit take it', () => {
  const charity = () =>
    onePhase('charity', { emperor: { spice: 0 }, 'bene-gesserit': { spice: 0 } }, held('emperor'));
  expect(charity().answer('emperor', YES).pass('bene-gesserit').spice('emperor')).toBe(5);
  expect(charity().pass('emperor').answer('bene-gesserit', YES).spice('emperor')).toBe(0);
});

test('TECH-11: CHOAM’s income triggers nothing, and its ordinary claim does', () => {
  const charity = () =>
    onePhase('charity', { choam: { spice: 0 }, emperor: { hand: ['karama'] } }, held('emperor'));
  expect(triggers(finish(charity()))).toEqual([]);
  const t = charity().until('choam.income').react('emperor', 'karama.cancel');
  expect(triggers(finish(t.answer('choam', YES)))).toEqual([PRODUCTION]);
});

test('TECH-12: Inflation does not double the token, and cancelled charity triggers nothing', () => {
  const charity = (face) =>
    onePhase(
      'charity',
      { guild: { spice: 0 }, choam: {}, emperor: { spice: 5 } },
      held('choam', 'choam', 'emperor', {
        arrange: (g) => inflation.set(g, { face, turned: false }),
      }),
    );
  const t = finish(charity('double').answer('guild', YES));
  expect([t.spice('guild'), t.spice('emperor')]).toEqual([4, 6]);
  expect(finish(charity('cancel')).spice('emperor')).toBe(5);
});

test('TECH-13: a free revival triggers Axlotl Tanks', () => {
  const t = onePhase('revival', { emperor: { tanks: 1 }, guild: {} }, held('guild'));
  expect(finish(t.answer('emperor', { do: 'forces', count: 1 })).spice('guild')).toBe(8);
});

test('TECH-C4 TECH-13 TECH-15: the Tleilaxu, a paid revival and a later Ghola trigger nothing', () => {
  const seats = {
    tleilaxu: { tanks: 2 },
    choam: { tanks: 5, spice: 3, hand: ['tleilaxu-ghola'], forces: { 'basin:9': 1 } },
    guild: { forces: { 'basin:9': 1 } },
  };
  const t = table({ phase: 'revival', seats, ...held('guild') });
  t.answer('tleilaxu', { do: 'forces', count: 2 }).answer('choam', { do: 'forces', count: 3 });
  t.until('battle.plan').act('choam', 'tleilaxu-ghola', { what: 'forces', count: 2 }).passAll();
  expect([t.tanks('tleilaxu'), t.tanks('choam'), triggers(t)]).toEqual([0, 0, []]);
});

test.each([
  ['tleilaxu-ghola', 'tleilaxu-ghola'],
  ['karama', 'emperor.special'],
])('TECH-14: a leader revived with %s during Revival triggers it', (card, action) => {
  const emperor = { tanks: 1, dead: ['caid'], hand: [card] };
  const t = onePhase(
    'revival',
    { emperor, guild: {} },
    held('guild', 'guild', 'guild', { mode: 'advanced' }),
  );
  t.act('emperor', action, { what: 'leader', leader: 'caid' }).passAll();
  expect(triggers(t)).toEqual([AXLOTL]);
});

test('TECH-14: a negotiated price of 0 does not', () => {
  const t = onePhase('revival', { emperor: { dead: ['caid'] }, tleilaxu: {} }, held('tleilaxu'));
  t.answer('emperor', { do: 'tleilaxu.ask' });
  t.act('tleilaxu', 'tleilaxu.reply', { reply: 'price', price: 0 });
  finish(t.answer('emperor', { do: 'tleilaxu.accept' }));
  expect([t.leader('caid').dead, triggers(t)]).toEqual([false, []]);
});

test('TECH-C3 TECH-17 TECH-18: the Guild, a free force, the Fremen and a cross-shipment trigger nothing', () => {
  const emperor = { ally: 'guild', forces: { 'basin:9': 1 } };
  const t = onePhase(
    'movement',
    { guild: {}, fremen: {}, emperor, 'bene-gesserit': {} },
    held('fremen'),
  );
  t.answer('guild', ship('carthag:11', 2)).answer('bene-gesserit', YES).pass('guild');
  t.answer('fremen', { do: 'fremen.arrive', to: 'tsimpo:12', count: 2 }).pass('fremen');
  finish(t.answer('emperor', { do: 'guild.cross-ship', to: 'arrakeen:10' }));
  expect([t.forces('bene-gesserit', 'polar-sink'), triggers(t)]).toEqual([1, []]);
});

test('TECH-19: a No-Field triggers Heighliners, even the 0', () => {
  const t = onePhase('movement', { richese: {}, emperor: {} }, held('emperor'));
  t.answer('richese', { do: 'richese.no-field', to: 'carthag:11', token: 0 });
  expect(triggers(t)).toEqual([HEIGHLINERS]);
});

test('TECH-9: a stopped shipment triggers nothing, and Karama has no say in the income', () => {
  const shipped = () =>
    onePhase(
      'movement',
      { emperor: {}, guild: { hand: ['karama'] } },
      held('emperor', 'emperor', 'emperor', { mode: 'advanced' }),
    )
      .until('movement.turn')
      .answer('emperor', ship('carthag:11', 2));
  expect(triggers(finish(shipped().react('guild', 'guild.stop-shipment')))).toEqual([]);
  const t = shipped().pass('emperor', 'guild');
  expect([t.pending.kind, t.spice('emperor')]).toEqual(['position.idle', 11]);
});

const PLANS = { emperor: { leader: 'hasimir-fenring' }, guild: { leader: 'guild-representative' } };

function duel(holders, seats = {}, plans = PLANS, callers = []) {
  const all = { emperor: { here: 2 }, guild: { here: 2 }, ...seats };
  return fight(oneBattle('basin:9', all, holders), plans, callers);
}

test('TECH-20 TECH-23: the winner must take one token, and the loser keeps the rest with no forces', () => {
  const t = duel(held('guild'));
  t.refused('emperor', { do: 'pass' });
  t.answer('emperor', { token: HEIGHLINERS });
  expect([tokensOf(t.look, 'emperor'), tokensOf(t.look, 'guild')]).toEqual([
    [HEIGHLINERS],
    [AXLOTL, PRODUCTION],
  ]);
  expect(actionsOf(t, 'guild').filter((id) => id.startsWith('tech'))).toEqual([]);
  t.refused('guild', { to: 'emperor', amount: 1, token: AXLOTL }, 'bribe');
});

test('TECH-20: a win by traitor takes a token', () => {
  const guild = { here: 2, traitors: ['hasimir-fenring'] };
  const t = duel(held('emperor', 'guild', 'guild'), { guild }, PLANS, ['guild']);
  expect(tokensOf(t.look, 'guild')).toHaveLength(3);
});

test('TECH-21: no token leaves the loser’s ally, or moves when nobody wins', () => {
  const allied = duel(held('fremen'), { fremen: { ally: 'guild' } });
  expect(tokensOf(finish(allied).look, 'fremen')).toHaveLength(3);
  const emperor = { here: 2, hand: ['lasgun', 'shield'] };
  const plans = { ...PLANS, emperor: { ...PLANS.emperor, weapon: 'lasgun', defense: 'shield' } };
  expect(tokensOf(finish(duel(held('guild'), { emperor }, plans)).look, 'guild')).toHaveLength(3);
});

test('TECH-C5 TECH-22 TECH-24: the token is taken before a Face Dancer, and the set wins the game', () => {
  const seats = {
    emperor: { forces: { 'basin:9': 2, 'arrakeen:10': 1, 'carthag:11': 1 } },
    guild: { forces: { 'basin:9': 2 } },
    tleilaxu: { traitors: ['hasimir-fenring'] },
  };
  const t = fight(table({ phase: 'battle', seats, ...held('emperor', 'guild') }), PLANS);
  expect([t.pending.kind, tokensOf(t.look, 'emperor').length]).toEqual(['tleilaxu.face-dancer', 3]);
  t.answer('tleilaxu', YES).until(({ result }) => result);
  expect(t.leader('hasimir-fenring').dead).toBe(true);
  expect([t.result.winners, t.state.table.turn]).toEqual([['emperor'], 2]);
});

test('TECH-C6 TECH-24 TECH-25: allies cannot pool their tokens', () => {
  const seats = {
    emperor: { ally: 'guild', forces: { 'arrakeen:10': 1, 'carthag:11': 1 } },
    guild: { forces: { 'tueks-sietch:5': 1 } },
    harkonnen: {},
  };
  const result = (holders) => table({ seats, ...holders }, checkVictory()).result;
  expect(result(held('emperor', 'guild'))).toBeNull();
  expect(result(held('guild')).winners).toEqual(['emperor', 'guild']);
});

test('TECH-26: the set counts when strongholds are compared at the end', () => {
  const seats = {
    emperor: { forces: { 'arrakeen:10': 1 } },
    harkonnen: { forces: { 'carthag:11': 1 } },
  };
  const t = table({ turn: 10, seats, ...held('harkonnen') }, checkVictory());
  expect(t.result.winners).toEqual(['harkonnen']);
});
