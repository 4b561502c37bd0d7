import { expect, test } from 'vitest';
import { leaderValue } from '../../../engine/core/leaders';
import { fiveLeadersOf } from '../../../engine/data/leaders';
import { checkVictory } from '../../../engine/phases/victory';
import { botAnswer, cancel, YES } from '../../support/play';
import { barredBy, logged } from '../../support/readings';
import { newGame, onePhase } from '../../support/scenes';
import { table } from '../../support/table';

const KARAMA = { hand: ['karama'] };
const CROSS = { do: 'guild.cross-ship' };
const RETURN = { do: 'guild.return' };
const ship = (to, count, more = {}) => ({ do: 'ship', to, count, ...more });
const movement = (seats, more = {}) => onePhase('movement', seats, more).passAll();
const guildFirst = (guild = {}, others = {}, more = {}) =>
  movement(
    { guild: { spice: 10, forces: { 'tueks-sietch:5': 5 }, ...guild }, emperor: KARAMA, ...others },
    more,
  );

test('GLD-1 GLD-2 GLD-3: the Guild starts in Tuek’s Sietch, and revives one force free', () => {
  const t = newGame(['guild', 'emperor']).until('storm.dial');
  expect([t.spice('guild'), t.forces('guild', 'tueks-sietch'), t.reserves('guild')]).toEqual([
    5, 5, 15,
  ]);
  expect(fiveLeadersOf('guild').map((id) => leaderValue.of(t.look, id))).toEqual([5, 3, 3, 2, 1]);
  const revival = onePhase('revival', { guild: { tanks: 2 }, emperor: {} });
  expect(revival.answer('guild', { do: 'forces', count: 2 }).spice('guild')).toBe(3);
});

test('GLD-4: what others pay to ship goes to the Guild, which can spend it at once', () => {
  const t = movement({ emperor: {}, guild: { spice: 0 } });
  t.answer('emperor', ship('old-gap:10', 4)).pass('emperor');
  expect(t.spice('guild')).toBe(8);
  expect(t.answer('guild', ship('red-chasm:7', 8)).spice('guild')).toBe(0);
});

test('GLD-C4 GLD-4: Karama sends one payment to the bank', () => {
  const t = movement({ emperor: {}, harkonnen: KARAMA, guild: {} });
  cancel(t.answer('emperor', ship('old-gap:10', 4)), 'harkonnen', 'guild.income');
  expect([t.spice('emperor'), t.spice('guild'), t.forces('emperor', 'old-gap')]).toEqual([2, 5, 4]);
  t.pass('emperor').answer('harkonnen', ship('carthag:11', 3));
  expect(t.spice('guild')).toBe(8);
});

test('GLD-C1 GLD-5 GLD-10 GLD-14 GLD-15: the Guild pays half, to the bank', () => {
  const price = (answer) => 10 - guildFirst().answer('guild', answer).passAll().spice('guild');
  expect(price(ship('carthag:11', 5))).toBe(3);
  expect(price(ship('red-chasm:7', 5))).toBe(5);
  const t = guildFirst()
    .answer('guild', { ...RETURN, count: 5 })
    .passAll();
  expect([t.spice('guild'), t.reserves('guild'), t.spice('emperor')]).toEqual([7, 20, 10]);
});

test('GLD-C2 GLD-5 GLD-21: the ally ships at half price, and the Guild’s share goes to the bank', () => {
  const t = movement({ emperor: { ally: 'guild' }, guild: {}, harkonnen: {} });
  t.act('guild', 'pledge', { amount: 1 });
  t.answer('emperor', ship('arrakeen:10', 7, { allyShare: 1 }));
  expect([t.spice('emperor'), t.spice('guild')]).toEqual([7, 7]);
});

test('GLD-6: the ally’s share of the Guild’s shipment comes to the Guild, too late to pay with', () => {
  const t = movement({ guild: { spice: 1, ally: 'emperor' }, emperor: {}, harkonnen: {} });
  t.act('emperor', 'pledge', { amount: 2 });
  t.refused('guild', ship('red-chasm:7', 4));
  t.answer('guild', ship('red-chasm:7', 3));
  expect([t.spice('guild'), t.spice('emperor')]).toEqual([2, 8]);
});

test('GLD-7: a shipment bought with Karama pays the Guild nothing', () => {
  const t = movement({ emperor: KARAMA, guild: {} }).act('emperor', 'karama.ship');
  t.answer('emperor', ship('arrakeen:10', 7)).passAll();
  expect([t.spice('emperor'), t.spice('guild')]).toEqual([6, 5]);
});

test('GLD-8 GLD-9 GLD-13: a cross-shipment is the one shipment, and leaves the move', () => {
  const there = { forces: { 'carthag:11': 1 } };
  const t = guildFirst({}, { emperor: there, 'bene-gesserit': there }, { storm: 18 });
  expect(barredBy(t, 'guild', CROSS, 'to', 'carthag:11')).toBe('SHIP-9');
  expect(barredBy(t, 'guild', CROSS, 'to', 'cielago-west:18')).toBe('STM-19');
  t.answer('guild', { ...CROSS, to: 'habbanya-sietch:17', count: 3 });
  expect([t.forces('guild', 'habbanya-sietch'), t.spice('guild')]).toEqual([3, 8]);
  expect(t.pending.kind).toBe('movement.turn');
  expect(t.options('guild', 'do')).toEqual(['move', 'pass']);
});

test('GLD-11: forces are gathered from several sectors, but not from the storm', () => {
  const forces = { 'cielago-north:1': 1, 'cielago-north:2': 2, 'cielago-north:3': 3 };
  const t = guildFirst({ forces });
  const group = { 'count@cielago-north:2': 2, 'count@cielago-north:3': 3 };
  t.refused('guild', { ...CROSS, to: 'cielago-north:3', ...group });
  t.answer('guild', { ...RETURN, ...group }).passAll();
  expect([t.forces('guild', 'cielago-north'), t.forces('guild', 'cielago-north:1')]).toEqual([
    1, 1,
  ]);
  expect(guildFirst({ forces: { 'meridian:1': 2 } }).options('guild', 'do')).toEqual([
    'ship',
    'pass',
  ]);
});

test('GLD-12 GLD-19: Karama leaves only an ordinary shipment, still at half price', () => {
  const t = guildFirst().answer('guild', { ...CROSS, to: 'carthag:11', count: 4 });
  cancel(t, 'emperor', 'guild.cross-shipping');
  expect([t.spice('guild'), t.forces('guild', 'tueks-sietch')]).toEqual([10, 5]);
  expect(t.options('guild', 'do')).toEqual(['ship', 'move', 'pass']);
  expect(t.answer('guild', ship('carthag:11', 4)).spice('guild')).toBe(8);
});

test('GLD-16 GLD-17 GLD-19: with half price cancelled, a return goes ahead at 1 a force', () => {
  const t = cancel(
    guildFirst().answer('guild', { ...RETURN, count: 5 }),
    'emperor',
    'guild.half-price',
  );
  expect([t.spice('guild'), t.reserves('guild')]).toEqual([5, 20]);
});

test('GLD-C3 GLD-17: a shipment that cannot meet the full price is withdrawn', () => {
  const t = guildFirst({ spice: 4 }).answer('guild', ship('sietch-tabr:14', 6));
  cancel(t, 'emperor', 'guild.half-price');
  expect([t.spice('guild'), t.forces('guild', 'sietch-tabr')]).toEqual([4, 0]);
  t.refused('guild', ship('sietch-tabr:14', 5));
  expect(t.answer('guild', ship('sietch-tabr:14', 4)).spice('guild')).toBe(0);
});

test('GLD-18: one force to a stronghold leaves nothing to cancel', () => {
  expect(guildFirst().answer('guild', ship('carthag:11', 1)).pending.kind).toBe('movement.turn');
  expect(guildFirst().answer('guild', ship('carthag:11', 2)).pending.topic).toBe(
    'guild.half-price',
  );
});

test('GLD-20 GLD-24: with no forces on the map, the Guild and its ally win a game that nobody has', () => {
  const seats = { guild: { ally: 'emperor' }, emperor: {}, harkonnen: {} };
  expect(table({ turn: 9, seats }, checkVictory()).result).toBeNull();
  expect(table({ turn: 10, seats }, checkVictory()).result.winners).toEqual(['guild', 'emperor']);
});

test('GLD-22: the ally may cross-ship but not return, and Karama can stop it', () => {
  const start = () => {
    const emperor = { ally: 'guild', forces: { 'red-chasm:7': 4 } };
    const t = movement({ emperor, guild: {}, harkonnen: KARAMA });
    t.refused('emperor', { ...RETURN, count: 4 });
    return t.answer('emperor', { ...CROSS, to: 'carthag:11', count: 4 });
  };
  const t = start().passAll();
  expect([t.forces('emperor', 'carthag'), t.spice('emperor'), t.spice('guild')]).toEqual([4, 8, 7]);
  expect(cancel(start(), 'harkonnen', 'guild.cross-shipping').forces('emperor', 'carthag')).toBe(0);
});

const ferry = (more = {}) =>
  movement({ fremen: { ally: 'guild' }, guild: {}, 'bene-gesserit': KARAMA }, more).until(
    'movement.turn',
  );
const FERRY = { do: 'guild.ferry', to: 'arrakeen:10', count: 5 };

test('GLD-C6 GLD-23: allied Fremen ship reserves anywhere, with no free force', () => {
  const t = ferry().answer('fremen', FERRY).passAll();
  expect([t.forces('fremen', 'arrakeen'), t.spice('fremen'), t.spice('guild')]).toEqual([5, 0, 8]);
  expect(t.pending.kind).toBe('movement.turn');
});

test('GLD-23: they may not land in the storm that way, and keep their arrival after a Karama', () => {
  const t = ferry({ mode: 'advanced' });
  t.refused('fremen', { ...FERRY, to: 'cielago-west:1', count: 1 });
  cancel(t.answer('fremen', FERRY), 'bene-gesserit', 'guild.cross-shipping');
  expect(t.options('fremen', 'do')).toEqual(['fremen.arrive', 'pass']);
});

const ordered = () =>
  movement({ atreides: {}, guild: {}, emperor: KARAMA, fremen: {} }, { mode: 'advanced' });
const movers = (t) => t.passAll().pending.awaited;

test('GLD-25 GLD-27 GLD-28: the Guild may go first, acts once, and leaves storm order alone', () => {
  const t = ordered().answer('guild', YES).answer('guild', ship('carthag:11', 1)).pass('guild');
  expect(t.view(null).queue).toMatchObject({
    finished: ['guild'],
    waiting: ['atreides', 'emperor', 'fremen'],
  });
  t.pass('atreides', 'emperor', 'fremen');
  expect(t.pending.kind).toBe('position.idle');
  expect(t.state.table.order).toEqual(['atreides', 'guild', 'emperor', 'fremen']);
});

test('GLD-26 GLD-27: it is asked before each turn but never within one, and must go at last', () => {
  const t = ordered().pass('guild').answer('atreides', ship('carthag:11', 1));
  expect(movers(t)).toEqual(['atreides']);
  t.pass('atreides').answer('guild', YES).pass('emperor').answer('guild', YES);
  expect(t.pending).toMatchObject({ kind: 'movement.turn', awaited: ['fremen'] });
  expect(t.pass('fremen').pending).toMatchObject({ kind: 'movement.turn', awaited: ['guild'] });
});

test('GLD-C5 GLD-25: Karama against waiting makes the Guild act in its place', () => {
  const t = ordered().pass('guild');
  expect(t.pending.kind).toBe('movement.turn');
  cancel(t.pass('atreides').answer('guild', YES), 'emperor', 'guild.timing');
  expect(t.pending).toMatchObject({ kind: 'movement.turn', awaited: ['guild'] });
});

test('GLD-25: Karama against going early does too', () => {
  const t = cancel(ordered().answer('guild', YES), 'emperor', 'guild.timing').pass('atreides');
  expect(t.pending).toMatchObject({ kind: 'movement.turn', awaited: ['guild'] });
});

function blockade(hand, emperor = {}) {
  const seats = { emperor, harkonnen: {}, guild: { hand }, 'bene-gesserit': {} };
  return movement(seats, { mode: 'advanced' }).until('movement.turn');
}

test('GLD-29 GLD-30: once a game, a Karama stops a shipment and uses it up', () => {
  const t = blockade(['karama', 'karama'], { forces: { 'red-chasm:7': 1 } });
  t.answer('emperor', ship('carthag:11', 5)).react('guild', 'guild.stop-shipment').passAll();
  expect([t.spice('emperor'), t.spice('guild'), t.reserves('emperor')]).toEqual([10, 5, 19]);
  expect(t.options('emperor', 'do')).toEqual(['move', 'pass']);
  expect(logged(t, 'guild.shipment-stopped')).toHaveLength(1);
  t.pass('emperor', 'guild').answer('harkonnen', ship('carthag:11', 5));
  expect(t.pending.kind).not.toBe('shipment');
});

test('GLD-31: the chance comes whatever the Guild holds, but not for a cross-shipment or a free force', () => {
  const t = blockade(['baliset']).answer('emperor', ship('carthag:11', 5));
  expect(t.pending).toMatchObject({ kind: 'shipment', seats: ['guild'] });
  t.answer('bene-gesserit', { ...YES, to: 'polar-sink' });
  expect(t.pending.kind).not.toBe('shipment');

  const crossing = blockade(['karama'], { ally: 'guild', forces: { 'red-chasm:7': 1 } });
  crossing.answer('emperor', { ...CROSS, to: 'carthag:11' });
  expect(crossing.forces('emperor', 'carthag')).toBe(1);
});

test('a bot lifts forces out of the path of the storm', () => {
  const t = guildFirst({ forces: { 'cielago-south:2': 4 } });
  expect(botAnswer(t, 'guild')).toMatchObject({ from: 'cielago-south', count: 4 });
});
