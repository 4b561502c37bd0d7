// A person, the Harkonnen, with a bot for an ally. Everyone else is a person who passes.
import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../engine';
import { setBot } from '../../worker/room/lobby/seats';
import { seatsAt } from './support';

const LEVELS = BOT_LEVELS.map(({ id }) => id);
const ME = 'harkonnen';

function allied(
  level,
  own = {},
  { bot = 'emperor', rival = {}, me = {}, guild = { spice: 0, tanks: 20 }, ...position } = {},
) {
  const seats = {
    [ME]: { forces: { 'carthag:11': 10 }, ally: bot, ...me },
    atreides: { forces: { 'arrakeen:10': 3 }, ...rival },
    [bot]: { spice: 12, forces: { 'tueks-sietch:5': 6 }, ...own },
    guild,
  };
  const people = [ME, 'atreides', 'guild'];
  const table = seatsAt({ phase: 'movement', seats, ...position } as never, { people } as never);
  table.update((room) => setBot(room, table.player(bot), level));
  return table;
}

const answers = (table) => table.room.record.requests.map(({ answer }) => answer);
const said = (table) => table.archive.journal.flatMap(({ chat }) => chat).filter(({ bot }) => bot);

function ask(table, request) {
  table.do(ME, { type: 'chat', text: '', to: 'ally', request });
  return answers(table).at(-1);
}

/** People pass until `done`, which by default is the end of the phase. */
function playOn(table, done = () => table.room.game.table.phase !== 'movement') {
  while (!done()) {
    const person = table.decision.awaited.find((faction) => !table.player(faction).bot);
    if (person && !table.decision.window) table.answer(person, { do: 'pass' });
    else expect(table.ring()).toBe(true);
  }
  expect(table.room.record.botFaults).toBe(0);
}

function forces(table, territory, faction = 'emperor') {
  return Object.entries(table.table(ME).view.forces)
    .flatMap(([cell, stacks]) => (cell.startsWith(territory) ? (stacks as never[]) : []))
    .filter((stack) => stack.faction === faction)
    .reduce((total, { count }) => total + count, 0);
}

const pledged = (table) => table.table(ME).view.pledge.received;
const move = (seat, from, to, count = null) => ({ kind: 'move', seat, from, to, forces: count });
const YES = { agree: true };
const no = (reason) => ({ agree: false, reason: expect.stringMatching(reason) });

/** Only the Emperor's forces in Tuek's Sietch keep the Atreides from winning. */
const BRINK = {
  rival: { forces: { 'arrakeen:10': 8, 'sietch-tabr:14': 8, 'tueks-sietch:5': 2 } },
};

describe.each(LEVELS)('%s', (level) => {
  test('attacks when asked, with a force that can fight', () => {
    const table = allied(level);
    expect(ask(table, { kind: 'attack', territory: 'arrakeen' })).toEqual({
      agree: true,
      reason: expect.stringMatching(/^I mean to ship \d+ forces to Arrakeen/),
    });
    playOn(table);
    expect(forces(table, 'arrakeen')).toBeGreaterThanOrEqual(2);
  });

  test('says why it cannot attack', () => {
    const poor = allied(level, { spice: 1 }, { rival: { forces: { 'arrakeen:10': 12 } } });
    expect(ask(poor, { kind: 'attack', territory: 'arrakeen' })).toEqual(no('enough forces'));
    expect(ask(poor, { kind: 'attack', territory: 'carthag' })).toEqual(no('You are there'));
    const stormy = allied(level, {}, { storm: 14 });
    expect(ask(stormy, { kind: 'attack', territory: 'sietch-tabr' })).toEqual(no('storm'));
  });

  test('holds a place that it would have left, and leaves spice that it would have taken', () => {
    const own = { spice: 0, forces: { 'pasty-mesa:7': 6 } };
    const position = {
      spice: { 'red-chasm:7': 8 },
      storm: 12,
      me: { forces: { 'tueks-sietch:5': 4 } },
    };
    const [free, holding, leaving] = [1, 2, 3].map(() => allied(level, own, position));
    expect(ask(holding, { kind: 'hold', territory: 'pasty-mesa' })).toMatchObject(YES);
    expect(ask(leaving, { kind: 'leave', territory: 'red-chasm' })).toMatchObject(YES);
    for (const table of [free, holding, leaving]) playOn(table);
    expect(forces(free, 'red-chasm')).toBeGreaterThan(0);
    expect(forces(holding, 'pasty-mesa')).toBeGreaterThanOrEqual(6);
    expect(forces(leaving, 'red-chasm')).toBe(0);
  });

  test('makes a shipment and a move as drawn, but promises no second shipment', () => {
    const table = allied(level);
    const ship = (to) => move('emperor', null, to, 3);
    expect(ask(table, ship('habbanya-sietch:17'))).toMatchObject(YES);
    expect(ask(table, move('emperor', 'tueks-sietch:5', 'pasty-mesa:5', 2))).toMatchObject(YES);
    expect(ask(table, ship('sietch-tabr:14'))).toEqual(no('what I have promised'));
    expect(ask(table, move('emperor', 'basin:9', 'old-gap:9'))).toEqual(no('no forces in Basin'));
    playOn(table);
    expect([forces(table, 'habbanya-sietch'), forces(table, 'pasty-mesa')]).toEqual([3, 2]);
  });

  test("keeps out of the way of its ally's own move", () => {
    const table = allied(level);
    for (const to of ['sietch-tabr:14', 'habbanya-sietch:17'])
      expect(ask(table, move(ME, null, to))).toMatchObject(YES);
    playOn(table);
    expect(forces(table, 'sietch-tabr') + forces(table, 'habbanya-sietch')).toBe(0);
  });

  test('agrees to nothing that hands a rival the game', () => {
    const handing = no('hand Atreides the game');
    const table = allied(level, { spice: 0 }, BRINK);
    expect(ask(table, move('emperor', 'tueks-sietch:5', 'pasty-mesa:5', 6))).toEqual(handing);
    expect(ask(table, { kind: 'leave', territory: 'tueks-sietch' })).toEqual(handing);

    const rival = { forces: { 'arrakeen:10': 8, 'sietch-tabr:14': 8, 'habbanya-sietch:17': 1 } };
    const needed = allied(level, {}, { rival, me: { spice: 0 } });
    needed.answer(ME, { do: 'pass' });
    expect(ask(needed, move('emperor', null, 'polar-sink'))).toEqual(handing);

    const me = { forces: { 'tueks-sietch:5': 6 } };
    const mine = allied(level, { forces: {} }, { ...BRINK, me });
    expect(ask(mine, move(ME, 'tueks-sietch:5', 'pasty-mesa:5', 6))).toEqual(handing);
  });

  test('takes back a yes that has become impossible, before its own turn', () => {
    const table = allied(level);
    expect(ask(table, { kind: 'attack', territory: 'sietch-tabr' })).toMatchObject(YES);
    table.answer(ME, { do: 'ship', to: 'sietch-tabr:14', count: 1, allyShare: 0 });
    playOn(table, () => table.decision.awaited[0] === 'atreides' && !table.decision.window);
    expect(answers(table)).toEqual([no('take back my yes. You are there')]);
    expect(said(table).at(-1).response.agree).toBe(false);
  });

  test('lends up to half its spice in a turn, however often it is asked', () => {
    const table = allied(level, { spice: 10 }, { me: { spice: 0 } });
    expect(ask(table, { kind: 'lend', amount: 6 })).toEqual(no('only 5'));
    expect(ask(table, { kind: 'lend', amount: 5 })).toMatchObject(YES);
    expect(pledged(table)).toBe(5);
    table.answer(ME, { do: 'ship', to: 'sietch-tabr:14', count: 5, allyShare: 5 });
    playOn(table, () => table.decision.kind === 'movement.turn');
    for (const { id } of table.room.record.requests)
      table.do(ME, { type: 'withdraw-request', request: id });
    expect(ask(table, { kind: 'lend', amount: 1 })).toEqual(no('none to spare'));
    expect(table.spice('emperor')).toBe(5);
    expect(ask(allied(level, { spice: 4 }), { kind: 'lend', amount: 1 })).toEqual(no('none'));
  });

  test('pledges a loan when its phase comes, and does not bid it away', () => {
    const position = { bot: 'fremen', phase: 'charity', deck: ['crysknife'], me: { spice: 0 } };
    const table = allied(level, { spice: 8, forces: {} }, position);
    expect(ask(table, { kind: 'lend', amount: 4 })).toMatchObject(YES);
    playOn(table, () => table.decision.kind === 'bidding.bid');
    expect(pledged(table)).toBeGreaterThanOrEqual(4);
    const isBidding = () => table.room.game.table.phase === 'bidding';
    playOn(table, () => table.decision.awaited[0] === 'atreides' && !table.decision.window);
    table.answer('atreides', { do: 'bid', amount: 4 });
    playOn(table, () => !isBidding() || (expect(pledged(table)).toBeGreaterThanOrEqual(4), false));
  });

  test('does not spend on revivals what it has agreed to lend', () => {
    const spiceLeft = (lends) => {
      const dead = ['stilgar', 'chani', 'otheym', 'shadout-mapes', 'jamis'];
      const position = { bot: 'fremen', phase: 'revival', me: { spice: 0 } };
      const table = allied(level, { spice: 10, tanks: 14, dead }, position);
      if (lends) expect(ask(table, { kind: 'lend', amount: 5 })).toMatchObject(YES);
      playOn(table, () => table.room.game.table.phase !== 'revival');
      expect(table.room.wholeLog().map(({ text }) => text)).toContain('Fremen revived 3 forces.');
      return table.spice('fremen');
    };
    expect(spiceLeft(false)).toBeLessThan(5);
    expect(spiceLeft(true)).toBeGreaterThanOrEqual(5);
  });

  test('says once in a turn what it means to do, and to its ally alone', () => {
    const table = allied(level);
    playOn(table, () => table.decision.awaited[0] === 'emperor');
    expect(said(table)).toMatchObject([
      { to: table.player(ME).id, text: expect.stringContaining('I mean to'), arrow: {} },
    ]);
  });
});

test('the Fremen arrive nearby, and march on to the place that was asked for', () => {
  const position = { bot: 'fremen', rival: { forces: { 'habbanya-sietch:17': 2 } } };
  const table = allied('hard', { forces: {} }, position);
  expect(ask(table, { kind: 'hold', territory: 'cielago-west' })).toMatchObject(YES);
  playOn(table);
  expect(forces(table, 'cielago-west', 'fremen')).toBeGreaterThan(0);
});

test('after its turn a bot agrees only to what is so already', () => {
  const table = allied('easy', { spice: 0 }, { guild: {} } as never);
  playOn(table, () => table.decision.awaited[0] === 'guild' && !table.decision.window);
  expect(ask(table, { kind: 'hold', territory: 'tueks-sietch' })).toMatchObject(YES);
  expect(ask(table, { kind: 'attack', territory: 'arrakeen' })).toEqual(no('already moved'));
  expect(ask(table, { kind: 'lend', amount: 1 })).toEqual(no('nothing left'));
});

test.each(['easy', 'hard'])('a stand-in (%s) promises, tells and gives nothing', (level) => {
  const seats = {
    [ME]: { spice: 0, tanks: 8, ally: 'emperor' },
    emperor: { spice: 40, tanks: 1 },
    guild: {},
  };
  const table = seatsAt({ phase: 'revival', seats } as never);
  table.update((room) => setBot(room, table.player('emperor'), level));
  for (const request of [
    { kind: 'lend', amount: 1 },
    { kind: 'attack', territory: 'arrakeen' },
  ])
    expect(ask(table, request)).toEqual(no('only mind this seat'));
  playOn(table, () => table.room.game.table.phase === 'movement');
  expect(table.table(ME).view.seats.map(({ tanks }) => JSON.stringify(tanks))[1]).not.toMatch(
    /[1-9]/,
  );
  playOn(table);
  const inputs = table.archive.journal.flatMap(({ moves }) => moves).map(({ input }) => input);
  expect(JSON.stringify(inputs)).not.toMatch(/pledge|gift|revive-ally/);
  expect(table.spice(ME)).toBe(0);
  expect(said(table)).toHaveLength(2);
});
