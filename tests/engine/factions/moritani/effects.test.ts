import { describe, expect, test } from 'vitest';
import { breakAlliance } from '../../../../engine/core/alliances';
import { handLimit } from '../../../../engine/core/cards';
import { addForces } from '../../../../engine/core/forces';
import { awakened, battleLosses } from '../../../../engine/factions/atreides/kwisatz-haderach';
import { advisors } from '../../../../engine/factions/bene-gesserit/advisors';
import { corps } from '../../../../engine/factions/ecaz/ambassadors/tokens';
import { atomicsAftermath } from '../../../../engine/factions/moritani/terror/atomics';
import { revealedTerror } from '../../../../engine/factions/moritani/terror/tokens';
import { hiddenNumber } from '../../../../engine/factions/richese/token';
import { techHolders } from '../../../../engine/modules/tech-tokens/tokens';
import { strongholds } from '../../../../engine/core/places';
import { finish, turnOf, YES } from '../../../support/play';
import { barredBy, logged } from '../../../support/readings';
import { onePhase } from '../../../support/scenes';
import {
  ARRAKEEN,
  CARTHAG,
  DUKE,
  dukeWith,
  playOn,
  SAND,
  ship,
  stationed,
  TABR,
  together,
  trigger,
  TUEKS,
} from '../ecaz/support';
import { ambush, hidden, revealed } from './support';

const FULL_HAND = ['shield', 'shield', 'snooper', 'snooper'];

describe('Assassination', () => {
  test('MOR-18 a random leader dies, and pays its strength or 3 for Zoal', () => {
    const t = revealed('assassination', {
      tleilaxu: { dead: ['hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'] },
    });
    expect([t.leader('zoal').dead, t.spice('moritani')]).toEqual([true, 15]);
    const victims = [1, 2, 3, 4, 5, 6].map(
      (seed) =>
        logged(revealed('assassination', { guild: {} }, { seed }), 'leader.killed')[0].data.leader,
    );
    expect(new Set(victims).size).toBeGreaterThan(1);
  });

  test('MOR-19 DUKE-9 the pick can fall on the Duke, but never on the Kwisatz Haderach', () => {
    const atreides = {
      dead: [
        'thufir-hawat',
        'lady-jessica',
        'gurney-halleck',
        'duncan-idaho',
        'dr-wellington-yueh',
      ],
    };
    const strike = (arrange) =>
      revealed('assassination', { atreides }, { mode: 'advanced', arrange });
    const [duke, nobody] = [strike(dukeWith('atreides')), strike((g) => awakened.add(g))];
    expect([duke.leader(DUKE).dead, duke.spice('moritani')]).toEqual([true, 18]);
    expect([nobody.leader('kwisatz-haderach').dead, nobody.spice('moritani')]).toEqual([false, 12]);
  });
});

describe('Atomics', () => {
  test('MOR-C2 MOR-20 MOR-24 every force dies, and Moritani and its ally lose a card', () => {
    const seats = {
      harkonnen: {},
      moritani: { ally: 'atreides', hand: FULL_HAND, forces: { [TUEKS]: 2 } },
      atreides: { hand: FULL_HAND },
    };
    const t = ship(
      onePhase('movement', seats, { arrange: hidden({ 'tueks-sietch': 'atomics' }) }),
      'harkonnen',
      TUEKS,
      5,
    );
    t.answer('moritani', { do: 'reveal' });
    expect([
      t.tanks('harkonnen'),
      t.tanks('moritani'),
      t.hand('moritani').length,
      t.hand('atreides').length,
    ]).toEqual([5, 2, 3, 3]);
    expect(t.view(null).markers).toMatchObject([{ label: 'Atomics Aftermath', cell: TUEKS }]);
    t.edit((g) => breakAlliance(g, 'atreides', 'ALLY-4'));
    expect([handLimit.of(t.look, 'atreides'), handLimit.of(t.look, 'moritani')]).toEqual([4, 3]);
  });

  test('MOR-20 MOR-21 advisors and a No-Field’s forces die too, and none of it is a battle loss', () => {
    const arrange = (g) => {
      addForces(g, 'richese', { cell: CARTHAG, kind: 'no-field', count: 1 });
      g.write(hiddenNumber, 5);
      advisors.add(g, 'carthag');
    };
    const seats = { atreides: {}, richese: {}, 'bene-gesserit': { forces: { [CARTHAG]: 2 } } };
    const t = revealed('atomics', seats, { mode: 'advanced', arrange });
    expect(Object.keys(seats).map((seat) => t.tanks(seat))).toEqual([3, 5, 2]);
    expect([t.look.read(battleLosses), strongholds(t.look).includes('carthag')]).toEqual([0, true]);
  });

  test('ORD-C1 ORD-27 an Ambassador comes first or goes home unused, and the free force keeps out', () => {
    const play = (order) =>
      ambush(
        'atomics',
        { harkonnen: {}, ...order, 'bene-gesserit': { forces: { [CARTHAG]: 2 } } },
        { mode: 'advanced', count: 4, arrange: stationed({ carthag: 'emperor' }) },
      ).answer('bene-gesserit', YES);
    const t = trigger(play({ ecaz: {}, moritani: {} }))
      .answer('moritani', { do: 'reveal' })
      .passAll();
    expect([t.spice('ecaz'), t.tanks('harkonnen'), t.tanks('bene-gesserit')]).toEqual([17, 4, 2]);
    expect(t.options('bene-gesserit', 'to', YES)).toEqual(['polar-sink']);
    const other = play({ moritani: {}, ecaz: {} }).answer('moritani', { do: 'reveal' }).passAll();
    expect([other.spice('ecaz'), other.pending.kind, corps.get(other.look).supply]).toEqual([
      12,
      'bene-gesserit.escort',
      ['ecaz', 'choam', 'emperor'],
    ]);
  });

  test('MOR-22 MOR-23 the Aftermath bars every shipment in, and no move, ride or shipment out', () => {
    const seats = {
      fremen: { forces: { 'red-chasm:7': 1, 'plastic-basin:14': 1 } },
      richese: {},
      guild: { forces: { [SAND]: 1 } },
      moritani: {},
    };
    const arrange = (g) => atomicsAftermath.set(g, 'sietch-tabr');
    const t = onePhase('spice-blow', seats, { spiceDeck: ['shai-hulud', 'old-gap'], arrange });
    t.until('fremen.ride').answer('fremen', { do: 'yes', to: TABR });
    turnOf(playOn(t, 'movement'), 'fremen');
    expect(barredBy(t, 'fremen', { do: 'fremen.arrive' }, 'to', TABR)).toBe('MOR-22');
    t.answer('fremen', { do: 'move', from: 'plastic-basin', to: TABR });
    expect(t.forces('fremen', TABR)).toBe(2);
    for (const way of ['ship', 'richese.no-field'])
      expect(barredBy(turnOf(t, 'richese'), 'richese', { do: way }, 'to', TABR)).toBe('MOR-22');
    expect(barredBy(turnOf(t, 'guild'), 'guild', { do: 'guild.cross-ship' }, 'to', TABR)).toBe(
      'MOR-22',
    );
  });
});

describe('Robbery', () => {
  test('MOR-C1 MOR-33 half of what is left after the shipment is taken, unseen beforehand', () => {
    const t = revealed('robbery', { emperor: {} });
    expect(t.view('moritani')).toEqual(
      revealed('robbery', { emperor: { spice: 20 } }).view('moritani'),
    );
    t.answer('moritani', { do: 'spice' });
    expect([
      t.spice('emperor'),
      t.spice('moritani'),
      logged(t, 'terror.robbed')[0].data.amount,
    ]).toEqual([3, 16, 4]);
    expect(t.options('emperor', 'do')).toContain('move');
  });

  test('MOR-32 a card may be drawn with a full hand, and any card is then discarded', () => {
    const t = revealed(
      'robbery',
      { emperor: {}, moritani: { hand: FULL_HAND } },
      { deck: ['lasgun'] },
    ).answer('moritani', { do: 'card' });
    expect(t.options('moritani', 'card')).toEqual(['shield', 'snooper', 'lasgun']);
    expect([t.answer('moritani', { card: 'lasgun' }).hand('moritani'), t.spice('emperor')]).toEqual(
      [FULL_HAND, 7],
    );
  });
});

test('MOR-34 Sabotage discards a card at random, and a gift is seen only by the two', () => {
  const sabotage = (hand) =>
    revealed('sabotage', { emperor: { hand }, moritani: { hand: ['kulon'] }, guild: {} }).answer(
      'moritani',
      { do: 'yes', card: 'kulon' },
    );
  const t = sabotage(['lasgun']);
  expect([t.hand('emperor'), t.hand('moritani'), t.discards]).toEqual([['kulon'], [], ['lasgun']]);
  expect(
    ['moritani', 'emperor', 'guild'].map((seat) => JSON.stringify(t.log(seat)).includes('Kulon')),
  ).toEqual([true, true, false]);
  expect(sabotage([]).hand('emperor')).toEqual(['kulon']);
});

describe('Sneak Attack', () => {
  test('MOR-35 MOR-22 up to 5 come for nothing, even into the Aftermath, and the shipment is unused', () => {
    const arrange = (g) => atomicsAftermath.set(g, 'carthag');
    const t = onePhase(
      'movement',
      { emperor: { forces: { 'arsunt:11': 1 } }, moritani: {} },
      { arrange: together(arrange, hidden({ carthag: 'sneak-attack' })) },
    );
    t.answer('emperor', { do: 'move', from: 'arsunt', to: CARTHAG }).answer('moritani', {
      do: 'reveal',
    });
    expect(t.options('moritani', 'count')).toEqual([0, 1, 2, 3, 4, 5]);
    t.answer('moritani', { count: 5 });
    expect([t.forces('moritani', CARTHAG), t.spice('moritani')]).toEqual([5, 12]);
    expect(ship(t, 'moritani', ARRAKEEN, 1).forces('moritani', ARRAKEEN)).toBe(1);
  });

  test('MOR-C4 MOR-16 into a full stronghold no force is sent, and the token is gone', () => {
    const t = revealed('sneak-attack', { atreides: {}, harkonnen: { forces: { [CARTHAG]: 1 } } });
    expect([t.pending.kind, t.reserves('moritani'), revealedTerror.get(t.look)]).toEqual([
      'movement.turn',
      20,
      ['sneak-attack'],
    ]);
  });

  test('MOR-35 it can join an Ecaz ally', () => {
    const t = revealed('sneak-attack', {
      atreides: {},
      ecaz: { ally: 'moritani', forces: { [CARTHAG]: 1 } },
    });
    expect(t.answer('moritani', { count: 2 }).forces('moritani', CARTHAG)).toBe(2);
  });

  test('MOR-36 AMB-10 it meets an Ambassador, an escort and the Heighliners, but no Guild Karama', () => {
    const seats = {
      guild: { hand: ['karama'], forces: { 'arsunt:11': 1 } },
      moritani: {},
      ecaz: {},
      'bene-gesserit': {},
    };
    const arrange = together(
      hidden({ carthag: 'sneak-attack' }),
      stationed({ carthag: 'emperor' }),
      (g) => techHolders.set(g, { heighliners: 'ecaz' }),
    );
    const t = turnOf(
      onePhase('movement', seats, { mode: 'advanced', options: ['tech-tokens'], arrange }),
      'guild',
    );
    t.answer('guild', { do: 'move', from: 'arsunt', to: CARTHAG })
      .answer('moritani', { do: 'reveal' })
      .answer('moritani', { count: 1 });
    expect(t.pending.title).toContain('the Emperor Ambassador on Moritani');
    expect(t.pass('ecaz').pending.kind).toBe('bene-gesserit.escort');
    expect(finish(t).spice('ecaz')).toBe(13);
  });
});
