import { expect, test } from 'vitest';
import { deck, discardPile, drawCards, giveCards, outOfGame } from '../../../engine/core/cards';
import { table } from '../../support/table';

const FULL = ['kulon', 'baliset', 'shield', 'snooper'];
const LOTS = ['lasgun', 'chaumas', 'stunner', 'hajr'];
const auction = (seats, more = {}) =>
  table({ phase: 'bidding', seats, deck: LOTS, ...more }).passAll();
const bid = (t, seat, amount, more = {}) => t.answer(seat, { do: 'bid', amount, ...more });
const next = (t) => t.passAll().pending.awaited[0];

test('BID-1 BID-2 BID-3 BID-C1: one lot is dealt for each hand with room, spice or none', () => {
  const t = auction({
    atreides: { hand: FULL },
    harkonnen: { hand: ['shield', 'shield', 'snooper', 'snooper', 'la-la-la'] },
    emperor: { spice: 0 },
    fremen: {},
    guild: {},
    'bene-gesserit': {},
  });
  expect([t.view(null).auction.lots, next(t)]).toEqual([5, 'harkonnen']);
});

test('BID-7 BID-8 BID-9 BID-12 BID-13 BID-C2: a pass is not final, and the opener goes round', () => {
  const t = auction({ atreides: {}, fremen: {}, guild: {} });
  bid(t.pass('atreides'), 'fremen', 1).pass('guild');
  bid(t, 'atreides', 2).pass('fremen', 'guild');
  expect([t.hand('atreides'), t.spice('atreides'), next(t)]).toEqual([['lasgun'], 8, 'fremen']);
  expect(next(bid(t, 'fremen', 1).pass('guild', 'atreides'))).toBe('guild');
});

test('BID-C3: an opener whose hand has filled is skipped', () => {
  const t = auction({ atreides: {}, fremen: { hand: FULL.slice(1) }, guild: {} });
  bid(t.pass('atreides'), 'fremen', 1).pass('guild', 'atreides');
  expect(next(t)).toBe('guild');
  expect(next(bid(t, 'guild', 1).pass('atreides'))).toBe('atreides');
});

test('BID-5 BID-14 BID-16 SET-29: lots are sold unseen and in order, and only the winner pays, in public', () => {
  const t = auction({ guild: {}, fremen: {} });
  expect(t.view('guild').auction.card).toBeNull();
  bid(bid(bid(t, 'guild', 1), 'fremen', 2), 'guild', 3).pass('fremen', 'fremen');
  bid(t, 'guild', 1).pass('fremen').passAll();
  expect([t.hand('guild'), t.spice('guild'), t.spice('fremen')]).toEqual([
    ['lasgun', 'chaumas'],
    1,
    3,
  ]);
  const seen = t
    .log('fremen')
    .map(({ text }) => text)
    .join();
  expect(seen).toContain('Guild paid 3 spice to the bank');
  expect(seen).not.toMatch(/Lasgun|Chaumas/);
});

test('BID-10 BID-11 SET-10: a bid is whole, higher than the last, and within means', () => {
  const t = bid(auction({ guild: {}, fremen: {} }), 'guild', 2);
  for (const amount of [0, 2, 2.5, 4]) t.refused('fremen', { do: 'bid', amount });
  expect(t.options('fremen', 'amount', { do: 'bid' })).toEqual([3]);
});

test('BID-20 BID-C4: when all pass, the rest go back on the deck in order', () => {
  const t = auction({ guild: {}, fremen: {}, emperor: {}, 'bene-gesserit': {} });
  bid(t, 'guild', 1)
    .pass('fremen', 'emperor', 'bene-gesserit')
    .pass('fremen', 'emperor', 'bene-gesserit', 'guild');
  expect([t.look.read(deck).slice(0, 3), t.view(null).auction]).toEqual([LOTS.slice(1), null]);
});

test('BID-C5: the only eligible bidder wins at once', () => {
  const t = bid(auction({ fremen: { hand: FULL }, guild: {} }), 'guild', 1).passAll();
  expect([t.hand('guild'), t.spice('guild')]).toEqual([['lasgun'], 4]);
});

test("BID-17 BID-C6 ALLY-18: the Emperor's own purchase goes to the bank, its ally's share too", () => {
  const t = auction({ emperor: { ally: 'guild' }, guild: {}, fremen: {} }).act('guild', 'pledge', {
    amount: 2,
  });
  bid(t, 'emperor', 6, { allyShare: 2 }).pass('guild', 'fremen').passAll();
  expect([t.spice('emperor'), t.spice('guild')]).toEqual([6, 3]);
});

test('BID-4: a player who makes room joins in, and the number of lots stays', () => {
  const t = auction({
    guild: {},
    fremen: { hand: ['tleilaxu-ghola', ...FULL.slice(1)], tanks: 1 },
    emperor: {},
  });
  t.act('fremen', 'tleilaxu-ghola', { what: 'forces', count: 1 }).pass('guild');
  expect([next(t), t.view(null).auction.lots]).toEqual(['fremen', 2]);
});

test('BID-6: an empty deck is rebuilt from the discards, and too few cards make fewer lots', () => {
  const oneDiscard = (g) => {
    outOfGame.set(g, g.read(deck).slice(1));
    g.write(discardPile, g.read(deck).slice(0, 1));
    g.write(deck, []);
  };
  const t = auction({ guild: {}, fremen: {} }, { arrange: oneDiscard });
  expect(t.view(null).auction.lots).toBe(1);
  expect(bid(t, 'guild', 1).pass('fremen').hand('guild')).toEqual(['lasgun']);
});

test('BID-21: lots go back when every hand is full', () => {
  const t = auction({
    guild: { hand: FULL.slice(1) },
    fremen: { hand: ['shield', 'snooper', 'la-la-la'] },
  });
  t.edit((g) => giveCards(g, 'fremen', drawCards(g, 1), 'RCC-11'));
  bid(t, 'guild', 1).passAll();
  expect(t.log().find(({ type }) => type === 'lots.returned').rule).toBe('BID-21');
  expect(t.look.read(deck)[0]).toBe('chaumas');
});

test('BID-18 ORD-18 ORD-19 ORD-20: the look, the bids, the gift, the payment, the income, the bonus card', () => {
  const t = table({
    phase: 'bidding',
    deck: LOTS,
    seats: {
      harkonnen: { ally: 'emperor' },
      emperor: {},
      atreides: {},
      guild: { hand: ['karama'] },
    },
  });
  const seen = [];
  const watch = () => seen.at(-1) === t.pending.rule || seen.push(t.pending.rule);
  t.until(() => watch() && t.pending.kind === 'bidding.bid');
  bid(t, 'harkonnen', 2).until(() => watch() && t.view(null).auction.number === 2);
  expect(seen).toEqual(['ATR-4', 'BID-9', 'EMP-19', 'EMP-4', 'HAR-6', 'ATR-4']);
  expect([t.spice('emperor'), t.hand('harkonnen').length]).toEqual([12, 2]);
});

test('BID-19 BID-C7 ORD-21: a winner who has lost its Karama pays nothing, and the lot starts again', () => {
  const t = auction(
    { guild: {}, fremen: { spice: 2, hand: ['karama'] }, harkonnen: { hand: ['karama', 'kulon'] } },
    { mode: 'advanced' },
  );
  bid(bid(t, 'guild', 4), 'fremen', 9);
  t.act('harkonnen', 'harkonnen.special', { target: 'fremen' }).answer('harkonnen', {
    card1: 'kulon',
  });
  t.pass('harkonnen', 'guild');
  expect([
    next(t),
    t.view(null).auction.number,
    t.view(null).auction.high,
    t.spice('fremen'),
  ]).toEqual(['guild', 1, null, 2]);
  expect(t.options('guild', 'amount', { do: 'bid' })[0]).toBe(1);
});
