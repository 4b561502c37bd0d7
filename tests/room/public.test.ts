import { expect, test } from 'vitest';
import { FakeTable } from '../../tools/pace/fake-table';
import { contestOf } from '../../worker/players/ratings';
import { playerRowsOf } from '../../worker/players/room-rows';
import { join, open } from '../../worker/room/lobby/lobby';
import { takeVacantSeat } from '../../worker/room/lobby/vacant';
import { forgetHolder } from '../../worker/room/public/forget';
import { renameHolder } from '../../worker/room/public/holders';
import { listingOf } from '../../worker/room/public/listing';
import { signUp, withdraw } from '../../worker/room/public/schedule';
import { openRematch } from '../../worker/room/rematch/rematch';
import { HOUR, seatsAt } from './support';

const MINUTE = 60_000;
const PUSH = { endpoint: 'https://fcm.googleapis.com/x', keys: { p256dh: '', auth: '' } };

/** Ann and Bo, who are both here. */
function lobby(settings, more = {}) {
  const table = new FakeTable();
  table.connected.add(1).add(2);
  table.update((room) => {
    open(room, { name: 'Ann', settings, ...more }, 'ann');
    join(room, 'Bo', 'bo').ready = true;
  });
  return table;
}

function started(settings) {
  const table = lobby({ pace: 'slow', ...settings });
  table.send(1, { type: 'start' });
  return table;
}

const outcomes = ({ room }) => playerRowsOf(room).stints.map(({ outcome }) => outcome);
const names = (players) => players.map(({ name }) => name);

function runTo(table, time) {
  while ((table.room.record.dueAt ?? Infinity) <= time) table.ring();
  table.now = time;
}

test('a rated table takes no bot and gives no hint, even to the last person at it', () => {
  const table = lobby({ hints: true });
  table.send(1, { type: 'add-bot', level: 'easy' });
  expect(table.send(1, { type: 'settings', settings: { rated: true } }).text).toMatch(
    /only people/,
  );
  table.send(1, { type: 'remove', player: 3 });
  table.send(1, { type: 'settings', settings: { rated: true } });
  expect(table.room.record.settings).toMatchObject({ rated: true, hints: false });
  expect(table.room.player(2).ready).toBe(false);
  expect(table.send(1, { type: 'add-bot', level: 'easy' }).text).toMatch(/only people/);
  table.send(2, { type: 'seat', ready: true });
  table.send(1, { type: 'start' });
  for (const settings of [{ hints: true }, { rated: false }]) {
    expect(table.send(1, { type: 'settings', settings }).code).toBe('not-now');
  }
  table.send(2, { type: 'remove', player: 2 });
  while (!table.room.decision.awaited.includes(table.room.player(1).faction)) table.ring();
  expect(table.send(1, { type: 'hint' }).code).toBe('not-now');
});

test.each([
  { rated: true, by: 2, after: 'left' },
  { rated: true, by: 1, after: 'playing' },
  { rated: false, by: 2, after: 'playing' },
])(
  'rated: $rated. A seat that player $by gave to a bot is $after once it is back',
  ({ rated, by, after }) => {
    const table = started({ rated });
    table.connected.delete(2);
    table.update(() => null);
    table.now += 13 * HOUR;
    table.send(by, { type: 'bot', player: 2, level: 'easy' });
    expect(outcomes(table)).toEqual(['playing', 'left']);
    table.send(2, { type: 'bot', player: 2, level: null });
    expect(outcomes(table)).toEqual(['playing', after]);
  },
);

test('allies are rated as one side, and whoever left as the last', () => {
  const seats = { guild: { ally: 'emperor' }, emperor: {}, atreides: {}, harkonnen: {} };
  const position = { seats, turn: 10, phase: 'movement' };
  const table = seatsAt(position, { settings: { pace: 'slow' } });
  table.update(({ record }) => (record.settings.rated = true));
  table.do('harkonnen', { type: 'remove', player: table.player('harkonnen').id });
  while (table.decision) {
    const asked = table.decision.awaited.find((seat) => seat !== 'harkonnen');
    if (asked && table.room.choices(asked).canPass) table.answer(asked, { do: 'pass' });
    else expect(table.ring()).toBeTruthy();
  }
  expect(contestOf(table.room).sides).toEqual([
    { rank: 1, members: ['guild', 'emperor'] },
    { rank: 2, members: ['atreides'] },
    { rank: 2, members: [null] },
    { rank: 3, members: ['harkonnen'] },
  ]);
});

test('a game alone counts against its weakest bot, unless a bot has played for the person', () => {
  const table = new FakeTable();
  table.update((room) => open(room, { name: 'Ann', bots: ['hard', 'hard'], start: true }, 'ann'));
  const against = () => playerRowsOf(table.room).stints.map((stint) => stint.against);
  expect(against()).toEqual(['hard']);
  for (const level of ['easy', 'hard']) table.send(1, { type: 'bot', player: 2, level });
  expect(against()).toEqual(['easy']);
  for (const level of ['hard', null]) table.send(1, { type: 'bot', player: 1, level });
  expect(against()).toEqual([null]);
});

test('a deleted player’s name leaves the bot that took it to the rematch', () => {
  const table = started({});
  table.send(2, { type: 'remove', player: 2 });
  const rematch = new FakeTable();
  rematch.update((room) => openRematch(room, table.room.record, 1));
  rematch.update((room) => forgetHolder(room, 'bo'));
  expect(names(rematch.room.record.players)).toEqual(['Ann', 'Nameless']);
  expect(rematch.room.record.aliases).toEqual([]);
});

test('a deleted player’s earlier name stays with whoever has it now', () => {
  const table = lobby({});
  table.update((room) => renameHolder(room, 'bo', 'Di'));
  table.send(2, { type: 'seat', name: 'Cy' });
  table.send(1, { type: 'seat', name: 'Bo' });
  const scrub = table.update((room) => forgetHolder(room, 'bo'));
  const lines = [{ type: 'room.bot', text: 'Bo, Cy, Di' }];
  expect(scrub({ lines, chat: [], incidents: [] }).lines[0].text).toBe('Bo, Nameless, Nameless');
});

test('a lesson is in nobody’s record', () => {
  const table = new FakeTable();
  table.update((room) => open(room, { name: 'Ann', lesson: true }, 'ann'));
  expect(outcomes(table)).toEqual([]);
});

test('a seat is offered to strangers only once everybody has agreed', () => {
  const table = lobby({ pace: 'slow', listed: true });
  table.send(1, { type: 'add-bot', level: 'easy' });
  expect(listingOf(table.room).shown).toMatchObject({ kind: 'open', free: 3 });
  table.send(1, { type: 'start' });
  const propose = (player) =>
    table.send(1, { type: 'propose', motion: { kind: 'vacancy', player } });
  expect(propose(2).code).toBe('not-now');
  propose(3);
  expect(listingOf(table.room).shown.kind).toBe('watch');
  table.send(2, { type: 'vote', vote: table.room.record.votes[0].id, agree: true });
  expect(listingOf(table.room).shown).toMatchObject({ kind: 'vacant', free: 1 });
  table.update((room) => takeVacantSeat(room, { name: 'Cy', tokenHash: 'cy', network: null }));
  expect(playerRowsOf(table.room).stints.at(-1)).toMatchObject({ holder: 'cy', substitute: true });
  expect(table.room.wholeLog().filter(({ text }) => text.includes('Cy'))).toMatchObject([
    { text: expect.stringContaining('has taken the seat') },
  ]);
  table.send(1, { type: 'door', watchable: false });
  expect(listingOf(table.room)).toBeNull();
});

test('a live table leaves the list ten minutes after its people, unless it is set for later', () => {
  for (const [startsAt, until] of [
    [null, 10 * MINUTE],
    [5 * HOUR, 6 * HOUR],
  ]) {
    const table = lobby({ listed: true, startsAt });
    table.connected.clear();
    table.update(() => null);
    expect(listingOf(table.room).until).toBe(until);
  }
});

test('a free seat goes to the first who still waits, and the list ends with the start', () => {
  const table = lobby({ seats: 2, startsAt: HOUR });
  const { record } = table.room;
  for (const name of ['Cy', 'Di', 'Di', 'Ed']) {
    table.update((room) => signUp(room, { name, push: PUSH }, name, name));
  }
  table.update((room) => withdraw(room, 'Cy'));
  table.send(2, { type: 'remove', player: 2 });
  expect([names(record.players), names(record.waiting)]).toEqual([['Ann', 'Di'], ['Ed']]);
  expect(record.letters).toMatchObject([
    { player: 4, notice: { body: 'A seat came free, and it is yours.' } },
  ]);

  table.send(4, { type: 'seat', ready: true });
  expect(table.send(1, { type: 'start' }).text).toMatch(/not everyone is here: Di/);
  runTo(table, HOUR);
  table.send(1, { type: 'start' });
  expect(table.room.record).toMatchObject({ status: 'playing', waiting: [] });
});

test('a table that is weeks off keeps its host, is never idle, and reminds once', () => {
  const startsAt = 20 * 24 * HOUR;
  const table = lobby({ startsAt });
  table.send(2, { type: 'push', subscription: PUSH });
  table.connected.delete(1);
  table.update(() => null);
  runTo(table, startsAt - 31 * MINUTE);
  const { record } = table.room;
  expect(record).toMatchObject({ host: 1, letters: [] });
  expect(table.now - record.activeAt).toBeLessThan(13 * HOUR);
  runTo(table, startsAt);
  expect(record.letters.map(({ notice }) => notice.body)).toEqual([
    'The game starts in 30 minutes.',
  ]);
  for (const at of [startsAt - 1, startsAt + 61 * 24 * HOUR]) {
    expect(table.send(1, { type: 'settings', settings: { startsAt: at } }).type).toBe('error');
  }
});
