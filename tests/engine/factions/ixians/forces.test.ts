import { expect, test } from 'vitest';
import { sealPlans, verdict } from '../../../support/battles';
import { cancel, finish, move, revive, ship } from '../../../support/play';
import { logged } from '../../../support/readings';
import { ADVANCED, scene } from '../../../support/scenes';

const FIELD = 'hagga-basin:13';

const battle = (here, { ixians = {}, guild = {}, ...more } = {}) =>
  scene(
    'battle',
    {
      ixians: { forces: { [FIELD]: here }, ...ixians },
      guild: { forces: { [FIELD]: 3 }, ...guild },
    },
    more,
  );
const dials = (t) => t.until('battle.plan').options('ixians', 'dial', { leader: 'ctair-pilru' });
const plans = (dial, guild = {}) => ({
  ixians: { leader: 'ctair-pilru', dial },
  guild: { leader: 'guild-representative', ...guild },
});
const standing = (t) => ['elite', 'ordinary'].map((kind) => t.forces('ixians', FIELD, kind));

test('IX-14: a Suboid is one force to ship, and holds a stronghold alone', () => {
  const t = ship(scene('movement', { ixians: {}, guild: {} }), 'ixians', {
    to: 'carthag:11',
    elite: 1,
    count: 1,
  });
  expect(t.spice('ixians')).toBe(8);
  move(t, 'ixians', { from: 'carthag', elite: 1, count: 0, to: 'arsunt:11' });
  expect(t.view(null).seats[0].strongholds.held).toEqual(['carthag']);
});

test('IX-15 IX-17: in Basic a Cyborg is worth 2, or 1 after Karama, and a Suboid ½', () => {
  expect(dials(battle({ elite: 1, ordinary: 1 }))).toEqual([0, 0.5, 2, 2.5]);
  const t = battle({ elite: 1, ordinary: 1 }, { guild: { hand: ['karama'] } });
  expect(dials(cancel(t, 'guild', 'ixians.cyborgs'))).toEqual([0, 0.5, 1, 1.5]);
});

test('IX-16 IX-18 IX-C2: in Advanced only Cyborgs take spice', () => {
  const more = { ...ADVANCED, ixians: { spice: 2 }, guild: { hand: ['karama'] } };
  const army = { elite: 3, ordinary: 4 };
  expect(dials(battle(army, more)).at(-1)).toBe(7);
  expect(dials(cancel(battle(army, more), 'guild', 'ixians.cyborgs')).at(-1)).toBe(4.5);
  expect(dials(battle({ ordinary: 4 }, more)).at(-1)).toBe(2);
});

test('IX-19 IX-20 IX-C1: the winner gives up surviving Suboids to save its Cyborgs', () => {
  const t = sealPlans(battle({ elite: 2, ordinary: 6 }), plans(6));
  expect(standing(t)).toEqual([0, 2]);
  t.answer('ixians', { do: 'yes', count: 2 });
  expect([standing(t), t.tanks('ixians', 'ordinary'), t.tanks('ixians', 'elite')]).toEqual([
    [2, 0],
    6,
    0,
  ]);
  expect(t.view(null).battle.sides[0].losses.map(({ name, count }) => [name, count])).toEqual([
    ['Suboids', 6],
  ]);
});

test('IX-19 IX-20: any mix may be lost, and Karama lets the losses stand', () => {
  const t = sealPlans(battle({ elite: 2, ordinary: 4 }, { guild: { hand: ['karama'] } }), plans(2));
  expect(t.options('ixians', 'elite')).toEqual([0, 1]);
  t.answer('ixians', { elite: 1 });
  t.refused('ixians', { do: 'yes', count: 2 });
  cancel(t.answer('ixians', { do: 'yes' }), 'guild', 'ixians.exchange');
  expect(standing(t)).toEqual([1, 4]);
});

test('IX-21: there is no exchange after a defeat, or for Cyborgs lost earlier', () => {
  const lost = battle({ elite: 1, ordinary: 2 });
  sealPlans(lost, plans(0, { leader: 'staban-tuek', dial: 3 }));
  expect([verdict(lost).winner, lost.pending.kind]).toEqual(['guild', 'position.idle']);
  const won = sealPlans(battle({ ordinary: 4 }, { ixians: { tanks: { elite: 2 } } }), plans(1));
  expect([verdict(won).winner, won.pending.kind]).toEqual(['ixians', 'position.idle']);
});

const marchers = (forces = {}, guild = {}) =>
  scene('movement', {
    ixians: { forces: { [FIELD]: { elite: 1, ordinary: 2 }, ...forces } },
    guild,
  });
const reach = (t, group) =>
  t.options('ixians', 'to', { do: 'move', from: 'hagga-basin', ...group });

test('IX-22: a Cyborg takes its group two territories, unless Karama stops it', () => {
  const t = marchers({}, { hand: ['karama'] });
  expect(reach(t, { elite: 0, count: 2 })).not.toContain('sietch-tabr:14');
  t.answer('ixians', { do: 'move', from: 'hagga-basin', to: 'sietch-tabr:14' });
  cancel(t, 'guild', 'ixians.range');
  expect(t.forces('ixians', FIELD)).toBe(3);
  expect(reach(t, {})).not.toContain('sietch-tabr:14');
  expect(
    move(t, 'ixians', { from: 'hagga-basin', to: 'polar-sink' }).forces('ixians', 'polar-sink'),
  ).toBe(3);
  const free = move(marchers(), 'ixians', { from: 'hagga-basin', to: 'sietch-tabr:14' });
  expect(free.forces('ixians', 'sietch-tabr')).toBe(3);
});

test('IX-23: Cyborgs add nothing to ornithopters', () => {
  const t = marchers({ 'carthag:11': 1 });
  expect(reach(t, { elite: 0, count: 2 })).toContain('arrakeen:10');
  expect(reach(t, { elite: 1, count: 2 })).toEqual(reach(t, { elite: 0, count: 2 }));
});

test('IX-24 IX-C7: a Cyborg collects 3, with or without a city', () => {
  const collect = (forces) =>
    scene(
      'collection',
      {
        ixians: { spice: 0, forces: { [FIELD]: { elite: 2, ordinary: 1 }, ...forces } },
        guild: {},
      },
      { spice: { [FIELD]: 10 } },
    );
  expect(collect({}).spice('ixians')).toBe(8);
  expect(collect({ 'carthag:11': 1 }).spice('ixians')).toBe(9);
});

test('IX-3 IX-25 IX-26 IX-C6: they choose the free force, and Cyborgs have no limit of their own', () => {
  const paid = (more) => {
    const t = scene(
      'revival',
      { ixians: { tanks: { elite: 3, ordinary: 2 } }, guild: {} },
      ADVANCED,
    );
    finish(revive(t, 'ixians', { elite: 2, count: 1, ...more }));
    expect(t.tanks('ixians', 'elite')).toBe(1);
    return logged(t, 'spice.paid')[0].data.shares[0].amount;
  };
  expect([paid({}), paid({ freeCyborgs: 0 })]).toEqual([5, 6]);
});
