import { describe, expect, test } from 'vitest';
import { botInput } from '../../../../engine';
import { killLeader, updateLeader } from '../../../../engine/core/leaders';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { skillDeck } from '../../../../engine/modules/leader-skills/deck';
import { cardHolders } from '../../../../engine/modules/stronghold-cards/cards';
import { collection } from '../../../../engine/phases/collection';
import { callTraitor, seal, totalOf, winner } from '../../../support/battles';
import { REST } from '../../../support/play';
import { logged, sentTo } from '../../../support/readings';
import { ADVANCED, BASIN, duel } from '../../../support/scenes';
import { comesUp, sealSkilled, withSkills } from '../../../support/skills';

const FENRING = 'hasimir-fenring';
const BEWT = 'master-bewt';
const COPY = 'skills.copy';
const BALISET = { defense: 'baliset' };
const SNOOPED = { weapon: 'chaumas', defense: 'snooper' };

const holding = ({ weapon, defense }, extra = []) => [weapon, defense, ...extra].filter(Boolean);

/** The Emperor's Diplomat meets Master Bewt, and both plans are revealed. */
function meet(own, theirs, { emperor = {}, guild = {}, others = {}, ...more } = {}) {
  const seats = {
    emperor: { spice: 5, ...emperor, hand: holding(own, emperor.hand) },
    guild: { ...guild, hand: holding(theirs, guild.hand) },
    ...others,
  };
  const t = duel(seats, withSkills({ [FENRING]: 'diplomat' }, more));
  return sealSkilled(t, {
    emperor: { leader: FENRING, ...own },
    guild: { leader: BEWT, ...theirs },
  });
}
const copy = (t, card = 'baliset') => t.until(COPY).answer('emperor', { do: 'yes', card });
const dead = (t) => [FENRING, BEWT].filter((leader) => t.until(REST).leader(leader).dead);
const timesDiscarded = (t, card) => t.until(REST).discards.filter((one) => one === card).length;

describe('the copied defense', () => {
  test('DIPD-C1 SKL-46 SKL-53 SKL-54 SKL-57 a copied Snooper saves Fenring', () => {
    const t = copy(meet({ dial: 1, weapon: 'crysknife', ...BALISET }, { dial: 2, ...SNOOPED }));
    expect([dead(t), totalOf(t, 'emperor'), totalOf(t, 'guild')]).toEqual([[BEWT], 7, 2]);
    expect([
      t.forces('emperor', BASIN),
      t.reserves('emperor'),
      t.tanks('emperor'),
      t.spice('emperor'),
    ]).toEqual([4, 15, 1, 8]);
    expect([t.hand('emperor'), timesDiscarded(t, 'baliset')]).toEqual([['crysknife'], 1]);
  });

  test('SKL-C1 the winner chooses for Crysknife, and not for Baliset', () => {
    const t = copy(meet({ weapon: 'crysknife', ...BALISET }, SNOOPED)).until('battle.cards');
    expect([t.form('emperor').fields.map(({ name }) => name), dead(t)]).toEqual([
      ['crysknife'],
      [BEWT],
    ]);
  });

  test('DIPD-C2 SKL-48 SKL-60 from the weapon slot, leaving both plans as they were', () => {
    const t = copy(
      meet(
        { dial: 2, spice: 2, weapon: 'baliset' },
        { dial: 3, spice: 3, weapon: 'maula-pistol', defense: 'shield' },
        ADVANCED,
      ),
    ).until(REST);
    expect([totalOf(t, 'emperor'), totalOf(t, 'guild'), t.spice('emperor')]).toEqual([8, 6, 3]);
    expect(t.view(null).battle.sides.map(({ plan }) => [plan.weapon.id, plan.defense?.id])).toEqual(
      [
        ['baliset', undefined],
        ['maula-pistol', 'shield'],
      ],
    );
  });

  test('DIPD-C3 SKL-48 SKL-59 one of two Worthless cards is chosen, and only it must go', () => {
    const t = meet({ weapon: 'baliset', defense: 'kulon' }, SNOOPED, {
      emperor: { hand: ['la-la-la'] },
    }).until(COPY);
    expect(t.options('emperor', 'card', { do: 'yes' })).toEqual(['baliset', 'kulon']);
    for (const card of ['la-la-la', 'baliset,kulon']) t.refused('emperor', { do: 'yes', card });
    copy(t, 'kulon').until('battle.cards').answer('emperor', { baliset: 'keep' });
    expect(t.hand('emperor')).toEqual(['la-la-la', 'baliset']);
  });

  test('DIPD-C4 SKL-52 SKL-59 declining is final, and the card may be kept', () => {
    const t = meet({ dial: 5, ...BALISET }, { dial: 1, ...SNOOPED })
      .until(COPY)
      .pass('emperor');
    t.refused('emperor', { do: 'yes', card: 'baliset' });
    t.until('battle.cards').answer('emperor', { baliset: 'keep' });
    expect([dead(t), totalOf(t, 'emperor'), totalOf(t, 'guild'), t.hand('emperor')]).toEqual([
      [FENRING],
      5,
      4,
      ['baliset'],
    ]);
  });

  test.each([
    [{ weapon: 'baliset', defense: 'shield' }, SNOOPED],
    [BALISET, { weapon: 'chaumas' }],
    [BALISET, { defense: 'kulon' }],
    [{ weapon: 'crysknife' }, SNOOPED],
  ])('DIPD-C5 SKL-49 SKL-50 no copy for %o against %o', (own, theirs) => {
    expect(comesUp(meet(own, theirs), COPY)).toBe(false);
  });

  test('DIPD-C6 SKL-58 the wrong defense saves nobody, and the card still goes', () => {
    const t = copy(meet({ dial: 5, ...BALISET }, { weapon: 'maula-pistol', defense: 'snooper' }));
    expect([dead(t), winner(t), timesDiscarded(t, 'baliset')]).toEqual([[FENRING], 'emperor', 1]);
  });

  test('SKL-C2 SKL-31 a dead Diplomat loses its card, and leads no retreat', () => {
    const t = copy(meet(BALISET, { weapon: 'maula-pistol', defense: 'snooper' }));
    expect(comesUp(t, 'skills.retreat')).toBe(false);
    expect(t.look.read(skillDeck)).toContain('diplomat');
  });

  test('DIPD-C7 SKL-47 it serves while face up, and not when hidden, dead or a captive', () => {
    const CAID = { leader: 'caid', ...BALISET };
    expect(copy(meet(CAID, SNOOPED)).until(REST).leader('caid').dead).toBe(false);
    expect(
      comesUp(
        meet(CAID, SNOOPED, { arrange: (g) => killLeader(g, FENRING, 'earlier', 'REV-9') }),
        COPY,
      ),
    ).toBe(false);

    const guild = { hand: holding(SNOOPED) };
    const theirs = { leader: BEWT, ...SNOOPED };
    const hidden = duel(
      { emperor: { hand: ['baliset'] }, guild },
      withSkills({ [FENRING]: 'diplomat' }),
    );
    hidden.answer('emperor', { do: 'hidden' });
    expect(comesUp(seal(hidden, { emperor: CAID, guild: theirs }), COPY)).toBe(false);

    const arrange = (g) => updateLeader(g, FENRING, { holder: 'harkonnen' });
    const captive = duel(
      { harkonnen: { hand: ['baliset'] }, guild, emperor: {} },
      withSkills({ [FENRING]: 'diplomat' }, { ...ADVANCED, arrange }),
    );
    expect(
      comesUp(seal(captive, { harkonnen: { leader: FENRING, ...BALISET }, guild: theirs }), COPY),
    ).toBe(false);
  });

  test.each(['emperor', 'guild'])(
    'DIPD-C8 SKL-24 SKL-58 it precedes a traitor call by %s, and is discarded once',
    (caller) => {
      const t = meet({ dial: 2, ...BALISET }, SNOOPED, {
        emperor: { traitors: [BEWT] },
        guild: { traitors: [FENRING] },
      });
      expect(t.passAll().pending.kind).toBe(COPY);
      callTraitor(copy(t), caller);
      expect([timesDiscarded(t, 'baliset'), t.tanks('emperor')]).toEqual([
        1,
        caller === 'emperor' ? 0 : 5,
      ]);
    },
  );

  test('DIPD-C9 SKL-60 Lasguns and Artillery Strike', () => {
    const lasgun = () => meet({ weapon: 'lasgun', ...BALISET }, { defense: 'shield' });
    expect([winner(copy(lasgun()).until(REST)), winner(lasgun().until(REST))]).toEqual([
      null,
      null,
    ]);
    expect(dead(copy(meet(BALISET, { weapon: 'lasgun', defense: 'snooper' })))).toEqual([FENRING]);
    expect(dead(copy(meet(BALISET, { weapon: 'artillery-strike', defense: 'shield' })))).toEqual(
      [],
    );
  });

  test.each([
    ['killer-medic', 'snooper', 7],
    ['prana-bindu-adept', 'shield', 7],
    ['prana-bindu-adept', 'snooper', 4],
    ['warmaster', 'shield', 7],
    ['warmaster', 'snooper', 7],
  ])(
    'DIPD-C10 SKL-29 SKL-55 SKL-56 a captive %s copying a %s counts %i',
    (skill, defense, strength) => {
      const leader = 'gurney-halleck';
      const arrange = (g) => updateLeader(g, leader, { holder: 'harkonnen' });
      const skills = withSkills(
        { 'feyd-rautha': 'diplomat', [leader]: skill },
        { ...ADVANCED, arrange },
      );
      const t = duel(
        { harkonnen: { hand: ['baliset'] }, guild: { hand: [defense] }, atreides: {} },
        skills,
      );
      sealSkilled(t, { harkonnen: { leader, ...BALISET }, guild: { leader: BEWT, defense } });
      expect(
        totalOf(t.until(COPY).answer('harkonnen', { do: 'yes' }).until(REST), 'harkonnen'),
      ).toBe(strength);
    },
  );

  test('DIPD-C11 SKL-61 Poison Blade needs both defenses', () => {
    const against = (defense) => dead(copy(meet(BALISET, { weapon: 'poison-blade', defense })));
    expect([against('shield-snooper'), against('shield')]).toEqual([[], [FENRING]]);
  });

  const tooth = (defense) =>
    dead(
      copy(
        meet(BALISET, { weapon: 'poison-tooth', defense }, { options: ['ixians-tleilaxu'] }).answer(
          'guild',
          { leaders: 'kill' },
        ),
      ),
    );

  test('SKL-C3 SKL-62 a copy of Chemistry stops Poison Tooth, and one of a Snooper does not', () => {
    expect([tooth('chemistry'), tooth('snooper')]).toEqual([[], [FENRING, BEWT]]);
  });

  test('DIPD-C12 Chemistry is copied only from the defense slot', () => {
    expect([tooth('chemistry'), tooth('snooper')]).toEqual([[], [FENRING, BEWT]]);
    const t = copy(meet(BALISET, { weapon: 'chemistry', defense: 'shield' }));
    expect([logged(t, 'skills.defense-copied')[0].data.defense, dead(t)]).toEqual([
      'shield',
      [FENRING],
    ]);
  });

  test('DIPD-C13 SKL-63 Weirding Way', () => {
    const against = (weapon) =>
      copy(meet(BALISET, { weapon, defense: 'weirding-way' })).until(REST);
    expect([dead(against('maula-pistol')), dead(against('lasgun'))]).toEqual([[], [FENRING]]);
    expect(comesUp(meet(BALISET, { weapon: 'weirding-way' }), COPY)).toBe(false);
  });

  test('DIPD-C14 SKL-64 SKL-65 Portable Snooper', () => {
    const others = { richese: {} };
    const late = { hand: ['portable-snooper'] };
    const t = meet(
      { weapon: 'gom-jabbar', ...BALISET },
      { weapon: 'chaumas' },
      { guild: late, others },
    );
    expect(dead(copy(t.until('battle.late-defense').react('guild', 'portable-snooper')))).toEqual(
      [],
    );

    const own = () => meet(BALISET, { defense: 'shield' }, { emperor: late, others }).until(COPY);
    expect([
      comesUp(copy(own()), 'battle.late-defense'),
      comesUp(own(), 'battle.late-defense'),
    ]).toEqual([false, true]);
  });

  test("DIPD-C15 SKL-66 SKL-67 Carthag adds to its holder's copy, and is never copied", () => {
    const forces = { 'carthag:11': 5 };
    const inCarthag = (holder, own, theirs) =>
      dead(
        copy(
          meet(own, theirs, {
            ...ADVANCED,
            emperor: { forces },
            guild: { forces },
            options: ['stronghold-cards'],
            arrange: (g) => cardHolders.set(g, { carthag: holder }),
          }),
        ),
      );
    const theirs = { weapon: 'chaumas', defense: 'shield' };
    expect([inCarthag('emperor', BALISET, theirs), inCarthag('guild', BALISET, theirs)]).toEqual([
      [],
      [FENRING],
    ]);
  });

  test("DIPD-C16 SKL-51 SKL-58 Reinforcements is no defense, and Moritani's ally cannot keep the copy", () => {
    const options = ['ecaz-moritani'];
    expect(
      dead(copy(meet({ weapon: 'baliset', defense: 'reinforcements' }, SNOOPED, { options }))),
    ).toEqual([]);
    for (const defense of ['reinforcements', 'harass-and-withdraw'])
      expect(comesUp(meet(BALISET, { defense }, { options }), COPY)).toBe(false);

    const t = meet(
      { weapon: 'gom-jabbar', ...BALISET },
      { dial: 5, ...SNOOPED },
      { emperor: { ally: 'moritani' }, others: { moritani: {} } },
    );
    expect(copy(t).until('moritani.retain').options('emperor', 'card', { do: 'yes' })).toEqual([
      'gom-jabbar',
    ]);
  });

  test('DIPD-C17 nothing shows before the reveal, and only the plans after it', () => {
    const sealed = (defense) =>
      sealSkilled(
        duel({ emperor: { hand: [defense] }, guild: {} }, withSkills({ [FENRING]: 'diplomat' })),
        { emperor: { leader: FENRING, defense } },
      );
    expect(sentTo(sealed('baliset'), 'guild')).toBe(sentTo(sealed('shield'), 'guild'));

    const [t, other] = ['lasgun', 'hajr'].map((card) =>
      meet(BALISET, SNOOPED, { emperor: { hand: ['stunner'] }, guild: { hand: [card] } }).until(
        COPY,
      ),
    );
    expect(botInput(t.state, 'emperor', 'easy', 1)).toEqual(
      botInput(other.state, 'emperor', 'easy', 1),
    );
    expect(t.view(null).decision.title).toBe(
      'Emperor to choose whether to copy Snooper with Baliset',
    );
    expect(sentTo(t, null)).not.toMatch(/stunner|lasgun/i);
    expect(t.view(null).battle.sides.map(({ plan }) => plan.defense.id)).toEqual([
      'baliset',
      'snooper',
    ]);
    expect(t.refused('guild', { do: 'yes' }).code).toBe('not-asked');
    copy(t).refused('emperor', { do: 'yes', card: 'baliset' });
  });

  test('SKL-68 the Voice does not forbid a copy', () => {
    const t = duel(
      { emperor: { hand: ['baliset'] }, 'bene-gesserit': { hand: holding(SNOOPED) } },
      withSkills({ [FENRING]: 'diplomat' }),
    );
    t.answer('emperor', { do: 'hidden' }).answer('bene-gesserit', {
      do: 'yes',
      command: 'refrain',
      kind: 'poison-defense',
    });
    seal(t, {
      emperor: { leader: FENRING, ...BALISET },
      'bene-gesserit': { leader: 'alia', ...SNOOPED },
    });
    expect(copy(t).until(REST).leader(FENRING).dead).toBe(false);
  });
});

describe('the retreat', () => {
  const RETREAT = 'skills.retreat';
  const ARSUNT = 'arsunt:11';
  const STRONG = { forces: { [BASIN]: 15 } };
  const lose = (own, more = {}, theirs = {}) =>
    meet(own, { dial: 15, ...theirs }, { ...more, guild: { ...STRONG, spice: 20, ...more.guild } });
  const refuges = (t, seat = 'emperor') => t.until(RETREAT).options(seat, 'to', { do: 'yes' });

  test('SKL-C4 SKL-69 SKL-70 SKL-75 four of six undialed forces escape, and collect', () => {
    const skills = withSkills({ 'gurney-halleck': 'diplomat' }, { spice: { [ARSUNT]: 8 } });
    const t = duel({ atreides: { forces: { [BASIN]: 9 } }, guild: STRONG }, skills);
    sealSkilled(t, {
      atreides: { leader: 'gurney-halleck', dial: 3 },
      guild: { leader: BEWT, dial: 9 },
    });
    expect(refuges(t, 'atreides')).not.toContain('carthag:11');
    t.refused('atreides', { do: 'yes', to: ARSUNT, count: 5 });
    t.answer('atreides', { do: 'yes', to: ARSUNT, count: 4 })
      .until(REST)
      .edit((g) => g.next(collection.play));
    expect([t.forces('atreides', ARSUNT), t.tanks('atreides'), t.spice('atreides')]).toEqual([
      4, 5, 18,
    ]);
  });

  test('SKL-70 SKL-76 there is none after a traitor, or after Harass & Withdraw', () => {
    expect(
      comesUp(callTraitor(lose({}, { guild: { traitors: [FENRING] } }), 'guild'), RETREAT),
    ).toBe(false);
    expect(
      comesUp(
        lose({ dial: 1, defense: 'harass-and-withdraw' }, { options: ['ecaz-moritani'] }),
        RETREAT,
      ),
    ).toBe(false);
  });

  test('SKL-71 SKL-72 it counts tokens, even under Artillery Strike, and leaves the dial behind', () => {
    const emperor = { forces: { [BASIN]: { elite: 3, ordinary: 6 } } };
    const t = lose(
      { dial: 4, spice: 2, defense: 'shield' },
      { ...ADVANCED, emperor },
      { weapon: 'artillery-strike' },
    ).until(RETREAT);
    expect(t.refused('emperor', { do: 'yes', to: ARSUNT, elite: 3, count: 1 }).rule).toBe('SKL-72');
    expect(
      t.answer('emperor', { do: 'yes', to: ARSUNT, elite: 1, count: 5 }).forces('emperor', ARSUNT),
    ).toBe(6);
  });

  test('SKL-73 SKL-74 the refuge is empty and clear of the storm', () => {
    const others = { richese: { forces: { 'old-gap:10': { 'no-field': 1 } } } };
    const emperor = { forces: { [BASIN]: 5, 'tsimpo:11': 1 } };
    const open = refuges(lose({}, { emperor, others, storm: 12, guild: { circle: 11 } }));
    expect(open).toEqual(expect.arrayContaining(['polar-sink', ARSUNT]));
    expect(open.filter((cell) => /old-gap|tsimpo|:12$/.test(cell))).toEqual([]);
  });

  test('SKL-77 SKL-137 in a joint battle only the lead retreats', () => {
    const seats = { ecaz: { ally: 'emperor' }, guild: STRONG, emperor: { forces: { [BASIN]: 4 } } };
    const t = duel(seats, withSkills({ 'sanya-ecaz': 'diplomat', [FENRING]: 'warmaster' }));
    t.until('ecaz.lead').answer('ecaz', { lead: 'ecaz' });
    sealSkilled(t, { ecaz: { leader: 'sanya-ecaz' }, guild: { leader: BEWT, dial: 15 } })
      .until(RETREAT)
      .answer('ecaz', { do: 'yes', to: ARSUNT })
      .until(REST);
    expect([t.forces('ecaz', ARSUNT), t.tanks('ecaz'), t.tanks('emperor')]).toEqual([2, 3, 4]);
  });

  test('SKL-78 from the mobile stronghold only to where it points, and never from a homeworld', () => {
    const inside = { forces: { 'hidden-mobile-stronghold': 15 } };
    const arrange = (g) => pointsAt.set(g, 'red-chasm:7');
    expect(
      refuges(lose({}, { emperor: inside, guild: inside, others: { ixians: {} }, arrange })),
    ).toEqual(['red-chasm:7']);
    const invader = { forces: { junction: 5 } };
    const t = lose({}, { emperor: invader, guild: { forces: {} }, options: ['homeworlds'] });
    expect([comesUp(t, RETREAT), t.tanks('emperor')]).toEqual([false, 5]);
  });
});
