import { expect, test } from 'vitest';
import { Clicker } from './clicker';
import {
  asked,
  button,
  confirm,
  DESKTOP,
  expectNoSidewaysScroll,
  garble,
  PHONE,
  sees,
  tab,
  useSite,
} from './site';

const site = useSite();

const MOVING = { phase: 'movement', seats: { emperor: {}, guild: {}, fremen: {} } };

const api = (page, path, data?) =>
  page.request
    .fetch(new URL(`/api/${path}`, page.url()).href, { method: data ? 'POST' : 'GET', data })
    .then((response) => response.json());

const heldBy = (page) => page.evaluate(() => JSON.parse(localStorage['dune:seats']));
const linkOf = async (page) => `${page.url()}#seat=${(await heldBy(page))[0].token}`;
const home = (page) => page.goto(new URL('/', page.url()).href);

test('22 seats that an earlier release stored are all listed, and survive cleared storage', async () => {
  const page = await site.device(PHONE);
  const seats = [];
  for (let table = 0; table < 22; table++)
    seats.push(await api(page, 'rooms', { name: `Ann ${table}` }));
  await page.evaluate((kept) => (localStorage['dune:seats'] = JSON.stringify(kept)), seats);
  const listed = () =>
    expect.poll(() => page.locator('.my-games li').count(), { timeout: 20_000 }).toBe(22);
  await page.reload();
  await listed();

  await page.evaluate(() => localStorage.clear());
  await page.goto(new URL(`/t/${seats[21].code}`, page.url()).href);
  await sees(page, 'Your seat');
  await home(page);
  await listed();

  await page.route('**/api/my-*', garble);
  await page.reload();
  await sees(page, 'Your games could not all be loaded');
  await listed();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await sees(page, 'Ann 21', '.my-games');
});

test("a cut link changes nothing, and another's link asks first", async () => {
  const { emperor, guild } = await site.tableAt(MOVING, { emperor: PHONE, guild: PHONE });
  const [mine, theirs] = [await linkOf(emperor), await linkOf(guild)];
  await emperor.goto(mine.slice(0, -4));
  await sees(emperor, 'That seat link does not work');
  await emperor.goto(theirs);
  await sees(emperor, 'This link is for another seat');
  await expectNoSidewaysScroll(emperor);
  await button(emperor, 'Keep my seat').click();
  await asked(emperor, 'movement.turn');
  expect(await linkOf(emperor)).toBe(mine);

  await emperor.goto(theirs);
  await button(emperor, /^Switch to/).click();
  await sees(emperor, 'Waiting for Emperor');
  expect(await linkOf(emperor)).toBe(theirs);
});

test('a double tap, a lost answer and a dropped socket each do it once', async () => {
  const host = await site.device(PHONE);
  let dropsNextAck = false;
  await host.routeWebSocket(/socket/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      if (!dropsNextAck || !message.includes('"ack"')) return socket.send(message);
      dropsNextAck = false;
      void socket.close({ code: 1012 });
    }),
  );
  await host.reload();
  await button(host, 'Create a table').dblclick();
  await sees(host, 'Your seat');
  expect(await heldBy(host)).toHaveLength(1);
  const players = async () => (await api(host, `rooms/${host.url().split('/').at(-1)}`)).players;

  const friend = await site.device(PHONE, host.url());
  await friend.route('**/join', (route) => route.fetch().then(() => garble(route)), { times: 2 });
  await button(friend, 'Take a seat').dblclick();
  await sees(friend, 'The server could not be reached');
  await button(friend, 'Take a seat').click();
  await sees(friend, 'Your seat');
  await button(host, 'Add a bot').dblclick({ delay: 60 });
  await sees(friend, 'Bot 1');
  expect(await players()).toHaveLength(3);

  await host.getByLabel('Message').fill('Only once');
  dropsNextAck = true;
  await button(host, 'Send').dblclick();
  await expect.poll(() => host.getByLabel('Message').inputValue(), { timeout: 10_000 }).toBe('');
  await button(host, 'Fill with bots').dblclick();
  await sees(friend, 'Bot 4');
  expect(await friend.getByText('Only once').count()).toBe(1);
  expect(await players()).toHaveLength(6);
  expect(await host.locator('.toast.error').count()).toBe(0);
});

test('an unsent line keeps its reader, an open form takes no new deal, and a vote is announced', async () => {
  const { emperor, guild, fremen } = await site.tableAt(MOVING, {
    emperor: DESKTOP,
    guild: DESKTOP,
    fremen: PHONE,
  });
  await tab(fremen, 'chat');
  await fremen.locator('.conversations').getByTitle('guild').click();
  await fremen.getByLabel('Message').fill('Half a');
  await tab(fremen, 'log');
  await fremen.reload();
  await tab(fremen, 'chat');
  await sees(fremen, 'Only guild reads this.');
  expect(await fremen.getByLabel('Message').inputValue()).toBe('Half a');

  async function offer() {
    await guild.locator('[data-action="deal.offer"]').click();
    await new Clicker(guild).submit({ to: 'fremen' });
  }
  await tab(fremen, 'map');
  await tab(guild, 'deals');
  await offer();
  await fremen.locator('.dock [data-action="deal.counter"]').click();
  await fremen.locator('.dock .form[aria-busy=false] .confirm').waitFor();
  await guild.locator('.tab-panel [data-action="deal.withdraw"]').click();
  await sees(guild, 'No deal is open.');
  await offer();
  await sees(fremen, 'has changed since you opened it');
  expect(await fremen.locator('.dock .confirm').count()).toBe(0);
  await button(fremen, 'Look again').click();
  await confirm(fremen);
  await sees(guild, 'Countered', '.tab-panel');

  await button(emperor, 'End turn').click();
  await asked(guild, 'movement.turn');
  await button(emperor, 'Table menu').click();
  await button(emperor, 'Rewind').click();
  await emperor.locator('.sheet .option').first().click();
  await expect.poll(() => fremen.title()).toBe('Your vote · Dune');
  await home(fremen);
  await sees(fremen, 'Your vote', '.my-games');
  await expect.poll(() => fremen.title()).toBe('Your vote · Dune');
});

test("a rematch is in the others' games, and its link finds their seats", async () => {
  const { emperor, guild, fremen } = await site.tableAt(
    { ...MOVING, turn: 10 },
    { emperor: PHONE, guild: PHONE, fremen: PHONE },
  );
  for (const page of [emperor, guild, fremen]) await button(page, 'End turn').click();
  await button(guild, 'Rematch').dblclick();
  await button(guild, 'Start the game').waitFor();
  await emperor.goto(guild.url());
  await button(emperor, 'I am ready').waitFor();
  await home(fremen);
  await sees(fremen, 'Are you ready?', '.my-games');
  await fremen.getByText('In the lobby').click();
  await button(fremen, 'I am ready').waitFor();
});

test('a seat beyond the server’s list is kept, and not sent again on every visit', async () => {
  const page = await site.device(PHONE);
  await page.getByLabel('Your name').fill('Ann');
  const isSaving = (request) => request.method() === 'POST' && request.url().endsWith('my-seats');
  await Promise.all([
    page.waitForResponse((response) => isSaving(response.request())),
    button(page, 'Create a table').click(),
  ]);
  await page.waitForFunction(() => !localStorage['dune:seats'].includes('"new"'));
  await page.waitForURL(/\/t\//);
  const code = page.url().split('/').at(-1);
  let saves = 0;
  await page.route('**/api/my-seats', (route) => {
    if (!isSaving(route.request())) return route.fulfill({ json: { seats: [], more: true } });
    saves++;
    return route.continue();
  });
  await page.goto(new URL('/', page.url()).href, { waitUntil: 'networkidle' });
  await page.locator(`a[href$="${code}"]`).waitFor();
  expect(saves).toBe(0);
});
