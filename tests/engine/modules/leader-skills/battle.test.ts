// What the other skills do in a battle.
import { describe, expect, test } from 'vitest';
import { spiceAt, waitingSpice } from '../../../../engine/core/spice';
import { calledTraitors, traitorDeck, traitorsOf } from '../../../../engine/core/traitors';
import { CARDS, isHero } from '../../../../engine/data/cards';
import { battleLosses } from '../../../../engine/factions/atreides/kwisatz-haderach';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { cardHolders } from '../../../../engine/modules/stronghold-cards/cards';
import { callTraitor, totalOf, winner } from '../../../support/battles';
import { REST } from '../../../support/play';
import { logged, sentTo } from '../../../support/readings';
import { ADVANCED, BASIN, duel } from '../../../support/scenes';
import { comesUp, sealSkilled, withSkills } from '../../../support/skills';

const STABAN = 'staban-tuek';
const BEWT = 'master-bewt';
const ALL_CARDS = { options: ['ixians-tleilaxu', 'ecaz-moritani'] };

const cardsIn = ({ leader, weapon, defense }) =>
  [isHero(leader) && leader, weapon, defense].filter(Boolean);

/** The Guild, whose Staban Tuek (5) has the skill and by default fights, meets the Harkonnen's Umman Kudu (1). */
function meet(
  skill,
  own = {},
  theirs = {},
  { guild = {}, harkonnen = {}, others = {}, skills = {}, ...more } = {},
) {
  const seats = {
    guild: { spice: 10, hand: cardsIn(own), ...guild },
    harkonnen: { hand: cardsIn(theirs), ...harkonnen },
    ...others,
  };
  const t = duel(seats, withSkills({ [STABAN]: skill, ...skills }, { ...ALL_CARDS, ...more }));
  return sealSkilled(t, {
    guild: { leader: STABAN, ...own },
    harkonnen: { leader: 'umman-kudu', ...theirs },
  });
}
const ownTotal = (t) => totalOf(t.until(REST), 'guild');
const RICHESE = { others: { richese: {} } };

describe('the fighting skills', () => {
  test.each([
    [
      'SKL-37',
      'master-of-assassins',
      [
        { weapon: 'chaumas' },
        { weapon: 'poison-blade' },
        { weapon: 'chemistry', defense: 'shield' },
      ],
    ],
    [
      'SKL-38',
      'swordmaster',
      [{ weapon: 'stunner' }, { weapon: 'poison-blade' }, { weapon: 'weirding-way' }],
    ],
    [
      'SKL-39',
      'killer-medic',
      ['snooper', 'shield-snooper', 'portable-snooper', 'chemistry'].map((defense) => ({
        defense,
      })),
    ],
    [
      'SKL-40',
      'prana-bindu-adept',
      [
        { defense: 'shield' },
        { defense: 'shield-snooper' },
        { weapon: 'chaumas', defense: 'weirding-way' },
      ],
    ],
    [
      'SKL-41',
      'warmaster',
      [{ weapon: 'kulon' }, { defense: 'kulon' }, { weapon: 'baliset', defense: 'kulon' }],
    ],
  ])('%s %s gives 3 to itself and 1 to another', (_, skill, plans) => {
    for (const plan of plans)
      expect([
        ownTotal(meet(skill, plan)),
        ownTotal(meet(skill, { ...plan, leader: BEWT })),
      ]).toEqual([8, 4]);
    expect(ownTotal(meet(skill))).toBe(5);
  });

  test('SKL-20 SKL-43 SKL-45 nothing for a card in another role, a Cheap Hero, or Carthag', () => {
    expect(ownTotal(meet('master-of-assassins', { defense: 'chemistry' }))).toBe(5);
    expect(ownTotal(meet('warmaster', { leader: 'cheap-hero', weapon: 'kulon' }))).toBe(0);
    const forces = { 'carthag:11': 5 };
    const carthag = {
      guild: { forces },
      harkonnen: { forces },
      options: ['stronghold-cards'],
      arrange: (g) => cardHolders.set(g, { carthag: 'guild' }),
    };
    expect(
      ownTotal(meet('killer-medic', { defense: 'shield' }, { weapon: 'chaumas' }, carthag)),
    ).toBe(5);
  });

  test('SKL-44 Mirror Weapon counts as its copy, and Poison Tooth only if used', () => {
    expect(
      ownTotal(
        meet(
          'master-of-assassins',
          { weapon: 'mirror-weapon', defense: 'snooper' },
          { weapon: 'chaumas' },
          RICHESE,
        ),
      ),
    ).toBe(8);
    const tooth = (leaders) =>
      ownTotal(
        meet('master-of-assassins', { weapon: 'poison-tooth', defense: 'chemistry' }).answer(
          'guild',
          { leaders },
        ),
      );
    expect([tooth('kill'), tooth('spare')]).toEqual([8, 5]);
  });

  test('SKL-21 SKL-22 a bonus is not paid for or copied, and falls with the leader', () => {
    const killed = meet('mentat', {}, { weapon: 'chaumas' });
    expect([ownTotal(killed), killed.spice('harkonnen')]).toEqual([0, 15]);
    expect(ownTotal(meet('mentat', { defense: 'shield' }, { weapon: 'artillery-strike' }))).toBe(0);
    const t = duel({ guild: {}, tleilaxu: {} }, withSkills({ [STABAN]: 'mentat' }));
    sealSkilled(t, { guild: { leader: STABAN }, tleilaxu: { leader: 'zoal' } });
    expect([ownTotal(t), totalOf(t, 'tleilaxu')]).toEqual([7, 5]);
  });
});

describe('Bureaucrat', () => {
  const forces = { 'carthag:11': 2, 'arrakeen:10': 1, 'hidden-mobile-stronghold': 1 };
  const more = {
    guild: { forces: { 'carthag:11': 2 } },
    harkonnen: { forces, ally: 'ixians' },
    others: { ixians: { forces: { 'sietch-tabr:14': 1 } }, richese: {} },
    arrange: (g) => pointsAt.set(g, 'red-chasm:7'),
  };
  const theirTotal = (own, theirs) =>
    totalOf(meet('bureaucrat', own, theirs, more).until(REST), 'harkonnen');

  test('SKL-86 SKL-87 the opponent loses 1 for each of its own strongholds, even below 0', () => {
    expect([theirTotal({}, {}), theirTotal({ leader: BEWT }, {})]).toEqual([-2, 1]);
  });

  test('SKL-88 it works under Artillery Strike if it survives, and not under Stone Burner', () => {
    const strike = { weapon: 'artillery-strike' };
    expect([
      theirTotal({ defense: 'shield' }, strike),
      theirTotal({}, strike),
      theirTotal({}, { weapon: 'stone-burner' }),
    ]).toEqual([-3, 0, 2]);
  });
});

describe('Mentat', () => {
  const start = (hand) =>
    duel(
      { guild: {}, harkonnen: { hand }, fremen: {} },
      withSkills({ [STABAN]: 'mentat' }, ALL_CARDS),
    ).until('skills.question');
  const ask = (hand) => start(hand).answer('guild', { do: 'yes', weapon: 'crysknife' });

  test('SKL-89 SKL-90 SKL-91 the named card must be shown, or else any, to the owner alone', () => {
    const [has, lacks] = [ask(['crysknife', 'kulon']), ask(['hajr', 'kulon'])];
    expect([has.options('harkonnen', 'card'), lacks.options('harkonnen', 'card')]).toEqual([
      ['crysknife'],
      ['hajr', 'kulon'],
    ]);
    has.answer('harkonnen', { card: 'crysknife' });
    lacks.answer('harkonnen', { card: 'kulon' });
    expect(sentTo(has, 'fremen')).toBe(sentTo(lacks, 'fremen'));
    expect([
      logged(lacks, 'skills.mentat-saw', 'guild')[0].data.card,
      has.hand('harkonnen').length,
    ]).toEqual(['kulon', 2]);
  });

  test('SKL-92 SKL-93 SKL-94 any weapon may be named, and the Mentat may then fight with 2 more', () => {
    const weapons = start([]).options('guild', 'weapon', { do: 'yes' });
    expect([weapons.includes('weirding-way'), weapons.includes('chemistry')]).toEqual([
      true,
      false,
    ]);
    const t = ask([]);
    expect(logged(t, 'skills.mentat-found-nothing')).toHaveLength(1);
    expect(
      ownTotal(sealSkilled(t, { guild: { leader: STABAN }, harkonnen: { leader: 'umman-kudu' } })),
    ).toBe(7);
  });
});

describe('Planetologist', () => {
  test('SKL-100 SKL-101 any of the 18 green cards fills its weapon slot, and no other leader may do so', () => {
    const hand = Object.keys(CARDS).filter((card) => CARDS[card].type === 'special');
    const options = (leader, card) => {
      const t = duel(
        { guild: { hand: [card] }, harkonnen: {} },
        withSkills({ [STABAN]: 'planetologist' }),
      ).until('skills.posture');
      return t
        .answer('guild', { do: 'hidden' })
        .until('battle.plan')
        .options('guild', 'weapon', { leader });
    };
    const fitting = hand.filter((card) => options(STABAN, card).includes(card));
    expect([fitting.length, fitting.some(isHero), options(BEWT, 'hajr')]).toEqual([
      18,
      false,
      ['none'],
    ]);
    expect(ownTotal(meet('planetologist', { weapon: 'hajr' }))).toBe(7);
  });

  test('SKL-102 Reinforcements gives its effect or the bonus', () => {
    const reserves = (planetologist) => {
      const t = meet('planetologist', { weapon: 'reinforcements', planetologist });
      return [ownTotal(t), t.reserves('guild')];
    };
    expect([reserves('effect'), reserves('bonus')]).toEqual([
      [7, 12],
      [7, 15],
    ]);
  });

  test('SKL-103 the card is no weapon, to Prescience or to Weirding Way', () => {
    const t = duel(
      { guild: { hand: ['hajr', 'weirding-way'] }, atreides: {} },
      withSkills({ [STABAN]: 'planetologist' }),
    );
    t.answer('guild', { do: 'hidden' })
      .answer('atreides', { do: 'yes', element: 'weapon' })
      .answer('guild', { answer: 'none' })
      .until('battle.plan');
    expect(t.options('guild', 'weapon', { leader: STABAN })).toEqual(['none', 'hajr']);
    expect(t.options('guild', 'defense', { leader: STABAN, weapon: 'hajr' })).toEqual(['none']);
  });

  test('SKL-104 it is discarded even after a traitor call', () => {
    const t = callTraitor(
      meet('planetologist', { weapon: 'hajr' }, {}, { guild: { traitors: ['umman-kudu'] } }),
      'guild',
    ).until(REST);
    expect([winner(t), t.discards]).toEqual(['guild', ['hajr']]);
  });
});

describe('Rihani Decipherer', () => {
  const SKILL = 'rihani-decipherer';
  const DRAW = 'skills.draw-traitors';
  const holding = (...traitors) => ({ guild: { traitors } });

  test('SKL-105 a winner sees two cards of the deck, in private', () => {
    const t = meet(SKILL, { leader: BEWT }, {}, holding('feyd-rautha'));
    expect(comesUp(t, DRAW)).toBe(false);
    const [{ data }] = logged(t, 'skills.traitors-seen', 'guild');
    expect([data.leaders.length, logged(t, 'skills.traitors-seen', 'harkonnen')]).toEqual([2, []]);
    expect(t.look.read(traitorDeck)).toEqual(expect.arrayContaining(data.leaders));
  });

  test('SKL-106 SKL-107 after the look it may draw, and must then exchange', () => {
    const t = meet(SKILL, {}, {}, holding('feyd-rautha')).until(DRAW);
    expect(logged(t, 'skills.traitors-seen', 'guild')).toHaveLength(1);
    t.answer('guild', { do: 'yes' }).refused('guild', { do: 'pass' });
    const [keep] = t.options('guild', 'keep');
    t.answer('guild', { keep });
    expect([
      traitorsOf(t.look, 'guild'),
      logged(t, 'skills.traitor-exchanged')[0].data.leader,
    ]).toEqual([[keep], 'feyd-rautha']);
  });

  test('SKL-108 a card that has been called cannot be given up', () => {
    const t = callTraitor(meet(SKILL, {}, {}, holding('umman-kudu')), 'guild');
    expect([comesUp(t, DRAW), calledTraitors.get(t.look).length]).toEqual([false, 1]);
  });

  test('SKL-109 the Tleilaxu exchange a Face Dancer', () => {
    const t = duel({ tleilaxu: { traitors: [STABAN] }, guild: {} }, withSkills({ wykk: SKILL }));
    sealSkilled(t, { tleilaxu: { leader: 'wykk', dial: 3 }, guild: { leader: BEWT } })
      .until(DRAW)
      .answer('tleilaxu', { do: 'yes' });
    const [keep] = t.options('tleilaxu', 'keep');
    expect(traitorsOf(t.answer('tleilaxu', { keep, reveal: STABAN }).look, 'tleilaxu')).toEqual([
      keep,
    ]);
  });
});

describe('Sandmaster and Smuggler', () => {
  const pile = (t) => spiceAt(t.until(REST).look, BASIN);

  test('SKL-114 SKL-115 a win adds 3 where there is spice and a survivor', () => {
    const after = (dial, amount) =>
      pile(meet('sandmaster', { dial }, {}, { spice: { [BASIN]: amount } }));
    expect([after(1, 2), after(1, 0), after(5, 2)]).toEqual([5, 0, 2]);
  });

  test.each([
    [8, 5, 6],
    [4, 4, 0],
  ])(
    'SKL-C9 SKL-121 SKL-122 SKL-24 of %i a beaten Smuggler takes %i, and the Sandmaster leaves %i',
    (amount, taken, left) => {
      const t = meet(
        'smuggler',
        {},
        { leader: 'feyd-rautha' },
        { skills: { 'feyd-rautha': 'sandmaster' }, spice: { [BASIN]: amount } },
      );
      expect([pile(t), t.spice('guild') - 10, winner(t)]).toEqual([left, taken, 'harkonnen']);
    },
  );

  test('SKL-23 SKL-121 Zoal smuggles the strength that he copies, and a dead Smuggler nothing', () => {
    const t = duel(
      { tleilaxu: {}, guild: {} },
      withSkills({ zoal: 'smuggler', [BEWT]: 'mentat' }, { spice: { [BASIN]: 8 } }),
    );
    expect(pile(sealSkilled(t, { tleilaxu: { leader: 'zoal' }, guild: { leader: BEWT } }))).toBe(5);
    expect(pile(meet('smuggler', {}, { weapon: 'chaumas' }, { spice: { [BASIN]: 8 } }))).toBe(8);
  });
});

describe('Spice Banker', () => {
  test.each([
    [{}, 12],
    [{ weapon: 'chaumas' }, 4],
  ])('SKL-C10 SKL-127 SKL-128 against %o the total is %i, and 7 is paid', (theirs, total) => {
    const t = meet(
      'spice-banker',
      { dial: 4, spice: 4, banker: 3 },
      { dial: 5, ...theirs },
      ADVANCED,
    );
    expect([ownTotal(t), t.spice('guild')]).toEqual([total, 3]);
  });

  test('SKL-127 SKL-128 it works in Basic, earns CHOAM nothing, and is kept after a traitor call', () => {
    const t = meet('spice-banker', { banker: 2 }, {}, { ...ADVANCED, others: { choam: {} } }).until(
      REST,
    );
    expect([t.spice('guild'), t.spice('choam')]).toEqual([8, 2]);
    expect(ownTotal(meet('spice-banker', { banker: 2 }))).toBe(7);
    expect(() => meet('spice-banker', { banker: 2 }, {}, { guild: { spice: 1 } })).toThrow(
      'BAT-34',
    );
    const called = callTraitor(
      meet('spice-banker', { banker: 2 }, {}, { guild: { traitors: ['umman-kudu'] } }),
      'guild',
    );
    expect(called.until(REST).spice('guild')).toBe(11);
  });

  test("SKL-125 an opponent's support counts in full", () => {
    const t = meet(
      'spice-banker',
      { leader: BEWT },
      { dial: 4, spice: 4 },
      { ...ADVANCED, others: { choam: {} } },
    ).until(REST);
    expect(waitingSpice.get(t.look, 'guild')).toBe(1);
  });
});

describe('Suk Graduate', () => {
  const SAVE = 'skills.save';
  const SKILL = 'suk-graduate';
  const pieces = (t, seat = 'guild') => [
    t.until(REST).forces(seat, BASIN),
    t.reserves(seat),
    t.tanks(seat),
  ];

  test('SKL-C6 SKL-129 SKL-130 SKL-131 fighting it saves up to three, and face up exactly one', () => {
    const save = (count) => pieces(meet(SKILL, { dial: 5 }).until(SAVE).answer('guild', { count }));
    expect([save(3), save(0)]).toEqual([
      [1, 17, 2],
      [0, 15, 5],
    ]);
    meet(SKILL, { dial: 5 }).until(SAVE).refused('guild', { count: 4 });
    expect(pieces(meet(SKILL, { dial: 5, leader: BEWT }))).toEqual([0, 16, 4]);
  });

  test('SKL-132 each token keeps its type, and support is not returned', () => {
    const t = duel(
      { emperor: { forces: { [BASIN]: { elite: 1, ordinary: 2 } } }, guild: {} },
      withSkills({ caid: SKILL }, ADVANCED),
    );
    sealSkilled(t, {
      emperor: { leader: 'caid', dial: 4, spice: 3 },
      guild: { leader: BEWT },
    }).until(SAVE);
    t.answer('emperor', { elite: 1, count: 1, stays: 'elite' });
    expect([
      t.forces('emperor', BASIN, 'elite'),
      t.tanks('emperor', 'ordinary'),
      t.spice('emperor'),
    ]).toEqual([1, 1, 7]);
  });

  test('SKL-133 saved forces count for the Kwisatz Haderach', () => {
    const t = duel({ atreides: {}, guild: {} }, withSkills({ 'lady-jessica': SKILL }, ADVANCED));
    sealSkilled(t, {
      atreides: { leader: 'lady-jessica', dial: 4, spice: 4 },
      guild: { leader: BEWT },
    }).until(REST);
    expect([t.tanks('atreides'), t.look.read(battleLosses)]).toEqual([1, 4]);
  });

  test('SKL-134 the Ixians exchange Suboids only for Cyborgs that are still lost', () => {
    const exchanges = (elite) => {
      const t = duel(
        { ixians: { forces: { [BASIN]: { elite: 2, ordinary: 1 } } }, guild: {} },
        withSkills({ 'ctair-pilru': SKILL }),
      );
      sealSkilled(t, { ixians: { leader: 'ctair-pilru', dial: 4 }, guild: { leader: BEWT } });
      return comesUp(t.until(SAVE).answer('ixians', { elite }), 'ixians.exchange');
    };
    expect([exchanges(1), exchanges(2)]).toEqual([true, false]);
  });

  test("SKL-135 neither reserves spent on Reinforcements nor an ally's forces are saved", () => {
    expect(comesUp(meet(SKILL, { defense: 'reinforcements' }), SAVE)).toBe(false);
    const seats = {
      ecaz: { ally: 'emperor', forces: { [BASIN]: 2 } },
      guild: {},
      emperor: { forces: { [BASIN]: 4 } },
    };
    const t = duel(seats, withSkills({ 'sanya-ecaz': SKILL }))
      .until('ecaz.lead')
      .answer('ecaz', { lead: 'ecaz' });
    sealSkilled(t, { ecaz: { leader: 'sanya-ecaz', dial: 3 }, guild: { leader: BEWT } }).until(
      REST,
    );
    expect([t.tanks('ecaz'), t.tanks('emperor')]).toEqual([0, 3]);
  });

  test('SKL-136 on its own homeworld every saved force stays', () => {
    const t = meet(
      SKILL,
      { dial: 4 },
      {},
      { guild: { forces: {} }, harkonnen: { forces: { junction: 1 } }, options: ['homeworlds'] },
    );
    expect(t.until(REST).forces('guild', 'junction')).toBe(19);
  });
});
