import { expect, test } from 'vitest';
import { MOBILE_STRONGHOLD as HMS } from '../../../../engine/data/board';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { deck } from '../../../../engine/core/cards';
import { sealPlans, verdict } from '../../../support/battles';
import {
  cancel,
  declareRevival,
  finish,
  move,
  revive,
  ship,
  turnOf,
  windowFor,
} from '../../../support/play';
import { actionsOf } from '../../../support/readings';
import { ADVANCED, scene } from '../../../support/scenes';
import { table } from '../../../support/table';

const FIELD = 'hagga-basin:13';
const KEEP_OUT = { faction: 'emperor', territory: 'hagga-basin' };
const reach = (t, seat, from) => turnOf(t, seat).options(seat, 'to', { do: 'move', from });

const baliset = (emperor = {}, seats = {}) =>
  scene('movement', {
    emperor: { forces: { 'polar-sink': 3 }, ...emperor },
    choam: { forces: { [FIELD]: 2 }, hand: ['baliset'] },
    ...seats,
  });

test('CHO-24 CHO-26 CHO-29: Baliset bars a move, but not a shipment, and earns nothing', () => {
  const t = baliset().act('choam', 'choam.baliset', KEEP_OUT).passAll();
  expect([t.discards, t.spice('choam'), t.view(null).markers[0].label]).toEqual([
    ['baliset'],
    2,
    'Baliset',
  ]);
  expect(t.refused('emperor', { do: 'move', to: FIELD }).rule).toBe('CHO-26');
  expect(ship(t, 'emperor', { to: FIELD, count: 1 }).forces('emperor', FIELD)).toBe(1);
});

test('CHO-24: Karama leaves the card in hand, unusable in this phase', () => {
  const t = cancel(
    baliset({ hand: ['karama'] }).act('choam', 'choam.baliset', KEEP_OUT),
    'emperor',
    'choam.baliset',
  );
  expect(t.hand('choam')).toEqual(['baliset']);
  expect(actionsOf(t, 'choam')).not.toContain('choam.baliset');
  expect(move(t, 'emperor', { to: FIELD }).forces('emperor', FIELD)).toBe(3);
});

test('CHO-25: an ally has no such effects, and in a plan the card does nothing', () => {
  const allied = baliset({ ally: 'choam', hand: ['kulon'] }, { guild: {} });
  expect(allied.options('emperor', 'do')).toEqual(['ship', 'move', 'pass']);
  const forces = { [FIELD]: 2 };
  const t = scene('battle', { choam: { forces, hand: ['kulon'] }, guild: { forces } });
  sealPlans(t, {
    choam: { leader: 'lady-jalma', weapon: 'kulon' },
    guild: { leader: 'esmar-tuek' },
  });
  expect(verdict(t).totals).toEqual([4, 3]);
});

test('CHO-27: a move that is stopped as it is declared is not spent', () => {
  const t = baliset()
    .answer('emperor', { do: 'move', to: FIELD })
    .react('choam', 'choam.baliset-now');
  expect(move(t, 'emperor', { to: 'arsunt:11' }).forces('emperor', 'arsunt')).toBe(3);
});

test('CHO-28: the ban covers passing through, and ends when CHOAM leaves', () => {
  const seats = {
    choam: { forces: { 'imperial-basin:10': 1 }, hand: ['baliset'] },
    fremen: { forces: { 'polar-sink': 1 } },
  };
  const start = () =>
    scene('movement', seats).act('choam', 'choam.baliset', { faction: 'fremen' }).passAll();
  expect(reach(start(), 'fremen')).not.toContain('arrakeen:10');
  expect(reach(move(start(), 'choam', { to: 'arsunt:11' }), 'fremen')).toContain('arrakeen:10');
  const t = turnOf(scene('movement', seats), 'fremen').answer('fremen', {
    do: 'move',
    to: 'arrakeen:10',
  });
  expect(t.react('choam', 'choam.baliset-now').passAll().forces('fremen', 'polar-sink')).toBe(1);
});

test('CHO-30 CHO-31: Jubba Cloak saves CHOAM in one territory, and nothing else', () => {
  const seats = {
    choam: { forces: { 'hagga-basin:12': 1, [FIELD]: 2, 'tsimpo:12': 4 }, hand: ['jubba-cloak'] },
    guild: { forces: { [FIELD]: 1 } },
  };
  const t = scene('storm', seats, { storm: 11, spice: { [FIELD]: 6 } })
    .answer('choam', { dial: 1 })
    .answer('guild', { dial: 1 });
  finish(
    windowFor(t, 'choam.storm').react('choam', 'choam.jubba-cloak', { territory: 'hagga-basin' }),
  );
  expect([
    t.forces('choam', 'hagga-basin'),
    t.tanks('choam'),
    t.tanks('guild'),
    t.view(null).spice,
  ]).toEqual([3, 4, 1, {}]);
});

test('CHO-32 CHO-33: Kulon adds a territory to each move of the turn, and no move', () => {
  const t = scene('movement', {
    choam: { forces: { [FIELD]: 2 }, hand: ['kulon', 'hajr'] },
    guild: {},
  });
  expect(reach(t, 'choam')).not.toContain('sietch-tabr:14');
  move(t.answer('choam', { do: 'choam.kulon' }), 'choam', { to: 'sietch-tabr:14' });
  expect(t.options('choam', 'do')).not.toContain('move');
  expect(
    move(t.answer('choam', { do: 'hajr' }), 'choam', { to: FIELD }).forces('choam', FIELD),
  ).toBe(2);
  const flying = scene('movement', {
    choam: { forces: { 'carthag:11': 2 }, hand: ['kulon'] },
    guild: {},
  });
  expect(reach(flying, 'choam')).not.toContain('habbanya-erg:16');
  expect(reach(flying.answer('choam', { do: 'choam.kulon' }), 'choam')).toContain(
    'habbanya-erg:16',
  );
});

const laLaLa = (seats) => scene('revival', { choam: { hand: ['la-la-la'] }, ...seats });
const deny = (t, faction) => t.passAll().act('choam', 'choam.la-la-la', { faction }).passAll();

test('CHO-34 CHO-35: La La La stops a free revival at no cost, and the faction may still pay', () => {
  const t = revive(laLaLa({ atreides: { tanks: 5 } }), 'atreides', { count: 1 });
  declareRevival(t, 'atreides', { count: 2 }).react('choam', 'choam.la-la-la-now').passAll();
  expect([t.tanks('atreides'), t.spice('atreides')]).toEqual([4, 10]);
  expect(revive(t, 'atreides', { count: 2 }).spice('atreides')).toBe(6);
});

test('CHO-34 CHO-35: it overrides a Fremen grant, and the Fremen pay only beside the Tleilaxu', () => {
  const granted = laLaLa({ guild: { tanks: 3, ally: 'fremen' }, fremen: {} }).answer('fremen', {
    do: 'yes',
  });
  expect(revive(deny(granted, 'guild'), 'guild', { count: 1 }).spice('guild')).toBe(3);
  expect(deny(laLaLa({ fremen: { tanks: 3 } }), 'fremen').options('fremen', 'do')).toEqual([
    'pass',
  ]);
  const t = deny(laLaLa({ fremen: { tanks: 3 }, tleilaxu: {} }), 'fremen');
  expect(revive(t, 'fremen', { count: 1 }).spice('fremen')).toBe(1);
});

test('CHO-36: the Ghola card and the Emperor’s forces are untouched', () => {
  const t = deny(
    laLaLa({ guild: { tanks: 8, hand: ['tleilaxu-ghola'], ally: 'emperor' }, emperor: {} }),
    'guild',
  );
  t.act('guild', 'tleilaxu-ghola', { what: 'forces', count: 5 });
  expect(revive(t, 'emperor', { do: 'emperor.revive-ally', count: 3 }).tanks('guild')).toBe(0);
});

test('CHO-23 CHO-37 CHO-38: after the sales, Trip to Gamont takes a victory away', () => {
  const start = () => {
    const ixians = { forces: { [HMS]: { elite: 1 }, 'carthag:11': 1, 'arrakeen:10': 1 } };
    const seats = { choam: { hand: ['trip-to-gamont'] }, ixians, guild: {} };
    const t = table({ phase: 'mentat', storm: 13, seats, arrange: (g) => pointsAt.set(g, FIELD) });
    return t.until('choam.market').passWindow();
  };
  expect(start().passAll().result.winners).toEqual(['ixians']);
  const t = start();
  expect(t.pending.topic).toBe('pause.victory');
  t.act('choam', 'choam.trip-to-gamont', { faction: 'ixians', from: HMS }).passAll();
  expect([t.result, t.reserves('ixians', 'elite'), t.tanks('ixians')]).toEqual([null, 7, 0]);
});

const CHOAM = { hand: ['kull-wahad'] };
const kullWahad = (t) => windowFor(t, 'card.play').react('choam', 'choam.kull-wahad');
const againstIncome = (seats, more) => scene('charity', { choam: CHOAM, ...seats }, more);

test('CHO-39 CHO-40 CHO-41 CHO-43 CHO-C5: a lone Karama is stopped, kept and banned', () => {
  const t = kullWahad(
    againstIncome({ atreides: { hand: ['karama'] }, guild: { hand: ['shield'] } }).react(
      'atreides',
      'karama.cancel',
    ),
  );
  t.refused('atreides', { do: 'karama.cancel' });
  t.passWindow();
  expect([t.pending.topic, t.pending.awaited]).toEqual(['choam.income', ['guild']]);
  expect([t.passAll().spice('choam'), t.hand('atreides'), t.discards]).toEqual([
    8,
    ['karama'],
    ['kull-wahad'],
  ]);
});

test('CHO-43 CHO-44 CHO-C5: a second Karama cancels Kull Wahad, and the first resolves once', () => {
  const t = kullWahad(
    againstIncome({ atreides: { hand: ['karama', 'karama'] } }).react('atreides', 'karama.cancel'),
  );
  t.react('atreides', 'karama.cancel');
  expect(t.pending.kind).toBe('charity.claim');
  expect([t.spice('choam'), t.hand('choam'), t.discards]).toEqual([
    2,
    ['kull-wahad'],
    ['karama', 'karama'],
  ]);
});

test('CHO-42: a Worthless card offered as Karama stays in hand, and the ban covers the rest', () => {
  const t = againstIncome({ 'bene-gesserit': { hand: ['kulon', 'baliset'] } }, ADVANCED);
  kullWahad(t.react('bene-gesserit', 'karama.cancel', { card: 'kulon' })).passWindow();
  expect([t.pending.kind, t.spice('choam'), t.hand('bene-gesserit').toSorted()]).toEqual([
    'charity.claim',
    6,
    ['baliset', 'kulon'],
  ]);
});

test('CHO-40 CHO-41: a special Karama that is stopped is not used up', () => {
  const t = scene('revival', { emperor: { tanks: 3, hand: ['karama'] }, choam: CHOAM }, ADVANCED);
  kullWahad(t.act('emperor', 'emperor.special', { what: 'forces', count: 3 })).passAll();
  const exhibits = t.view(null).seats[0].exhibits.map(({ label }) => label);
  expect([t.tanks('emperor'), t.hand('emperor')]).toEqual([3, ['karama']]);
  expect(exhibits).toContain('No Karama');
  expect(exhibits).not.toContain('Special Karama used');
});

test('CHO-45 CHO-48: the ban binds the player of the card, not the shipper who would have gained', () => {
  const t = scene('movement', {
    emperor: { hand: ['karama'] },
    atreides: { hand: ['karama'] },
    choam: CHOAM,
  });
  kullWahad(t.passAll().act('atreides', 'karama.ship')).passAll();
  expect(actionsOf(t, 'atreides')).not.toContain('karama.ship');
  ship(t.act('emperor', 'karama.ship'), 'emperor', { to: 'carthag:11', count: 4 });
  expect(t.spice('emperor')).toBe(8);
});

const auction = (spice) =>
  scene('bidding', { guild: {}, fremen: { spice, hand: ['karama'] }, choam: CHOAM }).answer(
    'guild',
    { do: 'bid', amount: 4 },
  );
const stopPayment = (t) => {
  t.answer('fremen', { do: 'bid', amount: 9 });
  expect(t.pending.kind).toBe('bidding.bid');
  return kullWahad(t.pass('choam', 'guild').react('fremen', 'karama.pay')).passAll();
};

test('CHO-46 CHO-47 CHO-C6: a winner who cannot pay loses the lot, and then bids within its means', () => {
  const t = stopPayment(auction(2));
  expect([
    t.view(null).auction.number,
    t.view(null).auction.high,
    t.spice('fremen'),
    t.hand('fremen'),
  ]).toEqual([1, null, 2, ['karama']]);
  expect(t.pass('guild').options('fremen', 'amount', { do: 'bid' })).toEqual([1, 2]);
});

test('CHO-47 CHO-48: a winner with the spice pays it, and a stopped taking leaves the bidding as it stood', () => {
  const paid = stopPayment(auction(9));
  expect([paid.spice('fremen'), paid.hand('fremen').length]).toEqual([0, 2]);
  const t = kullWahad(auction(9).answer('fremen', { do: 'karama.take-lot' })).passAll();
  expect([t.pending.awaited, t.view(null).auction.high]).toEqual([
    ['fremen'],
    { faction: 'guild', amount: 4 },
  ]);
});

test('CHO-49: Kull Wahad comes only with the Ixians & Tleilaxu cards', () => {
  const inDeck = (options) =>
    scene('collection', { choam: {}, guild: {} }, { options })
      .look.read(deck)
      .includes('kull-wahad');
  expect([inDeck([]), inDeck(['ixians-tleilaxu'])]).toEqual([false, true]);
});
