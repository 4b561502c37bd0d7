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
  useSite,
} from './site';

const { device } = useSite();

const look = (page, name) => atBothWidths(page, `league-${name}`);

test('an organiser makes a league, seats a round and referees it, and a player follows', async () => {
  const organiser = await device(DESKTOP, '/leagues');
  await sees(organiser, 'Organise a league');
  await look(organiser, 'list');
  await organiser.getByRole('link', { name: 'Organise a league' }).click();
  await organiser.getByLabel('The league’s name').fill('Spring <b>season</b>');
  await organiser.getByLabel('Your name').fill('Irulan');
  await organiser.getByLabel('Most players at a table').selectOption('4');
  await button(organiser, 'Change the rules').click();
  await organiser.getByLabel('Turns', { exact: true }).selectOption('3');
  await button(organiser, 'Close').click();
  await look(organiser, 'new');
  await button(organiser, 'Create the league').dblclick();
  const link = await organiser.getByLabel('The league’s link', { exact: true }).inputValue();
  const api = link.replace('/l/', '/api/leagues/');
  expect((await (await fetch(api)).json()).settings).toMatchObject({ turns: 3, seats: 4 });

  const ann = await device(PHONE, link);
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Join the league').click();
  await sees(ann, 'You are on the roster');
  for (const name of ['Bo', 'Chani', 'Duncan', 'Wellington Yueh the 2nd', 'Feyd', 'Gurney'])
    await fetch(`${api}/members`, { method: 'POST', body: JSON.stringify({ name }) });
  await organiser.reload();
  await sees(organiser, 'Gurney');
  await look(organiser, 'roster');
  await button(organiser, 'Seat round 1').click();
  await button(organiser, 'Seat the players').dblclick();
  await sees(organiser, 'Table 2');

  await ann.reload();
  await ann.getByRole('link', { name: 'Go to my table' }).click();
  await sees(ann, 'refereed by Irulan');
  const table = organiser.locator('li[aria-label^=Table]', { hasText: 'Ann' });
  await button(table, 'Referee').click();
  await organiser.getByLabel('Say to the table').fill('Good luck.');
  await button(organiser, 'Send').click();
  await sees(ann, 'Good luck.');
  await look(ann, 'lobby');
  await button(organiser, 'Start the game now').click();
  await button(organiser, 'Pause').click();
  await sees(ann, 'The referee has paused the game.', '.banners');
  await look(organiser, 'referee');

  await button(organiser, 'State the result').click();
  await organiser.getByLabel(/^Ann,/).check();
  await organiser.getByLabel('Your reason').fill('The others conceded.');
  await look(organiser, 'result');
  await button(organiser, 'End the game').click();
  await sees(ann, 'You win');
  await look(ann, 'ending');
  await button(table, 'Referee').click();
  await button(organiser, 'Correct the result').click();
  await organiser.getByLabel(/^Ann,/).check();
  await organiser.getByLabel('It scores as').selectOption('default');
  await organiser.getByLabel('Your reason').fill('It was the last turn.');
  await button(organiser, 'Record the correction').click();
  await sees(organiser, 'It was the last turn.');
  await look(organiser, 'standings');

  await ann.getByRole('link', { name: 'The league’s standings' }).click();
  const mine = ann.locator('tr[aria-current=true] > *');
  await mine.first().waitFor();
  expect(await mine.allTextContents()).toEqual(['1', 'Ann', '3', '1', '1', '1.00']);
});

test('on a phone, an organiser edits a league, substitutes, rewinds, shares it and deletes it', async () => {
  const organiser = await device(PHONE, '/leagues/new');
  organiser.expectsRefusals = true;
  await organiser.getByLabel('The league’s name').fill('Autumn');
  await button(organiser, 'Create the league').click();
  const link = await organiser.getByLabel('The league’s link', { exact: true }).inputValue();
  await button(organiser, 'Change rules and points').click();
  await organiser.getByLabel('The league’s name').fill('Winter');
  await organiser.getByLabel('Pace', { exact: true }).selectOption('slow');
  await organiser.getByLabel(/A win alone/).selectOption('9');
  await look(organiser, 'edit');
  await organiser.route('**/api/leagues/*', garble);
  await button(organiser, 'Save').click();
  await sees(organiser, 'could not be reached', '.toasts');
  await organiser.unrouteAll();
  await button(organiser, 'Save').click();
  await sees(organiser, '9', '.league-points');
  await sees(organiser, 'Winter', 'h1');

  const players = [];
  for (const name of ['Ann', '=Bo', 'Cy']) {
    const page = await device(PHONE, link);
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join the league').click();
    await sees(page, 'You are on the roster');
    players.push(page);
  }
  const [ann, bo, cy] = players;
  await doubleTap(button(cy, 'Sit out'));
  await sees(cy, 'in reserve');
  await organiser.reload();
  await button(organiser, 'Seat round 1').click();
  await button(organiser, 'Seat the players').click();
  await button(organiser, 'Referee').click();
  await doubleTap(button(organiser, 'Start the game now'));
  await button(organiser, 'Pause').waitFor();
  for (const page of [ann, bo]) {
    await page.reload();
    await page.getByRole('link', { name: 'Go to my table' }).click();
    await page.locator('.dock').waitFor();
  }

  const seat = organiser.getByLabel('In place of');
  await seat.selectOption({ label: await seat.getByText(/^=Bo/).textContent() });
  await organiser.getByLabel('Substitute', { exact: true }).selectOption({ label: 'Cy (reserve)' });
  await button(organiser, 'Ask the table').click();
  await organiser.locator('.toast.error').waitFor();
  await look(organiser, 'refused');
  await button(bo, 'Table menu').click();
  await button(bo, 'Let a bot play for me').click();
  await sees(bo, 'A bot is playing your seat.');
  await doubleTap(button(organiser, 'Ask the table'));
  await sees(organiser, 'voting on whether to give the seat of =Bo to Cy');
  await look(organiser, 'substitute');
  await look(ann, 'vote');
  await button(ann, 'Agree').click();
  await sees(bo, 'This seat is no longer yours');
  await cy.reload();
  await sees(cy, 'Round 1');
  await look(cy, 'called');
  await cy.getByRole('link', { name: /Go to my table|Watch/ }).click();
  await cy.locator('.seat.mine').waitFor();

  const room = ann.url().split('/').at(-1);
  const points = `${link.replace('/l/', '/api/leagues/')}/tables/${room}/rewind-points`;
  const clickers = [new Clicker(ann), new Clicker(cy)];
  await expect
    .poll(async () => {
      for (const clicker of clickers) await clicker.step();
      return (await (await organiser.request.get(points)).json()).points.length;
    })
    .toBeGreaterThan(0);
  await button(organiser, 'Propose a rewind').click();
  await organiser.locator('dialog .option').first().waitFor();
  await look(organiser, 'rewind');
  await doubleTap(organiser.locator('dialog .option').first());
  for (const page of [ann, cy]) await button(page, 'Agree').click();
  await sees(ann, 'By agreement, the table');
  await look(ann, 'rewound');

  await button(organiser, 'Delete').click();
  await button(organiser, 'Delete the league').click();
  await organiser.locator('.toast.error').waitFor();
  await look(organiser, 'undeletable');
  await button(organiser, 'Close').click();
  await button(organiser, 'Referee').click();
  await button(organiser, 'State the result').click();
  await organiser.getByLabel(/^Ann,/).check();
  await organiser.getByLabel('Your reason').fill('Conceded.');
  await button(organiser, 'End the game').click();
  await sees(organiser, 'Conceded.');
  await button(organiser, 'Referee').click();
  await button(organiser, 'Correct the result').click();
  await look(organiser, 'correcting');
  expect(await organiser.getByLabel(/^Ann,/).isChecked()).toBe(true);
  await organiser.getByLabel(/^Ann,/).uncheck();
  await organiser.getByLabel(/^Cy,/).check();
  await organiser.getByLabel('Your reason').fill('The other way round.');
  await doubleTap(button(organiser, 'Record the correction'));
  await sees(organiser, 'The other way round.');
  const csv = await download(organiser, 'Download CSV');
  expect(csv.name).toMatch(/^dune-league-\w+\.csv$/);
  expect(csv.text).toMatch(/"Cy",1,9,.*\s+"Ann",2,1,.*\s+"'=Bo",3,0,/);
  const json = JSON.parse((await download(organiser, 'Download JSON')).text);
  expect(json.rounds[0].tables[0].history).toHaveLength(2);

  // The page's request stops here, so that nothing goes to Discord.
  let posts = 0;
  await organiser.route('**/discord', (route) => route.fulfill({ json: { posts: ++posts } }));
  const webhook = organiser.getByLabel('Discord webhook');
  await webhook.fill('https://discord.com/channels/1/2');
  await button(organiser, 'Save').click();
  await sees(organiser, 'That is not a Discord webhook.');
  await webhook.fill('https://discord.com/api/webhooks/1/abc');
  await button(organiser, 'Save').click();
  await doubleTap(button(organiser, 'Post standings to Discord'));
  await sees(organiser, 'The standings have been posted.');
  expect(posts).toBe(1);
  await look(organiser, 'shared');
  await button(organiser, 'Forget the webhook').click();
  await webhook.waitFor();

  await button(organiser, 'Hand over').click();
  await organiser.getByLabel('The new organiser').selectOption({ label: 'Ann' });
  await look(organiser, 'hand-over');
  await button(organiser, 'Hand the league over').click();
  await sees(organiser, 'organised by Ann');
  const operator = organiser;
  operator.on('dialog', (dialog) => dialog.accept());
  await operator.goto(new URL('/admin', link).href);
  await operator.getByLabel('Admin secret').fill(inject('server').secret);
  await button(operator, 'Sign in').click();
  await operator.getByLabel('A league’s link').fill(link);
  await button(operator, 'Open the league').click();
  await button(operator.locator('tr', { hasText: 'Cy' }), 'Make organiser').click();
  await sees(operator, 'organised by Cy');
  await look(operator, 'operator');

  await cy.goto(link);
  await doubleTap(button(cy, 'Delete'));
  await button(cy, 'Delete the league').click();
  await sees(cy, 'Organise a league');
  expect(await cy.getByText('Winter').count()).toBe(0);
  ann.expectsRefusals = true;
  await ann.goto(link);
  await sees(ann, 'This league could not be opened');
  await look(ann, 'gone');
});

test('an operator deletes a league, after a request that fails', async () => {
  const organiser = await device(PHONE, '/leagues/new');
  await organiser.getByLabel('The league’s name').fill('Spam');
  await button(organiser, 'Create the league').click();
  const link = await organiser.getByLabel('The league’s link', { exact: true }).inputValue();
  const operator = await device(PHONE, '/admin');
  operator.on('dialog', (dialog) => dialog.accept());
  await operator.getByLabel('Admin secret').fill(inject('server').secret);
  await button(operator, 'Sign in').click();
  await operator.getByLabel('A league’s link').fill(link);
  await button(operator, 'Open the league').click();
  const remove = button(operator, 'Delete the league');
  await remove.waitFor();
  await operator.route('**/api/admin/leagues/*', garble);
  await remove.click();
  await operator.locator('[role=alert]', { hasText: /\w/ }).first().waitFor();
  await operator.unrouteAll();
  await remove.click();
  await remove.waitFor({ state: 'detached' });
  organiser.expectsRefusals = true;
  await organiser.reload();
  await sees(organiser, 'This league could not be opened');
});
