import { describe, expect, test } from 'vitest';
import { updateLeader } from '../../../../engine/core/leaders';
import { traitorDeck, traitorsOf } from '../../../../engine/core/traitors';
import { cancel, finish, YES } from '../../../support/play';
import { logged } from '../../../support/readings';
import { onePhase } from '../../../support/scenes';
import { fight } from '../../phases/battle/support';
import { playOn, SAND } from '../ecaz/support';

const forces = { [SAND]: 1 };
const twoFronts = { [SAND]: 1, 'red-chasm:7': 1 };
const WEAK = { leader: 'vando-terboli' };
const STABAN = { leader: 'staban-tuek' };

function defeat(moritani, guild = {}, plan = STABAN, more = {}) {
  const t = onePhase(
    'battle',
    { guild: { forces, ...guild }, moritani: { forces, ...moritani } },
    { mode: 'advanced', ...more },
  );
  return fight(t, { guild: plan, moritani: WEAK });
}

describe('Assassinate Leaders', () => {
  test('MOR-C7 MOR-45 MOR-46 MOR-47 another leader of the winner dies, and the card is replaced', () => {
    const t = defeat({ traitors: ['master-bewt'] }, { hand: ['karama'] }).answer('moritani', YES);
    expect([t.leader('master-bewt').dead, t.spice('moritani'), t.forces('guild', SAND)]).toEqual([
      true,
      15,
      1,
    ]);
    playOn(t, 'mentat').until('terror.mentat');
    expect(traitorsOf(t.look, 'moritani')).toHaveLength(1);
    expect([...traitorsOf(t.look, 'moritani'), ...t.look.read(traitorDeck)]).not.toContain(
      'master-bewt',
    );
    expect(logged(t, 'traitors.dealt', 'guild')).toEqual([]);
    defeat({ traitors: ['staban-tuek'] }).refused('moritani', YES);
  });

  test('MOR-45 a Cheap Hero, a dead leader or the Basic game gives no chance', () => {
    const traitors = ['master-bewt'];
    const hero = defeat(
      { traitors },
      { hand: ['cheap-hero'], forces: { [SAND]: 4 } },
      { leader: 'cheap-hero', dial: 2 },
    );
    const killed = defeat(
      { traitors },
      { hand: ['poison-tooth'] },
      { ...STABAN, weapon: 'poison-tooth', dial: 0.5 },
    );
    for (const t of [hero, killed, defeat({ traitors }, {}, STABAN, { mode: 'basic' })]) {
      t.until(() => ['moritani.assassinate', 'position.idle'].includes(t.pending.kind));
      expect([t.pending.kind, t.tanks('moritani')]).toEqual(['position.idle', 1]);
    }
  });

  test('MOR-46 a leader already dead may be named, for nothing', () => {
    const t = defeat({ traitors: ['master-bewt'] }, { dead: ['master-bewt'] }).answer(
      'moritani',
      YES,
    );
    expect([
      t.leader('master-bewt').deaths,
      t.spice('moritani'),
      traitorsOf(t.look, 'moritani'),
    ]).toEqual([1, 12, []]);
  });

  function secondDefeat(first) {
    const seats = {
      guild: { forces: twoFronts },
      moritani: { forces: twoFronts, traitors: ['master-bewt', 'esmar-tuek', 'soo-soo-sook'] },
    };
    const t = onePhase('battle', seats, { mode: 'advanced' }).answer('guild', {
      territory: 'red-chasm',
    });
    return fight(first(t), { guild: STABAN, moritani: { leader: 'trin-kronos' } });
  }

  test('MOR-47 MOR-49 each faction is struck only once, and the spent card cannot be called', () => {
    const t = secondDefeat((game) => {
      fight(game, { guild: { leader: 'soo-soo-sook' }, moritani: WEAK }).answer('moritani', {
        do: 'yes',
        leader: 'master-bewt',
      });
      expect(traitorsOf(game.look, 'moritani')).not.toContain('master-bewt');
      return game;
    });
    expect([t.pending.kind, t.tanks('moritani')]).toEqual(['position.idle', 2]);
  });

  test('MOR-48 an ordinary traitor call ends assassinations for good', () => {
    const t = secondDefeat((game) =>
      fight(game, { guild: { leader: 'soo-soo-sook' }, moritani: WEAK }, ['moritani']),
    );
    expect([t.pending.kind, t.tanks('moritani')]).toEqual(['position.idle', 1]);
  });

  test('MOR-49 the card must be of the winner’s faction, and its leader dies even as a ghola', () => {
    const seats = {
      guild: { forces },
      moritani: { forces, traitors: ['master-bewt', 'wykk', 'cheap-hero'] },
      tleilaxu: {},
    };
    const arrange = (g) =>
      updateLeader(g, 'master-bewt', { owner: 'tleilaxu', holder: 'tleilaxu' });
    const t = fight(
      onePhase('battle', seats, { mode: 'advanced', options: ['ixians-tleilaxu'], arrange }),
      { guild: STABAN, moritani: WEAK },
    );
    expect(t.options('moritani', 'leader', YES)).toEqual(['master-bewt']);
    expect(t.answer('moritani', YES).leader('master-bewt').dead).toBe(true);
  });

  test('MOR-50 the step follows the losses and precedes a capture, whatever Moritani holds', () => {
    const lose = (traitor) =>
      fight(
        onePhase(
          'battle',
          { harkonnen: { forces }, moritani: { forces, traitors: [traitor] } },
          { mode: 'advanced' },
        ),
        {
          harkonnen: { leader: 'feyd-rautha' },
          moritani: WEAK,
        },
      );
    const [able, unable] = [lose('umman-kudu'), lose('lupino-ord')];
    expect([able.pending.kind, able.tanks('moritani'), able.view('harkonnen')]).toEqual([
      'moritani.assassinate',
      1,
      unable.view('harkonnen'),
    ]);
    expect(unable.pass('moritani').pending.kind).toBe('harkonnen.capture');
  });
});

describe('the ally’s card', () => {
  const ARMED = { leader: 'cheap-hero', weapon: 'crysknife', defense: 'snooper' };

  function allyLoses(guild = {}, plan = STABAN, callers = [], own = ARMED) {
    const emperor = { forces, ally: 'moritani', hand: ['cheap-hero', 'crysknife', 'snooper'] };
    const t = onePhase('battle', { guild: { forces, ...guild }, emperor, moritani: {} });
    return fight(t, { guild: plan, emperor: own }, callers);
  }

  test('MOR-C8 MOR-51 MOR-53 the ally keeps one card, after the winner has settled its own', () => {
    const t = allyLoses({ hand: ['shield'] }, { ...STABAN, defense: 'shield' });
    expect([t.pending.kind, t.discards, t.hand('emperor')]).toEqual([
      'battle.cards',
      ['cheap-hero'],
      [],
    ]);
    t.answer('guild', {});
    expect(t.options('emperor', 'card', YES)).toEqual(['crysknife', 'snooper']);
    finish(t.answer('emperor', { do: 'yes', card: 'snooper' }));
    expect([t.hand('emperor'), t.discards]).toEqual([['snooper'], ['cheap-hero', 'crysknife']]);
  });

  test('MOR-51 Karama discards the named card too, and Moritani itself keeps nothing', () => {
    const t = allyLoses({ hand: ['karama'] }).answer('emperor', { do: 'yes', card: 'snooper' });
    expect(finish(cancel(t, 'guild', 'moritani.retain')).hand('emperor')).toEqual([]);
    const own = onePhase('battle', {
      guild: { forces },
      moritani: { forces, ally: 'emperor', hand: ['snooper'] },
      emperor: {},
    });
    expect(
      fight(own, { guild: STABAN, moritani: { ...WEAK, defense: 'snooper' } }).discards,
    ).toEqual(['snooper']);
  });

  test('MOR-52 a loss to a traitor counts, and an explosion does not', () => {
    const own = { leader: 'caid', defense: 'snooper' };
    expect(allyLoses({ traitors: ['caid'] }, STABAN, ['guild'], own).pending.kind).toBe(
      'moritani.retain',
    );
    const blast = allyLoses(
      { hand: ['lasgun', 'shield'] },
      { ...STABAN, weapon: 'lasgun', defense: 'shield' },
      [],
      own,
    );
    expect([blast.pending.kind, blast.discards.includes('snooper')]).toEqual([
      'position.idle',
      true,
    ]);
  });
});

test('MOR-54 MOR-55 the special Karama marks the winner’s cards before it chooses', () => {
  const seats = {
    guild: { forces, hand: ['baliset', 'shield', 'cheap-hero'] },
    moritani: { forces, hand: ['karama'] },
  };
  const start = () => {
    const t = onePhase('battle', seats, { mode: 'advanced' }).until('battle.plan');
    t.answer('guild', {
      leader: 'cheap-hero',
      weapon: 'baliset',
      defense: 'shield',
      dial: 1,
      spice: 1,
    });
    return t.answer('moritani', WEAK).until('moritani.special-karama');
  };
  const t = start();
  t.refused('moritani', { do: 'yes', baliset: 'keep', shield: 'discard', 'cheap-hero': 'keep' });
  expect(
    finish(t.react('moritani', 'yes', { baliset: 'keep', shield: 'discard' })).hand('guild'),
  ).toEqual(['baliset']);
  const half = start()
    .react('moritani', 'yes', { baliset: 'keep', shield: 'choose' })
    .answer('guild', { shield: 'keep' });
  expect(half.hand('guild')).toEqual(['baliset', 'shield']);
});
