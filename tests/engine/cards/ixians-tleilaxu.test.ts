import { describe, expect, test } from 'vitest';
import { deck } from '../../../engine/core/cards';
import { spiceDeck, spicePiles } from '../../../engine/core/spice-deck';
import { traitorList } from '../../../engine/core/traitors';
import { playPhase } from '../../../engine/phases/turn';
import { table } from '../../support/table';
import { callTraitor, winner } from '../../support/battles';
import { logged } from '../../support/readings';
import {
  at,
  battle,
  dead,
  duel,
  EMPEROR,
  fight,
  finish,
  GUILD,
  lineUp,
  reveal,
  texts,
  score,
} from './support';

const options = ['ixians-tleilaxu'];
const WORM = 'shai-hulud';
const choose = (t, seat, leaders) => callTraitor(t.answer(seat, { leaders }));

describe('the set', () => {
  const look = (more) => table({ seats: { ixians: {}, tleilaxu: {} }, ...more }).look;

  test('IXC-1 IXC-2 IXC-57 one option adds 14 cards, Sandtrout and a traitor', () => {
    const added = look({ options });
    expect(added.size(deck)).toBe(47);
    expect(added.read(spiceDeck)).toContain('sandtrout');
    expect(traitorList.of(added)).toContain('cheap-hero');
    const plain = look({});
    expect([plain.size(deck), plain.size(spiceDeck), traitorList.of(plain).length]).toEqual([
      33, 21, 10,
    ]);
  });
});

describe('weapons and defenses', () => {
  const DEFENSES = [
    'kull-wahad',
    'shield',
    'snooper',
    'portable-snooper',
    'shield-snooper',
    'weirding-way',
    'chemistry',
  ];

  // One letter for each defense: Dies, Lives or eXplosion.
  test.each([
    ['hunter-seeker', 'DLDDLLD'],
    ['weirding-way', 'DLDDLLD'],
    ['basilia-weapon', 'DDLLLDL'],
    ['chemistry', 'DDLLLDL'],
    ['poison-blade', 'DDDDLDD'],
    ['lasgun', 'DXDDXDD'],
    ['poison-tooth', 'DDDDDDL'],
    ['artillery-strike', 'DLDDLDD'],
    ['stone-burner', 'DDDDDDD'],
    ['kull-wahad', 'LLLLLLL'],
  ])('IXC-22 IXC-3 IXC-5 IXC-6 IXC-8 IXC-10 %s against every defense', (weapon, fates) => {
    const fate = (defense) => {
      const own = { weapon, ...(weapon === 'chemistry' && { defense: 'snooper' }) };
      const t = reveal(own, { defense, ...(defense === 'weirding-way' && { weapon: 'slip-tip' }) });
      if (t.pending.kind.endsWith('.choose')) t.answer('emperor', { leaders: 'kill' });
      if (winner(callTraitor(t)) === null) return 'X';
      return t.leader(GUILD).dead ? 'D' : 'L';
    };
    expect(DEFENSES.map(fate).join('')).toBe(fates);
  });

  test('IXC-7 IXC-9 IXC-11 a second role needs another card in its first', () => {
    const t = lineUp({ has: { hand: ['weirding-way', 'chemistry', 'baliset'] } }, {}).t.until(
      'battle.plan',
    );
    const plan = (weapon, defense) => ({ leader: EMPEROR, weapon, defense });
    const unfit = [
      ['none', 'weirding-way'],
      ['baliset', 'weirding-way'],
      ['chemistry', 'none'],
      ['chemistry', 'baliset'],
      ['chemistry', 'weirding-way'],
      ['chemistry', 'chemistry'],
    ];
    for (const [weapon, defense] of unfit) t.refused('emperor', plan(weapon, defense));
    expect(t.answer('emperor', plan('weirding-way', 'chemistry')).pending.seats).toEqual(['guild']);
  });

  test.each([
    ['poison-blade', 'shield-snooper'],
    ['weirding-way', 'chemistry'],
  ])('IXC-12 a winner keeps %s and %s', (weapon, defense) => {
    expect(finish(duel({ weapon, defense }, {})).hand('emperor')).toEqual([weapon, defense]);
  });

  test('IXC-C1 Weirding Way neither explodes nor stops poison', () => {
    const t = duel(
      { weapon: 'lasgun', defense: 'weirding-way' },
      { weapon: 'chaumas', defense: 'snooper' },
    );
    expect([winner(t), dead(t)]).toEqual(['emperor', [EMPEROR, GUILD]]);
  });

  test("IXC-25 a Lasgun explodes with its owner's Shield Snooper", () => {
    expect(winner(duel({ weapon: 'lasgun', defense: 'shield-snooper' }, {}))).toBe(null);
  });

  test('IXC-C3 IXC-13 IXC-14 IXC-15 a used Tooth spares Chemistry, and is discarded by a winner', () => {
    const t = reveal(
      { dial: 2, weapon: 'poison-tooth', defense: 'chemistry' },
      { leader: 'staban-tuek', dial: 4, defense: 'shield-snooper' },
    );
    expect(t.pending).toMatchObject({ kind: 'poison-tooth.choose', seats: ['emperor'] });
    finish(choose(t, 'emperor', 'kill'));
    expect(score(t)).toContain('5 to 4');
    expect([t.spice('emperor'), t.hand('emperor')]).toEqual([15, ['chemistry']]);
  });

  test('IXC-15 an unused Tooth does nothing, and may be kept', () => {
    const t = finish(choose(reveal({ weapon: 'poison-tooth' }, {}), 'emperor', 'spare'));
    expect([dead(t), t.hand('emperor')]).toEqual([[], ['poison-tooth']]);
  });

  test('IXC-23 IXC-24 the Tooth strikes its owner too, who dies only once', () => {
    const t = choose(
      reveal({ weapon: 'poison-tooth' }, { weapon: 'crysknife' }),
      'emperor',
      'kill',
    );
    expect([dead(t), t.leader(EMPEROR).deaths, t.spice('emperor')]).toEqual([
      [EMPEROR, GUILD],
      1,
      16,
    ]);
  });

  test('IXC-C2 IXC-16 IXC-18 under Artillery Strike, dials decide and no leader is paid for', () => {
    const t = duel(
      { leader: 'hasimir-fenring', dial: 3, weapon: 'artillery-strike', defense: 'shield' },
      { leader: 'soo-soo-sook', dial: 4, weapon: 'gom-jabbar' },
    );
    expect(score(t)).toContain('Guild won in Hagga Basin, 4 to 3');
    expect([
      t.leader('hasimir-fenring').dead,
      t.leader('soo-soo-sook').dead,
      t.spice('guild'),
    ]).toEqual([true, true, 10]);
  });

  test('IXC-17 IXC-19 a shielded leader adds nothing, and the card goes even if it wins', () => {
    const t = finish(duel({ dial: 1, weapon: 'artillery-strike' }, { dial: 1, defense: 'shield' }));
    expect([winner(t), dead(t), t.hand('emperor')]).toEqual(['emperor', [EMPEROR], []]);
  });

  test('IXC-20 IXC-21 a traitor comes first, and its caller keeps the card', () => {
    const has = { traitors: [GUILD] };
    const strike = finish(duel({ weapon: 'artillery-strike', has }, {}, { callers: ['emperor'] }));
    expect([dead(strike), strike.hand('emperor')]).toEqual([[GUILD], ['artillery-strike']]);
    const tooth = reveal({ weapon: 'poison-tooth', has }, {}).answer('emperor', {
      leaders: 'kill',
    });
    expect(finish(callTraitor(tooth, 'emperor')).hand('emperor')).toEqual(['poison-tooth']);
    expect(
      winner(duel({ weapon: 'artillery-strike', defense: 'shield' }, { weapon: 'lasgun' })),
    ).toBe(null);
  });
});

describe('the Voice and Prescience', () => {
  function voiced(hand, command, kind) {
    const t = battle({ 'bene-gesserit': { here: 2 }, emperor: { here: 2, hand } }, { options });
    return t
      .until('bene-gesserit.voice')
      .answer('bene-gesserit', { do: 'yes', command, kind })
      .passAll();
  }
  const weapons = (t) => t.options('emperor', 'weapon', { leader: EMPEROR });
  const defenses = (t, weapon) => t.options('emperor', 'defense', { leader: EMPEROR, weapon });

  test('IXC-26 a card that is named may be played in either role', () => {
    const t = voiced(['weirding-way', 'chaumas'], 'play', 'weirding-way');
    expect(weapons(t)).toEqual(['weirding-way', 'chaumas']);
    expect(defenses(t, 'chaumas')).toEqual(['weirding-way']);
  });

  test('IXC-27 a kind covers the mixed cards, but not Artillery Strike', () => {
    const hand = ['poison-blade', 'poison-tooth', 'artillery-strike', 'shield-snooper'];
    expect(weapons(voiced(hand, 'refrain', 'poison-weapon'))).toEqual(['none', 'artillery-strike']);
    expect(weapons(voiced(hand, 'play', 'projectile-weapon'))).toEqual(['poison-blade']);
    for (const kind of ['poison-defense', 'projectile-defense'])
      expect(defenses(voiced(hand, 'refrain', kind), 'none')).toEqual(['none']);
  });

  test('IXC-C4 IXC-28 IXC-29 Chemistry is never forced into its second role, nor barred from it', () => {
    const hand = ['chemistry', 'shield'];
    expect(weapons(voiced(hand, 'play', 'poison-weapon'))).toEqual(['none', 'chemistry']);
    const t = voiced(hand, 'refrain', 'poison-defense');
    expect([defenses(t, 'none'), defenses(t, 'chemistry')]).toEqual([
      ['none', 'shield'],
      ['shield'],
    ]);
  });

  test('IXC-30 a Tooth played on command may still be held back', () => {
    const t = voiced(['poison-tooth'], 'play', 'poison-weapon');
    t.answer('emperor', { leader: EMPEROR, weapon: 'poison-tooth' }).answer('bene-gesserit', {
      leader: 'alia',
    });
    expect(choose(t, 'emperor', 'spare').leader('alia').dead).toBe(false);
  });

  test('IXC-31 a card that is foreseen keeps that role', () => {
    const t = battle(
      { atreides: { here: 2 }, emperor: { here: 2, hand: ['weirding-way', 'chaumas'] } },
      { options },
    );
    t.until('atreides.prescience')
      .answer('atreides', { do: 'yes', element: 'defense' })
      .answer('emperor', { answer: 'weirding-way' });
    expect(weapons(t.passAll())).toEqual(['chaumas']);
    expect(texts(t, 'atreides')).not.toContain('Chaumas');
  });
});

describe('Amal', () => {
  const opening = (phase, seats) => table({ seats, options }, playPhase(phase));
  const purses = (t) => t.state.table.order.map((seat) => t.spice(seat));

  test('IXC-C5 IXC-32 IXC-33 IXC-36 IXC-4 it halves every purse in private, before charity', () => {
    const t = opening('charity', {
      emperor: { spice: 7, hand: ['amal'] },
      guild: { spice: 3, hand: ['karama'] },
      harkonnen: { spice: 2 },
      atreides: { spice: 1 },
    });
    t.react('emperor', 'amal');
    expect(purses(t)).toEqual([3, 1, 1, 0]);
    expect([logged(t, 'amal.lost'), t.discards]).toEqual([[], ['amal']]);
    t.until('charity.claim').pass('emperor');
    for (const seat of ['guild', 'harkonnen', 'atreides']) t.answer(seat, { do: 'yes' });
    expect(purses(t)).toEqual([3, 2, 2, 2]);
  });

  test('IXC-34 IXC-35 it may open an empty phase, spares a bribe, and is too late once a phase has begun', () => {
    const t = opening('mentat', { emperor: { hand: ['amal'] }, guild: { spice: 4 } });
    t.act('emperor', 'bribe', { to: 'guild', amount: 4 })
      .react('emperor', 'amal')
      .until('storm.dial');
    expect(purses(t)).toEqual([3, 6]);
    opening('charity', { emperor: { hand: ['amal'] }, guild: {} })
      .passAll()
      .refused('emperor', { do: 'amal' });
  });

  test('IXC-37 everyone is asked alike, and again after it is played', () => {
    const t = opening('charity', {
      emperor: { hand: ['shield'] },
      guild: { hand: ['amal', 'truthtrance'] },
    });
    expect(t.pending.awaited).toEqual(['emperor', 'guild']);
    expect(t.react('guild', 'amal').pending).toMatchObject({
      topic: 'pause.opening',
      awaited: ['emperor', 'guild'],
    });
  });
});

describe('the Spice Blow', () => {
  const blows = (cards, hand = [], more = {}, guild = {}) =>
    at(
      'spice-blow',
      { emperor: { hand }, guild: { forces: { 'red-chasm:7': 3 }, ...guild }, harkonnen: {} },
      { options, spiceDeck: cards, ...more },
    );
  const spice = (t) => t.until('charity.claim').view(null).spice;
  const harvest = (t) => t.until('blow.harvest').react('emperor', 'harvester');
  const nexuses = (t) => logged(t.until('charity.claim'), 'nexus.opened').length;

  test('IXC-C6 IXC-38 IXC-39 Harvester doubles the blow, and not what lay there', () => {
    expect(
      spice(harvest(blows(['broken-land'], ['harvester'], { spice: { 'broken-land:12': 3 } }))),
    ).toEqual({ 'broken-land:12': 19 });
  });

  test('IXC-40 Harvester doubles one of two blows', () => {
    expect(
      spice(harvest(blows(['old-gap', 'broken-land'], ['harvester'], { mode: 'advanced' }))),
    ).toEqual({ 'old-gap:10': 12, 'broken-land:12': 8 });
  });

  test('IXC-41 Harvester is not offered on a blow in the storm', () => {
    const t = blows(['old-gap'], ['harvester'], { storm: 10 }).passWindow();
    expect(logged(t, 'spice.blew-in-storm')).toHaveLength(1);
  });

  test('IXC-42 IXC-43 Thumper is the first worm, and takes no card', () => {
    const t = blows([WORM, 'old-gap'], ['thumper']).react('emperor', 'thumper');
    expect([nexuses(t), t.tanks('guild'), logged(t, 'worm.idle').length]).toEqual([1, 3, 1]);
    expect(spicePiles.get(t.look)[0].cards).toEqual([WORM, 'old-gap']);
    expect(t.discards).toEqual(['thumper']);
  });

  test('IXC-44 IXC-45 Thumper belongs to the first blow, from turn 2', () => {
    const cards = ['old-gap', 'broken-land'];
    const t = blows(
      cards,
      ['thumper'],
      { mode: 'advanced' },
      { forces: { 'red-chasm:7': 3, 'south-mesa:5': 2 } },
    );
    expect(t.react('emperor', 'thumper').until('charity.claim').tanks('guild')).toBe(3);
    expect(blows(cards, ['thumper'], { turn: 1 }).pending.kind).toBe('blow.harvest');
  });

  test('IXC-46 IXC-47 Sandtrout ends alliances, and waits out of the piles', () => {
    const t = blows(['sandtrout', 'old-gap', WORM, 'hagga-basin'], [], {}, { ally: 'emperor' });
    expect([spice(t), t.ally('guild')]).toEqual([{ 'old-gap:10': 6 }, null]);
    expect(spicePiles.get(t.look)[0].cards).toEqual(['old-gap']);
    expect(t.view(null).exhibits.map(({ id }) => id)).toContain('sandtrout');
    t.until(() => logged(t, 'spice.blew').length === 2);
    expect(t.view(null).spice['hagga-basin:13']).toBe(12);
  });

  test('IXC-C7 IXC-48 IXC-49 IXC-41 the next worm does nothing, and the territory after it is doubled', () => {
    const cards = ['sandtrout', WORM, 'old-gap'];
    const t = blows(cards);
    expect([spice(t), nexuses(t), t.tanks('guild')]).toEqual([{ 'old-gap:10': 12 }, 0, 0]);
    expect(spicePiles.get(t.look)[0].cards).toEqual([WORM, 'sandtrout', 'old-gap']);
    expect(spice(harvest(blows(cards, ['harvester'])))).toEqual({ 'old-gap:10': 24 });
  });

  test('IXC-49 doubling that falls in the storm does not carry over', () => {
    const t = blows(['sandtrout', WORM, 'old-gap', 'broken-land'], [], {
      storm: 10,
      mode: 'advanced',
    });
    expect(spice(t)).toEqual({ 'broken-land:12': 8 });
  });

  test('IXC-50 a second worm is the first that counts, and nothing is doubled', () => {
    const t = blows(['sandtrout', WORM, WORM, 'old-gap']);
    expect([spice(t), nexuses(t), t.tanks('guild')]).toEqual([{ 'old-gap:10': 6 }, 1, 3]);
  });

  test('IXC-51 the Nexus of an earlier worm is still held', () => {
    const t = blows([WORM, 'sandtrout', 'old-gap'])
      .answer('guild', { do: 'offer', with: 'emperor' })
      .answer('emperor', { do: 'accept' });
    expect(t.ally('guild')).toBe('emperor');
  });

  describe('with Sandtrout waiting from turn 1', () => {
    const cards = ['sandtrout', WORM, 'old-gap', 'broken-land'];
    const waits = (t) => t.view(null).exhibits.some(({ id }) => id === 'sandtrout');
    const turnTwo = (kind) => (t) => t.state.table.turn === 2 && t.pending.kind === kind;

    test("IXC-53 IXC-52 an ignored worm does not use it up, and Thumper's does", () => {
      const t = blows(cards, ['thumper'], { turn: 1 }).until(turnTwo('blow.thump'));
      expect(waits(t)).toBe(true);
      t.react('emperor', 'thumper');
      expect([waits(t), logged(t, 'sandtrout.spent').length]).toEqual([false, 1]);
    });
  });

  test('IXC-52 a worm that the Fremen call works as usual', () => {
    const seats = { fremen: { hand: ['karama'] }, guild: { forces: { 'basin:9': 3 } } };
    const t = at('spice-blow', seats, {
      options,
      mode: 'advanced',
      spiceDeck: ['sandtrout', 'old-gap', 'broken-land'],
    });
    t.until(
      (now) =>
        logged(now, 'spice.blew').length === 2 &&
        now.view('fremen').actions.some(({ id }) => id === 'fremen.call-worm'),
    );
    t.act('fremen', 'fremen.call-worm', { territory: 'basin' }).passAll();
    expect([t.tanks('guild'), logged(t, 'sandtrout.spent')]).toEqual([3, []]);
  });
});

describe('the Cheap Hero traitor', () => {
  const has = { traitors: ['cheap-hero'] };

  test.each(['cheap-hero', 'cheap-heroine'])(
    'IXC-54 IXC-55 it is called against %s, for no spice, and kept',
    (leader) => {
      const t = duel({ leader, dial: 6 }, { has }, { callers: ['guild'] });
      expect([winner(t), t.spice('guild')]).toEqual(['guild', 10]);
      expect(t.view('guild').seats[1].traitors.map(({ name }) => name)).toEqual(['Cheap Hero']);
    },
  );

  test('IXC-56 IXC-20 the Kwisatz Haderach shields a Cheap Hero from it, and outlives Artillery Strike', () => {
    const seats = {
      atreides: { hand: ['cheap-hero'], forces: { 'basin:9': 7, 'carthag:11': 2 } },
      guild: { ...has, hand: ['artillery-strike'], forces: { 'basin:9': 1, 'carthag:11': 1 } },
    };
    const t = battle(seats, { options, mode: 'advanced' }).answer('atreides', {
      territory: 'basin',
    });
    fight(t, { atreides: { leader: 'duncan-idaho' }, guild: { leader: 'staban-tuek' } }).until(
      'battle.plan',
    );
    t.answer('atreides', { leader: 'cheap-hero', kwisatz: 'yes', dial: 1 })
      .answer('guild', { leader: GUILD, weapon: 'artillery-strike' })
      .passAll();
    expect(t.pending).toMatchObject({ kind: 'battle.traitor', seats: ['atreides'] });
    expect([winner(finish(t)), t.leader('kwisatz-haderach').dead]).toEqual(['atreides', false]);
  });
});
