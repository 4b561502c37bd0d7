import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import type { Position } from '../../engine/position';
import { Clicker } from './clicker';
import {
  asked,
  button,
  choose,
  DESKTOP,
  expectNoSidewaysScroll,
  PHONE,
  sees,
  tab,
  useSite,
} from './site';

const site = useSite();

const MOVING: Position = {
  phase: 'movement',
  storm: 17,
  seats: {
    harkonnen: { forces: { 'carthag:11': 10 }, hand: ['lasgun'], traitors: ['gurney-halleck'] },
    atreides: { forces: { 'arrakeen:10': 10 } },
  },
};

test('the guided game teaches every lesson between its start and its end', async () => {
  const page = await site.device(PHONE, '/learn');
  await button(page, 'Begin').click();
  await button(page, 'Table menu').click();
  await page.getByLabel('Instant bots').click();
  await button(page, 'Close').click();

  const taught = [];
  const player = new Clicker(page);
  const coach = page.locator('.coach h2');
  for (
    let seen = await player.play((now) => now.coached);
    ;
    seen = await player.play((now) => now.coached)
  ) {
    if (seen.coached) {
      taught.push(await coach.innerText());
      await button(page, 'Got it').click();
    } else if (seen.over) {
      break;
    }
  }
  expect(taught.toSorted()).toEqual(
    [
      'The goal',
      'Traitors',
      'The storm',
      'Spice',
      'Bidding',
      'Shipping and moving',
      'Battle',
      'Alliances',
    ].toSorted(),
  );
  for (const kind of ['setup.traitor', 'bidding.bid', 'movement.turn', 'nexus.talks']) {
    expect(player.met).toContain(kind);
  }
  await sees(page, 'Play a full game');
});

test('a turn is played by keyboard alone', async () => {
  const { harkonnen: page } = await site.tableAt(MOVING, { harkonnen: DESKTOP, atreides: DESKTOP });
  async function tabTo(selector) {
    await asked(page, 'movement.turn');
    for (let presses = 0; presses < 80; presses++) {
      if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reached ${selector}`);
  }
  async function press(selector, keys = ['Enter']) {
    await page.locator(selector).waitFor();
    await tabTo(selector);
    for (const key of keys) await page.keyboard.press(key);
  }

  await press('.ways [data-value=ship]');
  await press('[data-field=to] select', 'Sietch'.split(''));
  await press('[data-field=count] input', ['ArrowRight', 'ArrowRight']);
  await press('.confirm:enabled');
  await sees(page, /shipped 3 forces.*Sietch Tabr/, '.feed');
  await press('[data-field=from] [data-value=carthag]');
  await press('[data-field=to] select', 'Polar'.split(''));
  await press('.confirm:enabled');
  await sees(page, /moved 10 forces.*Polar Sink/, '.feed');
});

test('a choice that is not available says why, and opens its rule in place', async () => {
  const { harkonnen: page } = await site.tableAt(MOVING, { harkonnen: PHONE, atreides: DESKTOP });
  await choose(page, 'do', 'ship');
  await page.locator('.target.dimmed[data-cell="habbanya-sietch:17"]').tap();
  await sees(page, /Habbanya Sietch.*storm/, '.sheet .lead');
  await sees(page, /storm/, '.sheet .rule .prose');
  await button(page, 'Close').click();

  await page.locator('[data-field=to] .barred summary').click();
  await page.locator('[data-field=to] .barred .why').first().click();
  await sees(page, /SHIP-\d+|STORM-\d+|STM-\d+/, '.sheet .rule h3');
});

test('the map zooms and pans, and only a tap opens a territory', async () => {
  const { harkonnen: page } = await site.tableAt(MOVING, { harkonnen: DESKTOP, atreides: DESKTOP });
  const map = page.locator('.board > svg');
  const shown = async () => (await map.getAttribute('viewBox')).split(' ').map(Number);
  await button(page, 'Zoom in').click();
  await expect.poll(shown).toEqual([187.5, 187.5, 625, 625]);

  await map.hover();
  await page.mouse.down();
  const { x, y, width, height } = await map.boundingBox();
  await page.mouse.move(x + width / 2 + 60, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await shown())[0]).toBeLessThan(150);
  expect(await page.locator('.sheet[open]').count()).toBe(0);
  await page.locator('.target[data-cell=polar-sink]').click();
  await sees(page, 'sheltered from the storm', '.sheet');
});

async function expectAccessible(page, screen) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(
      ({ id, nodes }) =>
        `${screen}: ${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' | ')}`,
    );
  expect.soft(serious).toEqual([]);
  await expectNoSidewaysScroll(page);
}

test('axe-core finds nothing serious on the pages around the game', async () => {
  const page = await site.device(PHONE);
  await button(page, 'Create a table').waitFor();
  await expectAccessible(page, 'home');
  await button(page, 'Rules and cards').click();
  await page.getByRole('searchbox').fill('lasgun');
  await sees(page, /\d+ rules found/);
  await expectAccessible(page, 'reference');
  await button(page, 'Close').click();
  await button(page, 'Create a table').click();
  await button(page, 'Add a bot').click();
  await expectAccessible(page, 'lobby');

  const guest = await site.device(PHONE, page.url());
  await button(guest, 'Dune in one minute').click();
  await expectAccessible(guest, 'primer');
});

test('axe-core finds nothing serious at the table', async () => {
  const { harkonnen: phone, atreides: desktop } = await site.tableAt(
    {
      ...MOVING,
      phase: 'battle',
      turn: 10,
      seats: { ...MOVING.seats, atreides: { forces: { 'carthag:11': 4 } } },
    },
    { harkonnen: PHONE, atreides: DESKTOP },
  );
  const players = [new Clicker(phone), new Clicker(desktop)];
  await Promise.all(players.map((player) => player.play(({ kind }) => kind === 'battle.plan')));
  await expectAccessible(desktop, 'a battle plan');
  for (const name of ['shield', 'log', 'chat', 'deals', 'notes', 'orders', 'map']) {
    await tab(phone, name);
    await expectAccessible(phone, name);
  }
  await button(phone, 'Table menu').click();
  await expectAccessible(phone, 'menu');
  await button(phone, 'Close').click();

  await Promise.all(players.map((player) => player.play()));
  await expectAccessible(desktop, 'victory');
  await desktop.getByText('Replay and secrets').click();
  await sees(desktop, 'Behind the shields');
  await expectAccessible(desktop, 'replay');
});

test('the first JavaScript is at most 150 KB gzipped', () => {
  const scripts = readFileSync('client/dist/index.html', 'utf8').match(/assets\/[\w.-]+\.js/g);
  const bytes = scripts.reduce(
    (sum, name) => sum + gzipSync(readFileSync(`client/dist/${name}`)).length,
    0,
  );
  expect(bytes).toBeLessThanOrEqual(150_000);
});
