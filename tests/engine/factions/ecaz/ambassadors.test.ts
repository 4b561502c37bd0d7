import { describe, expect, test } from 'vitest';
import { addForces } from '../../../../engine/core/forces';
import { shieldWallDown } from '../../../../engine/core/places';
import { advisors } from '../../../../engine/factions/bene-gesserit/advisors';
import { corps } from '../../../../engine/factions/ecaz/ambassadors/tokens';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { cancel, finish, turnOf, YES } from '../../../support/play';
import { barredBy, exhibits, logged } from '../../../support/readings';
import { newGame, onePhase } from '../../../support/scenes';
import { fight } from '../../phases/battle/support';
import { hidden } from '../moritani/support';
import {
  ARRAKEEN,
  CARTHAG,
  playOn,
  SAND,
  ship,
  stationed,
  TABR,
  together,
  trigger,
  triggered,
  visit,
  withJacurutu,
} from './support';

const tokens = (t) => corps.get(t.look);
const SET = ['ecaz', 'atreides', 'emperor', 'guild', 'choam', 'fremen'];
const place = (t, token, territory) => t.answer('ecaz', { do: 'yes', token, territory });

function placing(seats = {}, { arrange, ...more } = {}) {
  const start = together(stationed({}, { supply: SET }), arrange);
  return onePhase(
    'revival',
    { ecaz: { spice: 7 }, guild: {}, ...seats },
    { ...more, arrange: start },
  ).until('ambassador.place');
}

describe('supply and placement', () => {
  test('AMB-1 AMB-2 AMB-3 Ecaz starts with its own token and five of ten, all in plain view', () => {
    const t = newGame(['ecaz', 'guild']);
    const { supply, pool } = tokens(t);
    expect([supply.length, pool.length, new Set([...supply, ...pool]).size]).toEqual([6, 5, 11]);
    expect(supply).toContain('ecaz');
    expect([...supply, ...pool]).not.toContain('moritani');
    expect(exhibits(t, 'ecaz')).toEqual(['Ambassadors in supply: 6', 'Ambassadors in the pool: 5']);
    expect(tokens(newGame(['ecaz', 'guild'], { seed: 8 })).supply).not.toEqual(supply);
  });

  test('AMB-C1 AMB-5 placements cost 1, 2 and 3, and Karama ends them unpaid', () => {
    const t = place(
      place(place(placing(), 'atreides', 'carthag'), 'guild', 'arrakeen'),
      'ecaz',
      'sietch-tabr',
    );
    expect([t.spice('ecaz'), t.view(null).markers.length]).toEqual([1, 3]);
    expect(t.refused('ecaz', { do: 'yes', token: 'choam', territory: 'tueks-sietch' }).rule).toBe(
      'AMB-5',
    );

    const stopped = place(
      place(placing({ guild: { hand: ['karama'] } }), 'atreides', 'carthag'),
      'guild',
      'arrakeen',
    );
    cancel(stopped, 'guild', 'ecaz.ambassador');
    expect([stopped.spice('ecaz'), tokens(stopped).placed, stopped.pending.kind]).toEqual([
      6,
      { carthag: 'atreides' },
      'position.idle',
    ]);
    expect(tokens(stopped).supply).toContain('guild');
  });

  test('AMB-4 a token needs a stronghold out of the storm with no Ambassador, whoever is there', () => {
    const t = place(
      placing({ guild: { forces: { [CARTHAG]: 3 } } }, { storm: 10 }),
      'atreides',
      'carthag',
    );
    const given = { do: 'yes', token: 'guild' };
    expect(t.options('ecaz', 'territory', given).sort()).toEqual([
      'habbanya-sietch',
      'sietch-tabr',
      'tueks-sietch',
    ]);
    expect(barredBy(t, 'ecaz', given, 'territory', 'arrakeen')).toBe('AMB-4');
    t.refused('ecaz', { do: 'yes', token: 'atreides', territory: 'sietch-tabr' });
  });

  test('AMB-6 placement follows every revival, CHOAM’s dealings and Tech Token income', () => {
    const seats = { ecaz: { tanks: 2 }, tleilaxu: {}, choam: { hand: ['baliset'] } };
    const t = onePhase('revival', seats, { options: ['tech-tokens'] });
    turnOf(t, 'ecaz', 'revival.revive')
      .answer('ecaz', { do: 'forces', count: 2 })
      .until('choam.market');
    expect(t.spice('tleilaxu')).toBe(6);
    expect(t.until('ambassador.place').spice('tleilaxu')).toBe(7);
    expect(t.pass('ecaz').pending.kind).toBe('position.idle');
  });

  test('AMB-7 the Hidden Mobile Stronghold, Jacurutu and a Terror token’s stronghold can take one', () => {
    const arrange = together(hidden({ carthag: 'robbery' }), withJacurutu, (g) =>
      pointsAt.set(g, SAND),
    );
    const t = placing(
      { ixians: {}, moritani: {} },
      { options: ['homeworlds', 'discoveries'], arrange },
    );
    const open = t.options('ecaz', 'territory', { do: 'yes', token: 'guild' });
    expect(open).toEqual(
      expect.arrayContaining(['carthag', 'hidden-mobile-stronghold', 'jacurutu-sietch']),
    );
    expect(open).toHaveLength(7);
    place(t, 'guild', 'hidden-mobile-stronghold').edit((g) => pointsAt.set(g, 'arsunt:12'));
    expect(t.view(null).markers.find(({ id }) => id === 'ambassador.guild').cell).toBe(
      'hidden-mobile-stronghold',
    );
  });

  test('AMB-8 the storm sends an Ambassador home only from a stronghold without shelter', () => {
    const arrange = together(stationed({ carthag: 'guild', 'sietch-tabr': 'emperor' }), (g) =>
      shieldWallDown.add(g),
    );
    const t = onePhase('storm', { ecaz: {}, guild: {} }, { storm: 9, arrange });
    finish(t.answer('ecaz', { dial: 3 }).answer('guild', { dial: 3 }));
    expect(tokens(t).placed).toEqual({ 'sietch-tabr': 'emperor' });
    expect([tokens(t).supply, t.spice('ecaz')]).toEqual([['ecaz', 'choam', 'guild'], 12]);
  });

  test('AMB-C3 AMB-8 AMB-16 a set is renewed only when its fifth token is triggered', () => {
    const setAside = ['atreides', 'guild', 'choam'];
    const forces = { [CARTHAG]: 1 };
    const t = onePhase(
      'battle',
      { harkonnen: { forces, hand: ['lasgun', 'shield'] }, guild: { forces }, ecaz: {} },
      {
        arrange: stationed(
          { carthag: 'emperor' },
          { supply: ['ecaz'], setAside, gone: ['bene-gesserit'] },
        ),
      },
    );
    finish(
      fight(t, {
        harkonnen: { leader: 'umman-kudu', weapon: 'lasgun', defense: 'shield' },
        guild: { leader: 'master-bewt' },
      }),
    );
    expect(tokens(t)).toMatchObject({ supply: ['ecaz', 'emperor'], placed: {}, setAside });
    place(playOn(t, 'revival').until('ambassador.place'), 'emperor', 'carthag');
    trigger(ship(playOn(t, 'movement'), 'harkonnen', CARTHAG, 1));
    const { supply, pool } = tokens(t);
    expect([supply.length, pool.length, tokens(t).setAside]).toEqual([6, 4, []]);
    expect([...supply, ...pool]).not.toContain('bene-gesserit');
  });
});

describe('triggering', () => {
  const entering = (seats, placed, more = {}) =>
    onePhase('movement', seats, { ...more, arrange: together(stationed(placed), more.arrange) });

  test('AMB-9 Ecaz, its ally, the named faction and advisors trigger nothing', () => {
    const t = entering(
      {
        ecaz: { ally: 'atreides' },
        atreides: {},
        emperor: {},
        'bene-gesserit': { forces: { [TABR]: 1 } },
        harkonnen: { forces: { [TABR]: 1 } },
      },
      { carthag: 'guild', arrakeen: 'emperor', 'sietch-tabr': 'fremen' },
      { mode: 'advanced', arrange: (g) => advisors.add(g, 'sietch-tabr') },
    );
    for (const [seat, to] of [
      ['ecaz', CARTHAG],
      ['atreides', CARTHAG],
      ['emperor', ARRAKEEN],
      ['bene-gesserit', TABR],
    ]) {
      expect(ship(t, seat, to, 1).pending.kind).not.toBe('ambassador.trigger');
    }
    expect(ship(t, 'harkonnen', TABR, 1).pending.kind).toBe('ambassador.trigger');
  });

  test('AMB-10 a No-Field of 0 enters, and revealing one does not', () => {
    const t = entering({ richese: {}, ecaz: {} }, { carthag: 'emperor' });
    t.answer('richese', { do: 'richese.no-field', to: CARTHAG, token: 0 });
    expect(t.passAll().pending.kind).toBe('ambassador.trigger');

    const arrange = (g) => addForces(g, 'richese', { cell: CARTHAG, kind: 'no-field', count: 1 });
    const there = entering({ richese: {}, ecaz: {} }, { carthag: 'emperor' }, { arrange });
    expect(there.passAll().act('richese', 'richese.reveal').pending.kind).toBe('movement.turn');
  });

  test('AMB-11 AMB-14 AMB-15 AMB-25 a declined token waits for the next entry, and Karama cannot stop it', () => {
    const t = visit('emperor', { harkonnen: { hand: ['karama'], forces: { 'arsunt:11': 1 } } });
    t.refused('harkonnen', { do: 'pass' });
    t.pass('ecaz')
      .answer('harkonnen', { do: 'move', from: 'arsunt', to: CARTHAG })
      .answer('ecaz', YES);
    expect([t.pending.kind, t.spice('ecaz'), tokens(t).setAside]).toEqual([
      'movement.turn',
      17,
      ['emperor'],
    ]);
    expect(logged(t, 'ambassador.triggered')[0].data).toMatchObject({
      token: 'emperor',
      seat: 'ecaz',
    });
  });

  test('ECZ-35 the ally can be named, and no one else', () => {
    const t = visit('emperor', { guild: { ally: 'ecaz', spice: 0 } });
    t.refused('ecaz', { do: 'yes', for: 'harkonnen' });
    trigger(t, 'guild');
    expect([t.spice('guild'), t.spice('ecaz')]).toEqual([2 + 5, 12]);
  });

  test('AMB-12 MOR-15 the flip, the tokens in storm order, then the free force', () => {
    const order = (seats) => {
      const t = entering(
        { harkonnen: {}, ...seats, 'bene-gesserit': { forces: { [CARTHAG]: 2 } } },
        { carthag: 'emperor' },
        { mode: 'advanced', arrange: hidden({ carthag: 'robbery' }) },
      );
      ship(t, 'harkonnen', CARTHAG, 4);
      expect([t.spice('harkonnen'), t.forces('harkonnen', CARTHAG)]).toEqual([6, 4]);
      return [1, 2, 3, 4].map(() => {
        const { kind, seats: asked } = t.pending;
        t.pass(asked[0]).passAll();
        return kind;
      });
    };
    const [flip, escort] = ['bene-gesserit.intrusion', 'bene-gesserit.escort'];
    expect(order({ ecaz: {}, moritani: {} })).toEqual([
      flip,
      'ambassador.trigger',
      'terror.trigger',
      escort,
    ]);
    expect(order({ moritani: {}, ecaz: {} })).toEqual([
      flip,
      'terror.trigger',
      'ambassador.trigger',
      escort,
    ]);
  });

  test('AMB-13 an alliance broken by Terror gives no chance against the former ally', () => {
    const t = entering(
      { guild: { ally: 'ecaz' }, moritani: {}, ecaz: {} },
      { carthag: 'emperor' },
      { arrange: hidden({ carthag: 'robbery' }) },
    );
    ship(t, 'guild', CARTHAG, 1).answer('moritani', { do: 'offer' }).answer('guild', YES);
    expect([t.ally('ecaz'), t.passAll().pending.kind]).toEqual([null, 'movement.turn']);
  });

  test('AMB-C2 AMB-22 AMB-23 the Bene Gesserit token copies only from the pool, and leaves the game', () => {
    const placed = { carthag: 'harkonnen', arrakeen: 'bene-gesserit' };
    const arrange = stationed(placed, { setAside: ['guild'] });
    const t = ship(
      entering({ harkonnen: {}, ecaz: {} }, placed, { arrange }),
      'harkonnen',
      CARTHAG,
      2,
    );
    trigger(t.answer('harkonnen', { do: 'move', from: 'carthag', to: ARRAKEEN }));
    for (const token of ['harkonnen', 'ecaz', 'choam', 'guild', 'bene-gesserit'])
      t.refused('ecaz', { token });
    t.answer('ecaz', { token: 'emperor' });
    expect([t.spice('ecaz'), tokens(t).setAside]).toEqual([17, ['guild']]);
    expect(tokens(t).pool).toContain('emperor');
  });

  test('AMB-22 a copied effect works on the faction that it is named for', () => {
    const t = triggered('bene-gesserit', { harkonnen: { traitors: ['sanya-ecaz'] } }).answer(
      'ecaz',
      { token: 'harkonnen' },
    );
    expect(logged(t, 'ambassador.traitor-seen', 'ecaz')[0].data.leader).toBe('sanya-ecaz');
  });
});
