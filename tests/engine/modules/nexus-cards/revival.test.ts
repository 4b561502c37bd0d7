import { describe, expect, test } from 'vitest';
import { techHolders } from '../../../../engine/modules/tech-tokens/tokens';
import { freeRate } from '../../../../engine/phases/revival/terms';
import { cancel, finish, turnOf } from '../../../support/play';
import { diedTwice } from '../../factions/ecaz/support';
import { cardOf, withNexus } from './support';

const EMPEROR = 'nexus.emperor.ally-revival';
const FREMEN = { do: 'nexus.fremen.ally-revival' };
const TLEILAXU = 'nexus.tleilaxu.ally';
const forces = (count) => ({ do: 'forces', count });

const revival = (seats, more) =>
  turnOf(withNexus('revival', seats, more), Object.keys(seats)[0], 'revival.revive');
const atreides = (nexus, seats = { guild: {} }, more = {}, place = {}) =>
  revival({ atreides: { nexus, tanks: 7, ...place }, ...seats }, more);

describe('free forces', () => {
  test('NEX-C4 NEX-36 NEX-45 the Emperor’s three are extra, and the Fremen’s are the free rate', () => {
    const extra = atreides('emperor')
      .answer('atreides', forces(3))
      .answer('atreides', { do: EMPEROR, count: 3 });
    const rate = atreides('fremen').answer('atreides', FREMEN).answer('atreides', forces(3));
    expect([
      extra.tanks('atreides'),
      extra.spice('atreides'),
      rate.tanks('atreides'),
      rate.spice('atreides'),
    ]).toEqual([1, 8, 4, 10]);
    rate.refused('atreides', forces(1));
  });

  test('NEX-37 it may be fewer, never more with Recruits, and only one Fedaykin', () => {
    const fremen = { nexus: 'emperor', tanks: { ordinary: 6, elite: 2 }, hand: ['recruits'] };
    const t = revival({ fremen, guild: {} }, { mode: 'advanced', options: ['ecaz-moritani'] })
      .act('fremen', 'recruits')
      .passAll();
    t.refused('fremen', { do: EMPEROR, elite: 0, count: 4 });
    t.refused('fremen', { do: EMPEROR, elite: 2, count: 0 });
    expect(t.answer('fremen', { do: EMPEROR, elite: 1, count: 1 }).tanks('fremen')).toBe(6);
  });

  test('NEX-46 earlier free revivals count toward the 3, and Recruits does not raise them', () => {
    const t = atreides('fremen')
      .answer('atreides', forces(2))
      .answer('atreides', FREMEN)
      .answer('atreides', forces(1));
    expect([t.tanks('atreides'), t.spice('atreides')]).toEqual([4, 10]);
    const rate = (seat) => {
      const game = revival(
        { [seat]: { nexus: 'fremen', tanks: 7, hand: ['recruits'] }, emperor: {} },
        { options: ['ecaz-moritani'] },
      );
      return freeRate.of(game.answer(seat, FREMEN).act(seat, 'recruits').passAll().look, seat);
    };
    expect([rate('guild'), rate('atreides')]).toEqual([3, 4]);
  });

  test('NEX-102 they are free revival for the Tleilaxu and Axlotl Tanks, once a turn', () => {
    const more = {
      options: ['tech-tokens'],
      arrange: (g) => techHolders.set(g, { 'axlotl-tanks': 'guild' }),
    };
    const t = atreides('emperor', { tleilaxu: {}, guild: {} }, more)
      .answer('atreides', { do: EMPEROR, count: 3 })
      .passAll();
    expect(t.spice('tleilaxu')).toBe(6);
    finish(t.answer('atreides', forces(2)));
    expect([t.spice('tleilaxu'), t.spice('guild')]).toEqual([6, 6]);
  });

  test('NEX-102 La La La and the Tleilaxu special Karama stop them', () => {
    const choam = { choam: { hand: ['la-la-la'] } };
    const sung = atreides('emperor', choam)
      .answer('atreides', { do: EMPEROR, count: 3 })
      .react('choam', 'choam.la-la-la-now');
    const stopped = atreides('emperor', { tleilaxu: { hand: ['karama'] } }, { mode: 'advanced' });
    stopped.answer('atreides', { do: EMPEROR, count: 3 }).react('tleilaxu', 'tleilaxu.special');
    expect([finish(sung).tanks('atreides'), finish(stopped).tanks('atreides')]).toEqual([7, 7]);
    const rate = atreides('fremen', choam)
      .answer('atreides', FREMEN)
      .act('choam', 'choam.la-la-la', { faction: 'atreides' });
    expect(rate.answer('atreides', forces(3)).passAll().spice('atreides')).toBe(4);
  });
});

describe('the Tleilaxu card', () => {
  test('NEX-72 NEX-73 any dead leader is free and forces cost 1, beside the ordinary allowance', () => {
    const t = atreides('tleilaxu', undefined, { arrange: diedTwice('thufir-hawat') }, { tanks: 9 });
    t.refused('atreides', { do: TLEILAXU, count: 6 });
    t.answer('atreides', { do: TLEILAXU, leader: 'thufir-hawat', count: 5 }).answer(
      'atreides',
      forces(3),
    );
    expect([t.leader('thufir-hawat').holder, t.tanks('atreides'), t.spice('atreides')]).toEqual([
      'atreides',
      1,
      10 - 5 - 2,
    ]);
  });

  test('NEX-74 the Fremen may pay, for one Fedaykin at most', () => {
    const t = revival(
      { fremen: { nexus: 'tleilaxu', tanks: { ordinary: 2, elite: 2 } }, guild: {} },
      { mode: 'advanced' },
    );
    t.refused('fremen', { do: TLEILAXU, elite: 2, count: 0 });
    expect(t.answer('fremen', { do: TLEILAXU, elite: 1, count: 2 }).spice('fremen')).toBe(0);
  });

  test('NEX-74 NEX-103 Cyborgs cost 1, pass La La La, and earn high Ix its Suboids', () => {
    const ixians = { nexus: 'tleilaxu', tanks: { ordinary: 5, elite: 2 } };
    const t = revival({ ixians, choam: { hand: ['la-la-la'] } }, { options: ['homeworlds'] }).act(
      'choam',
      'choam.la-la-la',
      { faction: 'ixians' },
    );
    t.answer('ixians', { do: TLEILAXU, elite: 2, count: 0 }).passAll();
    expect([t.spice('ixians'), t.tanks('ixians', 'elite'), t.tanks('ixians', 'ordinary')]).toEqual([
      8, 0, 1,
    ]);
  });
});

test('NEX-77 NEX-78 CHOAM pays for a Worthless card’s effect with any card, which Karama gives back', () => {
  const start = () =>
    revival({
      atreides: { tanks: 3, hand: ['karama'] },
      choam: { nexus: 'choam', hand: ['tleilaxu-ghola'], tanks: 2 },
    }).act('choam', 'nexus.choam.la-la-la', { faction: 'atreides' });
  const t = start().passAll();
  expect([freeRate.of(t.look, 'atreides'), t.discards, t.tanks('choam'), t.spice('choam')]).toEqual(
    [0, ['tleilaxu-ghola'], 2, 2],
  );
  const stopped = cancel(start(), 'atreides', 'choam.la-la-la');
  expect([
    freeRate.of(stopped.look, 'atreides'),
    stopped.hand('choam'),
    cardOf(stopped, 'choam'),
  ]).toEqual([2, ['tleilaxu-ghola'], null]);
});

test('NEX-79 a Worthless card is sold for 2 in Spice Collection', () => {
  const t = withNexus('collection', {
    guild: { nexus: 'choam', hand: ['shield', 'kulon'] },
    emperor: {},
  }).until('nexus-card.collection');
  t.refused('guild', { do: 'nexus.choam.ally-sale', card: 'shield' });
  t.react('guild', 'nexus.choam.ally-sale');
  expect([t.hand('guild'), t.spice('guild')]).toEqual([['shield'], 7]);
});
