import { describe, expect, test } from 'vitest';
import { botInput } from '../../../../engine';
import { forcesLeft, freeLeft } from '../../../../engine/phases/revival/terms';
import { actionsOf, logged } from '../../../support/readings';
import { at } from '../support';

const SAPHO = 'juice-of-sapho';
const SEMUTA = 'semuta-drug';
const ORDER = ['richese', 'atreides', 'emperor', 'guild'];
const ATREIDES_LEADERS = [
  'thufir-hawat',
  'lady-jessica',
  'gurney-halleck',
  'duncan-idaho',
  'dr-wellington-yueh',
];
const IDAHO = { do: 'leader', leader: 'duncan-idaho' };
const sapho = { hand: [SAPHO] };

/** Everyone has 4 forces in the Tanks. */
const revival = (changes = {}, seats = ORDER, mode = 'advanced') =>
  at('revival', Object.fromEntries(seats.map((seat) => [seat, { tanks: 4, ...changes[seat] }])), {
    mode,
  }).until('revival.revive');
const forces = (count) => ({ do: 'forces', count });
const revive = (t, seat, count) => t.answer(seat, forces(count)).passAll();
const go = (t, seat, place) => t.act(seat, SAPHO, { place }).passAll();
const order = (t) => t.view(null).queue.waiting;
const acting = (t) => t.passAll().pending.seats;

describe('turns of Revival', () => {
  test('RORD-C1 four finishes in storm order end the revivals', () => {
    const t = revival({ atreides: { dead: ATREIDES_LEADERS } });
    expect(order(t)).toEqual(ORDER);
    for (const answer of [forces(1), IDAHO, { do: 'pass' }])
      expect(t.refused('atreides', answer).code).toBe('not-asked');
    expect(t.pass(...ORDER).passAll().pending.kind).not.toBe('revival.revive');
  });

  test('RORD-C2 RCC-30 in Basic there is no order for Juice of Sapho', () => {
    const t = revive(revival({ emperor: sapho }, ORDER, 'basic'), 'guild', 1).pass('guild');
    expect([t.tanks('guild'), t.view(null).queue]).toEqual([3, null]);
    for (const place of ['first', 'last']) t.refused('emperor', { place }, SAPHO);
  });

  test('RORD-C3 one turn holds several revivals, and gholas wait for the Tleilaxu turn', () => {
    const t = revival(
      { atreides: { dead: ATREIDES_LEADERS }, tleilaxu: { dead: ['blin', 'wykk'] } },
      ['atreides', 'tleilaxu'],
    );
    const ghola = { do: 'tleilaxu.ghola', leader: 'dr-wellington-yueh' };
    revive(revive(t, 'atreides', 2), 'atreides', 1).answer('atreides', IDAHO);
    expect([acting(t), t.spice('atreides')]).toEqual([['atreides'], 6]);
    t.refused('tleilaxu', ghola);
    revive(t.pass('atreides'), 'tleilaxu', 2)
      .answer('tleilaxu', ghola)
      .answer('tleilaxu', { do: 'leader', leader: 'blin' });
    expect([acting(t), t.leader('dr-wellington-yueh').holder, t.leader('blin').dead]).toEqual([
      ['tleilaxu'],
      'tleilaxu',
      false,
    ]);
  });

  describe('with a price asked for Duncan Idaho', () => {
    const start = () =>
      revival({ atreides: { dead: ['duncan-idaho'] } }, [
        'emperor',
        'atreides',
        'tleilaxu',
        'guild',
      ])
        .pass('emperor')
        .answer('atreides', { do: 'tleilaxu.ask', leader: 'duncan-idaho' })
        .act('tleilaxu', 'tleilaxu.reply', { reply: 'price', price: 3 });

    test('RORD-C4 RCC-35 the haggling uses only the turn of Atreides', () => {
      const t = start().answer('atreides', { do: 'tleilaxu.accept' });
      expect([acting(t), t.spice('atreides'), t.leader('duncan-idaho').dead]).toEqual([
        ['atreides'],
        7,
        false,
      ]);
      expect(acting(t.pass('atreides'))).toEqual(['tleilaxu']);
    });

    test('RORD-C8 finishing lets it lapse, and passes the turn on by one', () => {
      const t = start().pass('atreides');
      expect([acting(t), t.spice('atreides')]).toEqual([['tleilaxu'], 10]);
      for (const late of ['tleilaxu.accept', 'pass']) t.refused('atreides', { do: late });
    });
  });

  test('RORD-C5 RCC-35 grants neither start nor change a turn', () => {
    const seats = ['richese', 'tleilaxu', 'fremen', 'atreides', 'guild'];
    const t = revival(
      { richese: sapho, tleilaxu: { ally: 'atreides' }, fremen: { ally: 'guild' } },
      seats,
    );
    t.act('tleilaxu', 'tleilaxu.raise-limit', { faction: 'richese' })
      .act('tleilaxu', 'tleilaxu.discount')
      .act('fremen', 'fremen.grant-revivals');
    expect([acting(t), order(t), t.state.table.slices.queues[0].started]).toEqual([
      ['richese'],
      seats,
      [],
    ]);
  });

  test("RORD-C6 the Emperor pays for extra forces only in its ally's turn", () => {
    const extra = ['emperor', { count: 3 }, 'emperor.revive-ally'];
    const start = () => revival({ emperor: { ally: 'atreides' } });
    start().refused(...extra);
    start()
      .pass('richese', 'atreides', 'emperor')
      .refused(...extra);
    const t = start()
      .pass('richese')
      .act('emperor', 'emperor.revive-ally', { count: 3 })
      .pass('atreides');
    expect([acting(t), t.spice('emperor'), t.tanks('atreides')]).toEqual([['emperor'], 4, 1]);
  });

  test("RORD-C7 RCC-33 a finish and Juice of Sapho wait for the Tleilaxu's income", () => {
    const t = revival({ guild: { hand: ['karama', SAPHO] } }, [
      'atreides',
      'tleilaxu',
      'richese',
      'guild',
    ]);
    const { prompt } = t.pending;
    t.answer('atreides', forces(1)).until('power');
    expect(() => t.send({ seat: 'atreides', prompt, answer: { do: 'pass' } })).toThrow(
      'interrupted',
    );
    t.refused('guild', { place: 'first' }, SAPHO);
    t.react('guild', 'karama.cancel');
    expect([acting(t), t.state.table.slices.queues[0].started]).toEqual([
      ['atreides'],
      ['atreides'],
    ]);
  });

  test('RORD-C10 a Ghola card and a special Karama work out of turn, and reopen nothing', () => {
    const t = revival({
      richese: { tanks: 5, hand: ['tleilaxu-ghola'] },
      emperor: { hand: ['karama'] },
    }).pass('richese');
    t.act('richese', 'tleilaxu-ghola', { what: 'forces', count: 5 })
      .passAll()
      .act('emperor', 'emperor.special', { what: 'forces', count: 3 });
    expect([acting(t), order(t), t.tanks('richese'), t.tanks('emperor')]).toEqual([
      ['atreides'],
      ORDER.slice(1),
      0,
      1,
    ]);
  });

  test("RORD-C11 the finished order stays through CHOAM's sales, and goes with the phase", () => {
    const t = revival({ choam: { hand: ['kulon'] } }, ['guild', 'choam'])
      .pass('guild', 'choam')
      .until('choam.market');
    expect(t.view(null).queue).toMatchObject({ finished: ['guild', 'choam'], waiting: [] });
    t.refused('choam', forces(1));
    expect(t.until('movement.turn').view(null).queue.title).toBe('Shipment and Movement');
  });
});

describe('with Juice of Sapho', () => {
  test('RORD-C12 RCC-38 before anyone has started', () => {
    const t = go(revival({ emperor: sapho }), 'emperor', 'first');
    expect([order(t), t.discards, logged(t, 'queue.reordered').length]).toEqual([
      ['emperor', 'richese', 'atreides', 'guild'],
      [SAPHO],
      1,
    ]);
    expect(order(t.until('movement.turn'))).toEqual(ORDER);
    expect(order(go(revival({ richese: sapho }), 'richese', 'last'))).toEqual([
      'atreides',
      'emperor',
      'guild',
      'richese',
    ]);
  });

  test('RORD-C13 RCC-37 a started turn is not interrupted', () => {
    const t = go(revive(revival({ guild: sapho }), 'richese', 1), 'guild', 'first');
    expect([order(t), freeLeft(t.look, 'richese')]).toEqual([
      ['richese', 'guild', 'atreides', 'emperor'],
      1,
    ]);
    expect(
      order(go(revive(revival({ atreides: sapho }), 'richese', 1), 'atreides', 'last')),
    ).toEqual(['richese', 'emperor', 'guild', 'atreides']);
  });

  test('RORD-C14 RCC-34 RCC-41 it is refused where it would change nothing, or the turn is over', () => {
    revival({ richese: sapho }).refused('richese', { place: 'first' }, SAPHO);
    revival({ guild: sapho }).refused('guild', { place: 'last' }, SAPHO);
    expect(
      revive(revival({ atreides: sapho }), 'richese', 1).refused(
        'atreides',
        { place: 'first' },
        SAPHO,
      ).rule,
    ).toBe('RCC-41');
    revival({ richese: sapho }).pass('richese').refused('richese', { place: 'last' }, SAPHO);
  });

  test('RCC-C1 first means next after a started turn', () => {
    const start = (seat) => revive(revival({ [seat]: sapho }).pass('richese'), 'atreides', 1);
    expect(order(go(start('guild'), 'guild', 'first'))).toEqual(['atreides', 'guild', 'emperor']);
    expect(start('emperor').options('emperor', 'place', {}, SAPHO)).toEqual(['last']);
  });

  const paused = () => {
    const t = revive(
      revival({ atreides: { ...sapho, dead: ATREIDES_LEADERS } }).pass('richese'),
      'atreides',
      2,
    );
    return go(t.answer('atreides', IDAHO).passAll(), 'atreides', 'last').pass('emperor', 'guild');
  };

  test('RORD-C15 RCC-39 RCC-40 a paused turn resumes with what it had left', () => {
    const t = paused();
    expect([
      acting(t),
      t.spice('atreides'),
      freeLeft(t.look, 'atreides'),
      forcesLeft(t.look, 'atreides'),
    ]).toEqual([['atreides'], 8, 0, 1]);
    expect(t.state.table.slices.queues[0].started).toContain('atreides');
    const emperor = revival({ emperor: { ...sapho, tanks: { elite: 2, ordinary: 2 } } }).pass(
      'richese',
      'atreides',
    );
    go(emperor.answer('emperor', { ...forces(0), elite: 1 }).passAll(), 'emperor', 'last')
      .pass('guild')
      .passAll();
    emperor.refused('emperor', { ...forces(0), elite: 1 });
  });

  test('RCC-C2 it may then revive one more force, and no leader', () => {
    const t = paused().passAll();
    t.refused('atreides', { do: 'leader', leader: 'dr-wellington-yueh' });
    expect(revive(t, 'atreides', 1).tanks('atreides')).toBe(1);
  });

  test('RORD-C16 RCC-42 Semuta Drug may claim it before anyone revives, and the change stands', () => {
    const start = () =>
      revival({ emperor: sapho, guild: { hand: [SEMUTA] } }).act('emperor', SAPHO, {
        place: 'first',
      });
    const passed = start();
    passed.refused('emperor', forces(1));
    const claimed = start().react('guild', SEMUTA);
    for (const t of [passed.passAll(), claimed])
      expect(order(t)).toEqual(['emperor', 'richese', 'atreides', 'guild']);
    expect(order(go(revive(claimed, 'emperor', 1), 'guild', 'first'))).toEqual([
      'emperor',
      'guild',
      'richese',
      'atreides',
    ]);
  });

  test('RCC-C3 RCC-43 a recovered card is played again, and each has one turn', () => {
    const t = revival({ richese: sapho, emperor: { hand: [SEMUTA] } }, ORDER.slice(0, 3)).act(
      'richese',
      SAPHO,
      { place: 'last' },
    );
    go(t.react('emperor', SEMUTA), 'emperor', 'first').pass('emperor', 'atreides', 'richese');
    expect(logged(t, 'revival.finished').map(({ data }) => data.seat)).toEqual([
      'emperor',
      'atreides',
      'richese',
    ]);
  });

  test('RORD-C17 nobody can tell who holds either card, and bots finish once each', () => {
    const start = (first, second) =>
      revival({
        atreides: { hand: [first] },
        emperor: { hand: [second] },
        guild: { hand: ['shield'] },
      });
    const [t, other] = [start(SAPHO, SEMUTA), start(SEMUTA, SAPHO)];
    expect(t.view('guild')).toEqual(other.view('guild'));
    expect([
      actionsOf(t, 'atreides').includes(SAPHO),
      actionsOf(t, 'emperor').includes(SAPHO),
    ]).toEqual([true, false]);
    const elsewhere = revival({
      atreides: sapho,
      emperor: { hand: ['kulon'] },
      guild: { hand: ['shield'] },
      richese: { hand: [SEMUTA] },
    });
    const [one, two] = [t, elsewhere].map(
      (game) => game.act('atreides', SAPHO, { place: 'last' }).view('guild').decision,
    );
    expect(one).toEqual(two);
    while (t.state.table.phase === 'revival')
      t.send(botInput(t.state, t.pending.awaited[0], 'easy', 1));
    expect(logged(t, 'revival.finished').map(({ data }) => data.seat)).toEqual([
      'richese',
      'emperor',
      'guild',
      'atreides',
    ]);
  });
});
