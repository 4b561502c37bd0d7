import { expect, test } from 'vitest';
import { claimDuke } from '../../../engine/core/duke';
import { range } from '../../../engine/kernel';
import { occupierOf } from '../../../engine/modules/homeworlds/population';
import { cardHolders } from '../../../engine/modules/stronghold-cards/cards';
import { tokensOf } from '../../../engine/modules/tech-tokens/tokens';
import { seal, winner } from '../../support/battles';
import { dealNexusCard, giveTechTokens, using } from '../../support/pieces';
import { finish, YES } from '../../support/play';
import { logged } from '../../support/readings';
import { oneBattle } from '../../support/scenes';
import { teach } from '../../support/skills';
import { expectOrder } from '../../support/timeline';
import { fight } from '../phases/battle/support';

const BASIN = 'basin:9';
const DUKE = 'duke-prad-vidal';

const planning = (t) => t.pending.kind === 'battle.plan';

test('ORD-28: Juice of Sapho changes who chooses, and the battles are worked out afresh', () => {
  const seats = {
    guild: { here: 1 },
    emperor: { here: 1 },
    richese: { here: 1, hand: ['juice-of-sapho'] },
  };
  const t = oneBattle(BASIN, seats, using([])).act('richese', 'juice-of-sapho', { place: 'first' });
  t.answer('richese', { opponent: 'emperor' });
  fight(t, { richese: { leader: 'talis-balt' }, emperor: { leader: 'caid' } }).until('battle.plan');
  expect(t.pending.seats).toEqual(['guild', 'emperor']);
});

test('ORD-29: the lead, Occupy, Residual Poison, the Mentat and the skilled leaders', () => {
  const seats = {
    richese: { here: 2, hand: ['residual-poison', 'karama'] },
    ecaz: { here: 2, ally: 'guild' },
    guild: { here: 2 },
  };
  const t = oneBattle(
    BASIN,
    seats,
    using(['leader-skills'], (g) => teach(g, 'guild', 'esmar-tuek', 'mentat')),
  );
  const steps = [
    ['ecaz.lead', 'ecaz', { lead: 'guild' }],
    '?ecaz.occupy',
    '?battle.before-plans',
    '?skills.question',
    '?skills.posture',
  ];
  expectOrder(t, steps, planning);
});

test('ORD-30: the Voice, Prescience twice, Karama, then the Atreides’ special Karama', () => {
  const seats = {
    atreides: { here: 2, hand: ['karama'] },
    emperor: { here: { elite: 2 }, hand: ['crysknife'], ally: 'bene-gesserit' },
    'bene-gesserit': {},
    guild: {},
  };
  const more = using(['nexus-cards'], (g) => {
    dealNexusCard(g, 'atreides', 'atreides');
    dealNexusCard(g, 'guild', 'emperor');
  });
  const steps = [
    '?bene-gesserit.voice',
    ['atreides.prescience', 'atreides', { ...YES, element: 'leader' }],
    '?battle.prescience-answer',
    '?nexus-card.second-look',
    '?emperor.sardaukar',
    '?nexus-card.sardaukar',
    '?atreides.special',
  ];
  expectOrder(oneBattle(BASIN, seats, more), steps, planning);
});

test('ORD-31: the No-Field, the mirror, its owner’s choice first, and then the Diplomat', () => {
  const seats = {
    guild: { here: 2, hand: ['poison-tooth', 'shield'] },
    richese: { here: { 'no-field': 1 }, hand: ['mirror-weapon', 'baliset'] },
  };
  const t = oneBattle(
    BASIN,
    seats,
    using(['leader-skills'], (g) => teach(g, 'richese', 'talis-balt', 'diplomat')),
  );
  seal(t, {
    guild: { leader: 'master-bewt', weapon: 'poison-tooth', defense: 'shield' },
    richese: { leader: 'lady-helena', weapon: 'mirror-weapon', defense: 'baliset' },
  });
  const spare = (seat) => ['poison-tooth.choose', seat, { leaders: 'spare' }];
  expectOrder(t, [
    'plan.revealed',
    'RIC-54',
    'RCC-76',
    spare('richese'),
    spare('guild'),
    '?skills.copy',
    '?battle.traitor',
  ]);
});

test('ORD-32: the calls, Karama and Betrayal, then Reinforcements and the withdrawal', () => {
  const seats = {
    guild: { here: 3, ally: 'harkonnen', hand: ['reinforcements'] },
    emperor: { here: 3, hand: ['harass-and-withdraw', 'karama'] },
    harkonnen: { traitors: ['caid'] },
  };
  const t = oneBattle(
    BASIN,
    seats,
    using(['nexus-cards'], (g) => dealNexusCard(g, 'emperor', 'harkonnen')),
  );
  seal(t, {
    guild: { leader: 'master-bewt', weapon: 'reinforcements' },
    emperor: { leader: 'caid', weapon: 'harass-and-withdraw', dial: 1, spice: 1 },
  });
  expectOrder(t, [
    ['battle.traitor', 'harkonnen', YES],
    '?harkonnen.ally-traitor',
    ['nexus-card.traitor', 'emperor', { do: 'nexus.harkonnen.betrayal' }],
    'EMC-20',
    'forces.withdrawn',
    'battle.decided',
  ]);
});

test('ORD-33: a total adds Ecaz’s half, Reinforcements and the leader, less a Bureaucrat', () => {
  const seats = {
    emperor: { here: 4 },
    ecaz: { here: 3, ally: 'guild' },
    guild: { here: 2, hand: ['reinforcements'] },
  };
  const more = using(['leader-skills', 'stronghold-cards'], (g) => {
    teach(g, 'emperor', 'caid', 'bureaucrat');
    cardHolders.set(g, { 'habbanya-sietch': 'guild' });
  });
  const t = oneBattle('habbanya-sietch:17', seats, { ...more, mode: 'basic' }).until('ecaz.lead');
  t.answer('ecaz', { lead: 'guild' }).answer('emperor', { do: 'hidden' });
  fight(t, {
    emperor: { leader: 'caid', dial: 4 },
    guild: { leader: 'master-bewt', weapon: 'reinforcements', dial: 1 },
  });
  expect(logged(t, 'battle.decided')[0].data.totals).toEqual([1 + 2 + 2 + 3 - 1, 4 + 3]);
  expect(winner(t)).toBe('guild');
});

test('ORD-34: leaders, support, both sides’ forces, Suboids, the Decipherer and then Stronghold Cards', () => {
  const seats = {
    ixians: { here: { ordinary: 1, elite: 1 }, hand: ['crysknife'] },
    guild: { here: 2 },
  };
  const more = using(['leader-skills', 'stronghold-cards'], (g) => {
    teach(g, 'ixians', 'cammar-pilru', 'rihani-decipherer');
    cardHolders.set(g, { 'sietch-tabr': 'ixians' });
  });
  const t = seal(oneBattle('sietch-tabr:14', seats, more), {
    ixians: { leader: 'ctair-pilru', weapon: 'crysknife', dial: 2, spice: 1 },
    guild: { leader: 'master-bewt', dial: 1 },
  });
  expectOrder(t, [
    'leader.killed',
    'BAT-39',
    'BAT-34',
    'BAT-40',
    'BAT-42',
    '?ixians.exchange',
    'skills.deciphered',
    'STR-28',
  ]);
});

test('ORD-35: Moritani’s special Karama, then the winner’s cards, and last what its ally held back', () => {
  const plans = { emperor: { leader: 'hasimir-fenring', defense: 'shield' } };
  const lose = (seat, leader, seats) =>
    seal(oneBattle(BASIN, { emperor: { here: 2, hand: ['shield'] }, ...seats }, using([])), {
      ...plans,
      [seat]: { leader, defense: 'snooper' },
    });
  const own = lose('moritani', 'trin-kronos', {
    moritani: { here: 1, hand: ['snooper', 'karama'] },
  });
  expectOrder(own, ['cards.discarded', '?moritani.special-karama', '?battle.cards']);
  const allys = lose('guild', 'master-bewt', {
    guild: { here: 1, hand: ['snooper'], ally: 'moritani' },
    moritani: {},
  });
  expectOrder(allys, ['?battle.cards', '?moritani.retain', 'cards.discarded']);
});

/** Moritani fights with Duke Vidal, and loses to the Harkonnen. */
function dukeBeaten(seed, others = {}) {
  const seats = { harkonnen: { here: 5 }, moritani: { here: 1 }, ecaz: {}, ...others };
  const arrange = (g) => {
    giveTechTokens(g, 'moritani');
    g.next(
      claimDuke({ seat: 'moritani', until: 'battle-or-turn', rule: 'MOR-41', evenCaptive: true }),
    );
  };
  const t = oneBattle(BASIN, seats, using(['tech-tokens'], arrange, { seed }));
  return seal(t, {
    harkonnen: { leader: 'feyd-rautha', dial: 2, spice: 2 },
    moritani: { leader: DUKE },
  });
}

test('ORD-36 ORD-37: CHOAM’s share, a token, assassination, capture, a Face Dancer, and last the Duke', () => {
  expectOrder(dukeBeaten(1, { choam: {}, tleilaxu: {} }), [
    'CHO-50',
    '?tech.capture',
    '?moritani.assassinate',
    '?harkonnen.capture',
    '?tleilaxu.face-dancer',
    'DUKE-8',
  ]);
});

test('ORD-C4: the capture may fall on the Duke, who is otherwise set aside', () => {
  const holders = range(1, 16).map((seed) => {
    const t = expectOrder(dukeBeaten(seed), [
      '?tech.capture',
      '?moritani.assassinate',
      ['harkonnen.capture', 'harkonnen', YES],
      ['harkonnen.fate', 'harkonnen', { do: 'keep' }],
    ]);
    return t.leader(DUKE).holder;
  });
  expect(new Set(holders)).toEqual(new Set(['harkonnen', null]));
});

test('ORD-C3 ORD-37: a winner on Tleilax is not yet its occupier, so a Face Dancer undoes the win', () => {
  const seats = { harkonnen: { here: 6 }, tleilaxu: { tanks: 19, traitors: ['feyd-rautha'] } };
  const t = oneBattle(
    'tleilax',
    seats,
    using(['homeworlds', 'tech-tokens'], (g) => giveTechTokens(g, 'tleilaxu')),
  );
  fight(t, { harkonnen: { leader: 'feyd-rautha' }, tleilaxu: { leader: 'blin' } });
  finish(t.until('tleilaxu.face-dancer').answer('tleilaxu', YES));
  expect([tokensOf(t.look, 'harkonnen').length, t.forces('harkonnen', 'giedi-prime')]).toEqual([
    1, 20,
  ]);
  expect([occupierOf(t.look, 'tleilax'), logged(t, 'homeworlds.occupied')]).toEqual([null, []]);
});
