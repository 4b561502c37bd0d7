import { describe, expect, test } from 'vitest';
import { deck, discard, discardPile, outOfGame } from '../../../../engine/core/cards';
import { cache } from '../../../../engine/factions/richese/cache';
import { step } from '../../../../engine/kernel';
import { table } from '../../../support/table';
import { callTraitor } from '../../../support/battles';
import { actionsOf, logged } from '../../../support/readings';
import { at, duel, reveal, texts } from '../support';

const SEMUTA = 'semuta-drug';
const BOX = 'nullentropy-box';
const GHOLA = 'tleilaxu-ghola';
const FULL = ['shield', 'shield', 'snooper'];

const discarding = step('test.discard', (g, { seat, cards, faceDown = false }) =>
  discard(g, { seat, cards, from: 'hand', rule: 'CARD-2', faceDown }),
);
const sellCache = (t, card, auction = 'once-around') =>
  t
    .until('richese.announce')
    .answer('richese', { do: 'first' })
    .answer('richese', {
      card,
      auction,
      ...(auction === 'once-around' && { direction: 'counterclockwise' }),
    });

describe('the cards', () => {
  test.each([
    [[], 33],
    [['choam-richese'], 35],
    [['choam-richese', 'ixians-tleilaxu'], 47],
  ])('RCC-1 RCC-2 RCC-81 with %j the deck has %i cards', (options, size) => {
    const cards = table({ seats: { choam: {}, richese: {} }, options }).look.read(deck);
    expect(cards).toHaveLength(size);
    expect(cards.filter((card) => card === 'poison-tooth')).toHaveLength(
      Math.min(1, options.length),
    );
  });

  test('RCC-1 Poison Tooth works from either box alone', () => {
    const t = duel({ weapon: 'poison-tooth' }, {}, { options: ['choam-richese'] });
    expect(t.pending.kind).toBe('poison-tooth.choose');
  });

  test('RCC-3 RCC-4 RCC-10 ten start in the cache, and its Karama is bought and played like any other', () => {
    const t = at('bidding', { guild: { hand: FULL }, emperor: {}, richese: {} });
    expect(new Set(t.look.read(cache)).size).toBe(10);
    sellCache(t, 'karama')
      .answer('guild', { do: 'bid', amount: 1 })
      .pass('emperor', 'richese')
      .passAll();
    expect(t.pending.seats).toEqual(['emperor']);
    expect(actionsOf(t.until('movement.turn'), 'guild')).toContain('karama.ship');
  });

  test('RCC-6 a removed card is not discarded', () => {
    const t = sellCache(at('bidding', { guild: {}, richese: {} }), 'distrans')
      .pass('guild', 'richese')
      .answer('richese', { do: 'remove' });
    expect([outOfGame.get(t.look), t.discards]).toEqual([['distrans'], []]);
  });

  test('RCC-5 RCC-7 a discarded one is hidden in the pile, and returns as an ordinary lot', () => {
    const arrange = (g) => {
      outOfGame.edit(g).push(...g.read(deck));
      g.write(deck, []);
    };
    const t = at(
      'charity',
      { guild: { hand: ['distrans', 'kulon'] }, emperor: {}, richese: {} },
      { arrange },
    );
    t.act('guild', 'distrans', { to: 'emperor' });
    expect([t.discards, t.look.seatLook('guild').knows(discardPile)]).toEqual([
      ['distrans'],
      false,
    ]);
    t.until('richese.announce')
      .answer('richese', { do: 'last' })
      .answer('guild', { do: 'bid', amount: 2 })
      .pass('emperor', 'richese')
      .passAll();
    expect([t.hand('guild'), t.spice('richese')]).toEqual([['distrans'], 5]);
  });
});

describe('Distrans', () => {
  const seats = (hand = ['distrans', 'kulon']) => ({
    guild: { hand },
    harkonnen: { hand: ['karama'] },
    richese: { hand: [...FULL, 'baliset'] },
  });

  test('RCC-11 RCC-12 RCC-8 it gives a card in private, which nobody can refuse or cancel', () => {
    const t = table({ seats: seats() }).act('guild', 'distrans', {
      to: 'harkonnen',
      give: 'kulon',
    });
    expect([t.hand('guild'), t.hand('harkonnen'), t.discards]).toEqual([
      [],
      ['karama', 'kulon'],
      ['distrans'],
    ]);
    expect(texts(t, 'richese')).toContain('to give Harkonnen a card');
    expect(texts(t, 'richese')).not.toContain('Kulon');
  });

  test('RCC-14 it needs another card, and a hand with room', () => {
    const t = table({ seats: seats() });
    t.refused('guild', { to: 'richese', give: 'kulon' }, 'distrans');
    t.refused('guild', { to: 'harkonnen', give: 'distrans' }, 'distrans');
    expect(actionsOf(table({ seats: seats(['distrans']) }), 'guild')).not.toContain('distrans');
  });

  test('RCC-13 it may be played until the first bid or pass on a lot', () => {
    const t = at('bidding', seats())
      .until('richese.announce')
      .answer('richese', { do: 'last' })
      .passAll();
    expect(actionsOf(t, 'guild')).toContain('distrans');
    expect(actionsOf(t.pass('guild'), 'guild')).not.toContain('distrans');
  });

  test('RCC-9 it cannot move a card in a sealed plan, or break into another effect', () => {
    const forces = { 'basin:9': 1 };
    const t = at('battle', {
      guild: { hand: ['distrans', 'kulon', 'shield'], forces },
      richese: { forces },
    }).until('battle.plan');
    t.answer('guild', { leader: 'master-bewt', weapon: 'kulon' });
    expect(t.options('guild', 'give', {}, 'distrans')).toEqual(['shield']);
    t.answer('richese', { leader: 'talis-balt' }).refused('guild', { give: 'shield' }, 'distrans');
  });
});

describe('Nullentropy Box', () => {
  const start = (spice = 5) =>
    table(
      { seats: { guild: { hand: [BOX, ...FULL], spice }, richese: { hand: ['lasgun', 'kulon'] } } },
      discarding({ seat: 'richese', cards: ['lasgun', 'kulon'], faceDown: true }),
    ).passAll();

  test('RCC-15 RCC-16 RCC-17 RCC-18 for 2 spice a full hand takes any one discard, in private', () => {
    const t = start().act('guild', BOX);
    expect(t.options('guild', 'take')).toEqual(['kulon', 'lasgun']);
    t.refused('guild', { do: 'pass' });
    t.answer('guild', { take: 'lasgun' });
    expect([t.hand('guild'), t.spice('guild'), t.discards]).toEqual([
      [...FULL, 'lasgun'],
      3,
      ['kulon', BOX],
    ]);
    expect(texts(t, 'richese')).not.toMatch(/Lasgun|Kulon/);
  });

  test('RCC-17 it needs the spice and a pile', () => {
    expect(start(1).refused('guild', {}, BOX).rule).toBe('RCC-15');
    table({ seats: { guild: { hand: [BOX] }, richese: {} } }).refused('guild', {}, BOX);
  });
});

describe('Semuta Drug', () => {
  const ghola = (richese, guild = []) =>
    table({
      seats: {
        guild: { hand: [GHOLA, ...guild], tanks: 7 },
        richese: { hand: richese },
        emperor: { hand: ['kulon'] },
      },
    }).act('guild', GHOLA, { what: 'forces', count: 5 });

  test('RCC-19 RCC-23 RCC-24 RCC-26 a full hand takes a played card, whose effect stands', () => {
    const t = ghola([SEMUTA, ...FULL]).react('richese', SEMUTA);
    expect([t.hand('richese'), t.discards, t.tanks('guild')]).toEqual([
      [...FULL, GHOLA],
      [SEMUTA],
      2,
    ]);
    expect(t.pending.kind).toBe('position.idle');
  });

  test('RCC-20 RCC-27 it never takes its own discard, and the chance looks the same to others', () => {
    const [held, own] = [ghola([SEMUTA], ['shield']), ghola(['shield'], [SEMUTA])];
    expect(own.pending).toMatchObject({ kind: 'discard', awaited: ['richese', 'emperor'] });
    expect(own.view('emperor')).toEqual(held.view('emperor'));
  });

  test('RCC-20 RCC-21 RCC-22 a loser and a winner discard apart, and one card of a discard is taken', () => {
    const start = () => {
      const others = { richese: { hand: [SEMUTA] } };
      const t = callTraitor(
        reveal(
          { dial: 1, defense: 'snooper' },
          { weapon: 'chaumas', defense: 'shield' },
          { others },
        ),
      ).until('discard');
      expect(t.options('richese', 'take', { do: SEMUTA })).toEqual(['chaumas', 'shield']);
      return t;
    };
    expect(start().react('richese', SEMUTA, { take: 'shield' }).hand('richese')).toEqual([
      'shield',
    ]);
    const later = start().answer('emperor', { snooper: 'discard' });
    expect(later.options('richese', 'take', { do: SEMUTA })).toEqual(['snooper']);
  });

  test('RCC-25 face down, the holder commits first and shows nothing', () => {
    const cards = ['lasgun', 'kulon'];
    const t = table(
      { seats: { guild: { hand: cards }, richese: { hand: [SEMUTA] } } },
      discarding({ seat: 'guild', cards, faceDown: true }),
    );
    expect(JSON.stringify(t.view('richese'))).not.toContain('Lasgun');
    t.react('richese', SEMUTA).answer('richese', { take: 'lasgun' });
    expect([t.hand('richese'), t.discards]).toEqual([['lasgun'], ['kulon', SEMUTA]]);
    expect(texts(t)).not.toContain('Lasgun');
  });

  test('RCC-21 a card removed from the game gives no chance', () => {
    const seats = {
      guild: { hand: ['family-atomics'], forces: { 'gara-kulon:8': 1 } },
      richese: { hand: [SEMUTA] },
    };
    const t = at('storm', seats, { mode: 'advanced' })
      .until('storm.cards')
      .react('guild', 'family-atomics');
    expect([t.pending.kind, logged(t, 'shield-wall.destroyed').length]).toEqual(['storm.cards', 1]);
  });

  test("RCC-C8 the Fremen take CHOAM's sold Karama, and CHOAM keeps the spice", () => {
    const t = at('collection', {
      choam: { hand: ['karama', 'karama'] },
      fremen: { hand: [SEMUTA, ...FULL] },
      richese: {},
    });
    t.until('choam.market')
      .react('choam', 'choam.sell', { card: 'karama' })
      .until('discard')
      .react('fremen', SEMUTA);
    expect([t.spice('choam'), t.hand('fremen'), t.discards]).toEqual([
      5,
      [...FULL, 'karama'],
      [SEMUTA],
    ]);
  });
});
