import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { sweep } from '../../worker/cron';
import { readCopy } from '../../worker/db/copy';
import { app } from '../../worker/http/app';
import { CALLERS, newLeagueWorld, newWorld, reset, ROUTES } from './callers';
import { leagueTests } from './leagues';
import { admin, call, Client, operate, SITE, stubOf, until } from './support';
import { ask, mockDiscord, Visitor } from './visitors';

const DAY = 86_400_000;
const SHORT = { turns: 1, pace: 'slow', instantBots: true, pool: ['guild', 'emperor'] };
const newUser = () => ({ id: String(Math.random()).slice(2) });
const flush = ({ code }) => stubOf(code).flush();

describe('every route against every kind of caller', () => {
  test('no route is missing', () => {
    const routes = app.routes.filter(({ method }) => method !== 'ALL');
    const served = routes.map(({ method, path }) => `${method} ${path}`);
    expect(Object.keys(ROUTES).toSorted()).toEqual(served.toSorted());
  });

  const shared = new Map();
  let address = 0;
  test.each(Object.entries(ROUTES))('%s', async (route, row) => {
    const make = route.includes('/leagues') ? newLeagueWorld : newWorld;
    let world = (!row.fresh && shared.get(make)) || (await make());
    if (!row.fresh) shared.set(make, world);
    const [method, pattern] = route.split(' ');
    const [statuses, expected] = [{}, {}];
    await reset(world);
    for (const [caller, headers] of Object.entries(CALLERS)) {
      const path = pattern.replace(':code', world.code).replace(/:\w+/, world[row.id] ?? row.id);
      const response = await ask(path, {
        method,
        headers: { ...headers, 'CF-Connecting-IP': `2001:db8:${++address}::1` },
        body: JSON.stringify(row.body?.(world)),
      });
      await response.body?.cancel();
      // There are more callers than a table has seats.
      if (response.ok && row.fills) world = await make();
      if (response.ok && method !== 'GET') await reset(world);
      statuses[caller] = response.status;
      expected[caller] = caller === 'crossSite' ? 403 : (row[caller] ?? row.all);
    }
    expect(statuses).toEqual(expected);
  });
});

/** Ann has the Guild, which wins a game of one turn in which nobody does anything. */
async function begin(ann, bo, settings = {}) {
  const guild = await ann.open({ ...SHORT, ...settings }, { faction: 'guild' });
  const emperor = await bo.join(guild.code);
  await emperor.do({ type: 'seat', ready: true });
  await guild.do({ type: 'start' });
  return [guild, emperor];
}

async function finish([guild, emperor]) {
  for (await guild.sync(); guild.room.status !== 'over'; await guild.sync()) {
    for (const seat of [guild, emperor]) {
      await seat.sync();
      const player = seat.room.me;
      if (!seat.table.myMove && !seat.view.decision?.window) continue;
      const passed = await seat.try(seat.input({ do: 'pass' }));
      if (passed.type === 'error')
        await stubOf(seat.code).operate(seat.code, { type: 'answer', player }, SITE);
    }
  }
  await flush(guild);
}

const ratingOf = async (visitor) => (await visitor.profile()).ratings;

test('a rated result counts once, a rollback takes it back, and the next ending counts instead', async () => {
  const [ann, bo] = [new Visitor('Ann'), new Visitor('Bo')];
  const game = await begin(ann, bo, { rated: true });
  await finish(game);
  // OpenSkill moves each of two newcomers by 2.635, and a point of it is 40 here.
  const rated = [
    [{ pace: 'slow', rating: 1605, games: 1 }],
    [{ pace: 'slow', rating: 1395, games: 1 }],
  ];
  expect([await ratingOf(ann), await ratingOf(bo)]).toEqual(rated);
  expect(await ann.profile()).toMatchObject({
    finished: 1,
    factions: [{ faction: 'guild', played: 1, won: 1 }],
    victories: [{ kind: 'guild', won: 1 }],
    games: [{ code: game[0].code, outcome: 'won', change: 105 }],
  });

  await game[1].do({ type: 'seat', name: 'Bob' });
  await game[0].do({ type: 'remove', player: game[0].room.me });
  await flush(game[0]);
  expect([await ratingOf(ann), await ratingOf(bo)]).toEqual(rated);
  expect((await ann.profile()).games).toMatchObject([{ outcome: 'won' }]);

  await operate(game[0].code, { type: 'rollback', move: 1 });
  expect([await ratingOf(ann), await ratingOf(bo)]).toEqual([[], []]);
  expect(await bo.profile()).toMatchObject({ finished: 0, games: [{ outcome: 'playing' }] });

  // Ann has gone, so she loses whatever her bot achieves.
  await finish([game[1], game[1]]);
  expect(await ann.profile()).toMatchObject({ left: 1, games: [{ outcome: 'left' }] });
  const [{ rating, games }] = await ratingOf(ann);
  expect([rating < 1500, games]).toEqual([true, 1]);
});

test('a seat that is claimed after the start is in the record, and not in the rating', async () => {
  const [ann, bo] = [new Visitor('Ann'), new Visitor('Bo')];
  const seat = await call('POST', 'rooms', {
    name: 'Ann',
    faction: 'guild',
    settings: { ...SHORT, rated: true },
  });
  const game = [await Client.connect(seat.code, seat.token), await bo.join(seat.code)];
  await game[1].do({ type: 'seat', ready: true });
  await game[0].do({ type: 'start' });
  await ann.sit(seat);
  await finish(game);
  expect(await ann.profile()).toMatchObject({ ratings: [], games: [{ outcome: 'won' }] });
  expect(await ratingOf(bo)).toMatchObject([{ rating: 1395 }]);
});

test('Discord keeps a guest, their seat follows them, and ending a session takes it away', async () => {
  const [discord, user] = [mockDiscord(), newUser()];
  const [laptop, phone] = [new Visitor(), new Visitor()];
  const first = await laptop.open();
  expect(laptop.lastSet[0]).toMatch(/^__Host-.*HttpOnly; Secure; SameSite=Lax$/);
  const { id } = await laptop.me();
  expect(await laptop.signIn(discord, user)).toBe('/me#discord=done');

  const own = await phone.open();
  const asGuest = new Visitor();
  for (const pair of phone.cookies) asGuest.cookies.set(...pair);
  await phone.signIn(discord, user);
  expect(await phone.me()).toMatchObject({ id, name: 'Ann', discord: true });
  expect(await asGuest.me()).toBeNull();
  const seats = await phone.seats();
  expect(seats.find(({ code }) => code === own.code).token).toBe(own.token);
  const spare = seats.find(({ code }) => code === first.code);
  expect(spare.token).not.toBe(first.token);
  const second = await Client.connect(spare.code, spare.token);
  expect(second.room.me).toBe(first.room.me);
  expect((await laptop.seats()).map(({ code }) => code)).toContain(own.code);

  const other = (await phone.me()).sessions.find(({ current }) => !current);
  await phone.do('DELETE', `me/sessions/${other.id}`);
  await until(() => expect(first.closedWith).toBe(4401));
  expect([await laptop.me(), await laptop.seats()]).toEqual([null, []]);
  await second.do({ type: 'seat', name: 'Still me' });

  vi.setSystemTime(Date.now() + 91 * DAY);
  expect([await phone.me(), await phone.seats()]).toEqual([null, []]);
});

test('Discord signs nobody in who declines, or whose state or code is not the one issued', async () => {
  const [discord, visitor] = [mockDiscord(), new Visitor()];
  const wrong = (name) => (url) => (url.searchParams.set(name, 'other'), url);
  expect(await visitor.signIn(discord, null)).toBe('/me#discord=declined');
  expect(await visitor.signIn(discord, newUser(), wrong('state'))).toBe('/me#discord=failed');
  expect(await visitor.signIn(discord, newUser(), wrong('code'))).toBe('/me#discord=failed');
  expect(await visitor.me()).toBeNull();
  await visitor.signIn(discord, { ...newUser(), global_name: 'Usul' });
  expect(await visitor.signIn(discord, newUser())).toBe('/me#discord=taken');
  expect(await visitor.me()).toMatchObject({ name: 'Usul' });
  expect((await visitor.try('DELETE', 'me/discord')).status).toBe(409);
});

test('a profile is private until it is published, and deleting leaves a nameless seat', async () => {
  const [ann, bo] = [new Visitor('Annabel'), new Visitor('Bo')];
  const game = await begin(ann, bo, { rated: true });
  const { code } = game[0];
  await game[0].do({ type: 'seat', name: '=Irulan' });
  await game[0].do({ type: 'chat', text: 'I live in Kaitain' });
  await game[1].do({ type: 'chat', text: 'Good luck' });
  await finish(game);
  const { id } = await ann.me();
  expect((await bo.do('GET', `rooms/${code}/profiles`)).profiles).toEqual([]);
  await ann.do('POST', 'me', { published: true });
  expect(await bo.do('GET', `players/${id}`)).toMatchObject({
    bots: null,
    games: [{ code: null }],
  });
  const { profiles } = await bo.do('GET', `rooms/${code}/profiles`);
  expect(profiles).toMatchObject([{ seat: 1, id, rating: { rating: 1605 } }]);
  expect(await ann.do('GET', 'me/data')).toMatchObject({
    id,
    games: [{ code }],
    ratingChanges: [{ room: code }],
  });

  const before = await readCopy(env.DB, code);
  await ann.do('DELETE', 'me');
  const claims = env.DB.prepare('select count(*) as n from claims where room = ?').bind(code);
  await until(async () => expect(await claims.first('n')).toBe(1));
  const replay = await call('GET', `rooms/${code}/replay`);
  expect(replay.players.map(({ name }) => name)).toEqual(['Nameless', 'Bo']);
  const after = await readCopy(env.DB, code);
  const { lines } = await game[1].do({ type: 'chat-history', with: 'table' });
  expect(lines.map(({ text }) => text)).toEqual(['(deleted)', 'Good luck']);
  expect(JSON.stringify([replay, after])).not.toMatch(/Annabel|Irulan|Kaitain/);
  expect(after.entries.map(({ moves }) => moves)).toEqual(before.entries.map(({ moves }) => moves));
  expect(after.saves.length).toBe(before.saves.length);
  expect((await bo.try('GET', `players/${id}`)).status).toBe(404);
  expect(await ratingOf(bo)).toMatchObject([{ rating: 1395 }]);
});

/** Deletes the player, and gives all that D1 then holds of the table. */
async function leftAfterDeleting(visitor, code) {
  await visitor.do('DELETE', 'me');
  const rows = (table) => env.DB.prepare(`select * from ${table} where room = ?`).bind(code).all();
  const others = await Promise.all(['seats', 'incidents', 'player_reports'].map(rows));
  return JSON.stringify([await readCopy(env.DB, code), others.map(({ results }) => results)]);
}

test('deleting reaches a lobby that the player has left, and others’ reports of its chat', async () => {
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cyprian'].map((name) => new Visitor(name));
  const { code } = await ann.open();
  const [, leaver] = [await bo.join(code), await cy.join(code)];
  await leaver.do({ type: 'chat', text: 'I live in Kaitain' });
  await flush(leaver);
  await admin('POST', `players/${(await cy.me()).id}`, { name: 'Renamed' });
  await bo.do('POST', 'me/reports', { subject: { code, seat: 1 }, text: 'Rude' });
  await stubOf(code).operate(code, { type: 'remove', player: leaver.room.me }, SITE);
  const left = await leftAfterDeleting(cy, code);
  expect(left.match(/Cyprian|Renamed|Kaitain/g)).toBeNull();
  expect(left).toContain('Rude');
});

test('deleting reaches a name taken after the game, and a bug report, and spares a like name', async () => {
  const [ann, bo] = [new Visitor('Annabel'), new Visitor('Bo')];
  const game = await begin(ann, bo);
  await game[0].do({ type: 'report', text: 'The storm is wrong' });
  await finish(game);
  await game[0].do({ type: 'seat', name: 'Irulan' });
  await game[1].do({ type: 'seat', name: 'Irulan 2' });
  await game[0].do({ type: 'remove', player: game[0].room.me });
  const left = await leftAfterDeleting(ann, game[0].code);
  expect(left.match(/Annabel|Irulan(?! 2)|Nameless 2/g)).toBeNull();
  expect(left).toContain('The storm is wrong');
});

test('two browsers at one table each keep their own seat when they sign in as one player', async () => {
  const [discord, user] = [mockDiscord(), newUser()];
  const [laptop, phone] = [new Visitor('Ann'), new Visitor('Bo')];
  const first = await laptop.open();
  const second = await phone.join(first.code);
  for (const browser of [laptop, phone]) await browser.signIn(discord, user);
  expect(await laptop.seats()).toMatchObject([{ token: first.token }]);
  expect(await phone.seats()).toMatchObject([{ token: second.token }]);
  await first.do({ type: 'remove', player: second.room.me });
  const [{ token }] = await phone.seats();
  expect((await Client.connect(first.code, token)).room.me).toBe(first.room.me);
});

test('the cron trigger has a table forget a deleted player, if the request could not', async () => {
  const [guild] = await begin(new Visitor('Ann'), new Visitor('Bo'));
  await flush(guild);
  await env.DB.prepare('update claims set player = null where room = ?').bind(guild.code).run();
  await sweep(env, Date.now());
  const { players } = await call('GET', `rooms/${guild.code}`);
  expect(players.map(({ name }) => name.slice(0, 8))).toEqual(['Nameless', 'Nameless']);
});

test('a table is listed only by its host, and a block hides it and bars the way', async () => {
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => new Visitor(name));
  const host = await ann.open();
  const { code } = host;
  await flush(host);
  expect(await cy.listed()).not.toContain(code);
  await host.do({ type: 'settings', settings: { listed: true } });
  await until(async () => expect(await cy.listed()).toContain(code));

  const guest = await bo.join(code);
  await ann.do('POST', 'me/blocks', { subject: { code, seat: guest.room.me } });
  await host.do({ type: 'remove', player: guest.room.me });
  expect(await bo.listed()).not.toContain(code);
  expect((await bo.try('POST', `rooms/${code}/join`, { name: 'Not Bo' })).status).toBe(403);
  const [block] = (await ann.me()).blocks;
  await bo.do('DELETE', `me/blocks/${block.id}`);
  expect((await ann.me()).blocks).toEqual([{ id: block.id, name: 'Bo' }]);
  await ann.do('DELETE', `me/blocks/${block.id}`);
  expect(await bo.listed()).toContain(code);
});

test('the operator reads a report with its chat, and renames, suspends, unlists and switches off', async () => {
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => new Visitor(name));
  const host = await ann.open({ listed: true });
  const { code } = host;
  const [second, third] = [await bo.join(code), await cy.join(code)];
  await host.do({ type: 'chat', text: 'To all' });
  await host.do({ type: 'chat', to: second.room.me, text: 'To Bo' });
  await host.do({ type: 'chat', to: third.room.me, text: 'To Cy' });
  const report = { subject: { code, seat: 1 }, text: 'Rude' };
  await bo.do('POST', 'me/reports', report);
  await bo.do('POST', 'me/reports', report);
  const open = async () =>
    (await admin('GET', 'reports')).reports.filter(({ room }) => room === code);
  const { id } = await ann.me();
  const context = [
    { text: 'To all', private: false },
    { text: 'To Bo', private: true },
  ];
  expect(await open()).toMatchObject([{ reporter: 'Bo', subject: { id }, context }]);
  await admin('POST', `reports/${(await open())[0].id}/close`);
  expect(await open()).toEqual([]);
  await bo.do('POST', 'me/reports', report);
  expect((await open()).length).toBe(1);

  await flush(host);
  await ann.do('POST', 'me', { published: true });
  await admin('POST', `players/${id}`, { name: 'Renamed', suspended: true });
  expect((await call('GET', `rooms/${code}`)).players[0].name).toBe('Renamed');
  expect((await admin('GET', 'players?name=Renam')).players).toEqual([
    { id, name: 'Renamed', suspended: true },
  ]);
  const seen = async () => [
    (await bo.listed()).includes(code),
    (await bo.try('GET', `players/${id}`)).status,
  ];
  expect(await seen()).toEqual([false, 404]);
  await admin('POST', `players/${id}`, { suspended: false });
  expect(await seen()).toEqual([true, 200]);
  await admin('POST', 'public', { off: true });
  expect(await seen()).toEqual([false, 404]);
  await admin('POST', 'public', { off: false });
  await operate(code, { type: 'unlist' });
  expect(await seen()).toEqual([false, 200]);
  expect((await host.try({ type: 'settings', settings: { listed: true } })).code).toBe('forbidden');
});

test('the list comes in pages, with no table twice or missing', async () => {
  const insert = `with recursive n (i) as (select 100 union all select i + 1 from n where i < 219)
    insert into listings select 'PAGED' || i, i % 3, i / 7, 9e15, '', '[]', json_object('code', 'PAGED' || i) from n`;
  await env.DB.prepare(insert).run();
  const codes = [];
  for (let after = ''; after !== null;) {
    const { tables, next } = await call('GET', `tables?after=${after}`);
    expect(tables.length).toBeLessThanOrEqual(50);
    codes.push(...tables.map(({ code }) => code).filter((code) => code.startsWith('PAGED')));
    after = next;
  }
  expect([codes.length, new Set(codes).size]).toEqual([120, 120]);
  await env.DB.prepare("delete from listings where room like 'PAGED%'").run();
});

test('a scheduled table has a calendar file, and its waiting list is in "my games"', async () => {
  const startsAt = Math.ceil(Date.now() / DAY + 1) * DAY;
  const host = await new Visitor('Ann').open({ startsAt, seats: 2 }, { bots: ['easy'] });
  const { code } = host;
  const text = await (await new Visitor().fetch('GET', `rooms/${code}/calendar`)).text();
  const date = new Date(startsAt).toISOString().slice(0, 10).replaceAll('-', '');
  expect(text).toContain(`\r\nDTSTART:${date}T000000Z\r\n`);
  expect(text).toContain(`\r\nURL:${SITE}/t/${code}\r\n`);

  const { token } = await call('POST', `rooms/${code}/waiting`, { name: 'Bo' });
  const mine = async () => (await call('POST', 'my-games', { seats: [{ code, token }] })).games;
  expect(await mine()).toMatchObject([{ place: 1, startsAt }]);
  await host.do({ type: 'remove', player: 2 });
  expect(await mine()).toMatchObject([{ place: null, players: ['Ann', 'Bo'] }]);
});

describe('leagues', leagueTests);
