import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { allDefinitions } from '../../engine/kernel/step';
import { dealViews } from '../../engine/core/display';
import worker from '../../worker';
import { compact } from '../../worker/db/compact';
import { readCopy, writeCopy } from '../../worker/db/copy';
import { Store } from '../../worker/durable/store';
import {
  admin,
  auction,
  bid,
  call,
  Client,
  headOf,
  later,
  operate,
  restart,
  rowOf,
  stubOf,
  until,
  withVars,
} from './support';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const sweep = (vars = {}) => worker.scheduled({}, { ...env, ...vars });
const alarmOf = (code) => runInDurableObject(stubOf(code), (_, { storage }) => storage.getAlarm());
const roomsDatabase = (code) => runInDurableObject(stubOf(code), (room) => room.env.DB);

const run = (query, ...values) =>
  env.DB.prepare(query)
    .bind(...values)
    .run();
const rowsIn = (table, code) =>
  env.DB.prepare(`select count(*) as n from ${table} where room = ?`).bind(code).first('n');

async function caughtUp(code) {
  await until(async () => {
    await later(code, 6 * MINUTE);
    expect(await rowOf(code)).toMatchObject(await headOf(code));
  });
}

async function loseStorage(code) {
  await runInDurableObject(stubOf(code), (_, { storage }) => storage.deleteAll());
  await restart(code);
}

async function leave({ code, ...seats }) {
  for (const seat of Object.values(seats)) seat.close();
  await until(async () => {
    const { players } = await call('GET', `rooms/${code}`);
    expect(players.some(({ connected }) => connected)).toBe(false);
  });
}

describe('the copy in D1', () => {
  const timeOuts = [];

  test.each([
    ['fails', () => Promise.reject(new Error('D1_ERROR: down'))],
    ['hangs', () => new Promise((_, reject) => timeOuts.push(reject))],
  ])('while D1 %s for minutes, play goes on, and then the copy catches up', async (_, batch) => {
    const { code, fremen, guild, emperor } = await auction();
    const broken = vi.spyOn(await roomsDatabase(code), 'batch').mockImplementation(batch);
    for (const [index, seat] of [fremen, guild, emperor].entries()) {
      await seat.answer(bid(index + 1));
      await later(code, 2 * MINUTE);
    }
    expect(broken).toHaveBeenCalled();
    expect((await rowOf(code)).moves).toBe(0);
    broken.mockRestore();
    await caughtUp(code);
    const { entries } = await readCopy(env.DB, code);
    expect(entries.flatMap(({ moves }) => moves.map(({ n }) => n))).toEqual([1, 2, 3]);
    await runInDurableObject(stubOf(code), () => {
      for (const timeOut of timeOuts.splice(0)) timeOut(new Error('D1_ERROR: timed out'));
    });
  });

  test('an idle room sets no alarm', async () => {
    const { code } = await auction();
    await caughtUp(code);
    await later(code, 6 * MINUTE);
    expect(await alarmOf(code)).toBeNull();
  });

  test('a late write replaces nothing newer', async () => {
    const { code } = await auction();
    await caughtUp(code);
    const before = await rowOf(code);
    const room = { ...before, revision: 1, status: 'over', createdAt: 0, activeAt: 0, dueAt: null };
    const seats = [
      { room: code, player: 9, name: 'Old', search: 'old', faction: null, bot: null, person: true },
    ];
    const roster = {
      seats,
      results: [],
      players: { stints: [], listing: null, contest: null },
      verdicts: [],
    };
    await writeCopy(env.DB, { room, roster, entries: [], saves: [] });
    expect(await rowOf(code)).toEqual(before);
    expect((await admin('GET', `rooms?search=${code}`)).rooms[0].players).toEqual([
      'fremen',
      'guild',
      'emperor',
    ]);
    expect((await readCopy(env.DB, code)).saves[0].state).not.toBeNull();
  });

  test('a room whose storage is gone is restored, and says that it was set back', async () => {
    const { code, fremen, guild } = await auction();
    await fremen.answer(bid(1));
    await caughtUp(code);
    await guild.answer(bid(2));
    await loseStorage(code);
    const back = await guild.reconnect();
    expect(back.view.auction.high).toEqual({ faction: 'fremen', amount: 1 });
    expect(back.log.at(-1).text).toMatch(/restored from its last save/);
    expect(back.log.filter(({ type }) => type === 'bid.made')).toHaveLength(1);
    await back.answer(bid(3));
    await caughtUp(code);
  });

  test('a database that was set back is sent all that it lacks', async () => {
    const { code, fremen, guild } = await auction();
    await caughtUp(code);
    const { revision } = await rowOf(code);
    await fremen.answer(bid(1));
    await caughtUp(code);
    await run('delete from journal where room = ? and first > ?', code, revision);
    await run('update rooms set revision = ? where code = ?', revision, code);
    await guild.answer(bid(2));
    await caughtUp(code);
    const { entries } = await readCopy(env.DB, code);
    expect(entries.flatMap(({ moves }) => moves.map(({ n }) => n))).toEqual([1, 2]);
  });

  test('a full database says so, while games go on and the operator can make room', async () => {
    const { code, fremen } = await auction();
    const spare = await auction();
    const prepare = env.DB.prepare.bind(env.DB);
    vi.spyOn(env.DB, 'prepare').mockImplementation((query) => {
      if (query.startsWith('insert')) throw new Error('D1_ERROR: Exceeded maximum DB size');
      return prepare(query);
    });
    const { error } = await call('POST', 'rooms', { name: 'Ann' });
    expect(error).toEqual({ code: 'quota', text: expect.stringMatching(/database is full/) });
    await fremen.answer(bid(1));
    await later(code, MINUTE);
    expect((await rowOf(code)).moves).toBe(0);
    expect((await admin('DELETE', `rooms/${spare.code}`)).status).toBe(200);
    expect(await rowOf(spare.code)).toBeNull();
    vi.restoreAllMocks();
    await caughtUp(code);
  });

  test('an impossible save is not restored', async () => {
    const { code } = await auction();
    await caughtUp(code);
    await loseStorage(code);
    const damage = `update rooms set state = replace(state, '"snooper"', '"karama"') where code = ?`;
    await env.DB.prepare(damage).bind(code).run();
    expect((await call('GET', `rooms/${code}`)).error.text).toMatch(/impossible/);
    expect((await admin('DELETE', `rooms/${code}`)).status).toBe(200);
  });
});

describe('the room itself', () => {
  test('an exhausted quota is explained, and the input can be sent again', async () => {
    const { fremen } = await auction();
    vi.spyOn(Store.prototype, 'commit').mockImplementationOnce(() => {
      throw new Error('Exceeded allowed rows written in Durable Objects free tier.');
    });
    expect(await fremen.try(fremen.input(bid(1)))).toMatchObject({ code: 'quota' });
    await fremen.answer(bid(1));
    expect(fremen.view.seq).toBe(1);
  });

  test('work that is due at once gets an alarm later than any that may be running', async () => {
    const { code } = await auction();
    const ahead = await runInDurableObject(stubOf(code), ({ live: { keeper } }, { storage }) => {
      const now = Date.now();
      const clock = vi.spyOn(Date, 'now').mockReturnValue(now);
      const setAlarm = vi.spyOn(storage, 'setAlarm');
      keeper.doubtAlarm();
      keeper.change(({ record }) => (record.dueAt = now));
      clock.mockRestore();
      return setAlarm.mock.lastCall[0] - now;
    });
    expect(ahead).toBe(1);
  });

  test('an alarm that storage refuses is set again, with no further command', async () => {
    const { code } = await auction();
    await runInDurableObject(stubOf(code), async ({ live: { keeper } }, { storage }) => {
      await storage.deleteAlarm();
      vi.spyOn(storage, 'setAlarm').mockRejectedValueOnce(new Error('Exceeded allowed rows'));
      vi.spyOn(scheduler, 'wait').mockResolvedValueOnce();
      keeper.doubtAlarm();
      keeper.change(({ record }) => (record.dueAt = Date.now() + 5000));
      await until(async () => expect(await storage.getAlarm()).not.toBeNull());
    });
  });

  test('an alarm that throws is set again, and the move is made once', async () => {
    const { code, guild } = await auction({}, ['guild']);
    await guild.do({ type: 'pause', paused: true });
    await caughtUp(code);
    await guild.do({ type: 'pause', paused: false });
    vi.spyOn(Store.prototype, 'commit').mockImplementationOnce(() => {
      throw new Error('planted');
    });
    await later(code, 1000);
    await guild.sync();
    expect(guild.table.myMove).toBe(false);
    await later(code, MINUTE);
    await later(code, MINUTE);
    await guild.sync();
    expect(guild.table.myMove).toBe(true);
    expect(guild.log.filter(({ type }) => type.startsWith('bid.'))).toHaveLength(1);
  });

  test.each([
    ['a connection', (code) => Client.connect(code)],
    ['the cron trigger', () => sweep()],
  ])('a lost alarm shows as stuck, and %s sets it again', async (_, rescue) => {
    const { code, fremen } = await auction({ clockSeconds: 3600 });
    await caughtUp(code);
    await runInDurableObject(stubOf(code), (_room, { storage }) => storage.deleteAlarm());
    vi.setSystemTime(Date.now() + 70 * MINUTE);
    const { rooms } = await admin('GET', `rooms?status=stuck&search=${code}`);
    expect(rooms).toMatchObject([{ stuck: 'A bot or timer is overdue' }]);
    await rescue(code);
    await later(code, 0);
    await until(() => expect(fremen.view.auction.passed).toEqual(['fremen']));
  });

  test('a view that throws shows as stuck, until it is mended', async () => {
    const { code, fremen, guild } = await auction();
    const listed = async () => (await admin('GET', `rooms?status=stuck&search=${code}`)).rooms;
    const planted = vi.spyOn(dealViews, 'of').mockImplementation(() => {
      throw new Error('planted');
    });
    await fremen.answer(bid(1));
    await caughtUp(code);
    expect(guild.messages.at(-1)).toMatchObject({ type: 'error', code: 'fault' });
    expect(await listed()).toMatchObject([{ stuck: "A seat's view fails at bidding.bid" }]);

    planted.mockRestore();
    expect((await guild.reconnect()).table.myMove).toBe(true);
    await caughtUp(code);
    expect(await listed()).toEqual([]);
  });

  test('a step that always throws is found by its code, and the game resumes once it is mended', async () => {
    const printed = vi.spyOn(console, 'log');
    const { code, fremen } = await auction();
    const planted = vi
      .spyOn(allDefinitions().get('bidding.bid'), 'resolve')
      .mockImplementation(() => {
        throw new Error('planted, quoting a secret');
      });
    const { state } = await headOf(code);
    expect((await fremen.try(fremen.input(bid(1)))).code).toBe('fault');
    await fremen.do({ type: 'bot', player: fremen.room.me, level: 'easy' });
    for (let tries = 0; tries < 3; tries++) await later(code, MINUTE);
    expect((await headOf(code)).state).toBe(state);
    await caughtUp(code);

    const { rooms } = await admin('GET', `rooms?status=stuck&search=${code.toLowerCase()}`);
    expect(rooms).toMatchObject([{ code, stuck: 'Engine error at bidding.bid' }]);
    const shown = await admin('GET', `rooms/${code}`);
    expect(shown.incidents[0]).toMatchObject({ kind: 'fault' });
    expect(JSON.stringify([shown, printed.mock.calls, fremen.messages])).not.toContain('a secret');
    expect((await admin('POST', `rooms/${code}/secrets`)).fault.detail).toContain('planted');

    planted.mockRestore();
    await operate(code, { type: 'resume' });
    await later(code, 1000);
    await until(() => expect(fremen.view.decision.asked).toEqual(['guild']));
    expect((await admin('GET', `rooms/${code}`)).stuck).toBeNull();
  });
});

describe('retention', () => {
  test('an abandoned lobby is deleted after a week, and a younger one is kept', async () => {
    const old = await call('POST', 'rooms', { name: 'Ann' });
    await caughtUp(old.code);
    vi.setSystemTime(Date.now() + 6 * DAY);
    const young = await call('POST', 'rooms', { name: 'Bo' });
    await caughtUp(young.code);
    vi.setSystemTime(Date.now() + 2 * DAY);
    await sweep();
    expect(await rowOf(old.code)).toBeNull();
    expect((await call('GET', `rooms/${old.code}`)).error.code).toBe('not-found');
    expect((await call('GET', `rooms/${young.code}`)).code).toBe(young.code);
  });

  test('a game idle for a month is archived, and reopens where it was', async () => {
    const game = await auction();
    const { code, fremen } = game;
    await fremen.answer(bid(2));
    await leave(game);
    await caughtUp(code);
    vi.setSystemTime(Date.now() + 31 * DAY);
    await until(async () => {
      await sweep();
      expect((await rowOf(code)).archived).toBe(1);
    });
    const { games } = await call('POST', 'my-games', {
      seats: [{ code, token: game.guild.token }],
    });
    expect(games).toMatchObject([{ myMove: true }]);
    await until(async () => {
      await sweep();
      expect(await rowOf(code)).toMatchObject({ archived: 1, packed: 1 });
    });
    expect([await rowsIn('journal', code), await rowsIn('packs', code)]).toEqual([0, 1]);
    await expect(headOf(code)).rejects.toThrow(/no such table/);
    const back = await Client.connect(code, fremen.token);
    expect([back.view, back.log]).toEqual([fremen.view, fremen.log]);
    await caughtUp(code);
    expect((await rowOf(code)).archived).toBe(0);
    await operate(code, { type: 'rollback', move: 0 });
    await back.answer(bid(1));
  });

  test('a lobby that a friend has joined is kept, until the term that an operator sets', async () => {
    const { code } = await call('POST', 'rooms', { name: 'Ann' });
    await call('POST', `rooms/${code}/join`, { name: 'Bo' });
    await caughtUp(code);
    vi.setSystemTime(Date.now() + 400 * DAY);
    await until(async () => {
      await sweep();
      expect(await rowOf(code)).toMatchObject({ archived: 1, packed: 1 });
    });
    const term = { LIMIT_IDLE_DAYS: 500 };
    await withVars(code, term, async () => {
      await sweep(term);
      expect(await rowOf(code)).not.toBeNull();
      vi.setSystemTime(Date.now() + 101 * DAY);
      await until(async () => {
        await sweep(term);
        expect(await rowOf(code)).toBeNull();
      });
    });
    expect(await rowsIn('packs', code)).toBe(0);
  });

  test('rooms that always fail do not keep the sweep from the others', async () => {
    const { code } = await call('POST', 'rooms', { name: 'Ann' });
    await caughtUp(code);
    await run(
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 40)
       insert into rooms (code, revision, status, mode, pace, turn, phase, moves, archived, created_at, active_at, record)
       select 'BAD' || i, 1, 'lobby', '', '', 0, '', 0, 0, 0, 0, '{}' from n`,
    );
    vi.spyOn(console, 'log').mockReturnValue();
    vi.setSystemTime(Date.now() + 8 * DAY);
    for (let sweeps = 0; sweeps < 3; sweeps++) await sweep();
    expect(await rowOf(code)).toBeNull();
    await run(`delete from rooms where code like 'BAD%' and record = '{}'`);
  });

  test('packing leaves alone a room that has written since it was read', async () => {
    const { code, fremen } = await auction();
    await caughtUp(code);
    let batches = 0;
    const slow = {
      prepare: (query) => env.DB.prepare(query),
      async batch(statements) {
        if (++batches === 2) await fremen.answer(bid(1)).then(() => caughtUp(code));
        return env.DB.batch(statements);
      },
    };
    await compact(slow, code);
    const { entries, packed } = await readCopy(env.DB, code);
    expect([batches, packed, entries.flatMap(({ moves }) => moves).length]).toEqual([2, false, 1]);
  });
});
