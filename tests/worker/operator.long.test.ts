import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import manual from '../../docs/operating.md?raw';
import { stateAt } from '../../engine/position';
import worker from '../../worker';
import { storageOf } from '../../worker/db/health';
import { countFailure } from '../../worker/db/notices';
import { app } from '../../worker/http/app';
import { hasStatedLimit } from '../../worker/http/limits';
import { gameFile } from '../room/game-file';
import {
  admin,
  auction,
  bid,
  call,
  Client,
  operate,
  restart,
  rowOf,
  SITE,
  stubOf,
  tokenOf,
  until,
  withVars,
} from './support';

describe('the secret', () => {
  const get = (path, vars, headers = {}) =>
    worker.fetch(new Request(`${SITE}${path}`, { headers }), { ...env, ...vars });

  test('with none set, the page and its routes are off', async () => {
    for (const path of ['/admin', '/api/admin/rooms']) {
      expect((await get(path, { ADMIN_SECRET: '' }, { Authorization: 'Bearer ' })).status).toBe(
        404,
      );
    }
  });

  test('the page runs only its own script', async () => {
    const response = await get('/admin', {});
    expect(response.headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';/);
  });

  test.each([
    ['is never refused', env.ADMIN_SECRET, '192.0.2.1', 200],
    [
      'that is short enough to guess is refused where the guesses came from',
      'usul',
      '192.0.2.2',
      429,
    ],
  ])('wrong guesses are limited, and a right secret %s', async (_, right, address, last) => {
    const vars = { ADMIN_SECRET: right, LIMIT_ADMIN_GUESSES_PER_HOUR: 2 };
    const send = async (secret) => {
      const headers = {
        ...(secret && { Authorization: `Bearer ${secret}` }),
        'CF-Connecting-IP': address,
      };
      return (await get('/api/admin/rooms', vars, headers)).status;
    };
    const together = await Promise.all(Array(25).fill(right).map(send));
    expect(new Set(together)).toEqual(new Set([200]));
    const statuses = [];
    for (const secret of [null, null, null, right, 'a', 'b', 'c', right])
      statuses.push(await send(secret));
    expect(statuses).toEqual([401, 401, 401, 200, 401, 401, 429, last]);
  });
});

describe('limits', () => {
  const from = (address) => ({ 'CF-Connecting-IP': address });

  test('every route has one', () => {
    const routes = app.routes.filter(({ method }) => method !== 'ALL');
    const names = routes.map(({ method, path }) => `${method} ${path}`);
    expect(names).toContain('POST /api/rooms');
    expect(names.filter((name) => !hasStatedLimit(name))).toEqual([]);
  });

  test('an address that floods a route is refused there, and nobody else is', async () => {
    const replay = async (address) =>
      (await call('GET', 'rooms/x/replay', undefined, from(address))).status;
    // The count begins again each minute, which may be in the middle of this.
    let served = 0;
    while (served <= 400 && (await replay('192.0.2.3')) !== 429) served++;
    expect(served).toBeGreaterThanOrEqual(200);
    expect(served).toBeLessThanOrEqual(400);
    expect(await replay('192.0.2.4')).toBe(404);
    expect((await call('GET', 'health', undefined, from('192.0.2.3'))).status).toBe(200);
  });

  test('a club of 50 behind one address can all open a table', async () => {
    const init = { method: 'POST', body: '{"name":"Ann"}', headers: from('192.0.2.5') };
    const defaults = { ...env, LIMIT_ROOMS_PER_HOUR: undefined };
    const open = async () =>
      (await worker.fetch(new Request(`${SITE}/api/rooms`, init), defaults)).status;
    expect(new Set(await Promise.all(Array.from({ length: 50 }, open)))).toEqual(new Set([201]));
  });

  test('a seat that spams a command is stopped, on every socket and after a restart', async () => {
    const { code, token } = await call('POST', 'rooms', { name: 'Ann' });
    const command = { type: 'preferences', preferences: {} };
    vi.setSystemTime(Date.now());
    const spam = async () => {
      const client = await Client.connect(code, token);
      let done = 0;
      await withVars(code, { LIMIT_MESSAGES_PER_SECOND: 20 }, async () => {
        for (let sent = 0; sent < 40; sent++)
          done += Number((await client.try(command)).type === 'ack');
      });
      client.close();
      return done;
    };
    expect([await spam(), await spam(), await spam()]).toEqual([40, 40, 20]);
    await restart(code);
    vi.setSystemTime(Date.now() + 30_000);
    expect(await spam()).toBe(5);
  });

  test('a hello after a restart reads no more in a room with ten times the log and chat', async () => {
    async function rowsRead(times) {
      const file = gameFile(stateAt({ seats: { fremen: {}, guild: {} } }).state, ['fremen']);
      const line = {
        type: 'room.note',
        data: null,
        rule: '',
        turn: 1,
        phase: 'storm',
        private: false,
        to: null,
      };
      file.log = Array.from({ length: 800 * times }, (_, index) => ({ ...line, text: `${index}` }));
      const { code, seats } = await admin('POST', 'import', file);
      const token = tokenOf(seats[0]);
      const talker = await Client.connect(code, token);
      await Promise.all(
        Array.from({ length: 51 * times }, () => talker.do({ type: 'chat', text: 'Hello' })),
      );
      await admin('GET', `rooms/${code}`);
      await restart(code);

      const exec = await runInDurableObject(stubOf(code), (_, { storage }) =>
        vi.spyOn(storage.sql, 'exec'),
      );
      const client = await Client.open(code);
      await client.do({ type: 'hello', token, recent: 200 });
      await client.sync();
      const rows = await runInDurableObject(stubOf(code), () =>
        exec.mock.results.reduce((sum, { value }) => sum + value.rowsRead, 0),
      );

      const latest = client.messages.find(({ type }) => type === 'log');
      expect(latest).toMatchObject({ skipped: true, from: talker.log.length - 200 });
      let { from, lines } = latest;
      while (from > 0) {
        const page = await client.do({ type: 'log-history', before: from });
        [from, lines] = [page.from, [...page.lines, ...lines]];
      }
      expect(lines.slice(0, -1).map(({ text }) => text)).toEqual(file.log.map(({ text }) => text));
      return rows;
    }
    const usual = await rowsRead(1);
    expect(usual).toBeGreaterThan(50);
    // The chat that comes with a hello stops growing at 200 lines, and the pages trail by up to 50 rows.
    expect(await rowsRead(10)).toBeLessThan(Math.min(usual + 300, 400));
  });

  test('a game that ended a while ago is listed without waking its room', async () => {
    const request = {
      name: 'Ann',
      bots: ['easy'],
      start: true,
      settings: { turns: 1, instantBots: true },
    };
    const { code, token } = await call('POST', 'rooms', request);
    const ann = await Client.connect(code, token);
    await ann.do({ type: 'bot', player: ann.room.me, level: 'easy' });
    await until(async () => expect((await rowOf(code))?.status).toBe('over'));
    const body = { seats: [{ code, token }] };
    const { games } = await call('POST', 'my-games', body);
    expect(games).toMatchObject([{ status: 'over' }]);
    expect(games[0].winners).not.toHaveLength(0);

    vi.setSystemTime(Date.now() + 2 * 3600_000);
    const asked = new Request(`${SITE}/api/my-games`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const answer = await worker.fetch(asked, { ...env, ROOM: null });
    expect(await answer.json()).toEqual({ games });
  });

  test('a file of nothing but empty objects is refused before it is parsed', async () => {
    const { error } = await admin('POST', 'import', `[${'{},'.repeat(250_000)}{}]`);
    expect(error.text).toMatch(/too many objects/);
  });

  test('50 sockets that are slow to say hello are all let in', async () => {
    const { code, token } = await call('POST', 'rooms', { name: 'Ann' });
    const clients = await Promise.all(Array.from({ length: 50 }, () => Client.open(code)));
    const hellos = clients.map((client, index) =>
      client.try({ type: 'hello', ...(index === 0 && { token }) }),
    );
    expect(new Set((await Promise.all(hellos)).map(({ type }) => type))).toEqual(
      new Set(['welcome']),
    );
  });
});

test('the directory searches by name, filters and pages', async () => {
  const codes = [];
  for (let index = 0; index < 52; index++) {
    const settings = { mode: index === 0 ? 'advanced' : 'basic' };
    codes.push((await call('POST', 'rooms', { name: `Stilgar ${index}`, settings })).code);
  }
  await until(async () => {
    const first = await admin('GET', 'rooms?search=stil&status=lobby');
    const second = await admin('GET', `rooms?search=stil&status=lobby&after=${first.next}`);
    expect([first.rooms.length, second.rooms.length, second.next]).toEqual([50, 2, null]);
    expect(new Set([...first.rooms, ...second.rooms].map(({ code }) => code))).toEqual(
      new Set(codes),
    );
  });
  expect((await admin('GET', 'rooms?search=stil&mode=advanced')).rooms).toMatchObject([
    { code: codes[0] },
  ]);
  expect((await admin('GET', 'rooms?search=51&status=lobby')).rooms).toContainEqual(
    expect.objectContaining({ code: codes[51] }),
  );
  expect((await admin('GET', 'rooms?search=%25')).rooms).toEqual([]);
});

test("a running game's secrets are hidden until asked for, and asking is recorded", async () => {
  const { code } = await auction();
  const shown = await admin('GET', `rooms/${code}`);
  expect(JSON.stringify(shown)).not.toContain('snooper');
  expect(shown.table.seats[0].spice).toBeUndefined();
  const revealed = await admin('POST', `rooms/${code}/secrets`);
  expect(JSON.stringify(revealed.secrets.state)).toContain('snooper');
  expect(revealed.table.seats[0].spice).toBe(8);
  expect((await admin('GET', `rooms/${code}`)).audit[0]).toMatchObject({
    action: 'secrets',
    outcome: 'done',
  });
});

test("a player's report reaches the directory", async () => {
  const { code, guild } = await auction();
  await guild.do({ type: 'report', text: 'My leader vanished' });
  await until(async () =>
    expect((await admin('GET', 'rooms?status=reported')).rooms).toMatchObject([{ code }]),
  );
  expect((await admin('GET', `rooms/${code}`)).incidents[0].text).toBe(
    'move 0, guild: My leader vanished',
  );
});

test('pausing, closing and resuming hold the game, against the host too', async () => {
  const { code, fremen } = await auction();
  await operate(code, { type: 'pause' });
  expect((await fremen.try(fremen.input(bid(1)))).text).toBe('The operator has paused the game.');
  expect((await fremen.try({ type: 'pause', paused: false })).code).toBe('forbidden');
  await operate(code, { type: 'close' });
  expect((await fremen.try({ type: 'chat', text: 'hello' })).code).toBe('not-now');
  await operate(code, { type: 'resume' });
  await fremen.answer(bid(1));
  const { audit } = await admin('GET', `rooms/${code}`);
  expect(audit.map(({ action }) => action)).toEqual(['resume', 'close', 'pause', 'import']);
});

test('an operator answers for a seat, mutes it, reissues it and removes its player', async () => {
  const { code, fremen, guild } = await auction();
  await operate(code, { type: 'answer', player: fremen.room.me, answer: bid(4) });
  await guild.sync();
  expect(guild.view.auction.high.amount).toBe(4);
  await operate(code, { type: 'mute', player: guild.room.me, muted: true });
  expect((await guild.try({ type: 'chat', text: 'hello' })).code).toBe('forbidden');
  const { seat } = await operate(code, { type: 'link', player: guild.room.me });
  await until(() => expect(guild.closedWith).toBe(4401));
  const newcomer = await Client.connect(code, tokenOf(seat));
  expect(newcomer.table.myMove).toBe(true);
  await operate(code, { type: 'remove', player: guild.room.me });
  await until(() => expect(fremen.view.decision.asked).toEqual(['emperor']));
  expect(newcomer.closedWith).toBe(4401);
});

test('a rollback is a new, higher revision, and the table is told', async () => {
  const { code, fremen, guild } = await auction();
  await fremen.answer(bid(1));
  await guild.answer(bid(2));
  const before = await admin('GET', `rooms/${code}`);
  expect((await admin('POST', `rooms/${code}/actions`, { type: 'rollback', move: 9 })).status).toBe(
    404,
  );
  await operate(code, { type: 'rollback', move: 1 });
  await guild.sync();
  expect(guild.view.auction.high).toEqual({ faction: 'fremen', amount: 1 });
  expect(guild.log.at(-2).text).toMatch(/^The operator rolled the game back/);
  expect((await rowOf(code)).revision).toBeGreaterThan(before.revision);
  await guild.answer(bid(3));
});

test('deleting a room closes its sockets, and leaves only its audit log', async () => {
  const { code, fremen } = await auction();
  await admin('DELETE', `rooms/${code}`);
  await until(() => expect(fremen.closedWith).toBe(4404));
  expect((await call('GET', `rooms/${code}`)).error.code).toBe('not-found');
  const rows = (table) =>
    env.DB.prepare(`select count(*) as n from ${table} where room = ?`).bind(code).first('n');
  expect(await Promise.all(['seats', 'saves', 'journal', 'audit'].map(rows))).toEqual([0, 0, 0, 2]);
});

test('health counts rooms, reports and failed notices, and warns of a full database', async () => {
  const before = await admin('GET', 'health');
  const { code, guild } = await auction();
  await guild.do({ type: 'report', text: 'Sand in the gears' });
  await admin('GET', `rooms/${code}`);
  for (const status of [403, 403, 0]) await countFailure(env.DB, 'discord', status);
  const health = await admin('GET', 'health');
  expect(health.rooms.playing).toBe(before.rooms.playing + 1);
  expect(health.days[0].opened).toBe(before.days[0].opened + 1);
  expect(health.reports[0]).toMatchObject({ room: code, kind: 'report' });
  expect(health.failedNotices).toEqual([
    { service: 'discord', status: 403, count: 2 },
    { service: 'discord', status: 0, count: 1 },
  ]);
  const small = { ...env, LIMIT_DATABASE_BYTES: health.storage.bytes * 1.2 };
  expect([health.storage.nearlyFull, (await storageOf(small)).nearlyFull]).toEqual([false, true]);
});

test('an announcement reaches open tables and later visitors, until it is withdrawn', async () => {
  const { fremen } = await auction();
  const heard = () => fremen.messages.findLast(({ type }) => type === 'announcement');
  let { next } = await admin('POST', 'announcement', { text: 'Back at nine', hours: 2 });
  while (next) ({ next } = await admin('POST', 'announcement/tell', { next }));
  const { announcement } = await call('GET', 'status');
  expect(announcement.text).toBe('Back at nine');
  await until(() => expect(heard().announcement).toEqual(announcement));
  await admin('POST', 'announcement', { text: '' });
  expect((await call('GET', 'status')).announcement).toBeNull();
});

test('a socket that outlives a deployment is told of it once', async () => {
  const { code, fremen, guild } = await auction();
  await withVars(code, { RELEASE: 'next' }, async () => {
    await fremen.answer(bid(1));
    await guild.answer(bid(2));
  });
  const welcomes = guild.messages.filter(({ type }) => type === 'welcome');
  expect(welcomes.map(({ release }) => release)).toEqual(['development', 'next']);
});

describe('export and import', () => {
  async function exported() {
    const { code, fremen, guild } = await auction();
    await fremen.answer(bid(1));
    await guild.sync();
    const { status: _, ...file } = await admin('POST', `rooms/${code}/export`);
    return { file, guild };
  }

  function utf16(text) {
    return new Uint8Array(
      Uint16Array.from(`\ufeff${text}`.split(''), (unit) => unit.charCodeAt(0)).buffer,
    );
  }

  test.each([
    ['as exported', (file) => JSON.stringify(file)],
    [
      'with a byte-order mark, CRLF and tabs',
      (file) => `\ufeff${JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    ],
    ['in UTF-16', (file) => utf16(JSON.stringify(file))],
  ])('a file %s opens at the same decision', async (_, save) => {
    const { file, guild } = await exported();
    const { code, seats } = await admin('POST', 'import', save(file));
    const copy = await Client.connect(code, tokenOf(seats[1]));
    expect(copy.view).toEqual(guild.view);
    expect(copy.log.slice(0, -1)).toEqual(guild.log);
  });

  test('the host stays the host', async () => {
    const { code, fremen, guild } = await auction();
    await fremen.do({ type: 'host', player: guild.room.me });
    const { status: _, ...file } = await admin('POST', `rooms/${code}/export`);
    const copy = await admin('POST', 'import', file);
    const { host, players } = await call('GET', `rooms/${copy.code}`);
    expect(players.find(({ id }) => id === host).faction).toBe('guild');
  });

  test('a bad file is refused with its cause, and nothing is made', async () => {
    const { file } = await exported();
    const text = JSON.stringify(file);
    const count = () => env.DB.prepare('select count(*) as n from rooms').first('n');
    const before = await count();
    for (const [body, cause] of [
      ['', /empty/],
      [text.slice(0, 2000), /not valid JSON/],
      [{ name: 'dune', version: 1 }, /not a game exported/],
      [{ ...file, version: 2 }, /newer release/],
      [{ ...file, state: { ...file.state, version: 999 } }, /format version 999/],
      [{ ...file, moves: 3 }, /Bad game file at moves/],
      [{ ...file, players: file.players.slice(1) }, /players are not the factions/],
      [text.replaceAll('"snooper"', '"karama"'), /impossible/],
    ]) {
      expect(await admin('POST', 'import', body)).toMatchObject({
        status: 400,
        error: { text: expect.stringMatching(cause) },
      });
    }
    const headers = { Authorization: `Bearer ${env.ADMIN_SECRET}` };
    const request = new Request(`${SITE}/api/admin/import`, {
      method: 'POST',
      body: text,
      headers,
    });
    expect((await worker.fetch(request, { ...env, LIMIT_IMPORT_BYTES: 1000 })).status).toBe(413);
    expect(await count()).toBe(before);
  });
});

test('the queries in the docs run on the schema', async () => {
  const queries = /```sql\n([^`]+)```/.exec(manual)[1].split(';').slice(0, -1);
  expect(queries).toHaveLength(5);
  for (const query of queries) expect((await env.DB.prepare(query).all()).success).toBe(true);
});
