import { describe, expect, test } from 'vitest';
import { apply, createGame, pending, tableView } from '../../../engine';
import { table } from '../../support/table';
import { winner } from '../../support/battles';
import { actionsOf, logged } from '../../support/readings';
import { at, battle, duel, fight, texts } from './support';

const BG = 'bene-gesserit';
const CANCEL = 'karama.cancel';
const ADVANCED = { mode: 'advanced' };
const karama = (place = {}) => ({ hand: ['karama'], ...place });
const bid = (amount) => ({ do: 'bid', amount });
const ship = (to, count) => ({ do: 'ship', to, count });
const LOOK = 'atreides.lot-foresight';
const lotSeen = (t) => t.view('atreides').auction.card !== null;

describe('cancelling', () => {
  const look = (seats, more?) => at('bidding', { atreides: {}, ...seats }, more).until(LOOK);

  test('KAR-1 KAR-3 KAR-4 KAR-5 KAR-6 an ally may cancel one use, before anything is seen', () => {
    const t = look({ guild: karama({ ally: 'atreides' }), harkonnen: {} });
    expect(lotSeen(t)).toBe(false);
    t.react('guild', CANCEL);
    expect(lotSeen(t)).toBe(false);
    expect(t.discards).toEqual(['karama']);
    expect(texts(t)).toContain('Guild played Karama to cancel');
    t.answer('atreides', bid(1)).pass('guild', 'harkonnen').until('bidding.bid');
    expect(lotSeen(t)).toBe(true);
  });

  test('KAR-3 KAR-7 a completed use leaves nothing to play it on', () => {
    const t = look({ guild: karama() }).passAll().pass('atreides');
    t.refused('guild', { do: CANCEL });
    t.refused('guild', {}, CANCEL);
    expect([lotSeen(t), t.hand('guild')]).toEqual([true, ['karama']]);
  });

  test('KAR-2 setup opens no window and no action', () => {
    let { state } = createGame({ mode: 'advanced', factions: ['harkonnen', 'guild'], seed: 3 });
    expect(tableView(state, 'guild').actions).toEqual([]);
    const { prompt, kind } = pending(state);
    expect(kind).toBe('setup.traitor');
    const leader = tableView(state, 'guild').decision.form.fields[0].options[0].value;
    ({ state } = apply(state, { seat: 'guild', prompt, answer: { leader } }));
    expect(state.table.turn).toBe(1);
    expect(tableView(state, 'harkonnen').seats.find((seat) => seat.hand).hand).toHaveLength(2);
  });

  test('KAR-10 the window looks the same whoever holds the card', () => {
    const [one, other] = [
      ['karama', 'shield'],
      ['shield', 'karama'],
    ].map(([first, second]) => look({ guild: { hand: [first] }, harkonnen: { hand: [second] } }));
    expect(one.pending).toEqual(other.pending);
    expect(one.view('atreides')).toEqual(other.view('atreides'));
    one.send({ seat: 'guild', prompt: one.pending.prompt, answer: { do: 'pass' } });
    expect(one.view('atreides')).toEqual(other.view('atreides'));
  });

  test('KAR-11 of two offered at once, the first in storm order is spent', () => {
    const t = look({ guild: karama(), harkonnen: karama() });
    for (const seat of ['harkonnen', 'guild'])
      t.send({ seat, prompt: t.pending.prompt, answer: { do: CANCEL } });
    expect([t.hand('guild'), t.hand('harkonnen')]).toEqual([[], ['karama']]);
    expect(texts(t)).not.toContain('Harkonnen played');
  });

  test('KAR-C3 KAR-28 a full hand cannot bid or take a lot, until cancelling makes room', () => {
    const seats = { fremen: { hand: ['karama', 'shield', 'snooper', 'kulon'] }, guild: {} };
    expect(look(seats).passAll().pass('atreides').pending.seats).toEqual(['guild']);
    const t = look(seats).react('fremen', CANCEL).pass('atreides').answer('fremen', bid(1));
    expect(t.view(null).auction.high.faction).toBe('fremen');
  });

  test('KAR-C4 KAR-8 the Voice is cancelled for one battle', () => {
    const forces = { 'basin:9': 2, 'carthag:11': 2 };
    const t = battle({ harkonnen: { forces, hand: ['karama', 'chaumas'] }, [BG]: { forces } });
    const voice = () =>
      t
        .until('bene-gesserit.voice')
        .answer(BG, { do: 'yes', command: 'refrain', kind: 'poison-weapon' });
    t.answer('harkonnen', { territory: 'basin' });
    voice().react('harkonnen', CANCEL);
    fight(t, { harkonnen: { leader: 'feyd-rautha', weapon: 'chaumas' }, [BG]: { leader: 'alia' } });
    expect(t.leader('alia').dead).toBe(true);
    expect(
      voice().passAll().refused('harkonnen', { leader: 'beast-rabban', weapon: 'chaumas' }).rule,
    ).toBe('BG-16');
  });

  test('KAR-9 a move may still be made without the cancelled range', () => {
    const t = at('movement', { fremen: { forces: { 'basin:9': 2 } }, guild: karama() });
    t.answer('fremen', { do: 'move', to: 'tsimpo:11' }).react('guild', CANCEL);
    expect(t.forces('fremen', 'basin')).toBe(2);
    t.answer('fremen', { do: 'move', to: 'old-gap:9' });
    expect(t.forces('fremen', 'old-gap')).toBe(2);
  });
});

describe('what cannot be cancelled', () => {
  const noWindow = (t) => expect(t.pending.kind).not.toBe('power');

  test('KAR-12 a victory', () => {
    const forces = { 'arrakeen:10': 1, 'carthag:11': 1, 'sietch-tabr:14': 1 };
    const t = at('mentat', { emperor: { forces }, guild: karama(), harkonnen: {} });
    t.until((now) => {
      if (!now.result) noWindow(now);
      return now.result;
    });
    expect(t.result.winners).toEqual(['emperor']);
  });

  test('KAR-13 another Karama', () => {
    const t = at('bidding', { guild: karama(), fremen: karama() }).answer('guild', {
      do: 'karama.take-lot',
    });
    expect(logged(t, 'lot.sold')).toHaveLength(1);
    expect(t.hand('fremen')).toEqual(['karama']);
  });

  test("KAR-14 a bribe, charity, a free revival, ornithopters, or one's own traitor call", () => {
    const seats = (guild) => ({ guild, emperor: karama() });
    const bribed = table({ seats: seats({}) }).act('guild', 'bribe', { to: 'emperor', amount: 1 });
    expect(logged(bribed, 'spice.paid')).toHaveLength(1);
    expect(
      at('charity', seats({ spice: 0 }))
        .pass('emperor')
        .answer('guild', { do: 'yes' })
        .spice('guild'),
    ).toBe(2);
    expect(
      at('revival', seats({ tanks: 1 }))
        .answer('guild', { do: 'forces' })
        .tanks('guild'),
    ).toBe(0);
    const flown = at('movement', seats({ forces: { 'carthag:11': 1 } })).answer('guild', {
      do: 'move',
      to: 'polar-sink',
    });
    expect(flown.forces('guild', 'polar-sink')).toBe(1);
    const betrayed = duel(
      { has: karama() },
      { has: { traitors: ['caid'] } },
      { callers: ['guild'] },
    );
    expect([winner(betrayed), betrayed.hand('emperor')]).toEqual(['guild', ['karama']]);
  });

  test("KAR-15 the Harkonnen's hand limit and the Fremen's arrival", () => {
    const hand = ['shield', 'shield', 'snooper', 'snooper'];
    const t = at('bidding', { harkonnen: { hand }, guild: karama() });
    expect(t.pending).toMatchObject({ kind: 'bidding.bid', seats: ['harkonnen'] });
    const arriving = at('movement', { fremen: {}, guild: karama() });
    const [way] = arriving.options('fremen', 'do');
    expect(
      arriving
        .answer('fremen', { do: way, to: 'sietch-tabr:14', count: 3 })
        .forces('fremen', 'sietch-tabr'),
    ).toBe(3);
  });
});

describe('a Worthless card as a Karama', () => {
  const worthless = { hand: ['baliset', 'kulon'] };

  test('KAR-C5 KAR-16 KAR-17 KAR-19 a real Karama cancels it, and the first window reopens', () => {
    const t = battle(
      { atreides: karama({ here: 2 }), guild: { here: 2 }, [BG]: worthless },
      ADVANCED,
    );
    t.until('atreides.prescience').answer('atreides', { do: 'yes', element: 'leader' });
    t.react(BG, CANCEL, { card: 'baliset' }).react('atreides', CANCEL);
    expect(t.discards).toEqual(['karama', 'baliset']);
    expect(t.pending).toMatchObject({ kind: 'power', topic: 'atreides.prescience' });
    expect(t.options(BG, 'do')).toContain(CANCEL);
    expect(t.passAll().pending).toMatchObject({
      kind: 'battle.prescience-answer',
      seats: ['guild'],
    });
  });

  test('KAR-18 cancelled as a fare, the shipment costs the usual price', () => {
    const t = at('movement', { [BG]: worthless, emperor: karama() }, ADVANCED).until(
      'movement.turn',
    );
    t.act(BG, 'karama.ship', { card: 'baliset' })
      .react('emperor', CANCEL)
      .answer(BG, ship('carthag:11', 4))
      .passAll();
    expect(t.spice(BG)).toBe(1);
  });

  test('KAR-18 cancelled as it takes a lot, the auction resumes', () => {
    const t = at('bidding', { guild: karama(), [BG]: worthless }, ADVANCED).answer('guild', bid(2));
    t.answer(BG, { do: 'karama.take-lot', card: 'baliset' }).react('guild', CANCEL);
    expect(t.pending).toMatchObject({ kind: 'bidding.bid', seats: [BG] });
    expect(t.view(null).auction.high).toEqual({ faction: 'guild', amount: 2 });
  });

  test('KAR-18 KAR-30 cancelled as a payment, with no other way to pay, the lot is auctioned again', () => {
    const t = at('bidding', { [BG]: { hand: ['baliset'] }, guild: karama() }, ADVANCED)
      .answer(BG, bid(9))
      .pass('guild');
    t.react(BG, 'karama.pay').react('guild', CANCEL).passAll();
    expect(logged(t, 'lot.failed')).toHaveLength(1);
    expect(t.view(null).auction).toMatchObject({ number: 1, high: null });
  });
});

describe('buying a shipment', () => {
  test.each([
    ['arrakeen:10', 4],
    ['old-gap:10', 7],
  ])('KAR-C1 KAR-20 KAR-23 seven forces to %s cost %i, paid to the bank', (to, price) => {
    const t = at('movement', { emperor: karama(), guild: {} }).act('emperor', 'karama.ship');
    expect(t.discards).toEqual([]);
    t.answer('emperor', ship(to, 7)).passAll();
    expect([t.spice('emperor'), t.spice('guild'), t.discards]).toEqual([10 - price, 5, ['karama']]);
  });

  test("KAR-21 KAR-22 another may play it, and it neither halves the Guild's price again nor can be cancelled", () => {
    const t = at('movement', { guild: {}, emperor: karama(), harkonnen: karama() }).act(
      'emperor',
      'karama.ship',
    );
    t.answer('guild', ship('carthag:11', 8));
    expect([t.forces('guild', 'carthag'), t.spice('guild'), t.spice('emperor')]).toEqual([
      8, 1, 10,
    ]);
    expect(actionsOf(t, 'harkonnen')).not.toContain('karama.ship');
  });

  test('KAR-23 with no shipment, the card goes back', () => {
    const t = at('movement', { guild: {}, emperor: karama() })
      .act('emperor', 'karama.ship')
      .pass('guild');
    expect(t.hand('emperor')).toEqual(['karama']);
  });

  test('KAR-23 RCC-39 the card stays with a shipper whose turn is put off', () => {
    const t = at('movement', {
      emperor: { hand: ['karama', 'juice-of-sapho'] },
      harkonnen: {},
      richese: {},
    });
    t.act('emperor', 'karama.ship').act('emperor', 'juice-of-sapho', { place: 'last' });
    t.answer('harkonnen', ship('carthag:11', 4))
      .pass('harkonnen', 'richese')
      .answer('emperor', ship('arrakeen:10', 4))
      .passAll();
    expect([t.spice('harkonnen'), t.spice('emperor')]).toEqual([6, 8]);
  });
});

describe('bidding', () => {
  const start = (atreides = karama({ spice: 2 })) =>
    at('bidding', { atreides, guild: { spice: 10 }, emperor: {} });

  test('KAR-C2 KAR-24 KAR-26 a bid beyond its means is paid with the card, or costs nothing if outbid', () => {
    const outbid = start()
      .answer('atreides', bid(9))
      .answer('guild', bid(10))
      .pass('emperor', 'atreides')
      .passAll();
    expect([outbid.spice('guild'), outbid.hand('atreides')]).toEqual([0, ['karama']]);
    const t = start().answer('atreides', bid(9)).pass('guild', 'emperor');
    t.refused('atreides', { do: 'pass' });
    t.react('atreides', 'karama.pay');
    expect([
      t.spice('atreides'),
      t.spice('emperor'),
      t.discards,
      t.hand('atreides').length,
    ]).toEqual([2, 10, ['karama'], 1]);
  });

  test('KAR-25 such a bid stops at 99', () => {
    expect(start().passAll().options('atreides', 'amount', { do: 'bid' }).at(-1)).toBe(99);
  });

  test('KAR-27 it takes the lot over a standing bid, and the next lot opens', () => {
    const t = at('bidding', { guild: {}, emperor: karama() })
      .answer('guild', bid(4))
      .answer('emperor', { do: 'karama.take-lot' });
    expect([t.hand('emperor').length, t.spice('emperor'), t.spice('guild')]).toEqual([1, 10, 5]);
    expect(t.view(null).auction.number).toBe(2);
  });

  test('KAR-29 the card that backs a bid is held, no spice is, and spice may still pay', () => {
    const t = at('bidding', {
      guild: karama({ spice: 2, ally: 'emperor' }),
      harkonnen: {},
      emperor: {},
    }).answer('guild', bid(4));
    expect(t.options('guild', 'amount', { to: 'harkonnen' }, 'bribe')).toEqual([1, 2]);
    t.act('emperor', 'emperor.gift', { amount: 3 });
    t.refused('guild', { do: CANCEL });
    t.pass('harkonnen', 'emperor', 'emperor').passAll();
    expect([t.spice('guild'), t.hand('guild').length]).toEqual([1, 2]);
  });
});

describe('special powers', () => {
  test('KAR-31 KAR-32 each is used once, in public, and ordinary uses remain', () => {
    const t = at(
      'revival',
      { emperor: { hand: ['karama', 'karama'], tanks: 9 }, guild: {} },
      ADVANCED,
    );
    t.act('emperor', 'emperor.special', { what: 'forces', count: 3 });
    expect(t.tanks('emperor')).toBe(6);
    expect(t.view('guild').seats[0].exhibits.map(({ id }) => id)).toContain('special-karama');
    t.refused('emperor', { what: 'forces', count: 3 }, 'emperor.special');
    expect(actionsOf(t.until('movement.turn'), 'emperor')).toContain('karama.ship');
  });

  test("KAR-C6 KAR-13 the Guild's stop cannot be cancelled", () => {
    const t = at('movement', { emperor: karama(), guild: karama() }, ADVANCED).until(
      'movement.turn',
    );
    t.answer('emperor', ship('carthag:11', 2)).react('guild', 'guild.stop-shipment');
    expect(logged(t, 'guild.shipment-stopped')).toHaveLength(1);
    expect([t.forces('emperor', 'carthag'), t.hand('emperor')]).toEqual([0, ['karama']]);
  });

  test("KAR-33 the Fremen's safety from a called worm can be cancelled", () => {
    const seats = { fremen: karama({ forces: { 'basin:9': 3 } }), guild: karama() };
    const t = at('spice-blow', seats, { ...ADVANCED, spiceDeck: ['old-gap', 'broken-land'] });
    t.until((now) => actionsOf(now, 'fremen').includes('fremen.call-worm'));
    t.act('fremen', 'fremen.call-worm', { territory: 'basin' })
      .until('fremen.worm-safety')
      .react('guild', CANCEL);
    expect(t.tanks('fremen')).toBe(3);
  });
});
