import { expect, inject, test } from 'vitest';
import { Clicker } from './clicker';
import {
  atBothWidths,
  button,
  DESKTOP,
  doubleTap,
  download,
  garble,
  PHONE,
  sees,
  setTurns,
  unfold,
  useSite,
} from './site';
import { expectUsable } from './usable';

const site = useSite();
const server = inject('server');
/** A passkey cannot belong to a numeric address. */
const HOME = server.url.replace('127.0.0.1', 'localhost');

async function look(page, name) {
  await expectUsable(page, name);
  await atBothWidths(page, `players-${name}`);
}

async function authenticatorOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('WebAuthn.enable');
  const abilities = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  const options = { protocol: 'ctap2', transport: 'internal', ...abilities };
  const { authenticatorId } = await session.send('WebAuthn.addVirtualAuthenticator', { options });
  return (command, more = {}) => session.send(`WebAuthn.${command}`, { authenticatorId, ...more });
}

async function visitor(screen, name) {
  const page = await site.device(screen, HOME);
  await page.getByLabel('Your name').fill(name);
  return page;
}

test('a guest plays, adds a passkey, and finds that game in a second browser', async () => {
  const laptop = await visitor(DESKTOP, 'Chani');
  await button(laptop, 'Play against bots').click();
  await laptop.locator('.dock').waitFor();
  const table = laptop.url();
  const first = await authenticatorOf(laptop);
  await laptop.goto(`${HOME}/me`);
  await sees(laptop, 'Unfinished');
  await look(laptop, 'guest');
  await button(laptop, 'Add a passkey').click();
  await sees(laptop, 'Passkey from');

  const phone = await site.device(PHONE, HOME);
  const [credential] = (await first('getCredentials')).credentials;
  await (
    await authenticatorOf(phone)
  )('addCredential', { credential });
  await phone.getByRole('link', { name: 'Sign in' }).click();
  await sees(phone, 'Keep your games');
  await look(phone, 'sign-in');
  await button(phone, 'Sign in with a passkey').click();
  await sees(phone, 'Chani', 'h1');
  await phone.goto(HOME);
  await phone.locator('.my-games a').click();
  await phone.locator('.dock .form').waitFor();
  expect(phone.url()).toBe(table);

  await laptop.goto(table);
  await laptop.locator('.dock').waitFor();
  await phone.goto(`${HOME}/me`);
  await button(phone, 'Sign it out').waitFor();
  await look(phone, 'devices');
  await doubleTap(button(phone, 'Sign it out'));
  await sees(laptop, 'This seat is no longer yours');
  await phone.reload();
  await button(phone, 'Sign out').waitFor();
  expect(await button(phone, 'Sign it out').count()).toBe(0);
});

test('two strangers meet through the list and finish a rated game', async () => {
  const host = await visitor(DESKTOP, 'Paul');
  const stranger = await visitor(PHONE, '<b>Feyd</b>');
  await sees(stranger, 'The sand is quiet');
  await look(stranger, 'empty');
  await button(host, 'Open a public table').click();
  await setTurns(host, '1');
  await unfold(host, 'The pace');
  await host.getByLabel('Pace', { exact: true }).selectOption('slow');
  await host.getByLabel('Rated game').click();
  await host.getByLabel('Your faction').selectOption('guild');

  const entry = stranger.getByRole('link', { name: /Paul’s table.*Rated/ });
  await entry.waitFor();
  await look(stranger, 'list');
  await entry.click();
  await button(stranger, 'Take a seat').click();
  await stranger.getByLabel('Your faction').selectOption('emperor');
  await button(stranger, 'I am ready').click();
  await button(stranger, 'Record, block or report: Paul').click();
  await stranger.getByLabel('What happened?').fill('He <i>sees</i> the future.');
  await look(stranger, 'about');
  await button(stranger, 'Send the report').click();
  await sees(stranger, 'The operator has your report.');
  await button(host, 'Start the game').click();
  await Promise.all([new Clicker(host, 1).play(), new Clicker(stranger, 2).play()]);

  for (const [page, rating] of [
    [host, '1605?'],
    [stranger, '1395?'],
  ]) {
    await page.goto(`${HOME}/me`);
    await sees(page, rating, '.figures');
  }
  await stranger.getByLabel('Publish my profile').click();
  const link = await stranger.getByLabel('Its link', { exact: true }).inputValue();
  await look(stranger, 'own');
  await host.goto(link);
  await sees(host, '<b>Feyd</b>', 'h1');
  await look(host, 'profile');

  await host.goto(`${HOME}/admin`);
  await host.getByLabel('Admin secret').fill(server.secret);
  await button(host, 'Sign in').click();
  await sees(host, 'He <i>sees</i> the future.');
  await look(host, 'admin');
});

test('a table for later shows its time, and a free seat goes to the waiting list', async () => {
  const host = await visitor(PHONE, 'Jessica');
  await button(host, 'Create a table').click();
  await button(host, 'Fill with bots').click();
  await sees(host, '6 of 6');
  await unfold(host, 'Set it for a later time');
  const date = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await host.getByLabel('Start time').fill(`${date}T19:00`);
  await button(host, 'Set').click();
  await sees(host, /Starts .*19:00/);
  const startsAt = await host.evaluate((typed) => new Date(typed).getTime(), `${date}T19:00`);

  const friend = await site.device(PHONE, HOME);
  const session = await friend.context().newCDPSession(friend);
  await session.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Tokyo' });
  await friend.goto(host.url());
  const inTokyo = new Date(startsAt + 9 * 3_600_000).toISOString().slice(11, 16);
  await sees(friend, `${inTokyo} GMT+9`);
  await button(friend, 'Join the waiting list').waitFor();
  await look(friend, 'full');
  await button(friend, 'Join the waiting list').click();
  await sees(friend, 'You are number 1.');
  expect(await friend.locator('.toast').count()).toBe(0);
  await look(friend, 'waiting');
  await sees(host, 'Waiting for a seat: Traveller.');
  await look(host, 'scheduled');
  await button(host, 'Remove Bot 1').click();
  await sees(host, 'Not ready');
  await friend.reload();
  await button(friend, 'I am ready').waitFor();
});

test('a stranger takes a seat on offer, is blocked, reported and moderated, and deletes their data', async () => {
  const seats = { emperor: {}, guild: {}, fremen: {} };
  const table = await site.tableAt({ phase: 'movement', seats }, { emperor: PHONE, guild: PHONE });
  const { emperor: host, guild: friend, invitation } = table;
  await button(host, 'Table menu').click();
  await button(host, 'Offer to anyone').click();
  await host.getByLabel(/List this table.*Strangers/).click();
  await look(host, 'offer');
  await doubleTap(button(host, 'Ask the table'));
  await sees(host, 'You propose to offer the seat');
  await button(friend, 'Agree').click();

  const stranger = await site.device(PHONE);
  await stranger.getByLabel('Your name').fill('Rabban');
  const entry = stranger.getByRole('list', { name: 'Seats in running games' }).getByRole('link');
  await entry.waitFor();
  await entry.click();
  await button(stranger, 'Take a seat').waitFor();
  await doubleTap(button(stranger, 'Take a seat'));
  await stranger.locator('.seat.mine[data-faction=fremen]').waitFor();

  const about = async (page, name) => {
    await button(page, 'Table menu').click();
    await button(page, name).first().click();
  };
  await about(host, 'Record, block or report: Rabban');
  await host.getByLabel('What happened?').fill('He squeezes.');
  await host.route('**/api/me/reports', garble);
  await button(host, 'Send the report').click();
  await sees(host, 'could not be reached');
  await host.unrouteAll();
  await doubleTap(host.locator('button[aria-disabled=false]', { hasText: 'Send the report' }));
  await sees(host, 'The operator has your report.');
  for (const name of [/block or report: Rabban/, /block or report: (?!Rabban)/]) {
    await about(host, name);
    await button(host, /^Block /).click();
    await host.locator('dialog[open]').waitFor({ state: 'detached' });
  }
  await host.goto(`${server.url}/me`);
  const unblock = button(host, 'Unblock');
  await expect.poll(() => unblock.count()).toBe(2);
  await look(host, 'blocked');
  await doubleTap(unblock.first());
  await host.reload();
  await sees(host, 'Your data');
  expect(await unblock.count()).toBe(1);

  const operator = await site.device(PHONE, '/admin');
  operator.on('dialog', (dialog) => dialog.accept('Beast'));
  await operator.getByLabel('Admin secret').fill(server.secret);
  await button(operator, 'Sign in').click();
  const report = operator.locator('li', { hasText: 'He squeezes.' });
  await button(report, 'Rename').click();
  await sees(friend, 'Beast');
  await button(report, 'Suspend').click();
  await button(report, 'Lift the suspension').waitFor();
  await operator.getByLabel('Start of a name').fill('Bea');
  await button(operator, 'Find a player').click();
  await operator.getByRole('cell', { name: 'Beast', exact: true }).waitFor();
  await look(operator, 'moderation');
  await doubleTap(button(report, 'Close the report'));
  await report.waitFor({ state: 'detached' });
  await button(operator, 'Show the closed ones').click();
  await report.waitFor();
  const list = async () => (await fetch(`${server.url}/api/tables`)).json();
  const code = invitation.split('/').at(-1);
  await doubleTap(button(operator, 'Switch them off'));
  await sees(operator, 'profiles are off');
  expect(await list()).toMatchObject({ off: true, tables: [] });
  await button(operator, 'Switch them on').click();
  await button(operator.locator('tr', { hasText: code }), 'Unlist').click();
  await expect.poll(async () => (await list()).tables.map((one) => one.code)).not.toContain(code);

  await stranger.goto(`${server.url}/me`);
  await sees(stranger, 'The operator has suspended you');
  const data = JSON.parse((await download(stranger, 'Download')).text);
  expect(data).toMatchObject({ name: 'Beast', suspended: true, games: [{ faction: 'fremen' }] });
  await doubleTap(button(stranger, 'Delete'));
  await look(stranger, 'delete');
  await stranger.route('**/api/me', garble);
  await button(stranger, 'Delete for good').click();
  await sees(stranger, 'could not be reached');
  await stranger.unrouteAll();
  await button(stranger, 'Delete for good').click();
  await stranger.waitForURL(`${server.url}/`);
  expect(await stranger.getByLabel('Your name').inputValue()).toBe('');
  await friend.reload();
  await sees(friend, 'Nameless');
  await friend.locator('button[data-tab=log]').click();
  expect(await friend.locator('body').textContent()).not.toMatch(/Beast|Rabban/);
});
