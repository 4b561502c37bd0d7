import { runInDurableObject } from 'cloudflare:test';
import { env, exports } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import {
  admin,
  auction,
  call,
  Client,
  gameAt,
  operate,
  restart,
  rowOf,
  SITE,
  stubOf,
  tokenOf,
  until,
} from './support';

const newKey = () => crypto.randomUUID();

/** A browser: it sends back the cookie that it was last given. */
function browser() {
  const jar = { setCookie: null };
  async function seats(method, body?) {
    const headers = jar.setCookie ? { Cookie: jar.setCookie.split(';')[0] } : {};
    const init = { method, headers, body: JSON.stringify(body) };
    const response = await exports.default.fetch(`${SITE}/api/my-seats`, init);
    jar.setCookie = response.headers.get('Set-Cookie') ?? jar.setCookie;
    return response.json();
  }
  return {
    jar,
    keep: (...kept) => seats('POST', { seats: kept.map(({ code, token }) => ({ code, token })) }),
    list: () => seats('GET'),
    held: async () => (await seats('GET')).seats,
  };
}

async function finished() {
  const seats = { fremen: {}, guild: {}, emperor: {} };
  const game = await gameAt({ seats, turn: 10, phase: 'movement' }, { instantBots: true });
  for (const seat of [game.fremen, game.guild, game.emperor]) {
    await seat.do({ type: 'bot', player: seat.room.me, level: 'easy' });
  }
  await until(() => expect(game.fremen.room.status).toBe('over'));
  return game;
}

async function myGames(...seats) {
  const body = { seats: seats.map(({ code, token }) => ({ code, token })) };
  return (await call('POST', 'my-games', body)).games;
}

test("a cookie brings back its own browser's seats, and D1 holds neither it nor a token", async () => {
  const { code, token } = await call('POST', 'rooms', { name: 'Ann' });
  const [mine, other] = [browser(), browser()];
  await mine.keep({ code, token });
  expect(mine.jar.setCookie).toMatch(
    /^__Host-.*Max-Age=34560000; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
  );
  expect(await mine.held()).toEqual([{ code, token, ended: false }]);
  expect(await other.held()).toEqual([]);
  expect(other.jar.setCookie).toBeNull();

  const stored = JSON.stringify((await env.DB.prepare('select * from kept_seats').all()).results);
  expect(stored).toContain(code);
  expect(stored).not.toContain(token);
  expect(stored).not.toContain(/=([\w-]+)/.exec(mine.jar.setCookie)[1]);
});

test('a browser is told of at most 1,000 seats, and of an old unfinished game before any that is over', async () => {
  const { code, token } = await call('POST', 'rooms', { name: 'Ann' });
  const mine = browser();
  await mine.keep({ code, token });
  await until(async () => expect(await rowOf(code)).toBeTruthy());
  expect((await mine.list()).more).toBe(false);
  const copies = 'with recursive n(i) as (select 1 union all select i + 1 from n where i < 1000)';
  await env.DB.batch(
    [
      `${copies} insert into rooms (code, revision, status, mode, pace, turn, phase, moves, archived,
        created_at, active_at, record) select ?1 || i, 1, 'over', mode, pace, turn, phase, moves, 1,
        created_at, active_at + 1e6 + i, record from n, rooms where code = ?1`,
      `${copies} insert into kept_seats (browser, room, sealed, holder, token_hash)
        select browser, ?1 || i, sealed, holder, token_hash from n, kept_seats where room = ?1`,
    ].map((statement) => env.DB.prepare(statement).bind(code)),
  );
  const { seats, more } = await mine.list();
  await env.DB.batch(
    ['delete from rooms where code like ?', 'delete from kept_seats where room like ?'].map(
      (statement) => env.DB.prepare(statement).bind(`${code}_%`),
    ),
  );
  expect([seats.length, more]).toEqual([1000, true]);
  expect(seats.slice(0, 2)).toEqual([
    { code, token, ended: false },
    { code: `${code}1000`, token, ended: true },
  ]);
});

test('a bad token leaves the kept seat alone, a good one replaces it, and it goes with its table', async () => {
  const ann = await call('POST', 'rooms', { name: 'Ann' });
  const bob = await call('POST', `rooms/${ann.code}/join`, { name: 'Bob' });
  const mine = browser();
  await mine.keep(ann);
  expect(await mine.keep({ ...bob, token: bob.token.slice(0, -3) })).toEqual({ games: [] });
  expect(await mine.held()).toMatchObject([{ token: ann.token }]);
  await mine.keep(bob);
  expect(await mine.held()).toMatchObject([{ token: bob.token }]);
  await admin('DELETE', `rooms/${ann.code}`);
  expect(await mine.held()).toEqual([]);
});

test('kept seats say which games have ended', async () => {
  const { code, fremen } = await finished();
  const mine = browser();
  await mine.keep(fremen);
  await until(async () => expect((await rowOf(code)).status).toBe('over'));
  expect(await mine.held()).toMatchObject([{ code, ended: true }]);
});

test('"my games" names every wait: ready, start, resume and a vote', async () => {
  const ann = await call('POST', 'rooms', { name: 'Ann' });
  const bob = await call('POST', `rooms/${ann.code}/join`, { name: 'Bob' });
  const waits = async (...seats) => (await myGames(...seats)).map(({ waitsFor }) => waitsFor);
  expect(await waits(ann, bob)).toEqual([null, 'ready']);
  await (await Client.connect(bob.code, bob.token)).do({ type: 'seat', ready: true });
  expect(await waits(ann, bob)).toEqual(['start', null]);

  const { fremen, guild } = await auction();
  await fremen.answer({ do: 'pass' });
  expect(await waits(fremen, guild)).toEqual([null, 'move']);
  await fremen.do({ type: 'pause', paused: true });
  expect(await waits(fremen, guild)).toEqual(['resume', null]);
  await fremen.do({ type: 'pause', paused: false });
  const { points } = await fremen.do({ type: 'rewind-points' });
  await fremen.do({ type: 'rewind', to: points[0].id });
  expect(await myGames(fremen, guild)).toMatchObject([
    { waitsFor: null, myMove: false },
    { waitsFor: 'vote', myMove: true },
  ]);
});

test('a request that is sent twice with one key opens one table, or takes one seat', async () => {
  const twice = (path, body, headers) =>
    Promise.all([0, 1].map(() => call('POST', path, body, headers)));
  const opening = { 'Idempotency-Key': newKey() };
  const [first, second] = await twice('rooms', { name: 'Ann' }, opening);
  expect(first.status).toBe(201);
  expect(second).toEqual(first);
  await restart(first.code);
  expect(await call('POST', 'rooms', { name: 'Ann' }, opening)).toEqual(first);

  const join = `rooms/${first.code}/join`;
  const [bob, again] = await twice(join, { name: 'Bob' }, { 'Idempotency-Key': newKey() });
  expect(again).toEqual(bob);
  await call('POST', join, { name: 'Cy' }, { 'Idempotency-Key': newKey() });
  expect((await call('POST', join, { name: 'Di' }, { 'Idempotency-Key': '1' })).status).toBe(400);
  const { players } = await call('GET', `rooms/${first.code}`);
  expect(players.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Cy']);
});

test('a command that is sent twice with one key is done once, even across a restart', async () => {
  const { code, token } = await call('POST', 'rooms', { name: 'Ann' });
  const commands = [
    { type: 'add-bot', level: 'easy', key: newKey() },
    { type: 'chat', text: 'Hello', key: newKey() },
    { type: 'link', player: 2, key: newKey() },
  ];
  // The Workers pool may reorder messages that are sent together, and the link needs its bot.
  async function send(client) {
    const replies = [];
    for (const one of commands)
      replies.push(...(await Promise.all([client.do(one), client.do(one)])));
    return replies;
  }
  const before = await send(await Client.connect(code, token));
  await restart(code);
  const ann = await Client.connect(code, token);
  const after = await send(ann);
  expect(ann.room.players).toHaveLength(2);
  expect(ann.messages.flatMap((one) => (one.type === 'chat' ? one.lines : []))).toHaveLength(1);
  const links = [...before, ...after].filter(({ type }) => type === 'link');
  expect(links.map((link) => link.token)).toEqual(Array(4).fill(links[0].token));
  expect(await myGames({ code, token: links[0].token })).toMatchObject([{ player: 2 }]);
});

test('a refused command may be sent again with its key', async () => {
  const { code, token } = await call('POST', 'rooms', { name: 'Ann' });
  const ann = await Client.connect(code, token);
  const start = { type: 'start', key: newKey() };
  expect((await ann.try(start)).code).toBe('not-now');
  await ann.do({ type: 'add-bot', level: 'easy' });
  await ann.do(start);
  expect(ann.room.status).toBe('playing');
});

test('three seats that ask for a rematch at once get one lobby', async () => {
  const { fremen, guild, emperor } = await finished();
  const count = async () => (await env.DB.prepare('select count(*) n from rooms').first()).n;
  await until(async () => expect(await rowOf(fremen.code)).not.toBeNull());
  const before = await count();
  await Promise.all([fremen, guild, emperor].map((seat) => seat.do({ type: 'rematch' })));
  await until(async () => expect(await rowOf(fremen.room.rematch)).not.toBeNull());
  await Client.connect(fremen.room.rematch, fremen.token);
  expect(await count()).toBe(before + 1);
});

test("whoever asks for the rematch hosts it, and the others' games point to it", async () => {
  const { fremen, guild } = await finished();
  await guild.do({ type: 'rematch' });
  const [{ rematch }] = await myGames(fremen);
  expect(await call('GET', `rooms/${rematch}`)).toMatchObject({ host: guild.room.me });
  expect(await myGames({ code: rematch, token: fremen.token })).toMatchObject([
    { waitsFor: 'ready' },
  ]);
});

test('a token that is revoked in a finished game stops working in its rematch', async () => {
  const { code, fremen, guild, emperor } = await finished();
  await fremen.do({ type: 'rematch' });
  const { rematch } = fremen.room;
  const there = await Client.connect(rematch, guild.token);
  const { token } = await guild.do({ type: 'link', player: guild.room.me });
  const { seat } = await operate(code, { type: 'link', player: emperor.room.me });
  await until(() => expect(there.closedWith).toBe(4401));
  const at = (...tokens) => myGames(...tokens.map((one) => ({ code: rematch, token: one })));
  expect(await at(guild.token, emperor.token)).toEqual([]);
  expect(await at(token, tokenOf(seat))).toMatchObject([{ player: 2 }, { player: 3 }]);
  expect((await fremen.try({ type: 'link', player: 2 })).text).toMatch(/moved on to the rematch/);
});

test('chat is paged from an index, which is built again from the journal where it is missing', async () => {
  const { code, fremen, guild } = await auction();
  const to = guild.room.me;
  await fremen.do({ type: 'door', spectatorsTalk: true });
  const spectator = await Client.connect(code);
  await spectator.do({ type: 'chat', text: 'Aside', to: 'spectators', name: 'Irulan' });
  for (const text of ['One', 'Two']) await fremen.do({ type: 'chat', text, to });
  await runInDurableObject(stubOf(code), (_, { storage }) => {
    storage.sql.exec('drop table chat');
  });
  await fremen.do({ type: 'chat', text: 'Three', to });
  const said = ({ lines }) => lines.map(({ n, text }) => `${n} ${text}`);
  const greeted = (client) => said(client.messages.find(({ type }) => type === 'chat'));
  expect(greeted(await guild.reconnect())).toEqual(['0 One', '1 Two', '2 Three']);
  expect(greeted(await spectator.reconnect())).toEqual(['0 Aside']);
  expect(said(await fremen.do({ type: 'chat-history', with: to, before: 2 }))).toEqual([
    '0 One',
    '1 Two',
  ]);
});
