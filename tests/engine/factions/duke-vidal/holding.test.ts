import { describe, expect, test } from 'vitest';
import { breakAlliance } from '../../../../engine/core/alliances';
import { killLeader, leaderState } from '../../../../engine/core/leaders';
import { traitorList } from '../../../../engine/core/traitors';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { turnEnding } from '../../../../engine/phases/phase';
import { cancel, finish } from '../../../support/play';
import { logged } from '../../../support/readings';
import { newGame, onePhase } from '../../../support/scenes';
import { fight } from '../../phases/battle/support';
import {
  ARRAKEEN,
  capture,
  CARTHAG,
  DUKE,
  dukeWith,
  nextTurn,
  playOn,
  SAND,
  ship,
  stationed,
  TABR,
  together,
  trigger,
  triggered,
  TUEKS,
} from '../ecaz/support';

const holder = (t) => t.leader(DUKE).holder;
const endTurn = (t) => nextTurn(finish(t).edit((g) => g.next(turnEnding.emit())));
const forces = { [SAND]: 1 };
const TWO = { [CARTHAG]: 1, [TABR]: 1 };
const MORITANI_FIVE = ['lupino-ord', 'grieu-kronos', 'hiih-resser', 'trin-kronos', 'vando-terboli'];
const HARKONNEN_FIVE = [
  'feyd-rautha',
  'beast-rabban',
  'piter-de-vries',
  'captain-iakin-nefud',
  'umman-kudu',
];

test('DUKE-1 DUKE-2 he starts set aside with either faction, and has no Traitor Card', () => {
  for (const seat of ['ecaz', 'moritani']) {
    const t = newGame([seat, 'guild']);
    expect(t.leader(DUKE)).toMatchObject({ holder: null, dead: false });
    expect(traitorList.of(t.look)).toHaveLength(10);
    expect(t.view(null).exhibits).toMatchObject([
      { label: 'Duke Vidal (6)', detail: 'Set aside, held by no one.' },
    ]);
  }
  expect(newGame(['fremen', 'guild']).view(null).exhibits).toEqual([]);
});

describe('with Ecaz', () => {
  test('DUKE-3 Ecaz takes him from whoever holds him, but not from the Tanks', () => {
    expect(holder(triggered('ecaz', {}, { arrange: dukeWith('harkonnen') }))).toBe('ecaz');
    expect(triggered('ecaz', { ecaz: { dead: [DUKE] } }).leader(DUKE)).toMatchObject({
      dead: true,
      holder: null,
    });
  });

  test('DUKE-5 DUKE-6 an ally has him on loan, past the alliance and until the turn ends', () => {
    const t = triggered('ecaz', { guild: { ally: 'ecaz' } });
    expect(holder(t.edit((g) => breakAlliance(g, 'ecaz', 'ALLY-4')))).toBe('guild');
    expect(holder(endTurn(t))).toBeNull();
  });

  test('DUKE-C1 DUKE-7 MOR-41 MOR-43 Ecaz keeps him from turn to turn, and Moritani for one turn', () => {
    const t = endTurn(
      endTurn(
        triggered('ecaz', { moritani: {}, harkonnen: { forces: { [TABR]: 1 } } }).answer('ecaz', {
          do: 'duke',
        }),
      ),
    );
    expect(holder(t)).toBe('ecaz');
    ship(playOn(t, 'movement'), 'moritani', CARTHAG, 1);
    expect(holder(finish(t))).toBe('ecaz');
    ship(playOn(t, 'movement'), 'moritani', TABR, 1);
    expect(holder(finish(t))).toBe('moritani');
    expect(holder(endTurn(t))).toBeNull();
  });

  const duel = (ecaz, guild, plan, callers = []) =>
    fight(
      onePhase(
        'battle',
        { ecaz: { forces, ...ecaz }, guild: { forces, ...guild } },
        { arrange: dukeWith('ecaz') },
      ),
      { ecaz: { leader: DUKE }, guild: { leader: 'master-bewt', ...plan } },
      callers,
    );

  test('DUKE-8 he fights at 6 and is set aside, or dies and is worth 6', () => {
    const won = finish(duel({}, {}, {}));
    expect([logged(won, 'battle.decided')[0].data.totals, won.leader(DUKE)]).toMatchObject([
      [6, 3],
      { holder: null, dead: false },
    ]);
    const killed = finish(duel({}, { hand: ['stunner'] }, { weapon: 'stunner' }));
    expect([killed.leader(DUKE).dead, killed.spice('guild')]).toEqual([true, 11]);
  });

  test('DUKE-9 a win by traitor uses him up, and a holder with no other leader must play him', () => {
    expect(holder(finish(duel({ traitors: ['master-bewt'] }, {}, {}, ['ecaz'])))).toBeNull();
    const t = onePhase(
      'battle',
      { moritani: { forces, dead: MORITANI_FIVE }, guild: { forces } },
      { arrange: dukeWith('moritani') },
    );
    expect(t.until('battle.plan').options('moritani', 'leader')).toEqual([DUKE]);
  });
});

describe('with Moritani', () => {
  const claim = (seats, more) =>
    onePhase('movement', { moritani: { forces: TWO }, ...seats }, more);

  test('MOR-41 Karama leaves him where he was, and cannot take him from Moritani', () => {
    const guild = { forces: TWO, hand: ['karama'] };
    expect(holder(finish(claim({ guild })))).toBe('moritani');
    expect(
      holder(
        cancel(claim({ guild, ecaz: {} }, { arrange: dukeWith('ecaz') }), 'guild', 'moritani.duke'),
      ),
    ).toBe('ecaz');
    expect(() =>
      claim({ guild }, { arrange: dukeWith('moritani') }).until('moritani.duke'),
    ).toThrow('never reached');
  });

  test('MOR-C6 MOR-42 a battle with Ecaz, or outside a stronghold, does not count', () => {
    const moritani = { forces: { [CARTHAG]: 1, [ARRAKEEN]: 1, [SAND]: 1 } };
    const seats = {
      moritani,
      harkonnen: { forces: { [CARTHAG]: 1 } },
      ecaz: { forces: { [ARRAKEEN]: 1 } },
      fremen: { forces },
    };
    expect(holder(finish(claim(seats)))).toBeNull();
  });

  test('MOR-42 nor does one beside Ecaz or under the storm, but the Hidden Mobile Stronghold does', () => {
    expect(
      holder(
        finish(claim({ guild: { forces: TWO, ally: 'ecaz' }, ecaz: { forces: { [TABR]: 1 } } })),
      ),
    ).toBeNull();
    expect(
      holder(
        finish(
          claim({ guild: { forces: TWO }, ecaz: { ally: 'moritani', forces: { [TABR]: 1 } } }),
        ),
      ),
    ).toBeNull();
    expect(holder(finish(claim({ guild: { forces: TWO } }, { storm: 14 })))).toBeNull();
    const inside = { forces: { 'hidden-mobile-stronghold': 1, [TUEKS]: 1 } };
    expect(
      holder(
        finish(
          claim({ moritani: inside, ixians: inside }, { arrange: (g) => pointsAt.set(g, SAND) }),
        ),
      ),
    ).toBe('moritani');
  });
});

describe('captured', () => {
  /** Moritani, whose only leader is the Duke, has lost to the Harkonnen. */
  function beaten(plan, seats = {}) {
    const t = onePhase(
      'battle',
      {
        harkonnen: { forces: { [SAND]: 4 } },
        moritani: { forces, dead: MORITANI_FIVE, hand: ['cheap-hero'] },
        ecaz: {},
        guild: {},
        ...seats,
      },
      {
        mode: 'advanced',
        arrange: together(dukeWith('moritani', 'battle-or-turn'), stationed({ arrakeen: 'ecaz' })),
      },
    );
    return fight(t, { harkonnen: { leader: 'feyd-rautha', dial: 0.5 }, moritani: plan });
  }
  const seenBy = (t, seat) => leaderState.of(t.look.seatLook(seat), DUKE);
  const fellAll = (g) => HARKONNEN_FIVE.forEach((id) => killLeader(g, id, 'earlier', 'REV-9'));
  const claimAgain = (t) => {
    ship(playOn(t, 'movement'), 'guild', ARRAKEEN, 1);
    return trigger(t).answer('ecaz', { do: 'duke' });
  };

  test('ORD-C4 DUKE-10 a Duke who fought can be captured after the assassination, or else is set aside', () => {
    expect(beaten({ leader: DUKE }).pending.kind).toBe('moritani.assassinate');
    expect(holder(finish(beaten({ leader: DUKE })))).toBeNull();
    expect(holder(endTurn(capture(beaten({ leader: DUKE }), 'keep')))).toBe('harkonnen');
  });

  test('DUKE-10 the Harkonnen use him once, and he is set aside', () => {
    const t = endTurn(capture(beaten({ leader: DUKE }), 'keep'));
    playOn(ship(playOn(t, 'movement'), 'guild', SAND, 1), 'battle');
    finish(fight(t, { harkonnen: { leader: DUKE }, guild: { leader: 'master-bewt' } }));
    expect([
      logged(t, 'battle.decided').at(-1).data.totals,
      holder(t),
      t.view(null).seats[0].exhibits,
    ]).toEqual([[6, 3], null, []]);
  });

  test('HAR-20 DUKE-9 DUKE-10 unlike another captive, he is used up by a win by a traitor', () => {
    const harkonnen = { forces: { [SAND]: 4 }, traitors: ['master-bewt'] };
    const t = endTurn(capture(beaten({ leader: DUKE }, { harkonnen }), 'keep'));
    playOn(ship(playOn(t, 'movement'), 'guild', SAND, 1), 'battle');
    const plans = { harkonnen: { leader: DUKE }, guild: { leader: 'master-bewt' } };
    finish(fight(t, plans, ['harkonnen']));
    expect([t.leader('master-bewt').dead, holder(t)]).toEqual([true, null]);
    expect([t.view(null).seats[0].exhibits, logged(t, 'harkonnen.released')]).toEqual([[], []]);
  });

  test('DUKE-11 released unused, he returns to a hold that still runs, and is otherwise set aside', () => {
    const release = (t) => holder(finish(t).edit(fellAll));
    const unused = () => capture(beaten({ leader: 'cheap-hero' }), 'keep');
    expect(
      [unused(), endTurn(unused()), capture(beaten({ leader: DUKE }), 'keep')].map(release),
    ).toEqual(['moritani', null, null]);
  });

  test('DUKE-12 DUKE-28 only the captor and the loser know, and a claim fails in the same words either way', () => {
    const [kept, executed] = ['keep', 'execute'].map((fate) =>
      finish(capture(beaten({ leader: DUKE }), fate)),
    );
    expect(
      ['harkonnen', 'moritani', 'ecaz', 'guild'].map((seat) => seenBy(kept, seat).holder),
    ).toEqual(['harkonnen', 'harkonnen', null, null]);
    expect(['ecaz', 'guild'].map((seat) => seenBy(executed, seat).dead)).toEqual([true, false]);
    for (const t of [kept, executed])
      expect(claimAgain(t).log().at(-1).text).toBe(
        'The claim to Duke Vidal failed, as he was not available.',
      );
  });

  test('DREV-C19 the others cannot tell that he was taken, and only Ecaz revives him after an execution', () => {
    const taken = (seed) => {
      const seats = {
        harkonnen: { forces },
        moritani: { forces, dead: MORITANI_FIVE.slice(0, 4) },
        ecaz: {},
        guild: {},
      };
      const t = onePhase('battle', seats, {
        mode: 'advanced',
        seed,
        arrange: dukeWith('moritani', 'battle-or-turn'),
      });
      return capture(
        fight(t, { harkonnen: { leader: 'feyd-rautha' }, moritani: { leader: 'vando-terboli' } }),
        'keep',
      );
    };
    const games = [1, 2, 3, 4, 5, 6].map(taken);
    const [duke, other] = [true, false].map((was) =>
      games.find((t) => (holder(t) === 'harkonnen') === was),
    );
    const leaders = (t) => [
      t.view('guild').seats.slice(0, 2),
      t.view('guild').exhibits,
      t.log('guild'),
    ];
    expect(leaders(duke)).toEqual(leaders(other));

    const t = playOn(endTurn(capture(beaten({ leader: DUKE }), 'execute')), 'revival');
    t.until(() => t.pending.awaited.includes('moritani')).refused('moritani', {
      do: 'leader',
      leader: DUKE,
    });
    t.pass('moritani');
    expect([t.spice('harkonnen'), t.pending.seats, t.view('guild').decision.form]).toEqual([
      12,
      ['ecaz'],
      null,
    ]);
    t.answer('ecaz', { do: 'leader', leader: DUKE });
    expect([t.spice('ecaz'), seenBy(t, 'guild')]).toMatchObject([7, { dead: false, holder: null }]);
  });

  test('MOR-44 Moritani takes him from captivity for good, and fails if he was executed', () => {
    const claimed = (fate) => {
      const seats = {
        moritani: { forces: { [SAND]: 1, ...TWO }, dead: MORITANI_FIVE },
        guild: { hand: ['karama'] },
      };
      const t = endTurn(capture(beaten({ leader: DUKE }, seats), fate));
      ship(ship(playOn(t, 'movement'), 'harkonnen', CARTHAG, 1), 'guild', TABR, 1);
      return finish(t.until('moritani.duke'));
    };
    const freed = claimed('keep');
    expect([
      holder(freed),
      freed.view('harkonnen').seats[0].exhibits,
      holder(endTurn(freed)),
    ]).toEqual(['moritani', [], null]);
    expect(claimed('execute').log().at(-1).text).toBe(
      'The claim to Duke Vidal failed, as he was not available.',
    );
  });
});

test('DUKE-13 the occupier of Ecaz holds him through a battle and the end of the turn', () => {
  const seats = {
    guild: { forces: { [SAND]: 1, 'planet-ecaz': 1 } },
    ecaz: { forces: { [SAND]: 20 } },
  };
  const t = onePhase('battle', seats, { options: ['homeworlds'] });
  fight(t, { guild: { leader: DUKE }, ecaz: { leader: 'bindikk-narvi' } });
  expect(holder(endTurn(t))).toBe('guild');
});
