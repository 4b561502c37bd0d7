import { describe, expect, test } from 'vitest';
import { callTraitor, winner } from '../../../support/battles';
import { actionsOf, logged } from '../../../support/readings';
import { at, battle, lineUp, reveal } from '../support';

const SAPHO = 'juice-of-sapho';
const AGGRESSOR = 'juice-of-sapho.aggressor';
const holder = (place = {}) => ({ hand: [SAPHO], ...place });
const go = (t, seat, place) => t.passAll().act(seat, SAPHO, { place }).passAll();
const order = (t) => t.view(null).queue.waiting;
const ship = { do: 'ship', to: 'polar-sink', count: 1 };
const bid = (amount) => ({ do: 'bid', amount });

describe('in Shipment and Movement', () => {
  test('RCC-28 RCC-29 RCC-31 RCC-32 RCC-36 it goes first among the turns to come, for this phase', () => {
    const t = at('movement', { richese: {}, harkonnen: {}, guild: {}, emperor: holder() }).pass(
      'richese',
    );
    go(t, 'emperor', 'first');
    expect([order(t), t.pending.seats, t.discards]).toEqual([
      ['emperor', 'harkonnen', 'guild'],
      ['emperor'],
      [SAPHO],
    ]);
    expect(t.state.table.order).toEqual(['richese', 'harkonnen', 'guild', 'emperor']);
  });

  test('RCC-39 RCC-40 a paused turn resumes with its shipment used and its Hajr move kept', () => {
    const t = at('movement', { emperor: { hand: [SAPHO, 'hajr'] }, richese: {} })
      .answer('emperor', ship)
      .answer('emperor', { do: 'hajr' });
    go(t, 'emperor', 'last').pass('richese').passAll().refused('emperor', ship);
    t.answer('emperor', { do: 'move', to: 'arsunt:11' })
      .answer('emperor', { do: 'move', to: 'carthag:11' })
      .passAll();
    expect(t.forces('emperor', 'carthag')).toBe(1);
  });

  test('RCC-44 going last is after a Guild that would wait', () => {
    const t = at(
      'movement',
      { emperor: holder(), guild: {}, richese: {} },
      { mode: 'advanced' },
    ).until('movement.turn');
    go(t, 'emperor', 'last').answer('guild', { do: 'yes' }).pass('richese').passAll();
    expect([t.pending.kind, order(t)]).toEqual(['movement.turn', ['guild', 'emperor']]);
  });

  test('RCC-45 the Guild may still go before a holder that goes first', () => {
    const t = at(
      'movement',
      { richese: {}, guild: {}, emperor: holder() },
      { mode: 'advanced' },
    ).until('movement.turn');
    expect(order(go(t, 'emperor', 'first').answer('guild', { do: 'yes' }).passAll())).toEqual([
      'guild',
      'emperor',
      'richese',
    ]);
  });
});

describe('in Bidding', () => {
  const seats = (emperor = holder()) => ({ atreides: {}, emperor, guild: {}, richese: {} });
  const announce = (emperor, when) =>
    at('bidding', seats(emperor)).until('richese.announce').answer('richese', { do: when });
  const cacheLot = (fields) =>
    announce(holder(), 'first').answer('richese', { card: 'distrans', ...fields });

  test('RCC-C4 RCC-46 in Once Around it bids after Richese, once', () => {
    const t = cacheLot({ auction: 'once-around', direction: 'counterclockwise' }).answer(
      'atreides',
      bid(2),
    );
    go(t, 'emperor', 'last')
      .pass('guild')
      .answer('richese', bid(3))
      .answer('emperor', bid(4))
      .passAll();
    expect([t.hand('emperor'), t.spice('emperor')]).toEqual([['distrans'], 6]);
  });

  test('RCC-30 a Silent auction has no order', () => {
    expect(actionsOf(cacheLot({ auction: 'silent' }).passAll(), 'emperor')).not.toContain(SAPHO);
  });

  test('RCC-47 it moves to the back of one lot, and the next has its usual opener', () => {
    const t = go(announce(holder(), 'last').answer('atreides', bid(1)), 'emperor', 'last');
    t.pass('guild', 'richese', 'emperor').until('bidding.bid');
    expect([t.view(null).auction.number, t.pending.seats]).toEqual([2, ['emperor']]);
  });

  test('RCC-47 the high bidder cannot play it', () => {
    expect(
      actionsOf(announce(holder(), 'last').pass('atreides').answer('emperor', bid(1)), 'emperor'),
    ).not.toContain(SAPHO);
  });

  test('RCC-48 a full hand may play it, and then bid', () => {
    const t = announce({ hand: [SAPHO, 'shield', 'snooper', 'kulon'] }, 'last').answer(
      'atreides',
      bid(1),
    );
    expect(
      go(t, 'emperor', 'first').answer('emperor', bid(2)).view(null).auction.high.faction,
    ).toBe('emperor');
  });
});

describe('in Battle', () => {
  test('RCC-49 it chooses battles first, and is no more the aggressor for it', () => {
    const forces = { 'basin:9': 1, 'carthag:11': 1 };
    const t = go(
      battle({ emperor: { forces }, guild: holder({ forces }), richese: {} }),
      'guild',
      'first',
    );
    t.answer('guild', { territory: 'carthag' }).until('battle.plan');
    expect(t.view(null).battle.sides.map(({ faction }) => faction)).toEqual(['emperor', 'guild']);
  });

  test('RCC-50 before the plans, it makes its holder win a tie', () => {
    const { t, plans } = lineUp({}, { has: holder() });
    t.until('battle.plan');
    expect(actionsOf(t, 'guild')).not.toContain(SAPHO);
    t.act('guild', AGGRESSOR).answer('emperor', plans.emperor).answer('guild', plans.guild);
    expect(winner(callTraitor(t).passAll())).toBe('guild');
  });

  test('RCC-51 its last chance follows the traitor calls, and the aggressor has none', () => {
    const t = callTraitor(reveal({}, { has: holder() }));
    expect(logged(t, 'battle.decided')).toEqual([]);
    expect(winner(t.react('guild', AGGRESSOR).passAll())).toBe('guild');
    reveal({ has: holder() }, {}).refused('emperor', {}, AGGRESSOR);
  });
});
