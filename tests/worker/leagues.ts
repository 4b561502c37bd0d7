// Played by players.test.ts, which has already paid for the set-up.
import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { readCopy } from '../../worker/db/copy';
import { admin, call, Client, operate, stubOf } from './support';
import { mockDiscord, Visitor } from './visitors';

const POINTS = { alone: 9, alliance: 5, prediction: 8, fremen: 7, guild: 4, default: 3, lost: 1 };
const POOL = ['guild', 'emperor', 'harkonnen', 'fremen', 'atreides', 'choam'];
const WEBHOOK = 'https://discord.com/api/webhooks/1/abc';

async function leagueOf(names, settings = {}) {
  const organiser = new Visitor('Irulan');
  const { code } = await organiser.do('POST', 'leagues', {
    title: 'Spring',
    name: 'Irulan',
    settings: { turns: 1, pace: 'slow', hints: true, pool: POOL, ...settings },
    scoring: { points: POINTS, tieBreaks: ['wins'] },
  });
  const path = `leagues/${code}`;
  const people = {};
  for (const name of names) {
    people[name] = new Visitor(name);
    people[name].member = (await people[name].do('POST', `${path}/members`, { name })).me.member;
  }
  const act = (table, body) => organiser.try('POST', `${path}/tables/${table.code}/acts`, body);
  const standings = async () => (await organiser.do('GET', `${path}/standings`)).standings;
  return { organiser, path, people, act, standings };
}

async function sit(person, code) {
  return Client.connect(code, (await person.seats()).find((seat) => seat.code === code).token);
}

async function playOut(clients) {
  while (!clients[0].view.result) {
    const mover = clients.find(({ table }) => table.myMove);
    const form = mover?.view.decision.form;
    if (mover) {
      const mayPass = form.fields[0]?.options?.some(({ value }) => value === 'pass');
      const answer = mayPass ? { do: 'pass' } : (await mover.do({ type: 'hint' })).form.answer;
      // Others may have been asked at the same time, and have moved the game on.
      await mover.try(mover.input(answer));
    }
    await (mover ? null : clients[0].sync());
  }
}

export function leagueTests() {
  test('a league of 14 plays three rounds, with a substitute, a stated result and a rollback', async () => {
    const names = Array.from({ length: 14 }, (_, index) => `Player ${index + 1}`);
    const { organiser, path, people, act, standings } = await leagueOf([...names, 'Sue']);
    await people.Sue.do('PATCH', `${path}/members/${people.Sue.member}`, { status: 'reserve' });

    // The separate table: kept from what the players' own sockets saw.
    const book = {};
    function enter(clients, kind?) {
      const { winners, rule } = clients[0].view.result;
      const worth = POINTS[kind ?? { 'GLD-20': 'guild', 'FRE-16': 'fremen' }[rule] ?? 'default'];
      for (const { room, view } of clients) {
        const row = (book[room.players.find(({ id }) => id === room.me).name] ??= [0, 0]);
        row[0] += winners.includes(view.me) ? worth : POINTS.lost;
        row[1] += winners.includes(view.me) ? 1 : 0;
      }
    }

    async function withSubstitute(table, clients) {
      const leaver = clients.pop();
      const faction = leaver.view.me;
      await leaver.do({ type: 'bot', player: leaver.room.me, level: 'easy' });
      await act(table, { type: 'substitute', faction, member: people.Sue.member });
      expect(await people.Sue.seats()).toEqual([]);
      for (const client of clients.slice(0, 3))
        await client.do({ type: 'vote', vote: 1, agree: true });
      clients.push(await sit(people.Sue, table.code));
      expect([clients.at(-1).view.me, leaver.closedWith]).toEqual([faction, 4401]);
      expect(await organiser.seats()).toEqual([]);
    }

    async function withRollback(table, clients) {
      const total = async () => (await standings()).reduce((sum, { played }) => sum + played, 0);
      await playOut(clients);
      await stubOf(table.code).flush();
      const before = await total();
      // The room would make any later move again by itself, and so end the game at once.
      const { moves } = await organiser.do('GET', `rooms/${table.code}/moves`);
      const move = moves.findLast(({ by }) => by === 'person').n - 1;
      await operate(table.code, { type: 'rollback', move });
      expect(await total()).toBe(before - clients.length);
      await Promise.all(clients.map((client) => client.sync()));
    }

    for (const round of [1, 2, 3]) {
      const { tables } = await organiser.do('POST', `${path}/rounds`, { round });
      expect(tables.map(({ seats }) => seats.length)).toEqual([5, 5, 4]);
      for (const table of tables) {
        const clients = [];
        for (const { name } of table.seats) clients.push(await sit(people[name], table.code));
        for (const client of clients) await client.do({ type: 'seat', ready: true });
        await clients.find(({ room }) => room.me === room.host).do({ type: 'start' });
        await Promise.all(clients.map((client) => client.sync()));
        expect(clients.map(({ view }) => view.me)).toEqual(table.seats.map((s) => s.faction));

        const story = table.number === 1 ? round : 0;
        if (story === 1) await withSubstitute(table, clients);
        if (story === 3) await withRollback(table, clients);
        if (story === 2) {
          const [one, two, three] = clients.map(({ view }) => view.me);
          await act(table, { type: 'result', winners: [one], victory: 'alone', reason: 'Time.' });
          const reason = 'I misread the map.';
          await act(table, { type: 'result', winners: [two, three], victory: 'alliance', reason });
          await clients[0].sync();
          expect(clients[0].view.result.winners).toEqual([two, three]);
        }
        await playOut(clients);
        enter(clients, story === 2 ? 'alliance' : undefined);
        for (const client of clients) client.close();
        await stubOf(table.code).flush();
      }
    }

    const rows = Object.values(book);
    const ahead = ([points, wins]) =>
      rows.filter(([p, w]) => p > points || (p === points && w > wins));
    const expected = Object.entries(book).map(([name, row]) => [
      name,
      [ahead(row).length + 1, ...row],
    ]);
    const file = await organiser.do('GET', `${path}/standings.json`);
    const found = file.standings.map(({ name, rank, points, wins }) => [
      name,
      [rank, points, wins],
    ]);
    expect(found.length).toBe(15);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
    expect(file.rounds.map(({ tables }) => tables[0].history.map(({ by }) => by))).toEqual([
      ['play'],
      ['referee', 'referee'],
      ['play', 'rollback', 'play'],
    ]);
  });

  test('a round is seated once and locks the rules, and the referee cannot take a seat', async () => {
    const { organiser, path, people, act, standings } = await leagueOf(['Ann', 'Bo']);
    const refusal = async (...request) => (await organiser.try(...request)).error.text;
    expect(await refusal('PATCH', path, { settings: { pool: ['guild'] } })).toContain('pool');
    expect(await refusal('POST', `${path}/rounds`, { round: 2 })).toContain('round 1');
    const twice = [1, 2].map(() => organiser.do('POST', `${path}/rounds`, { round: 1 }));
    const [[table], [again]] = (await Promise.all(twice)).map(({ tables }) => tables);
    expect(again.seats).toEqual(table.seats);
    expect(table.seats.length).toBe(2);
    expect(await refusal('PATCH', path, { settings: { turns: 2 } })).toContain('locked');

    const [{ faction }, other] = table.seats;
    const { me } = await organiser.do('POST', `${path}/members`, { name: 'Irulan' });
    expect((await act(table, { type: 'substitute', faction, member: me.member })).status).toBe(403);
    expect((await act(table, { type: 'substitute', faction, member: other.member })).status).toBe(
      409,
    );
    const cy = new Visitor();
    const { member } = (await cy.do('POST', `${path}/members`, { name: 'ann' })).me;
    await act(table, { type: 'substitute', faction, member });
    const [{ seats }] = (await cy.do('GET', `${path}/rounds/1`)).tables;
    expect(seats.map(({ name }) => name)).toEqual(['ann 2', other.name]);
    expect(await people[table.seats[0].name].seats()).toEqual([]);

    await act(table, { type: 'result', winners: [faction], victory: 'alone', reason: 'Forfeit.' });
    await cy.do('DELETE', 'me');
    expect((await standings())[0]).toMatchObject({ name: 'Nameless', points: 9 });
    await act(table, { type: 'result', winners: [], victory: 'alone', reason: 'Replayed.' });
    expect((await standings()).filter(({ played }) => played > 0)).toEqual([]);
    await organiser.do('PATCH', path, { open: false });
    expect((await new Visitor().try('POST', `${path}/members`, { name: 'Di' })).status).toBe(403);
  });

  test('a guest’s leagues follow them into their account, where they are on a roster once', async () => {
    const { organiser, path, people } = await leagueOf(['Ann', 'Ann again', 'Bo']);
    await organiser.do('POST', `${path}/rounds`, { round: 1 });
    const discord = mockDiscord();
    for (const name of ['Ann', 'Ann again']) await people[name].signIn(discord, { id: '9001' });
    for (const browser of [new Visitor(), organiser]) await browser.signIn(discord, { id: '9002' });
    const { members, me } = await people['Ann again'].do('GET', path);
    expect([members.length, me.member]).toEqual([2, people.Ann.member]);
    expect((await organiser.do('GET', 'leagues')).leagues).toMatchObject([{ organiser: true }]);
    expect((await people.Bo.do('GET', 'me/data')).leagues.joined).toMatchObject([{ name: 'Bo' }]);
  });

  test('a member who had gone, and came back as a guest, stays in on signing in', async () => {
    const { organiser, path, people } = await leagueOf(['Ann', 'Bo']);
    await organiser.do('POST', `${path}/rounds`, { round: 1 });
    await people.Ann.do('PATCH', `${path}/members/${people.Ann.member}`, { status: 'gone' });
    const [discord, phone] = [mockDiscord(), new Visitor()];
    await phone.do('POST', `${path}/members`, { name: 'Ann' });
    for (const browser of [people.Ann, phone]) await browser.signIn(discord, { id: '9003' });
    const { members } = await phone.do('GET', path);
    expect(members.map(({ status }) => status)).toEqual(['playing', 'playing']);
  });

  test('a deleted member leaves a seat for a substitute, and no name at the table', async () => {
    const { organiser, path, people, act } = await leagueOf(['Annabel', 'Bo']);
    const [table] = (await organiser.do('POST', `${path}/rounds`, { round: 1 })).tables;
    const { faction } = table.seats.find(({ name }) => name === 'Annabel');
    async function substitute(name, visitor = new Visitor()) {
      const { member } = (await visitor.do('POST', `${path}/members`, { name })).me;
      expect(await act(table, { type: 'substitute', faction, member })).toEqual({ status: 200 });
      return visitor;
    }
    await people.Annabel.do('DELETE', 'me');
    const cyprian = await substitute('Cyprian');
    const di = await substitute('Di');
    await cyprian.do('DELETE', 'me');
    await act(table, { type: 'start' });
    const seat = await sit(di, table.code);
    await seat.do({ type: 'bot', player: seat.room.me, level: 'easy' });
    await (await substitute('Edmund')).do('DELETE', 'me');
    const stored = JSON.stringify(await readCopy(env.DB, table.code));
    expect(stored.match(/Annabel|Cyprian|Edmund/g)).toBeNull();
  });

  test('a member who is put back in their seat is given it again', async () => {
    const { organiser, path, people, act } = await leagueOf(['Ann', 'Bo']);
    const [table] = (await organiser.do('POST', `${path}/rounds`, { round: 1 })).tables;
    const { faction } = table.seats.find(({ name }) => name === 'Ann');
    await people.Ann.seats();
    const { me } = await new Visitor().do('POST', `${path}/members`, { name: 'Cy' });
    for (const member of [me.member, people.Ann.member])
      await act(table, { type: 'substitute', faction, member });
    expect((await sit(people.Ann, table.code)).room.me).toBeTruthy();
  });

  test.each(['organiser', 'league'])('a pause ends when its %s is deleted', async (what) => {
    const { organiser, path, act } = await leagueOf(['Ann', 'Bo']);
    const [table] = (await organiser.do('POST', `${path}/rounds`, { round: 1 })).tables;
    await act(table, { type: 'start' });
    await act(table, { type: 'pause', paused: true });
    await (what === 'league' ? admin('DELETE', path) : organiser.do('DELETE', 'me'));
    expect(await call('GET', `rooms/${table.code}`)).toMatchObject({ paused: null });
    expect((await call('GET', path)).status).toBe(what === 'league' ? 404 : 200);
  });

  test('a league is handed over by its organiser, or by the operator once it has none', async () => {
    const { organiser, path, people, act } = await leagueOf(['Ann', 'Bo', 'Cy']);
    const [table] = (await organiser.do('POST', `${path}/rounds`, { round: 1 })).tables;
    await people.Cy.do('PATCH', `${path}/members/${people.Cy.member}`, { status: 'gone' });
    expect((await organiser.try('PATCH', path, { organiser: people.Cy.member })).status).toBe(404);
    const handed = await organiser.do('PATCH', path, { organiser: people.Ann.member });
    expect(handed).toMatchObject({ organiser: 'Ann', me: { organiser: false } });
    expect((await act(table, { type: 'start' })).status).toBe(403);

    await people.Ann.do('DELETE', 'me');
    const { members } = await admin('GET', path);
    expect(members[0]).toMatchObject({ name: 'Bo', player: { id: (await people.Bo.me()).id } });
    await admin('POST', path, { organiser: people.Bo.member });
    await people.Bo.do('POST', `${path}/tables/${table.code}/acts`, { type: 'start' });
  });

  test('the roster holds 120, whose tables open within the free plan’s subrequests', async () => {
    const { organiser, path } = await leagueOf([], { seats: 3 });
    const fill = `with recursive n(i) as (select 1 union all select i + 1 from n where i < 120)
      insert into league_members select null, ?, 'filler' || i, 'No. ' || i, 'playing' from n`;
    await env.DB.prepare(fill).bind(path.split('/')[1]).run();
    expect((await new Visitor().try('POST', `${path}/members`, { name: 'Di' })).status).toBe(429);
    const calls = vi.spyOn(env.ROOM, 'getByName');
    const seat = () => organiser.do('POST', `${path}/rounds`, { round: 1 });
    expect([(await seat()).opened, calls.mock.calls.length]).toEqual([false, 36]);
    const { opened, tables } = await seat();
    expect([opened, calls.mock.calls.length]).toEqual([true, 40]);
    expect(tables.map(({ seats }) => seats.length)).toEqual(Array(40).fill(3));
  });

  test('standings go to Discord once, mention nobody, and say when they could not', async () => {
    const { organiser, path } = await leagueOf(['@everyone', '<@1234>']);
    let status = 500;
    const service = vi
      .spyOn(globalThis, 'fetch')
      .mockImplementation(async () => new Response(null, { status }));
    const key = { 'Idempotency-Key': crypto.randomUUID() };
    const post = async (headers) =>
      (await organiser.fetch('POST', `${path}/discord`, undefined, headers)).status;
    const shown = await organiser.do('PATCH', path, { webhook: WEBHOOK });
    expect(JSON.stringify(shown)).not.toContain('discord.com');
    expect(await post(key)).toBe(409);
    status = 200;
    expect([await post(key), await post(key)]).toEqual([200, 200]);
    expect(service).toHaveBeenCalledTimes(2);
    const { content, allowed_mentions } = JSON.parse(service.mock.lastCall[1].body);
    expect(allowed_mentions).toEqual({ parse: [], users: [] });
    expect(content).toContain('\\#1 \\@everyone\\: 0 points\n\\#1 \\<\\@1234\\>');
    status = 404;
    expect(await post({})).toBe(409);
    expect((await organiser.do('GET', path)).webhook).toBe(false);
  });
}
