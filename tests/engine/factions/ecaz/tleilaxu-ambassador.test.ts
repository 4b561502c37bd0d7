import { describe, expect, test } from 'vitest';
import { botInput } from '../../../../engine';
import { revivalCycle, updateLeader } from '../../../../engine/core/leaders';
import { awakened, battleLosses } from '../../../../engine/factions/atreides/kwisatz-haderach';
import { corps } from '../../../../engine/factions/ecaz/ambassadors/tokens';
import { takeInSecret } from '../../../../engine/factions/harkonnen/captives';
import { techHolders } from '../../../../engine/modules/tech-tokens/tokens';
import { cancel, finish, turnOf } from '../../../support/play';
import { actionsOf, logged } from '../../../support/readings';
import { onePhase } from '../../../support/scenes';
import { fight } from '../../phases/battle/support';
import {
  CARTHAG,
  diedTwice,
  DUKE,
  ECAZ_FIVE,
  MODES,
  nextTurn,
  playOn,
  SAND,
  ship,
  stationed,
  together,
  trigger,
  triggered,
  visit,
} from './support';

const KWISATZ = 'kwisatz-haderach';
const WAITING = stationed({ carthag: 'tleilaxu' });
const leader = (id) => ({ what: 'leader', leader: id });
const offered = (t, seat) => t.options(seat, 'leader', { what: 'leader' });
const reviving = (t, seat = 'ecaz') => turnOf(t, seat, 'revival.revive');
const enterLater = (t, seat) => trigger(ship(playOn(t, 'movement'), 'harkonnen', CARTHAG, 2), seat);

/** The Fremen have ridden a worm to the Ambassador, and Ecaz has triggered it for `seat`. */
function ridden(seats, { arrange, ...more }, seat = 'ecaz') {
  const t = onePhase(
    'spice-blow',
    { fremen: { forces: { 'red-chasm:7': 2 } }, ...seats },
    {
      ...more,
      spiceDeck: ['shai-hulud', 'old-gap', 'funeral-plain'],
      arrange: together(WAITING, arrange),
    },
  );
  return trigger(t.until('fremen.ride').answer('fremen', { do: 'yes', to: CARTHAG }), seat);
}

const inRevival = (seats, { arrange, ...more }) =>
  onePhase(
    'revival',
    { harkonnen: {}, ...seats },
    { ...more, arrange: together(WAITING, arrange) },
  );

describe.each(MODES)('in %s', (mode) => {
  const meet = (seats, more = {}) => triggered('tleilaxu', seats, { mode, ...more });

  test('TAMB-C1 AMB-36 AMB-37 four forces go to reserves, and the entrant’s turn resumes once', () => {
    const t = meet({ ecaz: { tanks: 6, spice: 5, forces: { [SAND]: 6 } } }).answer('ecaz', {
      total: 4,
    });
    expect([t.tanks('ecaz'), t.reserves('ecaz'), t.forces('ecaz', SAND), t.spice('ecaz')]).toEqual([
      2, 12, 6, 5,
    ]);
    expect(corps.get(t.look).setAside).toEqual(['tleilaxu']);
    t.answer('harkonnen', { do: 'move', from: 'carthag', to: 'arsunt:11' });
    expect([t.spice('harkonnen'), t.forces('harkonnen', 'arsunt')]).toEqual([8, 2]);
    expect(turnOf(t, 'ecaz').options('ecaz', 'do')).toEqual(['ship', 'move', 'pass']);
  });

  test('TAMB-C2 AMB-39 declining keeps the token, and choosing nothing spends it', () => {
    const ecaz = { tanks: 3 };
    const games = [
      visit('tleilaxu', { ecaz }, { mode }).pass('ecaz'),
      meet({ ecaz }).answer('ecaz', { total: 0 }),
      meet({}),
    ];
    expect(games.map((t) => [corps.get(t.look).placed.carthag, t.tanks('ecaz')])).toEqual([
      ['tleilaxu', 3],
      [undefined, 3],
      [undefined, 0],
    ]);
    for (const t of games)
      expect(t.passAll().pending).toMatchObject({ kind: 'movement.turn', seats: ['harkonnen'] });
  });

  test('TAMB-C3 only the named ally answers, and only once', () => {
    const t = meet({ ecaz: { tanks: 4 }, atreides: { ally: 'ecaz', tanks: 4 } });
    for (const seat of ['ecaz', 'harkonnen'])
      expect(t.refused(seat, { total: 3 }).code).toBe('not-asked');
    t.answer('atreides', { total: 3 }).refused('atreides', { total: 3 });
    expect([t.tanks('atreides'), t.tanks('ecaz')]).toEqual([1, 4]);
  });

  test('TAMB-C4 impossible choices are rejected', () => {
    const t = meet({
      ecaz: { tanks: 6, dead: ['sanya-ecaz'] },
      harkonnen: { dead: ['umman-kudu'] },
    });
    const wrong = [
      { total: 5 },
      { total: -1 },
      { total: 1.5 },
      { ...leader('sanya-ecaz'), total: 1 },
      leader('sanya-ecaz,ilesa-ecaz'),
      leader('ilesa-ecaz'),
      leader('umman-kudu'),
    ];
    for (const answer of wrong) t.refused('ecaz', answer);
    const few = meet({ ecaz: { tanks: 2 } });
    few.refused('ecaz', { total: 3 });
    expect(few.answer('ecaz', { total: 2 }).tanks('ecaz')).toBe(0);
  });

  test.each(['fremen', 'choam'])('TAMB-C5 AMB-38 %s revive 4 for nothing', (seat) => {
    const t = meet({ [seat]: { ally: 'ecaz', tanks: 6, spice: 1 } }).answer(seat, { total: 4 });
    expect([t.tanks(seat), t.spice(seat)]).toEqual([2, 1]);
  });

  test('TAMB-C6 neither Recruits nor a raised limit makes it more than 4', () => {
    const t = reviving(
      inRevival(
        { ecaz: { tanks: 10, hand: ['recruits'] }, tleilaxu: {} },
        { mode, options: ['ecaz-moritani'] },
      ),
    );
    t.act('tleilaxu', 'tleilaxu.raise-limit', { faction: 'ecaz' })
      .passAll()
      .act('ecaz', 'recruits');
    expect(enterLater(t).options('ecaz', 'total')).toEqual([0, 1, 2, 3, 4]);
    for (const total of [5, 8]) t.refused('ecaz', { total });
  });

  test('TAMB-C7 AMB-42 ordinary revivals do not reduce it', () => {
    const t = reviving(inRevival({ ecaz: { tanks: 9 } }, { mode })).answer('ecaz', {
      do: 'forces',
      count: 3,
    });
    enterLater(t).answer('ecaz', { total: 4 });
    expect([t.tanks('ecaz'), t.spice('ecaz')]).toEqual([2, 10]);
  });

  test.each([4, 1])(
    'TAMB-C8 AMB-42 after %i are revived on a worm ride, the whole allowance is left',
    (total) => {
      const t = ridden({ ecaz: { tanks: 9 } }, { mode }).answer('ecaz', { total });
      reviving(playOn(t, 'revival')).answer('ecaz', { do: 'forces', count: 3 });
      expect([t.tanks('ecaz'), t.spice('ecaz')]).toEqual([6 - total, 10]);
    },
  );

  test('TAMB-C12 AMB-40 Cyborgs have no limit', () => {
    for (const elite of [4, 2]) {
      const seats = { ecaz: {}, ixians: { ally: 'ecaz', tanks: { elite: 5, ordinary: 2 } } };
      const t = reviving(inRevival(seats, { mode }), 'ixians').answer('ixians', {
        do: 'forces',
        elite: 1,
        count: 0,
      });
      enterLater(t, 'ixians').answer('ixians', { total: 4, elite });
      expect([
        t.tanks('ixians', 'elite'),
        t.tanks('ixians', 'ordinary'),
        t.spice('ixians'),
      ]).toEqual([4 - elite, elite - 2, 10]);
    }
  });

  test('TAMB-C13 AMB-43 AMB-48 a leader returns at once as the same disc, traitor and all', () => {
    const t = meet(
      {
        ecaz: { dead: ['sanya-ecaz'], forces: { [CARTHAG]: 1 } },
        harkonnen: { traitors: ['sanya-ecaz'] },
      },
      { seed: 2 },
    );
    playOn(t.answer('ecaz', leader('sanya-ecaz')), 'battle');
    finish(
      fight(t, { ecaz: { leader: 'sanya-ecaz' }, harkonnen: { leader: 'umman-kudu' } }, [
        'harkonnen',
      ]),
    );
    expect([t.leader('sanya-ecaz').deaths, t.spice('ecaz')]).toEqual([2, 12]);
    expect(t.view(null).seats[1].leaders[0].status).toBe('face-down');
  });

  test('TAMB-C14 it does not use, and is not used up by, the one leader revival', () => {
    const ecaz = { dead: ECAZ_FIVE };
    const buy = (t) => reviving(t).answer('ecaz', { do: 'leader', leader: 'ilesa-ecaz' });
    const before = buy(
      playOn(ridden({ ecaz }, { mode }).answer('ecaz', leader('whitmore-bludd')), 'revival'),
    );
    const after = enterLater(buy(inRevival({ ecaz }, { mode }))).answer(
      'ecaz',
      leader('whitmore-bludd'),
    );
    for (const t of [before, after]) {
      expect([
        t.leader('ilesa-ecaz').holder,
        t.leader('whitmore-bludd').holder,
        t.spice('ecaz'),
      ]).toEqual(['ecaz', 'ecaz', 9]);
    }
  });

  test('TAMB-C15 AMB-44 a leader who died twice waits for the cycle', () => {
    const seats = { atreides: { ally: 'ecaz', dead: ['duncan-idaho'] } };
    const t = meet(seats, { arrange: diedTwice('gurney-halleck') });
    expect(offered(t, 'atreides')).toEqual(['duncan-idaho']);
    t.refused('atreides', leader('gurney-halleck'));
    expect(
      offered(
        t.edit((g) => revivalCycle.set(g, 'atreides', 2)),
        'atreides',
      ),
    ).toContain('gurney-halleck');
  });

  test('TAMB-C18 the Bene Gesserit token gives the same choice', () => {
    const seats = {
      guild: {},
      ecaz: { ally: 'atreides' },
      atreides: { tanks: 5, dead: ['duncan-idaho'] },
    };
    const t = onePhase('movement', seats, {
      mode,
      arrange: stationed({ carthag: 'bene-gesserit' }),
    });
    if (mode === 'advanced') t.until('guild.when').answer('guild', { do: 'yes' });
    trigger(ship(t, 'guild', CARTHAG, 2), 'atreides').answer('atreides', { token: 'tleilaxu' });
    expect([t.options('atreides', 'total', { what: 'forces' }), offered(t, 'atreides')]).toEqual([
      [0, 1, 2, 3, 4],
      ['duncan-idaho'],
    ]);
    t.answer('atreides', { total: 4 }).answer('guild', {
      do: 'move',
      from: 'carthag',
      to: 'arsunt:11',
    });
    expect(corps.get(t.look).pool).toContain('tleilaxu');
    expect(JSON.stringify(corps.get(t.look))).not.toContain('bene-gesserit');
    expect([t.tanks('atreides'), t.forces('guild', 'arsunt')]).toEqual([1, 2]);
  });

  test('TAMB-C20 AMB-46 Ecaz may choose the Duke, who is set aside, and its ally may not', () => {
    const ecaz = { spice: 0, dead: [DUKE] };
    expect(meet({ ecaz }).answer('ecaz', leader(DUKE)).leader(DUKE)).toMatchObject({
      dead: false,
      holder: null,
    });
    const t = meet({ ecaz, moritani: { ally: 'ecaz', dead: ['trin-kronos'] } });
    expect(offered(t, 'moritani')).toEqual(['trin-kronos']);
    t.refused('moritani', leader(DUKE));
  });

  test('TAMB-C22 AMB-49 the Tleilaxu take 1 if anything is revived', () => {
    const income = (answer) =>
      meet({ ecaz: { tanks: 4, dead: ['sanya-ecaz'] }, tleilaxu: {} })
        .answer('ecaz', answer)
        .passAll()
        .spice('tleilaxu');
    expect([{ total: 1 }, { total: 4 }, leader('sanya-ecaz'), { total: 0 }].map(income)).toEqual([
      6, 6, 6, 5,
    ]);
  });

  test('TAMB-C23 that income is paid once a turn, and a Ghola card pays apart', () => {
    const seats = { ecaz: { tanks: 9, hand: ['tleilaxu-ghola'] }, tleilaxu: {} };
    const free = (t) => reviving(t).answer('ecaz', { do: 'forces', count: 2 }).passAll();
    const t = free(playOn(ridden(seats, { mode }).answer('ecaz', { total: 2 }), 'revival'));
    expect(
      t.act('ecaz', 'tleilaxu-ghola', { what: 'forces', count: 1 }).passAll().spice('tleilaxu'),
    ).toBe(7);
    expect(
      enterLater(free(inRevival(seats, { mode })))
        .answer('ecaz', { total: 2 })
        .passAll()
        .spice('tleilaxu'),
    ).toBe(6);
  });

  test('TAMB-C24 Karama can cancel the Tleilaxu’s income, and nothing else', () => {
    const t = visit(
      'tleilaxu',
      { ecaz: { tanks: 4 }, harkonnen: { hand: ['karama'] }, tleilaxu: {} },
      { mode },
    );
    t.refused('harkonnen', { do: 'karama.cancel' });
    t.answer('ecaz', { do: 'yes' }).refused('harkonnen', { do: 'karama.cancel' });
    expect([t.answer('ecaz', { total: 4 }).pending.topic, t.hand('harkonnen')]).toEqual([
      'tleilaxu.fee',
      ['karama'],
    ]);
    cancel(t, 'harkonnen', 'tleilaxu.fee');
    expect([t.spice('tleilaxu'), t.tanks('ecaz'), t.pending.kind]).toEqual([5, 0, 'movement.turn']);
  });

  test('TAMB-C25 AMB-50 it never earns Axlotl Tanks', () => {
    const seats = { ecaz: { tanks: 4 }, atreides: {} };
    const more = {
      mode,
      options: ['tech-tokens'],
      arrange: (g) => techHolders.set(g, { 'axlotl-tanks': 'atreides' }),
    };
    for (const t of [ridden(seats, more), meet(seats, more)]) {
      finish(playOn(t.answer('ecaz', { total: 4 }), 'revival'));
      expect([t.tanks('ecaz'), t.spice('atreides')]).toEqual([0, 10]);
    }
  });

  test('TAMB-C26 AMB-51 La La La and the special Karama neither outlast Revival nor answer it', () => {
    const seats = {
      ecaz: { tanks: 6 },
      choam: { hand: ['la-la-la', 'la-la-la'] },
      tleilaxu: { hand: ['karama', 'karama'] },
    };
    const t = reviving(inRevival(seats, { mode })).act('choam', 'choam.la-la-la', {
      faction: 'ecaz',
    });
    if (mode === 'advanced')
      t.answer('ecaz', { do: 'forces', count: 1 }).react('tleilaxu', 'tleilaxu.special');
    enterLater(t).refused('choam', { faction: 'ecaz' }, 'choam.la-la-la');
    t.answer('ecaz', { total: 4 }).refused('tleilaxu', { do: 'tleilaxu.special' });
    expect([t.tanks('ecaz'), t.spice('ecaz'), t.hand('choam')]).toEqual([2, 12, ['la-la-la']]);
    expect(actionsOf(ridden(seats, { mode }), 'choam')).not.toContain('choam.la-la-la');
  });
});

describe('in Advanced', () => {
  const mode = 'advanced';
  const meet = (seats, arrange) => triggered('tleilaxu', seats, { mode, arrange });
  const awake = (g) => {
    awakened.add(g);
    g.write(battleLosses, 10);
  };
  const captive = (id, from, changes) => (g) =>
    takeInSecret(
      g,
      id,
      from,
      { owner: from, holder: 'harkonnen', dead: false, deaths: 0, ...changes },
      [from],
    );

  test('TAMB-C9 AMB-40 a Sardaukar revived earlier in the turn leaves none for the Ambassador', () => {
    const emperor = { ally: 'ecaz', tanks: { elite: 3, ordinary: 3 }, hand: ['tleilaxu-ghola'] };
    const ways = [
      (t) => t.answer('emperor', { do: 'forces', elite: 1, count: 0 }),
      (t) => t.act('emperor', 'tleilaxu-ghola', { what: 'forces', elite: 1, count: 0 }),
    ];
    for (const revive of ways) {
      const t = enterLater(
        revive(reviving(inRevival({ ecaz: {}, emperor }, { mode }), 'emperor')),
        'emperor',
      );
      expect(t.options('emperor', 'total')).toEqual([0, 1, 2, 3]);
      t.refused('emperor', { total: 1, elite: 1 });
    }
  });

  test('TAMB-C10 the Ambassador uses the turn’s one Sardaukar or Fedaykin', () => {
    const place = { ally: 'ecaz', tanks: { elite: 2, ordinary: 5 }, hand: ['tleilaxu-ghola'] };
    const games = {
      emperor: ridden({ ecaz: {}, emperor: place }, { mode }, 'emperor'),
      fremen: meet({ fremen: place }),
    };
    for (const [seat, t] of Object.entries(games)) {
      reviving(playOn(t.answer(seat, { total: 4, elite: 1 }), 'revival'), seat);
      expect([t.tanks(seat, 'elite'), t.tanks(seat, 'ordinary')]).toEqual([1, 2]);
      t.refused(seat, { do: 'forces', elite: 1, count: 0 });
      t.refused(seat, { what: 'forces', elite: 1, count: 0 }, 'tleilaxu-ghola');
      reviving(playOn(nextTurn(t), 'revival'), seat).answer(seat, {
        do: 'forces',
        elite: 1,
        count: 0,
      });
      expect(t.passAll().tanks(seat, 'elite')).toBe(0);
    }
  });

  test('TAMB-C11 AMB-41 a bare total takes the fewest special forces', () => {
    const start = () => meet({ fremen: { ally: 'ecaz', tanks: { ordinary: 3, elite: 2 } } });
    expect(
      [3, 4].map((total) => start().answer('fremen', { total }).tanks('fremen', 'elite')),
    ).toEqual([2, 1]);
    start().refused('fremen', { total: 4, elite: 2 });
    meet({ ecaz: { tanks: 4 } }).refused('ecaz', { total: 2, elite: 1 });
  });

  test('TAMB-C16 AMB-45 the Kwisatz Haderach returns ready, with its count unchanged', () => {
    const atreides = { ally: 'ecaz', dead: [KWISATZ], tanks: 10, forces: { [CARTHAG]: 1 } };
    const t = meet({ atreides }, awake).answer('atreides', leader(KWISATZ));
    expect([t.look.read(battleLosses), t.spice('atreides'), t.tanks('atreides')]).toEqual([
      10, 10, 10,
    ]);
    expect([t.pending.seats, logged(t, 'forces.shipped').length]).toEqual([['harkonnen'], 1]);
    fight(playOn(t, 'battle'), {
      atreides: { leader: 'duncan-idaho', kwisatz: 'yes' },
      harkonnen: { leader: 'umman-kudu' },
    });
    expect(logged(t, 'battle.decided')[0].data.totals).toEqual([4, 1]);
  });

  test('TAMB-C17 the Kwisatz Haderach is offered only to Atreides, dead, alone and face up', () => {
    const atreides = { ally: 'ecaz', tanks: 2, dead: ['duncan-idaho'] };
    for (const arrange of [undefined, awake, together(awake, diedTwice(KWISATZ))]) {
      const t = meet({ atreides }, arrange);
      expect(offered(t, 'atreides')).toEqual(['duncan-idaho']);
      t.refused('atreides', leader(KWISATZ));
    }
    meet({ atreides: { ...atreides, dead: [KWISATZ] } }, awake).refused('atreides', {
      ...leader(KWISATZ),
      total: 1,
    });
    meet({ ecaz: { dead: ['sanya-ecaz'] }, atreides: { dead: [KWISATZ] } }, awake).refused(
      'ecaz',
      leader(KWISATZ),
    );
  });

  test('TAMB-C19 AMB-46 CHOAM revives its Auditor, with or without its leader revival used', () => {
    const seats = { ecaz: {}, choam: { ally: 'ecaz', dead: ['auditor'] } };
    const used = reviving(inRevival(seats, { mode }), 'choam').answer('choam', {
      do: 'leader',
      leader: 'auditor',
    });
    finish(used).edit(diedTwice('auditor'));
    for (const [t, spice] of [
      [meet(seats), 2],
      [enterLater(used, 'choam'), 0],
    ]) {
      t.answer('choam', leader('auditor'));
      expect([t.leader('auditor').holder, t.spice('choam')]).toEqual(['choam', spice]);
    }
  });

  test('TAMB-C21 AMB-47 a dead leader is offered only to the faction entitled to revive it', () => {
    const ghola = (id, dead) => (g) =>
      updateLeader(g, id, { owner: 'tleilaxu', holder: dead ? null : 'tleilaxu', dead, deaths: 2 });
    const seats = { ecaz: { dead: ['rivvy-dinari'] }, tleilaxu: { dead: ['blin'] } };
    expect(
      offered(
        meet(seats, together(captive('sanya-ecaz', 'ecaz'), ghola('ilesa-ecaz', false))),
        'ecaz',
      ),
    ).toEqual(['rivvy-dinari']);
    const allied = { ...seats, tleilaxu: { ally: 'ecaz', dead: ['blin'] } };
    expect(offered(meet(allied, ghola('ilesa-ecaz', true)), 'tleilaxu').sort()).toEqual([
      'blin',
      'ilesa-ecaz',
    ]);

    const fallen = (seat) => {
      const forces = { [SAND]: 1 };
      const t = onePhase(
        'battle',
        {
          guild: { forces, hand: ['stunner'] },
          harkonnen: { forces, dead: ['umman-kudu'] },
          ecaz: { ally: 'harkonnen' },
        },
        { mode, arrange: together(WAITING, captive('sanya-ecaz', 'ecaz')) },
      );
      fight(t, {
        guild: { leader: 'master-bewt', weapon: 'stunner' },
        harkonnen: { leader: 'sanya-ecaz' },
      });
      return offered(trigger(ship(playOn(t, 'movement'), 'guild', CARTHAG, 1), seat), seat);
    };
    expect([fallen('ecaz'), fallen('harkonnen')]).toEqual([['sanya-ecaz'], ['umman-kudu']]);
  });

  test('AMB-52 an Ambassador met during Revival ignores La La La and the special Karama', () => {
    const seats = {
      tleilaxu: { tanks: 2, hand: ['karama'] },
      ecaz: { tanks: 6 },
      choam: { hand: ['la-la-la'] },
    };
    const t = onePhase('revival', seats, {
      mode,
      options: ['homeworlds'],
      arrange: stationed({ carthag: 'bene-gesserit' }),
    });
    reviving(t, 'tleilaxu').act('choam', 'choam.la-la-la', { faction: 'ecaz' });
    t.answer('tleilaxu', { do: 'forces', count: 2 }).answer('tleilaxu', { do: 'yes', to: CARTHAG });
    trigger(t).answer('ecaz', { token: 'tleilaxu' }).answer('ecaz', { total: 4 });
    expect([t.tanks('ecaz'), t.spice('ecaz'), t.state.table.phase]).toEqual([2, 12, 'revival']);
  });

  test('TAMB-C27 AMB-53 the others see the same whichever leader is secretly dead, and a bot can choose', () => {
    const seats = { atreides: { ally: 'ecaz' }, guild: {} };
    const executed = (id) =>
      meet(seats, captive(id, 'atreides', { holder: null, dead: true, deaths: 2 }));
    const [one, other] = [executed('thufir-hawat'), executed('duncan-idaho')];
    expect(one.pending).toMatchObject({ kind: 'ambassador.tleilaxu', seats: ['atreides'] });
    for (const seat of ['ecaz', 'guild', null]) expect(one.view(seat)).toEqual(other.view(seat));
    const input = botInput(one.state, 'atreides', 'easy', 1);
    expect(input.answer.total).toBe(0);
    expect(one.send(input).pending.kind).toBe('movement.turn');
  });
});
