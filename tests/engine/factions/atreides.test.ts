import { describe, expect, test } from 'vitest';
import { deck } from '../../../engine/core/cards';
import { killLeader, revivalCycle } from '../../../engine/core/leaders';
import { devastate } from '../../../engine/core/losses';
import { shuffleIntoSpiceDeck, spiceDeck, spicePiles } from '../../../engine/core/spice-deck';
import { fiveLeadersOf } from '../../../engine/data/leaders';
import {
  awakened,
  battleLosses,
  countBattleLosses,
  KWISATZ_HADERACH,
} from '../../../engine/factions/atreides/kwisatz-haderach';
import { cardRecord } from '../../../engine/factions/atreides/lots';
import { foreseenSpiceCard } from '../../../engine/factions/atreides/spice';
import { freeRate } from '../../../engine/phases/revival/terms';
import { callTraitor, fight, seal, totalOf } from '../../support/battles';
import { cancel, REST, winLot } from '../../support/play';
import { exhibitsOf, leadersOf, logged, sentTo } from '../../support/readings';
import {
  ADVANCED,
  auctions,
  BASIN,
  duel,
  newGame,
  revivals,
  shipments,
} from '../../support/scenes';

test('ATR-1 ATR-2 ATR-3 the start', () => {
  const t = newGame(['atreides', 'guild']).until('storm.dial');
  expect([t.spice('atreides'), t.forces('atreides', 'arrakeen'), t.reserves('atreides')]).toEqual([
    10, 10, 10,
  ]);
  expect(freeRate.of(t.look, 'atreides')).toBe(2);
  expect(leadersOf(t, 'atreides')).toEqual([
    'Thufir Hawat 5',
    'Lady Jessica 5',
    'Gurney Halleck 4',
    'Duncan Idaho 2',
    'Dr. Wellington Yueh 1',
  ]);
});

describe('foresight', () => {
  const LOTS = ['lasgun', 'kulon', 'chaumas', 'hajr'];

  test('ATR-4 ATR-8 with a full hand they see the lot on sale, and their ally does not', () => {
    const hand = ['shield', 'shield', 'snooper', 'snooper'];
    const t = auctions(
      { atreides: { hand, ally: 'guild' }, guild: {}, fremen: {} },
      { deck: LOTS },
    );
    t.until('bidding.bid');
    expect(t.view('atreides').auction.card.id).toBe('lasgun');
    expect(sentTo(t, 'atreides')).not.toMatch(/kulon/i);
    expect(sentTo(t, 'guild')).not.toMatch(/lasgun/i);
  });

  test('ATR-C1 Karama hides one lot only', () => {
    const t = auctions(
      { atreides: {}, guild: { hand: ['karama'] }, fremen: {}, emperor: {} },
      { deck: LOTS },
    );
    cancel(winLot(t, 'emperor', 1), 'guild', 'atreides.lot-foresight');
    winLot(winLot(t, 'emperor', 1), 'emperor', 1).until('bidding.bid');
    const seen = logged(t, 'atreides.lot-seen', 'atreides').map(({ data }) => data.card);
    expect(seen).toEqual(['lasgun', 'chaumas', 'hajr']);
  });

  test('ATR-5 a private record lists the cards seen and who took each', () => {
    const t = winLot(
      auctions({ atreides: {}, guild: {}, fremen: {} }, { deck: LOTS }),
      'guild',
      1,
    ).until(REST);
    expect(t.view('atreides').exhibits.map(({ label, detail }) => [label, detail])).toEqual([
      ['Cards bought by Guild', 'Lasgun (turn 2).'],
      ['Cards seen and not sold', 'Kulon (turn 2).'],
    ]);
    expect(t.view('fremen').exhibits).toEqual([]);
    expect(t.look.read(deck)[0]).toBe('kulon');
  });

  test('ATR-5 a lot bought unseen is added, and overwrites nothing', () => {
    const seats = { ixians: { ally: 'atreides' }, atreides: {}, guild: { hand: ['karama'] } };
    const t = winLot(auctions(seats), 'guild', 1);
    winLot(cancel(t, 'guild', 'atreides.lot-foresight'), 'atreides', 1).until('bidding.bid');
    const buyers = t.look.read(cardRecord).seen.map(({ buyer }) => buyer);
    expect(buyers).toEqual(['guild', 'atreides', null]);
  });

  test('ATR-6 ATR-8 they alone see one spice card, unless Karama stops them', () => {
    const start = () =>
      shipments(
        { atreides: { ally: 'emperor' }, emperor: {}, harkonnen: { hand: ['karama'] } },
        { ...ADVANCED, spiceDeck: ['old-gap', 'the-great-flat'] },
      );
    const t = start().until('movement.turn');
    expect(t.view('atreides').exhibits.map(({ detail }) => detail)).toEqual([
      'Old Gap, with 6 spice.',
    ]);
    expect(t.view('atreides').markers).toHaveLength(1);
    expect([t.view('emperor').exhibits, t.view('emperor').markers]).toEqual([[], []]);
    expect(
      cancel(start(), 'harkonnen', 'atreides.spice-foresight')
        .until('movement.turn')
        .view('atreides').exhibits,
    ).toEqual([]);
  });

  test('ATR-7 an empty deck is reshuffled first, and a shuffle ends the look', () => {
    const arrange = (g) => {
      g.write(spiceDeck, []);
      spicePiles.edit(g)[0].cards = ['old-gap'];
    };
    const t = shipments({ atreides: {}, guild: {} }, { arrange }).until('movement.turn');
    expect(foreseenSpiceCard(t.look).name).toBe('Old Gap');
    t.edit((g) => shuffleIntoSpiceDeck(g, []));
    expect(t.view('atreides').exhibits).toEqual([]);
  });
});

describe('Prescience', () => {
  const hand = ['chaumas', 'baliset', 'shield'];
  const ask = (t, element) =>
    t.until('atreides.prescience').answer('atreides', { do: 'yes', element });

  test('ATR-9 ATR-10 ATR-12 ATR-15 the answer names a card, binds the plan and stays with the combatants', () => {
    const t = ask(duel({ atreides: {}, guild: { hand }, fremen: {} }), 'weapon').passAll();
    expect(t.options('guild', 'answer')).toEqual(['none', 'chaumas', 'baliset']);
    t.answer('guild', { answer: 'baliset' }).until('battle.plan');
    expect(t.refused('guild', { leader: 'master-bewt', weapon: 'chaumas' }).rule).toBe('ATR-10');
    expect(sentTo(t, 'atreides')).toContain('Baliset');
    expect(sentTo(t, 'fremen')).not.toMatch(/baliset/i);
    expect(logged(t, 'prescience.asked')[0].text).toContain('weapon');
  });

  test('ATR-C2 after "none" there is no second question, and the slot stays empty', () => {
    const t = ask(duel({ atreides: {}, guild: { hand } }), 'weapon')
      .answer('guild', { answer: 'none' })
      .passAll();
    expect(t.pending.kind).toBe('battle.plan');
    expect(t.options('guild', 'weapon', { leader: 'master-bewt' })).toEqual(['none']);
    expect(t.options('guild', 'defense', { leader: 'master-bewt' })).toContain('shield');
  });

  test('ATR-9 Karama leaves the question unanswered', () => {
    const t = ask(duel({ atreides: {}, guild: { hand: ['karama'] } }), 'dial');
    expect(cancel(t, 'guild', 'atreides.prescience').passAll().pending.kind).toBe('battle.plan');
    expect(logged(t, 'prescience.answered', 'atreides')).toEqual([]);
  });

  test('ATR-C3 ATR-11 the Voice comes first, and the answer obeys it', () => {
    const own = duel({ atreides: {}, 'bene-gesserit': {} });
    own.until(() => ['atreides.prescience', 'bene-gesserit.voice'].includes(own.pending.kind));
    expect(own.pending.kind).toBe('bene-gesserit.voice');

    const t = duel({ atreides: { ally: 'bene-gesserit' }, guild: { hand }, 'bene-gesserit': {} });
    t.until('bene-gesserit.voice').answer('bene-gesserit', {
      do: 'yes',
      command: 'play',
      kind: 'poison-weapon',
    });
    expect(ask(t, 'weapon').passAll().options('guild', 'answer')).toEqual(['chaumas']);
  });

  test('ATR-13 the leader is named exactly, and is "none" only when there is none', () => {
    const [alive, ...dead] = fiveLeadersOf('guild');
    const answers = (guild) =>
      ask(duel({ atreides: {}, guild }), 'leader')
        .passAll()
        .options('guild', 'answer');
    expect(answers({ dead, hand: ['cheap-heroine'] })).toEqual([alive, 'cheap-hero']);
    expect(answers({ dead: [alive, ...dead] })).toEqual(['none']);
  });

  test('ATR-14 the dial is a number alone, and leaves the support free', () => {
    const t = ask(duel({ atreides: {}, guild: {} }, ADVANCED), 'dial')
      .answer('guild', { answer: 2 })
      .until('battle.plan');
    expect(logged(t, 'prescience.answered', 'atreides')[0].text).toBe(
      'Guild will play a dial of 2.',
    );
    expect(t.options('guild', 'spice', { leader: 'master-bewt' })).toEqual([0, 1, 2]);
  });

  test('ATR-16 an answer is held fast, and given again if another makes it impossible', () => {
    const t = ask(duel({ atreides: {}, guild: {} }, ADVANCED), 'dial')
      .answer('guild', { answer: 5 })
      .until('battle.plan');
    t.refused('guild', { to: 'atreides', amount: 1 }, 'bribe');

    const other = ask(duel({ atreides: {}, guild: {} }), 'leader')
      .answer('guild', { answer: 'master-bewt' })
      .until('battle.plan');
    other.edit((g) => killLeader(g, 'master-bewt', 'by poison', 'RCC-57'));
    expect(other.pending.kind).toBe('battle.prescience-answer');
    expect(other.options('guild', 'answer')).not.toContain('master-bewt');
  });

  test("ATR-17 Atreides ask in their ally's battle", () => {
    const t = ask(duel({ emperor: { ally: 'atreides' }, guild: {}, atreides: {} }), 'dial').answer(
      'guild',
      { answer: 3 },
    );
    for (const seat of ['atreides', 'emperor'])
      expect(logged(t, 'prescience.answered', seat)).toHaveLength(1);
  });
});

describe('the Kwisatz Haderach', () => {
  const AWAKE = { ...ADVANCED, arrange: (g) => countBattleLosses(g, 7) };
  const BEWT = { leader: 'master-bewt' };
  const DUNCAN = { leader: 'duncan-idaho', kwisatz: 'yes', dial: 2, spice: 2 };
  const isOffered = (t) =>
    t.until('battle.plan').options('atreides', 'kwisatz', { leader: 'lady-jessica' }).length > 0;
  const twoFronts = { forces: { [BASIN]: 5, 'old-gap:10': 5 } };
  const choose = (t, territory, opponent = 'guild') =>
    t.until('battle.choose').answer('atreides', { territory, opponent });

  test('ATR-C4 ATR-18 ATR-19 ATR-30 only battle losses count, and it serves from the next battle', () => {
    const arrange = (g) => {
      countBattleLosses(g, 4);
      g.next(devastate({ cells: ['red-chasm:7'], cause: 'storm', rule: 'STM-14' }));
    };
    const atreides = { forces: { ...twoFronts.forces, 'red-chasm:7': 5 } };
    const t = choose(
      duel({ atreides, guild: twoFronts }, { ...ADVANCED, arrange }),
      'imperial-basin',
    );
    expect([t.tanks('atreides'), t.look.read(battleLosses), isOffered(t)]).toEqual([5, 4, false]);
    seal(t, { atreides: { leader: 'thufir-hawat', dial: 3, spice: 3 }, guild: BEWT }).until(() =>
      awakened.has(t.look),
    );
    expect(isOffered(t)).toBe(true);
    expect(exhibitsOf(t, 'atreides')).toContain('lost in battle: 7');
    expect(exhibitsOf(t, 'atreides', 'guild')).toContain('Kwisatz Haderach: active');
    expect(exhibitsOf(t, 'atreides', 'guild')).not.toContain('lost in battle:');
  });

  test('ATR-C5 ATR-20 ATR-22 ATR-23 it adds 2, bars a traitor, and outlives its leader', () => {
    const start = () =>
      duel({ atreides: {}, guild: { traitors: ['duncan-idaho'], hand: ['chaumas'] } }, AWAKE);
    const t = seal(start(), { atreides: DUNCAN, guild: BEWT }).until('battle.traitor');
    expect(t.pending.seats).toEqual(['atreides']);
    expect(totalOf(t.until(REST), 'atreides')).toBe(6);

    const poisoned = fight(start(), { atreides: DUNCAN, guild: { ...BEWT, weapon: 'chaumas' } });
    expect([
      totalOf(poisoned, 'atreides'),
      poisoned.spice('guild'),
      poisoned.leader(KWISATZ_HADERACH).dead,
    ]).toEqual([2, 7, false]);
  });

  test('ATR-20 ATR-30 Karama bars it from one battle, and is not offered while it sleeps', () => {
    const seats = { atreides: {}, guild: { hand: ['karama'] } };
    expect(isOffered(cancel(duel(seats, AWAKE), 'guild', 'atreides.kwisatz'))).toBe(false);
    const asleep = duel(seats, ADVANCED);
    asleep.until(() => ['atreides.kwisatz', 'battle.plan'].includes(asleep.pending.topic));
    expect(asleep.pending.topic).toBe('battle.plan');
  });

  test('ATR-21 it is tied to one territory, for any number of battles', () => {
    const t = choose(
      duel({ atreides: twoFronts, guild: twoFronts, emperor: { forces: { [BASIN]: 1 } } }, AWAKE),
      'imperial-basin',
    );
    choose(seal(t, { atreides: DUNCAN, guild: BEWT }), 'imperial-basin', 'emperor');
    expect(isOffered(t)).toBe(true);
    seal(t, { atreides: DUNCAN, emperor: { leader: 'bashar' } });
    expect(isOffered(t)).toBe(false);
  });

  test('ATR-24 it dies in an explosion, only if it was played', () => {
    const dies = (kwisatz) => {
      const t = duel({ atreides: { hand: ['shield'] }, guild: { hand: ['lasgun'] } }, AWAKE);
      fight(t, {
        atreides: { ...DUNCAN, kwisatz, defense: 'shield' },
        guild: { ...BEWT, weapon: 'lasgun' },
      });
      return t.leader(KWISATZ_HADERACH).dead;
    };
    expect([dies('yes'), dies('no')]).toEqual([true, false]);
  });

  test('ATR-23 a leader without it can still be a traitor', () => {
    const t = duel({ atreides: {}, guild: { traitors: ['duncan-idaho'] } }, AWAKE);
    callTraitor(seal(t, { atreides: { ...DUNCAN, kwisatz: 'no' }, guild: BEWT }), 'guild').until(
      REST,
    );
    expect([t.leader('duncan-idaho').dead, t.look.read(battleLosses)]).toEqual([true, 12]);
  });

  test('ATR-25 ATR-26 it has no part in the cycle, and is revived like a leader for 2', () => {
    const five = fiveLeadersOf('atreides');
    const living = revivals({ atreides: { dead: five }, guild: {} }, AWAKE).until('revival.revive');
    expect(revivalCycle.get(living.look, 'atreides')).toBe(1);

    const t = revivals({ atreides: { dead: [...five, KWISATZ_HADERACH] }, guild: {} }, AWAKE);
    t.answer('atreides', { do: 'leader', leader: KWISATZ_HADERACH }).until(REST);
    expect(t.spice('atreides')).toBe(8);
    expect(exhibitsOf(t, 'atreides')).toContain('Kwisatz Haderach: active');
  });

  test('ATR-C6 before the cycle opens, only the Ghola card returns it', () => {
    const atreides = {
      dead: ['thufir-hawat', KWISATZ_HADERACH],
      hand: ['tleilaxu-ghola'],
      tanks: 1,
    };
    const t = revivals({ atreides, guild: {} }, AWAKE).until('revival.revive');
    for (const leader of atreides.dead) t.refused('atreides', { do: 'leader', leader });
    t.act('atreides', 'tleilaxu-ghola', { what: 'leader', leader: KWISATZ_HADERACH }).passAll();
    expect(atreides.dead.map((leader) => t.leader(leader).dead)).toEqual([true, false]);
  });
});

describe('the special Karama', () => {
  test('ATR-27 ATR-28 the chosen combatant seals first, and Atreides alone see its plan', () => {
    const t = duel(
      { emperor: {}, guild: { hand: ['chaumas'] }, atreides: { hand: ['karama'] } },
      ADVANCED,
    );
    t.until('atreides.special').react('atreides', 'yes', { target: 'guild' }).until('battle.plan');
    expect(t.pending.seats).toEqual(['guild']);
    t.answer('guild', { leader: 'master-bewt', weapon: 'chaumas', dial: 2, spice: 1 });
    const planSeenBy = (seat) => t.view(seat).battle.sides[1].plan;
    expect(planSeenBy('atreides')).toMatchObject({ dial: 2, spice: 1, weapon: { id: 'chaumas' } });
    expect([planSeenBy('emperor'), t.pending.seats, t.discards]).toEqual([
      null,
      ['emperor'],
      ['karama'],
    ]);
  });

  test('ATR-29 it can follow a cancelled Prescience', () => {
    const t = duel({ atreides: { hand: ['karama'] }, guild: { hand: ['karama'] } }, ADVANCED);
    t.until('atreides.prescience').answer('atreides', { do: 'yes', element: 'dial' });
    t.until('atreides.prescience')
      .react('guild', 'karama.cancel')
      .until('atreides.special')
      .react('atreides', 'yes');
    seal(t, { guild: { leader: 'master-bewt' } });
    expect(logged(t, 'atreides.plan-seen', 'atreides')[0].text).toContain('Master Bewt');
  });
});
