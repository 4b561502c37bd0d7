import { describe, expect, test } from 'vitest';
import { breakAlliance } from '../../../../engine/core/alliances';
import { entryBar, mayShare } from '../../../../engine/core/entry';
import { holdsCity } from '../../../../engine/core/forces';
import { traitorDeck, traitorsOf } from '../../../../engine/core/traitors';
import { advisors } from '../../../../engine/factions/bene-gesserit/advisors';
import { loyalLeader } from '../../../../engine/factions/ecaz/loyalty';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { techHolders } from '../../../../engine/modules/tech-tokens/tokens';
import { frontsOf } from '../../../../engine/phases/battle/fronts';
import { checkVictory, holdings } from '../../../../engine/phases/victory';
import { cancel, finish, turnOf, YES } from '../../../support/play';
import { barredBy } from '../../../support/readings';
import { newGame, onePhase } from '../../../support/scenes';
import { table } from '../../../support/table';
import { ARRAKEEN, CARTHAG, DUKE, ECAZ_FIVE, MODES, SAND, ship, TABR, TUEKS } from './support';

describe('setup', () => {
  test('ECZ-1 ECZ-2 ECZ-3 Ecaz starts in Imperial Basin with five leaders and no Duke', () => {
    const t = newGame(['ecaz', 'guild']).until('storm.dial');
    const seat = t.view('ecaz').seats.find(({ faction }) => faction === 'ecaz');
    expect([t.spice('ecaz'), t.forces('ecaz', 'imperial-basin:10'), t.reserves('ecaz')]).toEqual([
      12, 6, 14,
    ]);
    expect(seat.handLimit).toBe(4);
    expect(seat.leaders.map(({ strength, status }) => [strength, status])).toEqual([
      ...[4, 4, 3, 3, 2].map((strength) => [strength, 'ready']),
      [6, 'away'],
    ]);
    const cards = [
      ...t.look.read(traitorDeck),
      ...traitorsOf(t.look, 'ecaz'),
      ...traitorsOf(t.look, 'guild'),
    ];
    expect(cards).toEqual(expect.arrayContaining(ECAZ_FIVE));
    expect(cards).not.toContain(DUKE);
  });

  test('ECZ-4 in Advanced one Ecaz Traitor Card is set aside before anything is dealt', () => {
    const t = newGame(['ecaz', 'harkonnen', 'tleilaxu'], { mode: 'advanced' }).until('storm.dial');
    const loyal = loyalLeader.get(t.look);
    const dealt = t.state.config.seats.flatMap((seat) => traitorsOf(t.look, seat));
    expect(ECAZ_FIVE).toContain(loyal);
    expect([...dealt, ...t.look.read(traitorDeck)]).toHaveLength(14);
    expect([...dealt, ...t.look.read(traitorDeck)]).not.toContain(loyal);
    expect(t.leader(loyal).holder).toBe('ecaz');
    expect(t.log().find(({ type }) => type === 'ecaz.loyal').data.leader).toBe(loyal);
  });
});

describe('sharing ground', () => {
  test.each(MODES)(
    'ECZ-5 ECZ-8 in %s the allies ship and move onto each other, and lose nothing',
    (mode) => {
      const seats = {
        ecaz: { ally: 'atreides', forces: { [SAND]: 2 } },
        atreides: { forces: { [CARTHAG]: 4, 'arsunt:12': 1 } },
        harkonnen: {},
      };
      const t = ship(onePhase('movement', seats, { mode }), 'ecaz', CARTHAG, 3);
      expect(t.options('ecaz', 'count', { do: 'move', from: 'carthag' })).toEqual([1, 2, 3]);
      t.pass('ecaz').answer('atreides', { do: 'move', from: 'arsunt', to: SAND });
      finish(t);
      expect([
        t.forces('ecaz', CARTHAG),
        t.forces('atreides', CARTHAG),
        t.forces('atreides', SAND),
      ]).toEqual([3, 4, 1]);
      expect([t.tanks('ecaz'), t.tanks('atreides'), t.spice('ecaz'), t.spice('atreides')]).toEqual([
        0, 0, 9, 10,
      ]);
      expect(frontsOf(t.look, 'ecaz')).toEqual([]);
    },
  );

  test('ECZ-6 ECZ-11 the allies are one occupant until their alliance ends', () => {
    const t = onePhase('movement', {
      ecaz: { ally: 'atreides', forces: { [ARRAKEEN]: 1 } },
      harkonnen: { forces: { [CARTHAG]: 1 } },
      emperor: {},
      atreides: { forces: { [CARTHAG]: 1, [ARRAKEEN]: 1 } },
    });
    ship(ship(t, 'ecaz', CARTHAG, 1), 'harkonnen', ARRAKEEN, 1);
    expect([t.forces('ecaz', CARTHAG), t.forces('harkonnen', ARRAKEEN)]).toEqual([1, 1]);
    turnOf(t, 'emperor').edit((g) => breakAlliance(g, 'ecaz', 'ALLY-4'));
    expect(barredBy(t, 'emperor', { do: 'ship' }, 'to', CARTHAG)).toBe('SHIP-9');
    finish(t);
    expect([t.forces('ecaz', CARTHAG), t.forces('atreides', CARTHAG)]).toEqual([1, 1]);
    expect(frontsOf(t.look, 'ecaz').map(({ opponent }) => opponent)).toContain('atreides');
  });

  test('ECZ-7 Occupy opens no homeworld, no storm and no door to the Hidden Mobile Stronghold', () => {
    const inside = 'hidden-mobile-stronghold';
    const t = onePhase(
      'movement',
      { ecaz: { ally: 'ixians' }, ixians: { forces: { [inside]: 2, [CARTHAG]: 1 } }, guild: {} },
      { storm: 11, options: ['homeworlds'], arrange: (g) => pointsAt.set(g, SAND) },
    );
    turnOf(t, 'ecaz');
    expect(barredBy(t, 'ecaz', { do: 'ship' }, 'to', CARTHAG)).toBe('STM-19');
    t.refused('ecaz', { do: 'ship', to: inside, count: 1 });
    expect(mayShare.of(t.look, { seat: 'ecaz', territory: 'junction' })).toBe(false);
    expect(entryBar(t.look, { seat: 'ecaz', cell: 'ix', how: 'shipment' }).rule).toBe('HOME-28');
  });

  test('ECZ-9 each ally has the benefits of a city only by its own forces', () => {
    const collect = (city) =>
      finish(
        onePhase(
          'collection',
          {
            ecaz: { ally: 'guild', spice: 0, forces: { [CARTHAG]: 1, [SAND]: 1 } },
            guild: { spice: 0, forces: { [city]: 1, 'red-chasm:7': 1 } },
            emperor: {},
          },
          { spice: { [SAND]: 6, 'red-chasm:7': 6 } },
        ),
      );
    const [shared, apart] = [collect(CARTHAG), collect(TABR)];
    expect([shared.spice('ecaz'), shared.spice('guild'), holdsCity(shared.look, 'guild')]).toEqual([
      3,
      3,
      true,
    ]);
    expect([apart.spice('ecaz'), apart.spice('guild'), holdsCity(apart.look, 'guild')]).toEqual([
      3,
      2,
      false,
    ]);
  });

  test('ECZ-10 allied Bene Gesserit still turn to advisors and accompany, and then share nothing', () => {
    const seats = {
      ecaz: { ally: 'bene-gesserit' },
      'bene-gesserit': { forces: { [CARTHAG]: 2 } },
      guild: {},
    };
    const t = ship(onePhase('movement', seats, { mode: 'advanced' }), 'ecaz', CARTHAG, 2);
    t.answer('bene-gesserit', YES).answer('bene-gesserit', { do: 'yes', to: CARTHAG });
    expect([t.forces('bene-gesserit', CARTHAG), advisors.has(t.look, 'carthag')]).toEqual([
      3,
      true,
    ]);
    expect(holdings.of(t.look, 'bene-gesserit')).toEqual([]);
  });

  test('ECZ-40 advisors may take up arms beside an allied Ecaz', () => {
    const forces = { [CARTHAG]: 2 };
    const t = onePhase(
      'movement',
      { ecaz: { ally: 'bene-gesserit', forces }, 'bene-gesserit': { forces }, guild: {} },
      { mode: 'advanced', arrange: (g) => advisors.add(g, 'carthag') },
    );
    t.answer('bene-gesserit', { do: 'yes', territory: 'carthag' }).passAll();
    expect(advisors.has(t.look, 'carthag')).toBe(false);
  });
});

describe('collection', () => {
  const harvest = (ecaz, fremen, spice, cell = SAND) =>
    onePhase(
      'collection',
      {
        ecaz: { ally: 'fremen', spice: 0, forces: { [SAND]: ecaz } },
        fremen: { spice: 0, forces: { [cell]: fremen } },
        guild: { hand: ['karama'] },
      },
      { spice: { [SAND]: spice } },
    );
  const purses = (t) => [t.spice('ecaz'), t.spice('fremen')];

  test('ECZ-C4 ECZ-26 ECZ-27 a refused division is even, with the odd spice for the ally', () => {
    const t = harvest(2, 2, 7).answer('ecaz', { keep: 7 });
    expect(t.pending.kind).toBe('ecaz.accept-division');
    expect(purses(t.pass('fremen'))).toEqual([3, 4]);
  });

  test('ECZ-27 ECZ-28 any division that the ally accepts stands, even of what Ecaz alone could carry', () => {
    expect(purses(harvest(5, 1, 6).answer('ecaz', { keep: 1 }).answer('fremen', YES))).toEqual([
      1, 5,
    ]);
  });

  test('ECZ-28 an ally in a sector without spice has no share', () => {
    expect(purses(harvest(2, 2, 7, 'hagga-basin:12'))).toEqual([4, 0]);
  });

  test('ECZ-29 both allies are paid for a shared stronghold, unless Karama stops the share of Ecaz', () => {
    const seats = {
      ecaz: { ally: 'atreides', spice: 0, forces: { [CARTHAG]: 1, [TUEKS]: 1 } },
      atreides: { spice: 0, forces: { [CARTHAG]: 1 } },
      guild: { hand: ['karama'] },
    };
    const start = () => onePhase('collection', seats, { mode: 'advanced' });
    const [paid, stopped] = [
      finish(start()),
      finish(cancel(start(), 'guild', 'ecaz.shared-income')),
    ];
    expect([paid.spice('ecaz'), paid.spice('atreides')]).toEqual([3, 2]);
    expect([stopped.spice('ecaz'), stopped.spice('atreides')]).toEqual([1, 2]);
  });
});

describe('victory', () => {
  const holding = (...cells) => Object.fromEntries(cells.map((cell) => [cell, 1]));
  const check = (ecaz, atreides, more = {}, guild = {}) =>
    table(
      {
        seats: {
          ecaz: { ally: 'atreides', forces: ecaz },
          atreides: { forces: atreides },
          guild: { forces: guild },
        },
        ...more,
      },
      checkVictory(),
    );
  const three = holding(ARRAKEEN, CARTHAG, TUEKS);

  test('ECZ-C5 ECZ-30 ECZ-31 three shared strongholds win, and two count once each', () => {
    const short = check(holding(ARRAKEEN, CARTHAG), three);
    expect(short.result).toBeNull();
    expect(holdings.of(short.look, 'ecaz').sort()).toEqual(['arrakeen', 'carthag']);
    expect(holdings.of(short.look, 'atreides')).toEqual(['tueks-sietch']);
    expect(check(three, three).result).toMatchObject({
      winners: ['ecaz', 'atreides'],
      rule: 'ECZ-31',
    });
    expect(check(three, three, {}, holding(TUEKS)).result).toBeNull();
  });

  test('ECZ-32 Tech Tokens are not a shared stronghold, and count only as one faction’s set', () => {
    const tokens = (last) => ({
      options: ['tech-tokens'],
      arrange: (g) =>
        techHolders.set(g, {
          'axlotl-tanks': 'ecaz',
          heighliners: 'ecaz',
          'spice-production': last,
        }),
    });
    const two = holding(ARRAKEEN, CARTHAG);
    expect(check(two, two, tokens('ecaz')).result).toBeNull();
    expect(check(two, three, tokens('atreides')).result).toBeNull();
    expect(check(two, three, tokens('ecaz')).result.rule).toBe('WIN-8');
  });

  test('ECZ-33 ECZ-34 Ecaz spoils the Fremen victory only in a sietch without Fremen', () => {
    const end = (ecaz, fremen) =>
      table(
        {
          turn: 10,
          seats: { ecaz: { ally: 'fremen', forces: ecaz }, fremen: { forces: fremen }, guild: {} },
        },
        checkVictory(),
      ).result.winners.sort();
    const sietches = holding(TABR, 'habbanya-sietch:17');
    expect(end(sietches, sietches)).toEqual(['ecaz', 'fremen']);
    expect(end(sietches, holding(TABR))).toEqual(['guild']);
  });
});
