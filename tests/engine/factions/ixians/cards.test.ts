import { expect, test } from 'vitest';
import { deck, discardPile, outOfGame } from '../../../../engine/core/cards';
import { row } from '../../../../engine/phases/bidding';
import { cancel, expectRest, finish, winLot } from '../../../support/play';
import { logged, sentTo } from '../../../support/readings';
import { ADVANCED, newGame, scene } from '../../../support/scenes';

const DECK = ['lasgun', 'stunner', 'chaumas', 'hajr', 'kulon', 'baliset', 'crysknife'];
const FULL = ['shield', 'shield', 'snooper', 'snooper'];

const bidding = (seats, more) => scene('bidding', seats, { deck: DECK, ...more });
const putBack = (t, card, end = 'bottom') => t.answer('ixians', { card, end });

test('IX-1 IX-2 IX-3 IX-4: the Ixians start with Cyborgs and Suboids, in Basic too', () => {
  const t = newGame(['ixians', 'guild']).until('storm.dial');
  const inside = (kind) => t.forces('ixians', 'hidden-mobile-stronghold', kind);
  expect([t.spice('ixians'), inside('elite'), inside('ordinary')]).toEqual([10, 3, 3]);
  expect([t.reserves('ixians', 'elite'), t.reserves('ixians', 'ordinary')]).toEqual([4, 10]);
  const seat = t.view('ixians').seats.find(({ faction }) => faction === 'ixians');
  expect(seat.handLimit).toBe(4);
  expect(seat.leaders.map(({ strength }) => strength)).toEqual([5, 5, 4, 2, 1]);
});

test('IX-5 IX-6: they keep one starting card and deal the rest, but not the second Harkonnen card', () => {
  const t = newGame(['ixians', 'harkonnen', 'guild']).until('ixians.draft');
  const { cards } = logged(t, 'ixians.draft-seen', 'ixians')[0].data;
  const [top] = t.look.read(deck);
  t.answer('ixians', { card: cards[1] });
  expect(t.hand('ixians')).toEqual([cards[1]]);
  expect([t.hand('harkonnen')[0], ...t.hand('guild')].sort()).toEqual(
    [cards[0], cards[2]].map(String).sort(),
  );
  expect(t.hand('harkonnen')[1]).toBe(top);
  expect(logged(t, 'ixians.draft-seen', 'guild')).toEqual([]);
  expect(logged(t, 'cards.received', 'ixians')).toHaveLength(1);
});

test('IX-7 IX-8 IX-9 IX-C3: with a full hand they see six, and the Harkonnen draw the one put on top', () => {
  const t = bidding({
    harkonnen: {},
    ixians: { hand: FULL },
    guild: {},
    emperor: {},
    fremen: {},
    atreides: {},
  });
  expect(t.passAll().options('ixians', 'card')).toEqual(DECK.slice(0, 6));
  putBack(t, 'lasgun', 'top');
  expect(t.view(null).auction.lots).toBe(5);
  expect(logged(t, 'ixians.put-back')[0].text).toContain('top of the deck');
  expect(sentTo(t, 'guild')).not.toMatch(/lasgun|stunner/i);
  expect(t.view('ixians').auction.card).toBeNull();
  expect(t.view('ixians').exhibits[0].detail).toContain(
    'Baliset, Chaumas, Hajr, Kulon and Stunner',
  );
  winLot(t, 'harkonnen', 1).passAll();
  expect(t.hand('harkonnen')[1]).toBe('lasgun');
});

test('IX-7: a card can go to the bottom, and Karama leaves the Ixians blind', () => {
  const bottom = putBack(bidding({ ixians: {}, guild: {} }), 'stunner');
  expect(bottom.look.read(deck).at(-1)).toBe('stunner');

  const t = cancel(bidding({ ixians: {}, guild: { hand: ['karama'] } }), 'guild', 'ixians.preview');
  expect(t.pending.kind).toBe('bidding.bid');
  expect([t.look.read(row), t.look.read(deck)[0]]).toEqual([['stunner'], 'chaumas']);
  expect(logged(t, 'ixians.lots-seen', 'ixians')).toEqual([]);
});

test('IX-10: with no lots nothing is seen, and with no spare card none goes back', () => {
  const none = bidding({ ixians: { hand: FULL }, guild: { hand: FULL } });
  expectRest(none);
  expect(logged(none, 'ixians.lots-seen', 'ixians')).toEqual([]);

  const arrange = (g) => {
    outOfGame.edit(g).push(...g.read(deck).slice(2), ...g.read(discardPile));
    g.write(deck, g.read(deck).slice(0, 2));
  };
  const short = bidding({ ixians: {}, guild: {} }, { arrange });
  expect(short.pending.kind).toBe('bidding.bid');
  expect(logged(short, 'ixians.lots-seen', 'ixians')[0].data.cards).toEqual(['lasgun', 'stunner']);
});

test('IX-11 IX-12 IX-13: Technology is kept for a later lot, and the card put in is an ordinary lot', () => {
  const seats = {
    atreides: {},
    emperor: {},
    harkonnen: {},
    ixians: { hand: ['la-la-la', 'shield', 'shield', 'snooper'] },
  };
  const t = putBack(bidding(seats, ADVANCED), 'hajr');
  winLot(t.pass('ixians'), 'atreides', 1);
  t.answer('ixians', { do: 'yes', card: 'la-la-la' }).passAll();
  expect(DECK.slice(0, 3)).toContain(t.hand('ixians')[3]);
  expect(t.view('atreides').auction.card.id).toBe('la-la-la');
  expect(logged(t, 'ixians.swapped')).toHaveLength(1);
  expect(sentTo(t, 'emperor')).not.toContain('la-la-la');
  winLot(t, 'atreides', 3).passAll();
  expect([t.spice('ixians'), t.spice('emperor'), t.hand('atreides')[1]]).toEqual([
    10,
    14,
    'la-la-la',
  ]);
  expect(t.pending.kind).toBe('bidding.bid');
});

test('IX-11 IX-12: Karama spends Technology, which needs a card in hand and the Advanced game', () => {
  const seats = { guild: { hand: ['karama'] }, ixians: { hand: ['la-la-la'] } };
  const t = putBack(bidding(seats, ADVANCED), 'lasgun');
  cancel(t.answer('ixians', { do: 'yes', card: 'la-la-la' }), 'guild', 'ixians.technology');
  expect(t.hand('ixians')).toEqual(['la-la-la']);
  expect(winLot(t, 'guild', 1).passAll().pending.kind).toBe('bidding.bid');
  expect(putBack(bidding(seats), 'lasgun').pending.kind).toBe('bidding.bid');
  expect(putBack(bidding({ guild: {}, ixians: {} }, ADVANCED), 'lasgun').pending.kind).toBe(
    'bidding.bid',
  );
});

test('IX-49 IX-50 IX-51: a Harkonnen ally replaces its purchase once, before its bonus card', () => {
  const t = putBack(bidding({ harkonnen: { ally: 'ixians' }, ixians: {}, guild: {} }), 'lasgun');
  winLot(t, 'harkonnen', 2).passAll();
  const [bought] = t.hand('harkonnen');
  t.answer('harkonnen', { do: 'yes' }).passAll();
  expect([t.hand('harkonnen'), t.discards, t.spice('harkonnen')]).toEqual([
    ['kulon', 'baliset'],
    [bought],
    8,
  ]);
  expect(sentTo(t, 'guild')).not.toContain(bought);
  expect(t.pending.kind).toBe('bidding.bid');
  expect(winLot(t, 'ixians', 1).passAll().pending.kind).toBe('bidding.bid');
});

test('IX-49: Karama stops one replacement, and a lot taken with Karama may be replaced', () => {
  const seats = {
    emperor: { ally: 'ixians', hand: ['karama'] },
    ixians: {},
    guild: { hand: ['karama'] },
  };
  const t = putBack(bidding(seats), 'lasgun');
  t.answer('emperor', { do: 'karama.take-lot' }).answer('emperor', { do: 'yes' });
  cancel(t, 'guild', 'ixians.replace');
  expect(DECK.slice(1, 4)).toContain(t.hand('emperor')[0]);
  finish(winLot(t, 'emperor', 1).answer('emperor', { do: 'yes' }));
  expect(t.hand('emperor')[1]).toBe('kulon');
});
