import { describe, expect, test } from 'vitest';
import { devastate } from '../../../../engine/core/losses';
import { holdsCity } from '../../../../engine/core/forces';
import { hiddenNumber, shippableNumbers } from '../../../../engine/factions/richese/token';
import { collection } from '../../../../engine/phases/collection';
import { movement } from '../../../../engine/phases/movement';
import { progress } from '../../../../engine/phases/movement/turn';
import { checkVictory, holdings } from '../../../../engine/phases/victory';
import { callTraitor, fight, seal, winner } from '../../../support/battles';
import { cancel, REST, turnOf } from '../../../support/play';
import { exhibitsOf, logged, sentTo } from '../../../support/readings';
import { ADVANCED, BASIN, duel, shipments } from '../../../support/scenes';
import { table } from '../../../support/table';

const SHIP = 'richese.no-field';
const LENT = 'richese.ally-token';
const TOKEN = { 'no-field': 1 };
const TABR = 'sietch-tabr:14';
const CARTHAG = 'carthag:11';

const numbered = (number, more = {}) => ({
  arrange: (g) => g.write(hiddenNumber, number),
  ...more,
});
const ship = (t, token, to = CARTHAG) =>
  turnOf(t, 'richese').answer('richese', { do: SHIP, to, token });
const reveal = (t) => t.act('richese', 'richese.reveal');
const at = (cell, more = {}) => ({ forces: { [cell]: TOKEN }, ...more });

function nextMovement(t) {
  return t.until(REST).edit((g) => {
    g.expire('phase');
    g.expire('turn');
    g.next(movement.play);
  });
}

describe('shipping a token', () => {
  test('RIC-35 RIC-36 RIC-37 RIC-40 it costs one force, and its number shows nowhere', () => {
    const games = [0, 5].map((token) =>
      ship(shipments({ richese: { tanks: 18 }, guild: { hand: ['karama'] } }), token, BASIN),
    );
    const visible = (t) =>
      JSON.stringify([
        sentTo(t, 'guild'),
        sentTo(t, null),
        t.state.stack,
        t.state.table,
        t.state.attempts,
      ]);
    expect(visible(games[0])).toBe(visible(games[1]));
    for (const t of games) t.passAll();
    expect(visible(games[0])).toBe(visible(games[1]));
    const [t] = games;
    expect([
      t.spice('richese'),
      t.spice('guild'),
      t.reserves('richese'),
      t.forces('richese', BASIN, 'no-field'),
    ]).toEqual([3, 7, 2, 1]);
    expect(exhibitsOf(games[1], 'richese')).toContain('No-Field: the 5');
    shipments({ richese: {}, guild: {} }).refused('richese', {
      do: SHIP,
      to: BASIN,
      token: 3,
      count: 1,
    });
  });

  test('RIC-35 after Karama only an ordinary shipment is left', () => {
    const t = cancel(
      ship(shipments({ richese: {}, guild: { hand: ['karama'] } }), 3),
      'guild',
      SHIP,
    ).passAll();
    expect([t.spice('richese'), t.options('richese', 'do')]).toEqual([5, ['ship', 'pass']]);
  });

  test('RIC-38 RIC-39 the last token cannot be the next, and a new one reveals it', () => {
    const t = turnOf(nextMovement(ship(shipments({ richese: {}, guild: {} }), 3)), 'richese');
    expect(t.options('richese', 'token', { do: SHIP, to: TABR })).toEqual([0, 5]);
    ship(t, 5, TABR).passAll();
    expect([
      t.forces('richese', CARTHAG, 'ordinary'),
      t.forces('richese', TABR, 'no-field'),
    ]).toEqual([3, 1]);
    expect(exhibitsOf(reveal(t), 'richese', 'guild')).toContain('the 5 is face up');
    expect(shippableNumbers(nextMovement(t).look)).toEqual([0, 3]);
  });

  test('RIC-40 even the 0 can be accompanied, and goes at half price for a Guild ally', () => {
    const t = ship(
      shipments({ richese: { ally: 'guild' }, guild: {}, 'bene-gesserit': {} }),
      0,
      BASIN,
    );
    expect(t.until('bene-gesserit.escort').spice('richese')).toBe(4);
  });

  test('RIC-41 a stopped shipment uses no token and reveals none', () => {
    const t = shipments({ richese: at(TABR), guild: { hand: ['karama'] } }, numbered(3, ADVANCED));
    ship(t, 5).react('guild', 'guild.stop-shipment').passAll();
    expect([t.forces('richese', TABR, 'no-field'), shippableNumbers(t.look)]).toEqual([1, [0, 5]]);
  });
});

describe('a hidden token', () => {
  test('RIC-42 RIC-50 the 0 occupies and controls until it is revealed', () => {
    const t = shipments({ richese: at(CARTHAG), guild: {} }, numbered(0));
    expect([holdings.of(t.look, 'richese'), holdsCity(t.look, 'richese')]).toEqual([
      ['carthag'],
      true,
    ]);
    expect(holdings.of(reveal(t).look, 'richese')).toEqual([]);
    const full = shipments(
      { guild: {}, richese: at(CARTHAG), fremen: { forces: { [CARTHAG]: 1 } } },
      numbered(0),
    );
    expect(full.refused('guild', { do: 'ship', to: CARTHAG, count: 1 }).rule).toBe('SHIP-9');
  });

  test("RIC-5 Richese in Tuek's Sietch denies the Fremen their victory", () => {
    const winners = (richese) =>
      table({ seats: { fremen: {}, guild: {}, richese }, turn: 10 }, checkVictory()).result.winners;
    expect([winners({}), winners(at('tueks-sietch:5'))]).toEqual([['fremen'], ['guild']]);
  });

  test('RIC-C7 RIC-43 RIC-51 the 0 collects 2, and loses nothing to the storm', () => {
    const cell = 'red-chasm:7';
    const t = table(
      { seats: { richese: at(cell), guild: {} }, spice: { [cell]: 8 }, ...numbered(0) },
      collection.play,
    );
    expect(t.spice('richese')).toBe(7);
    t.edit((g) => g.next(devastate({ cells: [cell], cause: 'storm', rule: 'STM-14' })));
    expect([
      t.forces('richese', cell),
      t.tanks('richese'),
      logged(t, 'richese.token-revealed').length,
    ]).toEqual([0, 0, 1]);
  });

  test('RIC-51 the storm kills what an exposed token brings, and passes over a sheltered one', () => {
    const blow = (cell) =>
      table({
        seats: { richese: at(cell), guild: {} },
        storm: 9,
        phase: 'storm',
        ...numbered(3),
      }).until('phase:spice-blow');
    expect([
      blow('old-gap:10').tanks('richese'),
      blow(CARTHAG).forces('richese', CARTHAG, 'no-field'),
    ]).toEqual([3, 1]);
  });

  test('RIC-52 an explosion between others, or sharing with an ally, reveals it first', () => {
    const t = duel(
      { guild: { hand: ['lasgun', 'shield'] }, fremen: {}, richese: at(BASIN) },
      numbered(3),
    );
    t.until('battle.choose').answer('guild', { opponent: 'fremen' });
    fight(t, {
      guild: { leader: 'master-bewt', weapon: 'lasgun', defense: 'shield' },
      fremen: { leader: 'jamis' },
    });
    const sharing = shipments(
      { richese: at(BASIN, { ally: 'guild' }), guild: { forces: { [BASIN]: 1 } }, fremen: {} },
      numbered(5, ADVANCED),
    );
    expect([t.tanks('richese'), sharing.until(REST).tanks('richese')]).toEqual([3, 5]);
  });

  test('RIC-44 RIC-49 it moves hidden, is not revealed in mid-move, and what it brings has moved', () => {
    const t = shipments(
      {
        richese: { forces: { [BASIN]: { ...TOKEN, ordinary: 2 } } },
        choam: { hand: ['baliset'], forces: { 'arsunt:11': 1 } },
      },
      numbered(3),
    );
    t.answer('richese', { do: 'move', from: 'imperial-basin', to: 'arsunt:11' });
    expect(t.pending.kind).toBe('move');
    t.refused('richese', {}, 'richese.reveal');
    expect(t.passAll().forces('richese', 'arsunt', 'no-field')).toBe(1);
    expect(progress.get(reveal(t).look, 'richese').lastMoved).toEqual([
      { cell: 'arsunt:11', kind: 'ordinary', count: 5 },
    ]);
  });

  test('RIC-45 a Guild ally ships it across the planet, still hidden', () => {
    const t = shipments(
      { richese: at(TABR, { ally: 'guild' }), guild: {}, fremen: {} },
      numbered(3),
    );
    t.answer('richese', { do: 'guild.cross-ship', from: 'sietch-tabr', to: CARTHAG }).passAll();
    expect([t.forces('richese', CARTHAG, 'no-field'), t.look.read(hiddenNumber)]).toEqual([1, 3]);
  });

  test('RIC-46 RIC-47 RIC-49 revealing is free, sets nothing off, and brings what reserves there are', () => {
    const t = shipments(
      {
        richese: at(TABR, { tanks: 18 }),
        'bene-gesserit': { hand: ['karama'], forces: { [TABR]: 1 } },
      },
      numbered(5, ADVANCED),
    );
    const { prompt } = turnOf(t, 'richese').pending;
    expect([reveal(t).pending.prompt, t.forces('richese', TABR), t.spice('richese')]).toEqual([
      prompt,
      2,
      5,
    ]);
    expect(t.options('richese', 'count', { do: 'move' })).toEqual([1, 2]);
  });

  test('RIC-48 a last chance follows the last turn, and then it is too late', () => {
    const start = () =>
      shipments({ richese: at(TABR), guild: {} }, numbered(3)).until('richese.last-reveal');
    expect(start().answer('richese', { do: 'yes' }).forces('richese', TABR)).toBe(3);
    start().pass('richese').refused('richese', {}, 'richese.reveal');
  });

  test.each([
    [5, 4],
    [0, 0],
  ])('RIC-C8 RIC-53 Trip to Gamont on the %i leaves %i', (number, left) => {
    const t = table({
      seats: { richese: at(TABR), choam: { hand: ['trip-to-gamont'] } },
      ...numbered(number),
    });
    t.act('choam', 'choam.trip-to-gamont', { faction: 'richese' }).passAll();
    expect([t.forces('richese', TABR), t.hand('choam')]).toEqual([left, []]);
  });
});

describe('a token in battle', () => {
  const EIN = { leader: 'ein-calimar' };
  const BEWT = { leader: 'master-bewt' };

  test('RIC-C5 RIC-54 RIC-55 RIC-56 the dial counts what will be there', () => {
    const t = duel(
      { richese: { forces: { [BASIN]: { ...TOKEN, ordinary: 2 } }, tanks: 15 }, guild: {} },
      numbered(5),
    ).until('battle.plan');
    expect(t.options('richese', 'dial', EIN).at(-1)).toBe(5);
    expect(seal(t, { richese: { ...EIN, dial: 4 } }).forces('richese', BASIN, 'no-field')).toBe(1);
    fight(t, { guild: BEWT });
    expect([t.forces('richese', BASIN), t.tanks('richese')]).toEqual([1, 19]);
  });

  test('RIC-54 the opponent is sent the same whatever the number', () => {
    const [empty, full] = [0, 5].map((number) =>
      seal(duel({ richese: at(BASIN), guild: {} }, numbered(number)), {
        richese: { ...EIN, dial: number },
      }),
    );
    expect(sentTo(empty, 'guild')).toBe(sentTo(full, 'guild'));
  });

  test('RIC-57 the 0 alone can still win, or call a traitor', () => {
    const start = () =>
      seal(duel({ richese: at(BASIN, { traitors: ['master-bewt'] }), guild: {} }, numbered(0)), {
        richese: EIN,
        guild: BEWT,
      });
    expect([
      winner(start().until(REST)),
      callTraitor(start(), 'richese').until(REST).spice('richese'),
    ]).toEqual(['richese', 8]);
  });

  test('RIC-58 RIC-59 Atreides see neither the dial nor its spice', () => {
    const t = duel(
      { richese: at(BASIN), atreides: { hand: ['karama'] } },
      numbered(5, ADVANCED),
    ).until('atreides.prescience');
    expect(t.options('atreides', 'element', { do: 'yes' })).toEqual([
      'leader',
      'weapon',
      'defense',
    ]);
    seal(t.until('atreides.special').react('atreides', 'yes'), {
      richese: { ...EIN, dial: 4, spice: 4 },
    });
    expect(logged(t, 'atreides.plan-seen', 'atreides')[0].text).toContain(
      'Ein Calimar and a hidden dial',
    );
    expect(t.view('atreides').battle.sides[0].plan).toBeNull();
  });

  test('RIC-60 Truthtrance may ask for the number', () => {
    const answer = (value) => {
      const t = table({
        seats: { richese: at(TABR), guild: { hand: ['truthtrance'] } },
        ...numbered(3),
      });
      t.act('guild', 'truthtrance', { target: 'richese', about: 'no-field', value }).until(REST);
      return t
        .log()
        .map(({ text }) => text)
        .join();
    };
    expect(answer(3)).toMatch(/answered yes/i);
    expect(answer(5)).toMatch(/answered no/i);
  });
});

describe("an ally's shipment", () => {
  const allied = (ally, place = {}, others = {}, more = {}) =>
    shipments(
      { [ally]: { ally: 'richese', ...place }, richese: {}, harkonnen: {}, ...others },
      more,
    );
  const lend = (t, token, terms = {}) =>
    t.until('richese.lend').answer('richese', { do: 'yes', token, ...terms });

  test('RIC-61 RIC-63 RIC-64 RIC-74 the ally lands that many for the price of one, which they may share', () => {
    const t = lend(allied('emperor', {}, { guild: {} }, ADVANCED), 5, {
      where: 'one',
      territory: 'imperial-basin',
    });
    turnOf(t, 'emperor')
      .act('richese', 'pledge', { amount: 1 })
      .refused('emperor', { do: LENT, to: CARTHAG });
    t.answer('emperor', { do: LENT, to: BASIN, allyShare: 1 })
      .answer('emperor', { elite: 2, count: 3 })
      .passAll();
    expect([t.forces('emperor', BASIN), t.forces('emperor', BASIN, 'elite')]).toEqual([5, 2]);
    expect([t.spice('emperor'), t.spice('richese'), t.spice('guild')]).toEqual([9, 4, 7]);
    expect(turnOf(t, 'richese').options('richese', 'do')).toContain(SHIP);
  });

  test('RIC-61 after Karama nothing is paid or shown', () => {
    const t = lend(allied('emperor', {}, { harkonnen: { hand: ['karama'] } }), 5).answer(
      'emperor',
      { do: LENT, to: BASIN },
    );
    cancel(t, 'harkonnen', LENT).passAll();
    expect([
      t.spice('emperor'),
      t.options('emperor', 'do'),
      logged(t, 'richese.token-lent'),
    ]).toEqual([10, ['ship', 'pass'], []]);
  });

  test("RIC-C6 RIC-62 it reveals Richese's own token, and counts as the last one shipped", () => {
    const t = allied('emperor', {}, { richese: at(TABR) }, numbered(3));
    t.refused('richese', { do: 'yes', token: 3 });
    lend(t, 5).answer('emperor', { do: LENT, to: BASIN }).passAll();
    expect([t.forces('richese', TABR, 'ordinary'), shippableNumbers(t.look)]).toEqual([3, [0, 3]]);
  });

  test('RIC-65 for the Guild the price is 1, to the bank', () => {
    const t = lend(allied('guild'), 3).act('richese', 'pledge', { amount: 1 });
    t.answer('guild', { do: LENT, to: BASIN, allyShare: 1 }).passAll();
    expect([t.spice('guild'), t.spice('richese'), t.forces('guild', BASIN)]).toEqual([5, 4, 3]);
  });

  test('RIC-66 the Fremen are offered none', () => {
    const t = allied('fremen');
    expect(t.pending.kind).toBe('movement.turn');
    t.refused('richese', { token: 3 }, 'richese.offer-token');
  });

  test('RIC-72 the 0 is paid for and can be accompanied, but intrudes on nobody', () => {
    const t = lend(
      allied('emperor', {}, { 'bene-gesserit': { forces: { [CARTHAG]: 2 } } }, ADVANCED),
      0,
    );
    turnOf(t, 'emperor').answer('emperor', { do: LENT, to: CARTHAG }).passAll();
    expect([t.spice('emperor'), t.forces('emperor', CARTHAG), t.pending.kind]).toEqual([
      9,
      0,
      'bene-gesserit.escort',
    ]);
  });
});
