// Dealing skills, face up or hidden, and capture, death and revival.
import { describe, expect, test } from 'vitest';
import { handSize } from '../../../../engine/core/cards';
import { foughtIn, killLeader, updateLeader } from '../../../../engine/core/leaders';
import { returnFromTanks } from '../../../../engine/core/tanks';
import { traitorsOf } from '../../../../engine/core/traitors';
import { fiveLeadersOf } from '../../../../engine/data/leaders';
import { ownSkill, servedBy, skilled } from '../../../../engine/modules/leader-skills/bands';
import { skillDeck } from '../../../../engine/modules/leader-skills/deck';
import { fight, seal, totalOf, winner } from '../../../support/battles';
import { REST } from '../../../support/play';
import { exhibitsOf, logged } from '../../../support/readings';
import { ADVANCED, BASIN, duel, newGame, revivals } from '../../../support/scenes';
import { comesUp, sealSkilled, withSkills } from '../../../support/skills';
import { table } from '../../../support/table';

const FEYD = 'feyd-rautha';
const BEWT = { leader: 'master-bewt' };
const POSTURE = 'skills.posture';
const allBut = (faction, living) => fiveLeadersOf(faction).filter((id) => id !== living);

describe('dealing', () => {
  const start = (factions, mode = 'basic') =>
    newGame(factions, { mode, modules: ['leader-skills'] });

  test('SKL-1 SKL-2 SKL-3 SKL-4 SKL-7 cards, then skills together, then traitors', () => {
    const t = start(['bene-gesserit', 'guild']);
    expect(t.pending.kind).toBe('bene-gesserit.predict');
    t.until('skills.choose');
    expect([t.hand('guild').length, traitorsOf(t.look, 'guild')]).toEqual([1, []]);
    const [skill, other] = t.options('guild', 'skill');
    t.answer('guild', { skill, leader: 'master-bewt' });
    expect(skilled.get(t.look)).toEqual([]);
    t.until('setup.traitor');
    expect(exhibitsOf(t, 'guild', 'bene-gesserit')).toContain('Master Bewt');
    expect([
      t.look.read(skillDeck).includes(other),
      t.look.size(skillDeck),
      handSize(t.look, 'guild'),
    ]).toEqual([true, 12, 1]);
  });

  test('SKL-5 SKL-6 only the five leaders can have one, at setup or on revival', () => {
    const t = start(['choam', 'ecaz', 'atreides'], 'advanced').until('skills.choose');
    for (const seat of ['choam', 'ecaz', 'atreides'])
      expect(t.options(seat, 'leader', { skill: t.options(seat, 'skill')[0] })).toEqual(
        fiveLeadersOf(seat),
      );
    expect(revive('choam', 'auditor', {}).pending.kind).toBe(REST);
  });
});

function revive(seat, leader, skills, arrange?) {
  const seats = { [seat]: {}, guild: { dead: [leader] }, atreides: {} };
  const pieces = { seat, leader, troops: [], free: [], gratis: true, way: 'test', rule: 'CARD-14' };
  return table(
    { seats, ...withSkills(skills, { ...ADVANCED, arrange }) },
    returnFromTanks(pieces),
  ).passAll();
}

describe('face up or behind the shield', () => {
  const start = (harkonnen = {}, more = {}, guild = {}) =>
    duel(
      { harkonnen: { hand: ['crysknife'], ...harkonnen }, guild },
      withSkills({ [FEYD]: 'swordmaster' }, more),
    );
  const plan = (leader) => ({ harkonnen: { leader, dial: 3, weapon: 'crysknife' }, guild: BEWT });

  test.each([
    ['face-up', 'beast-rabban', 8],
    ['hidden', 'beast-rabban', 7],
    ['hidden', FEYD, 12],
  ])('SKL-C5 SKL-9 SKL-12 SKL-13 SKL-15 SKL-42 %s, with %s, makes %i', (posture, leader, total) => {
    const t = fight(start().answer('harkonnen', { do: posture }), plan(leader));
    expect([totalOf(t, 'harkonnen'), logged(t, POSTURE)[0].data.posture]).toEqual([total, posture]);
    expect(servedBy(t.look, 'swordmaster')).toBe('harkonnen');
  });

  test('SKL-11 SKL-17 face up it cannot fight, and serves though the fighter dies; killed, it serves nobody', () => {
    const saved = (leader) => {
      const t = duel(
        { harkonnen: {}, guild: { hand: ['chaumas'] } },
        withSkills({ [FEYD]: 'suk-graduate' }),
      );
      sealSkilled(t, {
        harkonnen: { leader, dial: 5 },
        guild: { ...BEWT, weapon: 'chaumas' },
      }).until(REST);
      return 5 - t.tanks('harkonnen');
    };
    expect([saved('beast-rabban'), saved(FEYD)]).toEqual([1, 0]);
    start().answer('harkonnen', { do: 'face-up' }).passAll().refused('harkonnen', { leader: FEYD });
  });

  test('SKL-10 SKL-18 SKL-19 the Mentat, then each posture, then the Voice, and no Karama window before it', () => {
    const t = duel(
      { 'bene-gesserit': { hand: ['karama'] }, guild: { hand: ['karama'] } },
      withSkills({ alia: 'warmaster', 'master-bewt': 'mentat' }),
    );
    const steps = [];
    t.until('skills.question').until(
      () =>
        steps.push(`${t.pending.kind} ${t.pending.seats.join()}`) &&
        t.pending.kind === 'bene-gesserit.voice',
    );
    expect(steps).toEqual([
      'skills.question guild',
      `${POSTURE} bene-gesserit`,
      `${POSTURE} guild`,
      'bene-gesserit.voice bene-gesserit',
    ]);
  });

  test('SKL-10 SKL-34 a skill drawn for a Ghola in mid-battle is placed then', () => {
    const t = duel(
      { guild: { dead: ['master-bewt'], hand: ['tleilaxu-ghola'] }, fremen: {} },
      withSkills({}),
    ).until('battle.plan');
    t.act('guild', 'tleilaxu-ghola', { what: 'leader' }).answer('guild', { do: 'yes' });
    expect(comesUp(t, POSTURE)).toBe(true);
  });

  test('SKL-14 SKL-16 the last leader must be hidden, and one that fought elsewhere stays face up', () => {
    const last = start({ dead: allBut('harkonnen', FEYD) }).passAll();
    expect([last.pending.kind, logged(last, POSTURE)[0].data.posture]).toEqual([
      'battle.plan',
      'hidden',
    ]);
    const tied = start({}, { arrange: (g) => (foughtIn.edit(g)[FEYD] = 'carthag') }).passAll();
    expect([tied.pending.kind, totalOf(fight(tied, plan('beast-rabban')), 'harkonnen')]).toEqual([
      'battle.plan',
      8,
    ]);
  });

  test("SKL-25 an ally's skill is not lent to the lead", () => {
    const seats = {
      ecaz: { ally: 'emperor', hand: ['kulon'] },
      guild: {},
      emperor: { forces: { [BASIN]: 4 } },
    };
    const t = duel(seats, withSkills({ caid: 'warmaster' }))
      .until('ecaz.lead')
      .answer('ecaz', { lead: 'ecaz' });
    expect(
      totalOf(fight(t, { ecaz: { leader: 'sanya-ecaz', weapon: 'kulon' }, guild: BEWT }), 'ecaz'),
    ).toBe(4 + 3);
  });
});

describe('capture, death and revival', () => {
  function capture(fate) {
    const forces = { [BASIN]: 5, 'old-gap:10': 2 };
    const seats = {
      harkonnen: { forces, hand: ['kulon'] },
      guild: { dead: allBut('guild', 'master-bewt'), hand: ['cheap-hero'] },
      fremen: { forces: { 'old-gap:10': 2 } },
    };
    const t = duel(seats, withSkills({ 'master-bewt': 'warmaster' }, ADVANCED));
    t.until('battle.choose').answer('harkonnen', { territory: 'imperial-basin' });
    seal(t, { harkonnen: { leader: FEYD }, guild: { leader: 'cheap-hero' } }).until(
      'harkonnen.capture',
    );
    return t.answer('harkonnen', { do: 'yes' }).answer('harkonnen', { do: fate });
  }

  test.each([
    ['master-bewt', 6],
    ['beast-rabban', 4],
  ])(
    'SKL-26 SKL-27 SKL-28 SKL-30 an open captive gives only its battle band: %s counts %i',
    (leader, total) => {
      const t = capture('keep');
      expect(exhibitsOf(t, 'harkonnen', 'fremen')).toContain('Warmaster: Master Bewt, a captive');
      expect(servedBy(t.look, 'warmaster')).toBeNull();
      fight(t, { harkonnen: { leader, weapon: 'kulon' }, fremen: { leader: 'jamis' } });
      expect([totalOf(t, 'harkonnen'), servedBy(t.look, 'warmaster')]).toEqual([
        total,
        leader === 'master-bewt' ? 'guild' : null,
      ]);
    },
  );

  test('SKL-27 SKL-31 an execution is seen, and returns the card', () => {
    const t = capture('execute');
    expect(logged(t, 'harkonnen.drew-leader')[0].text).toContain('Master Bewt');
    expect(t.look.size(skillDeck)).toBe(14);
  });

  test('SKL-31 SKL-32 a Face Dancer takes the skill, but not what it did', () => {
    const t = duel(
      { guild: {}, tleilaxu: { traitors: ['master-bewt'] } },
      withSkills({ 'master-bewt': 'smuggler' }, { spice: { [BASIN]: 8 } }),
    );
    sealSkilled(t, { guild: { ...BEWT, dial: 3 }, tleilaxu: { leader: 'blin' } })
      .until('tleilaxu.face-dancer')
      .answer('tleilaxu', { do: 'yes' })
      .until(REST);
    expect([winner(t), t.spice('guild'), ownSkill(t.look, 'guild')]).toEqual(['guild', 8, null]);
  });

  test('SKL-33 SKL-34 a faction with no skill may draw for a leader that it revives', () => {
    const start = () =>
      revivals({ guild: { dead: fiveLeadersOf('guild') }, fremen: {} }, withSkills({}))
        .answer('guild', { do: 'leader', ...BEWT })
        .until('skills.draw');
    const t = start().answer('guild', { do: 'yes' });
    const cards = t.options('guild', 'skill');
    t.answer('guild', { skill: cards[1] });
    expect([cards.length, ownSkill(t.look, 'guild'), t.look.size(skillDeck)]).toEqual([
      2,
      { skill: cards[1], leader: 'master-bewt', owner: 'guild' },
      13,
    ]);
    expect(ownSkill(start().until(REST).look, 'guild')).toBeNull();
  });

  test('SKL-35 SKL-36 no draw for a ghola or while a skilled leader is captive; the captor may draw', () => {
    const captive = (g) => updateLeader(g, 'duncan-idaho', { holder: 'harkonnen' });
    const skills = { 'duncan-idaho': 'mentat' };
    expect(revive('tleilaxu', 'master-bewt', {}).pending.kind).toBe(REST);
    const t = revive('harkonnen', FEYD, skills, captive);
    expect(t.pending.kind).toBe('skills.draw');
    t.until(REST).edit((g) => {
      killLeader(g, 'thufir-hawat', 'earlier', 'REV-9');
      g.next(
        returnFromTanks({
          seat: 'atreides',
          leader: 'thufir-hawat',
          troops: [],
          free: [],
          gratis: true,
          way: 'test',
          rule: 'CARD-14',
        }),
      );
    });
    expect([t.pending.kind, t.leader('thufir-hawat').dead]).toEqual([REST, false]);
  });
});
