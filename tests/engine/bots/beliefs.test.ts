// What Hard and Brutal make of the cards that they have not seen.
import { expect, test } from 'vitest';
import { mayRead } from '../../../engine';
import { beliefsInBattle } from '../../../engine/bots/brutal/beliefs';
import { beliefsFromMemory } from '../../../engine/bots/hard/beliefs';
import { HARD_WEIGHTS } from '../../../engine/bots/hard';
import { arsenalsOf } from '../../../engine/bots/medium/arsenal';
import { oddsFor } from '../../../engine/bots/medium/odds';
import { worldOf } from '../../../engine/world';
import { table } from '../../support/table';

const CARTHAG = 'carthag:11';

/** The Emperor's beliefs, with and without the reads, as it faces so many Guild forces with nine. */
function beliefsAgainst(forces) {
  const seats = {
    emperor: { forces: { [CARTHAG]: 9 } },
    guild: { forces: { [CARTHAG]: forces }, hand: ['baliset'], traitors: ['bashar'] },
    fremen: { traitors: ['caid'] },
  };
  const t = table({ phase: 'battle', seats }).until('battle.plan');
  const look = worldOf(t.state).seatLook('emperor');
  const helpers = { log: () => t.entries.filter((entry) => mayRead('emperor', entry)) };
  return { read: beliefsInBattle(look, helpers), plain: beliefsFromMemory(look, helpers) };
}

test('the weaker an opponent comes, the more it is suspected of holding the best leader', () => {
  const [even, weak] = [beliefsAgainst(9), beliefsAgainst(1)];
  const risk = (beliefs) => beliefs.betrayal('hasimir-fenring', 'guild');
  expect(risk(even.read)).toBeGreaterThan(risk(even.plain));
  expect(risk(weak.read)).toBeGreaterThan(2 * risk(even.read));
  expect(risk(weak.read)).toBeLessThan(1);
});

test('no other leader, and no other faction, comes under suspicion', () => {
  const { read, plain } = beliefsAgainst(1);
  for (const pair of [
    ['burseg', 'guild'],
    ['hasimir-fenring', 'fremen'],
  ]) {
    expect(plain.betrayal(...pair)).toBeGreaterThan(0);
    expect(read.betrayal(...pair)).toBe(plain.betrayal(...pair));
  }
});

test('a card that has been kept is likelier to be a weapon, and less likely to be Worthless', () => {
  const { read, plain } = beliefsAgainst(9);
  expect(read.unknown('guild', 'weapon')).toBeGreaterThan(plain.unknown('guild', 'weapon'));
  expect(read.unknown('guild', 'worthless')).toBeLessThan(plain.unknown('guild', 'worthless'));
});

test('a lone force hopes less from its traitor once the rival has kept that leader out of a battle', () => {
  const seats = {
    emperor: { forces: { [CARTHAG]: 9 } },
    guild: { forces: { [CARTHAG]: 1 }, traitors: ['hasimir-fenring'] },
  };
  const t = table({ phase: 'battle', seats }).until('battle.plan');
  const chance = () => {
    const look = worldOf(t.state).seatLook('guild');
    const log = () => t.entries.filter((entry) => mayRead('guild', entry));
    const bot = { look, weights: HARD_WEIGHTS, beliefs: beliefsFromMemory(look, { log }) };
    const army = (seat, might) => ({ seat, might, purse: 9, handicap: 0 });
    return oddsFor(bot, arsenalsOf(bot)).chance(army('guild', 1), army('emperor', 9));
  };
  const atFirst = chance();
  const plan = { weapon: 'none', defense: 'none', dial: 0 };
  t.answer('emperor', { ...plan, leader: 'burseg' });
  t.answer('guild', { ...plan, leader: 'guild-representative' });
  t.until(() => t.state.table.phase !== 'battle');
  expect(atFirst).toBeGreaterThan(0.5);
  expect(chance()).toBeLessThan(atFirst / 2);
});
