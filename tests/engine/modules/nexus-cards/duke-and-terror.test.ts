import { describe, expect, test } from 'vitest';
import { takeInSecret } from '../../../../engine/factions/harkonnen/captives';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { turnEnding } from '../../../../engine/phases/phase';
import { allowanceUsed } from '../../../../engine/phases/revival/terms';
import { cancel, finish, turnOf } from '../../../support/play';
import { logged } from '../../../support/readings';
import { CARTHAG, DUKE, dukeWith, playOn, SAND, ship, TABR } from '../../factions/ecaz/support';
import { hidden, hideouts, supplyOf } from '../../factions/moritani/support';
import { fight } from '../../phases/battle/support';
import { cardOf, withNexus } from './support';

const forces = { [SAND]: 1 };
const holder = (t) => t.leader(DUKE).holder;
const endTurn = (t) => finish(t).edit((g) => g.next(turnEnding.emit()));

describe('the Ecaz Cunning', () => {
  const CUNNING = 'nexus.ecaz.cunning';
  const take = (seats, more, ecaz = {}) =>
    withNexus('movement', { ecaz: { nexus: 'ecaz', ...ecaz }, ...seats }, more)
      .until('movement.turn')
      .act('ecaz', CUNNING)
      .passAll();

  test('NEX-90 NEX-91 he is taken from Moritani, who cannot take him back, and is set aside with the turn', () => {
    const two = { forces: { [CARTHAG]: 1, [TABR]: 1 } };
    const t = finish(
      take({ moritani: two, guild: two }, { arrange: dukeWith('moritani', 'battle-or-turn') }),
    );
    expect([holder(t), holder(endTurn(t))]).toEqual(['ecaz', null]);
  });

  test('NEX-91 a dead Duke returns free, and if killed again he stays dead', () => {
    const t = take({ guild: { forces, hand: ['stunner'] } }, {}, { dead: [DUKE], forces });
    expect([holder(t), t.spice('ecaz'), allowanceUsed.get(t.look, 'ecaz').leaders]).toEqual([
      'ecaz',
      12,
      0,
    ]);
    fight(playOn(t, 'battle'), {
      ecaz: { leader: DUKE },
      guild: { leader: 'master-bewt', weapon: 'stunner' },
    });
    expect(endTurn(t).leader(DUKE)).toMatchObject({ dead: true, deaths: 2 });
  });

  test('NEX-91 NEX-109 he cannot be taken out of a sealed plan', () => {
    const t = withNexus(
      'battle',
      { moritani: { forces }, guild: { forces }, ecaz: { nexus: 'ecaz' } },
      { arrange: dukeWith('moritani') },
    );
    t.until('battle.plan').answer('moritani', { leader: DUKE }).refused('ecaz', {}, CUNNING);
    expect(cardOf(t, 'ecaz')).toBe('ecaz');
  });

  test('NEX-109 he stays with Ecaz after a battle', () => {
    const t = playOn(take({ guild: { forces } }, {}, { forces }), 'battle');
    expect(
      holder(finish(fight(t, { ecaz: { leader: DUKE }, guild: { leader: 'master-bewt' } }))),
    ).toBe('ecaz');
  });

  test('NEX-92 he does not go back to a captor, but does to the occupier of Ecaz', () => {
    const captive = (g) =>
      takeInSecret(
        g,
        DUKE,
        'ecaz',
        { owner: 'ecaz', holder: 'harkonnen', dead: false, deaths: 0 },
        ['ecaz'],
      );
    const freed = take({ harkonnen: {} }, { mode: 'advanced', arrange: captive });
    expect([holder(freed), holder(endTurn(freed))]).toEqual(['ecaz', null]);
    const t = take(
      { guild: { forces: { 'planet-ecaz': 1 } } },
      { options: ['homeworlds'] },
      { forces: { [SAND]: 20 } },
    );
    expect([holder(t), holder(endTurn(t))]).toEqual(['ecaz', 'guild']);
  });
});

test('NEX-93 NEX-94 the question is public and the answer private, and Face Dancers do not count', () => {
  const ask = (target, traitors) =>
    withNexus('movement', {
      guild: { nexus: 'ecaz', dead: ['master-bewt'] },
      [target]: { traitors },
      fremen: {},
    })
      .until('movement.turn')
      .act('guild', 'nexus.ecaz.ally', { target });
  const answer = (t, seat = 'guild') =>
    logged(t, 'nexus.ecaz.answered', seat).map(({ data }) => data.holds);
  const t = ask('emperor', ['master-bewt']);
  expect([answer(t), answer(t, 'fremen'), t.log('fremen').at(-1).text]).toEqual([
    [true],
    [],
    expect.stringContaining('Emperor'),
  ]);
  expect([answer(ask('emperor', ['caid'])), answer(ask('tleilaxu', ['master-bewt']))]).toEqual([
    [false],
    [false],
  ]);
});

describe('Moritani', () => {
  const BETRAYAL = 'nexus.moritani.betrayal';
  const CUNNING = { do: 'nexus.moritani.cunning', token: 'sneak-attack' };

  test('NEX-95 NEX-96 one token of a stack goes back unseen, but not once it has been triggered', () => {
    const start = (seed) =>
      withNexus(
        'movement',
        { guild: { nexus: 'moritani' }, moritani: {} },
        { seed, arrange: hidden({ carthag: ['atomics', 'robbery'] }) },
      ).until('movement.turn');
    const games = [1, 2, 3, 4, 5, 6].map((seed) => start(seed).act('guild', BETRAYAL));
    expect(new Set(games.map((t) => supplyOf(t).at(-1)))).toEqual(new Set(['atomics', 'robbery']));
    expect([
      hideouts(games[0]),
      /atomics|robbery/i.test(JSON.stringify(games[0].log('guild'))),
    ]).toEqual([['carthag'], false]);
    ship(start(1), 'guild', CARTHAG, 1).refused('guild', {}, BETRAYAL);
  });

  const plotting = (guild = {}) => {
    const arrange = (g) => {
      hidden({ carthag: 'robbery' })(g);
      pointsAt.set(g, SAND);
    };
    return withNexus(
      'mentat',
      { guild, moritani: { nexus: 'moritani' }, ixians: {} },
      { storm: 12, arrange },
    ).until('terror.mentat');
  };

  test('NEX-97 the turn’s one token may join another, unless Karama keeps it in the supply', () => {
    const stack = (t) => t.answer('moritani', { ...CUNNING, territory: 'carthag' });
    const t = stack(plotting());
    expect([hideouts(t), t.pending.kind]).toEqual([['carthag', 'carthag'], 'position.idle']);
    const stopped = cancel(stack(plotting({ hand: ['karama'] })), 'guild', 'moritani.terror');
    expect([supplyOf(stopped).length, cardOf(stopped, 'moritani')]).toEqual([5, null]);
  });

  test('NEX-98 a token from the supply works in the desert, where a Sneak Attack keeps out of the storm', () => {
    const t = plotting();
    t.refused('moritani', { ...CUNNING, token: 'robbery', territory: 'tsimpo' });
    t.refused('moritani', { ...CUNNING, territory: 'hidden-mobile-stronghold' });
    ship(
      playOn(t.answer('moritani', { ...CUNNING, territory: 'tsimpo' }), 'movement'),
      'guild',
      'tsimpo:11',
      1,
    );
    expect(t.answer('moritani', { do: 'reveal' }).options('moritani', 'to', { count: 2 })).toEqual([
      'tsimpo:11',
      'tsimpo:13',
    ]);
  });

  test('NEX-99 the token of high Grumman may be redirected, if one could have been added', () => {
    const start = (arrange) =>
      withNexus(
        'collection',
        { moritani: { nexus: 'moritani' }, guild: { hand: ['karama'] } },
        { options: ['homeworlds'], arrange },
      );
    const t = turnOf(start(hidden({ carthag: 'robbery' })), 'moritani', 'homeworlds.grumman');
    t.answer('moritani', { do: 'nexus.moritani.grumman', token: 'atomics', territory: 'tsimpo' });
    expect([hideouts(t), t.spice('moritani'), t.pending.kind]).toEqual([
      ['carthag', 'tsimpo'],
      16,
      'position.idle',
    ]);
    expect(() => start().until('homeworlds.grumman')).toThrow('never reached');
  });
});
