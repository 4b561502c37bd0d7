import { expect, test } from 'vitest';
import { leaderValue } from '../../../../engine/core/leaders';
import { fiveLeadersOf } from '../../../../engine/data/leaders';
import { prediction } from '../../../../engine/factions/bene-gesserit/prediction';
import { checkVictory } from '../../../../engine/phases/victory';
import { cancel, YES } from '../../../support/play';
import { actionsOf, exhibits, logged } from '../../../support/readings';
import { newGame, onePhase } from '../../../support/scenes';
import { table } from '../../../support/table';
import { battle } from '../../phases/battle/support';

const BG = 'bene-gesserit';
const KARAMA = { hand: ['karama'] };
const ship = (to, count) => ({ do: 'ship', to, count });

test('BG-1 BG-2 BG-3 BG-4: one force starts in the Polar Sink, and one revives free', () => {
  const t = newGame([BG, 'emperor']).until('storm.dial');
  expect([t.spice(BG), t.forces(BG, 'polar-sink'), t.reserves(BG)]).toEqual([5, 1, 19]);
  expect(fiveLeadersOf(BG).map((id) => leaderValue.of(t.look, id))).toEqual([5, 5, 5, 5, 5]);
  const revival = onePhase('revival', { [BG]: { tanks: 2 }, emperor: {} });
  expect(revival.answer(BG, { do: 'forces', count: 2 }).spice(BG)).toBe(3);
});

test('BG-5: the prediction comes before traitors, is compulsory and stays secret', () => {
  const t = newGame([BG, 'emperor', 'guild']);
  expect(t.view(BG).seats.find(({ faction }) => faction === BG).traitors).toEqual([]);
  t.refused(BG, { do: 'pass' });
  t.refused(BG, { faction: BG, turn: 3 });
  t.refused(BG, { faction: 'guild', turn: 11 });
  t.answer(BG, { faction: 'guild', turn: 3 });
  expect(exhibits(t, BG, BG)).toEqual(['Prediction: Guild on turn 3']);
  expect(exhibits(t, BG, 'guild')).toEqual([]);
  expect(logged(t, 'bene-gesserit.predicted', 'guild')).toEqual([]);
});

const THREE = { 'arrakeen:10': 1, 'carthag:11': 1, 'sietch-tabr:14': 1 };
const FOUR = { ...THREE, 'tueks-sietch:5': 1 };

function verdict(turn, faction, predictedTurn, seats) {
  const arrange = (g) => g.write(prediction, { faction, turn: predictedTurn });
  const all = { [BG]: {}, emperor: {}, guild: {}, ...seats };
  return table({ turn, seats: all, arrange }, checkVictory());
}

test('BG-6: a true prediction wins alone, through an alliance and against their own ally', () => {
  const winners = (...args) => verdict(...args).result.winners;
  expect(winners(4, 'emperor', 4, { emperor: { forces: THREE } })).toEqual([BG]);
  expect(winners(4, 'emperor', 5, { emperor: { forces: THREE } })).toEqual(['emperor']);
  expect(winners(4, 'guild', 4, { emperor: { forces: FOUR, ally: 'guild' } })).toEqual([BG]);
  expect(winners(4, 'emperor', 4, { emperor: { forces: FOUR, ally: BG } })).toEqual([BG]);
});

test('BG-7: it takes a win by strongholds on turn 10, but no special victory', () => {
  expect(verdict(10, 'guild', 10, {}).result.winners).toEqual(['guild']);
  expect(verdict(10, 'fremen', 10, { fremen: {} }).result.winners).toEqual(['fremen']);
  expect(verdict(10, 'guild', 10, { guild: { forces: THREE } }).result.winners).toEqual([BG]);
});

test('BG-8: they can win by strongholds, and a failed prediction shows only at the end', () => {
  expect(exhibits(verdict(4, 'guild', 4, {}), BG)).toEqual([]);
  const t = verdict(5, 'guild', 4, { [BG]: { forces: THREE } });
  expect(t.result.winners).toEqual([BG]);
  expect(exhibits(t, BG)).toEqual(['Prediction: Guild on turn 4']);
});

test('CARD-33: Truthtrance can ask for the prediction', () => {
  const t = table({
    seats: { emperor: { hand: ['truthtrance', 'truthtrance'] }, [BG]: {}, guild: {} },
    arrange: (g) => g.write(prediction, { faction: 'guild', turn: 4 }),
  });
  const ask = (about, value) => {
    t.act('emperor', 'truthtrance', { target: BG, about, value }).passAll();
    return t.log().findLast(({ text }) => text.includes('answered')).text;
  };
  expect(ask('predicted-faction', 'guild')).toMatch(/answered yes/i);
  expect(ask('predicted-turn', 5)).toMatch(/answered no/i);
});

test('BG-C1 BG-9 BG-10: only another faction’s shipment from off-planet brings a free force', () => {
  const t = onePhase('movement', {
    emperor: {},
    atreides: { ally: BG },
    fremen: {},
    guild: { forces: { 'tueks-sietch:5': 5 } },
    [BG]: {},
  });
  t.answer('emperor', ship('carthag:11', 6)).answer(BG, YES).pass('emperor');
  t.answer('atreides', ship('arrakeen:10', 2)).answer(BG, YES).pass('atreides');
  t.answer('fremen', { do: 'fremen.arrive', to: 'tsimpo:12', count: 4 }).pass('fremen');
  t.answer('guild', { do: 'guild.cross-ship', to: 'basin:9', count: 3 }).pass('guild');
  t.answer(BG, ship('sietch-tabr:14', 1));
  expect(t.pending.kind).toBe('movement.turn');
  expect(t.forces(BG, 'polar-sink')).toBe(2);
});

test('BG-9 BG-11: the free force costs nothing, needs reserves, and can be cancelled', () => {
  const shipped = (sisters) =>
    onePhase('movement', { emperor: KARAMA, [BG]: sisters, guild: {} })
      .answer('emperor', ship('carthag:11', 1))
      .passAll();
  const t = shipped({});
  t.refused(BG, { ...YES, to: 'carthag:11' });
  t.answer(BG, YES).pass('emperor');
  expect([t.spice(BG), t.spice('guild'), t.forces(BG, 'polar-sink')]).toEqual([5, 6, 1]);
  expect(t.options(BG, 'do')).toContain('ship');
  expect(shipped({ tanks: 20 }).pending.kind).toBe('movement.turn');
  expect(cancel(shipped({}).answer(BG, YES), 'emperor', 'bene-gesserit.escort').reserves(BG)).toBe(
    20,
  );
});

const VOICE = 'bene-gesserit.voice';
const PLAN = { leader: 'caid' };

function voiced(command, kind, emperor) {
  const t = battle({ [BG]: { here: 2 }, emperor: { here: 2, ...emperor } }).until(VOICE);
  return t.answer(BG, { ...YES, command, kind }).until('battle.plan');
}

const ALL_DEAD = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];

test('BG-12: the Voice comes before Prescience, and a Karama voids it', () => {
  const t = battle({
    [BG]: { here: 2 },
    atreides: { here: 2, hand: ['karama', 'shield'] },
  }).passAll();
  t.answer(BG, { ...YES, command: 'refrain', kind: 'projectile-defense' });
  expect(t.pending.title).toBe(
    'Bene Gesserit are about to command Atreides not to play a projectile defense',
  );
  t.react('atreides', 'karama.cancel').passAll();
  expect(t.pending.kind).toBe('atreides.prescience');
  t.until('battle.plan');
  expect(t.options('atreides', 'defense', { leader: 'duncan-idaho', weapon: 'none' })).toContain(
    'shield',
  );
});

test('BG-13 BG-14: the Voice names kinds, and special cards by name', () => {
  const t = battle({ [BG]: { here: 2 }, emperor: { here: 2 } }).until(VOICE);
  expect(t.options(BG, 'kind', { ...YES, command: 'play' })).toEqual([
    'projectile-weapon',
    'poison-weapon',
    'projectile-defense',
    'poison-defense',
    'worthless',
    'cheap-hero',
    'lasgun',
  ]);
});

test('BG-C2 BG-15: told to play a poison defense, the opponent must if it can', () => {
  const hand = ['snooper', 'shield'];
  const t = voiced('play', 'poison-defense', { hand });
  expect(t.refused('emperor', { ...PLAN, defense: 'shield' }).rule).toBe('BG-15');
  expect(t.options('emperor', 'defense', { ...PLAN, weapon: 'none' })).toEqual(['snooper']);
  const leaderless = voiced('play', 'poison-defense', { hand, dead: ALL_DEAD });
  expect(leaderless.form('emperor', { dial: 0 }).answer).toMatchObject({
    leader: 'none',
    defense: 'none',
  });
});

test('BG-15: a Worthless card may fill either slot', () => {
  const t = voiced('play', 'worthless', { hand: ['baliset'] });
  expect(t.options('emperor', 'weapon', PLAN)).toEqual(['none', 'baliset']);
  t.refused('emperor', { ...PLAN, weapon: 'none', defense: 'none' });
});

test('BG-C3 BG-14 BG-16: a ban on projectile weapons leaves the Lasgun', () => {
  const t = voiced('refrain', 'projectile-weapon', { hand: ['crysknife', 'lasgun'] });
  expect(t.options('emperor', 'weapon', PLAN)).toEqual(['none', 'lasgun']);
});

test('BG-17: one who cannot obey plans freely, and the table cannot tell', () => {
  const [unable, able] = [['shield'], ['chaumas']].map((hand) =>
    voiced('play', 'poison-weapon', { hand }),
  );
  expect(unable.view(BG)).toEqual(able.view(BG));
  expect(unable.answer('emperor', { ...PLAN, defense: 'shield' }).pending.awaited).toEqual([BG]);
});

test('BG-18: forbidden its Cheap Hero, a leaderless opponent plays nothing', () => {
  const t = voiced('refrain', 'cheap-hero', { hand: ['cheap-hero', 'crysknife'], dead: ALL_DEAD });
  expect(t.form('emperor', { dial: 0 }).answer).toMatchObject({ leader: 'none', weapon: 'none' });
  t.refused('emperor', { leader: 'cheap-hero' });
});

test('BG-19: they voice their ally’s opponent, and nobody in a stranger’s battle', () => {
  const seats = { guild: { here: 2 }, emperor: { here: 2, hand: ['shield'] } };
  const t = battle({ ...seats, [BG]: { ally: 'guild' } });
  t.answer(BG, { ...YES, command: 'refrain', kind: 'projectile-defense' }).passAll();
  expect(t.refused('emperor', { ...PLAN, defense: 'shield' }).rule).toBe('BG-16');
  expect(battle({ ...seats, [BG]: {} }).passAll().pending.kind).toBe('battle.plan');
});

test('BG-C4 BG-20: they claim 2 whatever they hold, or ordinary charity after a Karama', () => {
  const claim = (spice) =>
    onePhase('charity', { [BG]: { spice }, emperor: KARAMA }, { mode: 'advanced' }).answer(BG, YES);
  expect([1, 9].map((spice) => claim(spice).passAll().spice(BG))).toEqual([3, 11]);
  const cancelled = (spice) => cancel(claim(spice), 'emperor', 'bene-gesserit.charity').spice(BG);
  expect([1, 9].map(cancelled)).toEqual([2, 9]);
  onePhase('charity', { [BG]: { spice: 9 }, emperor: {} }).refused(BG, YES);
});

function income(mode) {
  const seats = { emperor: KARAMA, [BG]: { hand: ['baliset', 'kulon'] }, guild: {} };
  return onePhase('movement', seats, { mode })
    .until('movement.turn')
    .answer('emperor', ship('carthag:11', 4))
    .until('guild.income');
}

test('BG-21: in Advanced a Worthless card is a Karama', () => {
  income('basic').refused(BG, { do: 'karama.cancel', card: 'baliset' });
  const t = income('advanced').react(BG, 'karama.cancel', { card: 'baliset' }).passAll();
  expect([t.spice('guild'), t.hand(BG)]).toEqual([5, ['kulon']]);
});

test('BG-21 KAR-16 KAR-17: a Karama wastes the Worthless card, and they may try another', () => {
  const t = income('advanced').react(BG, 'karama.cancel', { card: 'baliset' });
  t.until('bene-gesserit.worthless').react('emperor', 'karama.cancel').until('guild.income');
  expect(t.discards).toEqual(['karama', 'baliset']);
  expect(t.react(BG, 'karama.cancel').passAll().spice('guild')).toBe(5);
});

test('BG-22: a Karama gives them no action beyond those that anyone has', () => {
  const seats = { [BG]: KARAMA, emperor: { ...KARAMA, tanks: 3 } };
  const t = onePhase('revival', seats, { mode: 'advanced' }).until('revival.revive');
  const own = (seat) => actionsOf(t, seat).filter((id) => id.startsWith(`${seat}.`));
  expect(own('emperor')).not.toEqual([]);
  expect(own(BG)).toEqual([]);
});
