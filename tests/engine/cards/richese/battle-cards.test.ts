import { describe, expect, test } from 'vitest';
import { callTraitor, winner } from '../../../support/battles';
import { logged } from '../../../support/readings';
import { oneBattle } from '../../../support/scenes';
import { battle, dead, duel, EMPEROR, finish, GUILD, lineUp, reveal, score } from '../support';

const POISON = 'residual-poison';
const SNOOPER = 'portable-snooper';
const BURNER = 'stone-burner';
const MIRROR = 'mirror-weapon';
const GUILD_LEADERS = ['staban-tuek', GUILD, 'esmar-tuek', 'soo-soo-sook', 'guild-representative'];

const choose = (t, seat, leaders) => t.answer(seat, { leaders });
const settle = (t, ...callers) => callTraitor(t, ...callers).passAll();
const weapons = (t) => t.options('emperor', 'weapon', { leader: EMPEROR });

function voiced(hand, command, kind) {
  const t = battle({ 'bene-gesserit': { here: 2 }, emperor: { here: 2, hand }, richese: {} });
  return t
    .until('bene-gesserit.voice')
    .answer('bene-gesserit', { do: 'yes', command, kind })
    .passAll();
}

function foreseen(hand, element, answer) {
  const t = battle({ atreides: { here: 2 }, emperor: { here: 2, hand }, richese: {} });
  return t
    .until('atreides.prescience')
    .answer('atreides', { do: 'yes', element })
    .answer('emperor', { answer })
    .passAll();
}

describe('Residual Poison', () => {
  const start = (guild, more?) =>
    lineUp({ has: { hand: [POISON] } }, { has: guild }, more).t.until('battle.before-plans');

  test('RCC-57 RCC-58 RCC-60 it kills a random leader in public, for no spice, and the battle goes on', () => {
    const victims = [1, 2, 3, 4, 5, 6].map((seed) => {
      const t = start({ hand: ['snooper'] }, { seed })
        .react('emperor', POISON)
        .passAll();
      expect([t.pending.kind, t.spice('emperor'), t.discards]).toEqual([
        'battle.plan',
        10,
        [POISON],
      ]);
      return logged(t, 'leader.killed')
        .map(({ data }) => data.leader)
        .join();
    });
    expect(GUILD_LEADERS).toEqual(expect.arrayContaining(victims));
    expect(new Set(victims).size).toBeGreaterThan(1);
  });

  test('RCC-59 a leader who fought elsewhere and a Cheap Hero are out of its reach', () => {
    const forces = { 'basin:9': 1, 'carthag:11': 1 };
    const t = battle({
      emperor: { forces, hand: [POISON] },
      guild: { forces, hand: ['cheap-hero'], dead: GUILD_LEADERS.slice(1) },
      richese: {},
    });
    t.answer('emperor', { territory: 'basin' }).answer('emperor', { leader: EMPEROR });
    callTraitor(t.answer('guild', { leader: 'staban-tuek' })).until('battle.before-plans');
    expect(t.refused('emperor', { do: POISON }).rule).toBe('RCC-59');
  });
});

describe('Portable Snooper', () => {
  const has = { hand: [SNOOPER] };
  const isOffered = (t) =>
    t.pending.kind === 'battle.late-defense' &&
    t.pending.seats.includes('emperor') &&
    t.options('emperor', 'do').includes(SNOOPER);

  test('RCC-61 RCC-65 in a plan it is a Snooper, and a winner discards it', () => {
    const t = finish(duel({ defense: SNOOPER }, { weapon: 'chaumas' }));
    expect([dead(t), winner(t), t.hand('emperor')]).toEqual([[], 'emperor', []]);
  });

  test('RCC-62 RCC-63 added after the Tooth choice and before traitors, it saves the leader', () => {
    const t = choose(
      reveal({ weapon: 'poison-tooth', has }, { weapon: 'chaumas' }),
      'emperor',
      'spare',
    );
    finish(settle(t.react('emperor', SNOOPER)));
    expect([dead(t), t.hand('emperor')]).toEqual([[], ['poison-tooth']]);
  });

  test.each([
    [{}, true],
    [{ weapon: 'crysknife' }, true],
    [{ defense: 'kulon' }, true],
    [{ defense: 'shield' }, false],
    [{ weapon: 'crysknife', defense: 'kulon' }, false],
    [{ weapon: 'baliset', defense: 'kulon' }, false],
  ])('RCC-62 beside %j', (plan, offered) => {
    expect(isOffered(reveal({ ...plan, has }, {}))).toBe(offered);
  });

  test('RCC-62 the battle view shows it beside the plan, until and after the result', () => {
    const t = oneBattle('basin:9', {
      emperor: { here: 2, ...has },
      guild: { here: 2 },
      richese: {},
    });
    t.answer('emperor', { leader: EMPEROR }).answer('guild', { leader: GUILD });
    const shown = () => t.view(null).battle.sides.map(({ plan }) => plan.extras);
    const withSnooper = [
      [{ rule: 'RCC-62', text: 'Portable Snooper, added after the reveal' }],
      [],
    ];
    expect(shown()).toEqual([[], []]);
    t.react('emperor', SNOOPER);
    expect(shown()).toEqual(withSnooper);
    expect(t.until('position.idle').discards).toEqual([SNOOPER]);
    expect(shown()).toEqual(withSnooper);
  });

  test('RCC-63 it breaks no Prescience answer', () => {
    const t = foreseen([SNOOPER], 'defense', 'none')
      .answer('emperor', { leader: EMPEROR })
      .answer('atreides', { leader: 'duncan-idaho' });
    expect(isOffered(t)).toBe(true);
  });

  test.each(['poison-defense', SNOOPER])(
    'RCC-64 the Voice forbids or commands it as %s',
    (kind) => {
      const t = voiced([SNOOPER], 'refrain', kind)
        .answer('emperor', { leader: EMPEROR })
        .answer('bene-gesserit', { leader: 'alia' });
      expect(isOffered(t)).toBe(false);
      expect(
        voiced([SNOOPER], 'play', kind).options('emperor', 'defense', { leader: EMPEROR }),
      ).toEqual([SNOOPER]);
    },
  );
});

describe('Stone Burner', () => {
  test('RCC-C5 RCC-66 RCC-68 RCC-70 RCC-74 undialed tokens win, and the winner is paid for both leaders', () => {
    const t = reveal(
      { leader: 'hasimir-fenring', dial: 4, has: { here: 8 } },
      { leader: 'soo-soo-sook', dial: 1, weapon: BURNER },
    );
    finish(settle(choose(t, 'guild', 'kill')));
    expect(score(t)).toContain('Guild won in Hagga Basin on undialed forces, 5 to 4');
    expect([t.spice('guild'), t.tanks('guild'), t.tanks('emperor'), t.hand('guild')]).toEqual([
      18,
      1,
      8,
      [],
    ]);
  });

  test('RCC-67 set to spare, it leaves the other weapon working', () => {
    const t = settle(choose(reveal({ weapon: BURNER }, { weapon: 'chaumas' }), 'emperor', 'spare'));
    expect([dead(t), winner(t)]).toEqual([[EMPEROR], 'emperor']);
  });

  describe('with a dial that several sets of tokens make up', () => {
    const start = (guildForces) => {
      const emperor = { dial: 3, spice: 1, has: { here: { ordinary: 5, elite: 1 } } };
      return settle(
        choose(
          reveal(emperor, { weapon: BURNER, has: { here: guildForces } }, { mode: 'advanced' }),
          'guild',
          'spare',
        ),
      );
    };

    test('RCC-C6 RCC-69 RCC-71 the side chooses, and a winner loses that many', () => {
      const t = start(2);
      expect([t.pending.seats, t.options('emperor', 'tokens')]).toEqual([['emperor'], [3, 4, 5]]);
      t.answer('emperor', { tokens: 3 }).passAll();
      expect(score(t)).toContain('3 to 2');
      expect([t.tanks('emperor', 'elite'), t.tanks('emperor', 'ordinary')]).toEqual([1, 2]);
    });

    test('RCC-71 nothing is asked if the choice cannot change the winner', () => {
      expect(winner(start(4))).toBe('guild');
    });
  });

  test('RCC-72 it chooses before Poison Tooth, and decides over Artillery Strike', () => {
    expect(reveal({ weapon: 'poison-tooth' }, { weapon: BURNER }).pending.kind).toBe(
      'stone-burner.choose',
    );
    const t = settle(
      choose(reveal({ dial: 3, weapon: 'artillery-strike' }, { weapon: BURNER }), 'guild', 'spare'),
    );
    expect([winner(t), dead(t), t.spice('guild')]).toEqual(['guild', [EMPEROR, GUILD], 10]);
  });

  test('RCC-73 an explosion comes first, and the Voice covers it by name alone', () => {
    expect(
      winner(
        settle(
          choose(
            reveal({ weapon: BURNER, defense: 'shield' }, { weapon: 'lasgun' }),
            'emperor',
            'spare',
          ),
        ),
      ),
    ).toBe(null);
    expect(weapons(voiced([BURNER], 'refrain', 'poison-weapon'))).toContain(BURNER);
    expect(weapons(voiced([BURNER], 'refrain', BURNER))).toEqual(['none']);
  });

  test('RCC-73 RCC-75 a caller wins, and keeps its single-use cards', () => {
    const has = { traitors: [GUILD] };
    const t = finish(
      settle(
        choose(reveal({ dial: 6, weapon: BURNER, defense: SNOOPER, has }, {}), 'emperor', 'kill'),
        'emperor',
      ),
    );
    expect([dead(t), t.hand('emperor')]).toEqual([[GUILD], [BURNER, SNOOPER]]);
    expect(
      finish(duel({ weapon: MIRROR, has }, {}, { callers: ['emperor'] })).hand('emperor'),
    ).toEqual([MIRROR]);
  });
});

describe('Mirror Weapon', () => {
  test('RCC-C7 RCC-76 RCC-80 it copies the opposing weapon, and a winner discards it', () => {
    const mirror = { weapon: MIRROR, defense: 'shield' };
    const t = finish(duel(mirror, { weapon: 'maula-pistol', defense: 'snooper' }));
    expect([dead(t), t.hand('emperor')]).toEqual([[GUILD], ['shield']]);
    expect(winner(duel(mirror, { weapon: 'lasgun' }))).toBe(null);
  });

  test.each([
    [{ weapon: 'chemistry', defense: 'shield' }, true],
    [{ weapon: 'weirding-way' }, true],
    [{ defense: 'chemistry' }, false],
    [{ weapon: 'kulon' }, false],
  ])('RCC-77 against %j', (plan, dies) => {
    expect(duel({ weapon: MIRROR }, plan).leader(GUILD).dead).toBe(dies);
  });

  test.each(['poison-tooth', BURNER])(
    'RCC-78 as %s its owner chooses first, and either may kill',
    (weapon) => {
      const t = reveal({ weapon }, { weapon: MIRROR });
      expect(t.pending.seats).toEqual(['guild']);
      expect(dead(settle(choose(choose(t, 'guild', 'kill'), 'emperor', 'spare')))).toEqual([
        EMPEROR,
        GUILD,
      ]);
    },
  );

  test('RCC-79 until the reveal it is only itself, and another weapon for Weirding Way', () => {
    expect(weapons(voiced([MIRROR], 'refrain', 'projectile-weapon'))).toContain(MIRROR);
    expect(weapons(foreseen([MIRROR], 'weapon', MIRROR))).toEqual([MIRROR]);
    expect(dead(duel({ weapon: MIRROR, defense: 'weirding-way' }, { weapon: 'stunner' }))).toEqual([
      GUILD,
    ]);
  });
});
