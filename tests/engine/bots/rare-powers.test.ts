// The Easy bot's use of the powers and skills that whole games seldom reach.
import { expect, test } from 'vitest';
import { botInput } from '../../../engine';
import { progress } from '../../../engine/phases/movement/turn';
import { REST } from '../../support/play';
import { ADVANCED, BASIN, duel, revivals, shipments } from '../../support/scenes';
import { sealSkilled, withSkills } from '../../support/skills';

/** Lets the bot give one input, and returns its action or its choice. */
function botDoes(t, seat) {
  const input = botInput(t.state, seat, 'easy', 1);
  t.send(input);
  return input.action ?? input.answer.do;
}

test("a poor ally ships under Richese's token", () => {
  const t = shipments({ emperor: { ally: 'richese', spice: 2 }, richese: {}, guild: {} });
  expect([botDoes(t, 'richese'), botDoes(t, 'emperor')]).toEqual(['yes', 'richese.ally-token']);
  expect(t.passAll().reserves('emperor')).toBe(15);
});

test('Richese buys a weapon or a defense from the cache with Karama', () => {
  const t = shipments({ richese: { hand: ['karama'], spice: 8 }, harkonnen: {} }, ADVANCED);
  expect(botDoes(t, 'richese')).toBe('richese.special');
});

test("the Emperor revives its ally's forces", () => {
  const t = revivals({ emperor: { ally: 'guild', spice: 20 }, guild: { tanks: 7 }, fremen: {} });
  botDoes(t, 'emperor');
  expect(t.passAll().tanks('guild')).toBe(4);
});

test('a Planetologist goes two territories to a stronghold', () => {
  const arrange = (g) => (progress.edit(g, 'guild').shipped = true);
  const t = shipments(
    { guild: { forces: { 'polar-sink': 6 } }, harkonnen: {} },
    withSkills({ 'master-bewt': 'planetologist' }, { arrange }),
  );
  expect(botDoes(t, 'guild')).toBe('skills.far-move');
});

test('a Diplomat copies a defense, and retreats', () => {
  const seats = {
    emperor: { hand: ['baliset'] },
    guild: { hand: ['chaumas', 'snooper'], forces: { [BASIN]: 9 } },
  };
  const t = sealSkilled(duel(seats, withSkills({ caid: 'diplomat' })), {
    emperor: { leader: 'caid', defense: 'baliset' },
    guild: { leader: 'master-bewt', weapon: 'chaumas', defense: 'snooper', dial: 9 },
  });
  botDoes(t.until('skills.copy'), 'emperor');
  botDoes(t.until('skills.retreat'), 'emperor');
  expect([t.until(REST).leader('caid').dead, t.tanks('emperor')]).toEqual([false, 2]);
});

test('a Rihani Decipherer gives up a useless traitor', () => {
  const t = duel(
    { emperor: { traitors: ['bashar'] }, guild: {} },
    withSkills({ caid: 'rihani-decipherer' }),
  );
  sealSkilled(t, { emperor: { leader: 'caid', dial: 1 }, guild: { leader: 'master-bewt' } });
  botDoes(t.until('skills.draw-traitors'), 'emperor');
  botDoes(t, 'emperor');
  expect(t.view('emperor').seats[0].traitors.map(({ id }) => id)).not.toContain('bashar');
});
