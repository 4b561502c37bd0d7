import { describe, expect, test } from 'vitest';
import { addForces, relocate } from '../../../../engine/core/forces';
import { advisors, newcomers } from '../../../../engine/factions/bene-gesserit/advisors';
import { faceUp, hiddenNumber } from '../../../../engine/factions/richese/token';
import { skilled } from '../../../../engine/modules/leader-skills/bands';
import { skillDeck } from '../../../../engine/modules/leader-skills/deck';
import { cancel, finish, turnOf } from '../../../support/play';
import { logged } from '../../../support/readings';
import {
  ARRAKEEN,
  CARTHAG,
  nextTurn,
  playOn,
  SAND,
  stationed,
  TABR,
  together,
  TUEKS,
} from '../../factions/ecaz/support';
import { cardOf, use, withNexus } from './support';

const movement = (seats, more) => turnOf(withNexus('movement', seats, more), Object.keys(seats)[0]);
const shipment = (to, count) => ({ do: 'ship', to, count });
const HOMEWORLDS = { options: ['homeworlds'] };

/** Gives a leader a skill, in place of all those that setup dealt. */
const withSkill = (owner, leader, skill) => (g) => {
  const all = [...g.read(skillDeck), ...skilled.get(g).map((held) => held.skill)];
  g.write(
    skillDeck,
    all.filter((other) => other !== skill),
  );
  skilled.set(g, [{ owner, leader, skill }]);
};

describe('Bene Gesserit', () => {
  const start = (hand = []) => {
    const forces = { [CARTHAG]: 1, [ARRAKEEN]: 1, [TABR]: 1, [TUEKS]: 1 };
    const arrange = (g) => {
      for (const territory of ['carthag', 'arrakeen', 'sietch-tabr', 'tueks-sietch'])
        advisors.add(g, territory);
      newcomers.add(g, 'carthag');
      stationed({ carthag: 'emperor' })(g);
    };
    const seats = {
      'bene-gesserit': { forces, nexus: 'bene-gesserit' },
      ecaz: { forces, hand },
      emperor: { forces: { [TABR]: 1 } },
    };
    return movement(seats, { mode: 'advanced', storm: 10, arrange });
  };
  const FLIP = {
    do: 'nexus.bene-gesserit.cunning',
    carthag: 'fighters',
    arrakeen: 'fighters',
    'tueks-sietch': 'advisors',
  };

  test('NEX-25 NEX-26 new advisors and those in the storm flip, but not into a full stronghold', () => {
    const t = start();
    t.refused('bene-gesserit', { ...FLIP, 'sietch-tabr': 'fighters' });
    t.answer('bene-gesserit', FLIP).passAll();
    expect([advisors.keys(t.look), t.pending.kind]).toEqual([
      ['sietch-tabr', 'tueks-sietch'],
      'movement.turn',
    ]);
  });

  test('NEX-25 Karama cancels all the flips', () => {
    const t = cancel(
      start(['karama']).answer('bene-gesserit', FLIP),
      'ecaz',
      'nexus.bene-gesserit.rise',
    );
    expect(advisors.keys(t.look)).toHaveLength(4);
  });
});

test('NEX-40 NEX-41 the two-territory move is lost for the turn, and the Fremen choose again', () => {
  const fremen = { forces: { 'the-great-flat:15': 4 }, hand: ['hajr'] };
  const far = { do: 'move', from: 'the-great-flat', count: 2, to: TABR };
  const t = movement({ fremen, guild: { nexus: 'fremen' } }).answer('fremen', far);
  use(t, 'guild', 'nexus.fremen.betrayal-range').passAll().refused('fremen', far);
  t.answer('fremen', { ...far, to: 'funeral-plain:15' })
    .answer('fremen', { do: 'hajr' })
    .passAll()
    .refused('fremen', far);
  t.edit((g) => relocate(g, 'fremen', [{ cell: 'reserves', kind: 'ordinary', count: 1 }], CARTHAG));
  expect(t.answer('fremen', far).passAll().forces('fremen', TABR)).toBe(2);
});

describe('Guild', () => {
  const ALLY = { do: 'nexus.guild.ally' };
  const SECOND = { do: 'nexus.guild.cunning' };

  test('NEX-C2 NEX-54 NEX-55 NEX-59 the holder takes back a fare that it could pay, or ships at half', () => {
    const harkonnen = (spice, rival) =>
      movement({ harkonnen: { nexus: 'guild', spice }, [rival]: {} });
    const t = use(
      harkonnen(10, 'guild').answer('harkonnen', shipment(SAND, 5)),
      'harkonnen',
      'nexus.guild.betrayal',
    ).passAll();
    expect([t.spice('harkonnen'), t.spice('guild'), t.forces('harkonnen', SAND)]).toEqual([
      10, 5, 5,
    ]);
    harkonnen(9, 'guild').refused('harkonnen', shipment(SAND, 5));
    expect(
      harkonnen(10, 'emperor')
        .answer('harkonnen', ALLY)
        .answer('harkonnen', shipment(SAND, 5))
        .passAll()
        .spice('harkonnen'),
    ).toBe(5);
  });

  test('NEX-56 NEX-54 the ally’s part comes too, whole, past a low and occupied Junction', () => {
    const seats = {
      atreides: { ally: 'emperor', spice: 2 },
      emperor: {},
      guild: { forces: { [TUEKS]: 20 } },
      harkonnen: { forces: { junction: 1 } },
      fremen: { nexus: 'guild', spice: 0 },
    };
    const t = movement(seats, HOMEWORLDS)
      .act('emperor', 'pledge', { amount: 6 })
      .answer('atreides', shipment(SAND, 4));
    use(t, 'fremen', 'nexus.guild.betrayal').passAll();
    expect(['fremen', 'guild', 'harkonnen', 'emperor'].map((seat) => t.spice(seat))).toEqual([
      8, 5, 10, 4,
    ]);
  });

  test('NEX-57 a second shipment of any kind follows the move, and only Hajr moves after it', () => {
    const t = movement({ guild: { nexus: 'guild', hand: ['hajr'] }, emperor: {} }).answer(
      'guild',
      shipment(CARTHAG, 4),
    );
    t.answer('guild', { do: 'move', from: 'carthag', count: 2, to: SAND }).answer('guild', SECOND);
    t.answer('guild', {
      do: 'guild.cross-ship',
      from: 'hagga-basin',
      to: TABR,
      count: 2,
    }).passAll();
    expect([t.forces('guild', TABR), t.spice('guild'), t.options('guild', 'do')]).toEqual([
      2,
      2,
      ['hajr', 'pass'],
    ]);
    t.answer('guild', { do: 'hajr' }).answer('guild', {
      do: 'move',
      from: 'sietch-tabr',
      to: 'plastic-basin:14',
    });
    expect(t.passAll().forces('guild', 'plastic-basin')).toBe(2);
  });

  test('NEX-57 NEX-58 it needs no first shipment, and Karama cancels it unpaid', () => {
    const start = () =>
      movement({
        guild: { nexus: 'guild', forces: { [CARTHAG]: 1 } },
        emperor: { hand: ['karama'] },
      })
        .answer('guild', { do: 'move', from: 'carthag', to: SAND })
        .answer('guild', SECOND)
        .answer('guild', shipment(TABR, 2));
    expect(start().passAll().forces('guild', TABR)).toBe(2);
    const t = cancel(start(), 'emperor', 'nexus.guild.second');
    expect([t.forces('guild', TABR), t.spice('guild'), t.pending.seats]).toEqual([
      0,
      5,
      ['emperor'],
    ]);
  });

  test('NEX-59 NEX-60 it returns forces home and halves an invasion, but lifts none to another’s world', () => {
    const start = () =>
      movement(
        { atreides: { nexus: 'guild', forces: { [SAND]: 4 } }, harkonnen: {} },
        HOMEWORLDS,
      ).answer('atreides', ALLY);
    start().refused('atreides', { do: 'nexus.guild.cross-ship', to: 'giedi-prime', count: 4 });
    const home = start().answer('atreides', { do: 'nexus.guild.return', count: 4 }).passAll();
    const invaded = start().answer('atreides', { do: 'homeworlds.invade', count: 4 }).passAll();
    expect([
      home.forces('atreides', 'caladan'),
      home.spice('atreides'),
      invaded.spice('atreides'),
    ]).toEqual([20, 8, 8]);
  });

  test('NEX-61 the Fremen may cross the planet, but their reserves reach no further', () => {
    const t = movement({ fremen: { nexus: 'guild', forces: { [SAND]: 4 } }, emperor: {} }).answer(
      'fremen',
      ALLY,
    );
    for (const way of ['ship', 'fremen.arrive'])
      t.refused('fremen', { do: way, to: TUEKS, count: 1 });
    t.answer('fremen', { do: 'nexus.guild.cross-ship', to: TUEKS, count: 4 }).passAll();
    expect([t.forces('fremen', TUEKS), t.spice('fremen')]).toEqual([4, 1]);
  });
});

describe('Richese', () => {
  const ALLY = { do: 'nexus.richese.ally' };
  const TWO = { do: 'richese.no-field', to: CARTHAG, token: 3, second: 5 };
  const cunning = (hand = []) =>
    movement(
      { richese: { nexus: 'richese' }, ecaz: { hand } },
      { arrange: together((g) => faceUp.set(g, 0), stationed({ carthag: 'emperor' })) },
    ).answer('richese', { do: 'nexus.richese.cunning' });

  test('NEX-C9 NEX-84 NEX-85 two tokens make one entry for one fare, and the hidden one was used last', () => {
    const t = cunning();
    t.refused('richese', { ...TWO, second: 0 });
    t.answer('richese', TWO).pass('ecaz').passAll();
    expect([
      t.forces('richese', CARTHAG, 'ordinary'),
      t.forces('richese', CARTHAG, 'no-field'),
      t.spice('richese'),
    ]).toEqual([5, 1, 4]);
    expect([t.look.read(hiddenNumber), t.pending.kind]).toEqual([3, 'movement.turn']);
    expect(
      turnOf(playOn(nextTurn(t), 'movement'), 'richese').options('richese', 'token', {
        do: TWO.do,
        to: SAND,
      }),
    ).toEqual([0, 5]);
  });

  test('NEX-84 Karama cancels both tokens', () => {
    const t = cancel(cunning(['karama']).answer('richese', TWO), 'ecaz', 'richese.no-field');
    expect([t.forces('richese', CARTHAG), t.spice('richese'), cardOf(t, 'richese')]).toEqual([
      0,
      5,
      null,
    ]);
  });

  test('NEX-C3 NEX-86 five forces cost what one would', () => {
    const price = (seat, to) => {
      const t = movement({ [seat]: { nexus: 'richese', spice: 20 }, emperor: {} }).answer(
        seat,
        ALLY,
      );
      t.refused(seat, shipment(to, 6));
      return 20 - t.answer(seat, shipment(to, 5)).passAll().spice(seat);
    };
    expect([
      price('atreides', CARTHAG),
      price('atreides', SAND),
      price('guild', CARTHAG),
      price('guild', SAND),
    ]).toEqual([1, 2, 1, 1]);
  });

  test('NEX-87 the Guild is paid, a homeworld may be invaded, and a Smuggler adds a sixth', () => {
    const start = (more) =>
      movement({ atreides: { nexus: 'richese' }, guild: {} }, more).answer('atreides', ALLY);
    const invaded = start(HOMEWORLDS)
      .answer('atreides', { do: 'homeworlds.invade', count: 5 })
      .passAll();
    expect([
      invaded.forces('atreides', 'junction'),
      invaded.spice('atreides'),
      invaded.spice('guild'),
    ]).toEqual([5, 9, 6]);
    const t = start({
      options: ['leader-skills'],
      arrange: withSkill('atreides', 'duncan-idaho', 'smuggler'),
    });
    t.refused('atreides', shipment(SAND, 7));
    expect(t.answer('atreides', shipment(SAND, 6)).passAll().spice('atreides')).toBe(8);
  });
});

describe('the Ecaz Betrayal', () => {
  const BETRAYAL = 'nexus.ecaz.betrayal';
  const forces = { [CARTHAG]: 2, [SAND]: 1 };
  const seats = {
    guild: { nexus: 'ecaz' },
    ecaz: { ally: 'richese', forces },
    richese: { forces },
  };

  test('NEX-88 NEX-89 all of the ally’s forces in one territory go home, a No-Field revealed first', () => {
    const arrange = (g) => {
      addForces(g, 'richese', { cell: CARTHAG, kind: 'no-field', count: 1 });
      g.write(hiddenNumber, 3);
    };
    const t = use(withNexus('movement', seats, { arrange }), 'guild', 'nexus.ecaz.last-betrayal', {
      territory: 'carthag',
    });
    expect([
      t.forces('richese', CARTHAG),
      t.reserves('richese'),
      t.forces('ecaz', CARTHAG),
    ]).toEqual([0, 19, 2]);
    expect([logged(t, 'richese.token-revealed').length, logged(t, 'forces.lost')]).toEqual([1, []]);
  });

  test('NEX-89 it can be played until the first shipment, and no later', () => {
    expect(
      movement(seats).act('guild', BETRAYAL, { territory: 'hagga-basin' }).forces('richese', SAND),
    ).toBe(0);
    const t = movement(seats).answer('guild', shipment(TABR, 1)).passAll();
    t.refused('guild', { territory: 'carthag' }, BETRAYAL);
    finish(t).refused('guild', { territory: 'carthag' }, BETRAYAL);
  });
});
