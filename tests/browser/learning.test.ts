import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { Position } from '../../engine/position';
import { holdNexus } from '../../engine/phases/spice-blow/nexus';
import { seal } from '../support/battles';
import { ADVANCED, duel } from '../support/scenes';
import { table } from '../support/table';
import { asked, button, choose, DESKTOP, confirm, PHONE, sees, SMALL_PHONE, useSite } from './site';

const site = useSite();

const MOVING: Position = {
  phase: 'movement',
  storm: 17,
  seats: {
    harkonnen: { forces: { 'carthag:11': 10 }, hand: ['lasgun'], traitors: ['gurney-halleck'] },
    atreides: { forces: { 'arrakeen:10': 10 } },
  },
};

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
  await press('[data-field=count] [data-value="3"]');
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
  // A tap by the player to move would choose a place.
  const { atreides: page } = await site.tableAt(MOVING, { harkonnen: DESKTOP, atreides: DESKTOP });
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

test('two fingers zoom the map, and choose nothing', async () => {
  const { harkonnen: page } = await site.tableAt(MOVING, { harkonnen: PHONE, atreides: PHONE });
  const map = page.locator('.board > svg');
  const { x, y, width, height } = await map.boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, gap) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: (gap ? [-1, 1] : []).map((side, id) => ({
        id,
        x: x + width / 2 + (side * gap) / 2,
        y: y + height / 2,
      })),
    });
  await touch('touchStart', 60);
  for (const gap of [80, 100, 120]) await touch('touchMove', gap);
  await touch('touchEnd', 0);
  const side = async () => Number((await map.getAttribute('viewBox')).split(' ')[2]);
  await expect.poll(side).toBeCloseTo(500, 0);
  expect(await page.locator('.sheet[open]').count()).toBe(0);
});

test('what the storm does to me after my own move is shown, as is who is about to win', async () => {
  const strongholds = { 'arrakeen:10': 1, 'carthag:11': 1, 'sietch-tabr:14': 1 };
  const { emperor, guild } = await site.tableAt(
    {
      phase: 'storm',
      storm: 1,
      seats: {
        emperor: { forces: { 'cielago-south:2': 4 } },
        harkonnen: { forces: strongholds },
        guild: { forces: { 'cielago-north:2': 3 } },
      },
    },
    { emperor: PHONE, harkonnen: DESKTOP, guild: PHONE },
  );
  await sees(emperor, 'If this turn ended now, Harkonnen would win');
  await button(emperor, 'Who is winning').click();
  await sees(emperor, 'Arrakeen, Carthag and Sietch Tabr. That is enough to win.', '.sheet');
  await sees(emperor, 'If nobody wins by turn 10, Guild would win', '.sheet');
  await button(emperor, 'Close').click();

  await confirm(guild);
  await sees(guild, 'Waiting for');
  const address = guild.url();
  await guild.goto('about:blank');
  await confirm(emperor);
  await sees(emperor, /Emperor lost 4 forces.*storm/, '.toast.blow');
  await sees(emperor, /Emperor lost 4 forces/, '.recap');

  await guild.goto(address);
  await sees(guild, /while you were away, \d+ of them to you/);
  await button(guild, 'Catch up').click();
  await sees(guild, /Guild lost 3 forces/, '.sheet .blow');
});

test('on a phone, a first explanation leaves the choices of a captive and a Nexus in sight', async () => {
  const others = { emperor: {}, fremen: {}, guild: {}, 'bene-gesserit': {} };
  const won = seal(duel({ harkonnen: {}, atreides: {}, ...others }, ADVANCED), {
    harkonnen: { leader: 'feyd-rautha', dial: 2, spice: 2 },
    atreides: { leader: 'duncan-idaho' },
  });
  const captive = won.until('harkonnen.capture').answer('harkonnen', { do: 'yes' }).passAll();
  const seats = { harkonnen: {}, atreides: {}, ...others };
  const nexus = table({ phase: 'spice-blow', seats }, holdNexus()).until('nexus.talks');
  for (const [{ state, pending }, screen] of [
    [captive, SMALL_PHONE],
    [nexus, PHONE],
  ]) {
    const { harkonnen } = await site.tableAt(state, { harkonnen: screen, atreides: null });
    await asked(harkonnen, pending.kind);
    await harkonnen.locator('.first-time').waitFor();
    const last = await harkonnen.locator('.dock .option').last().boundingBox();
    const buttons = await harkonnen.locator('.dock .form-end').boundingBox();
    expect.soft(last.y + last.height / 2, pending.kind).toBeLessThan(buttons.y);
  }
});

test('the first JavaScript is at most 150 KB gzipped', () => {
  const scripts = readFileSync('client/dist/index.html', 'utf8').match(/assets\/[\w.-]+\.js/g);
  const bytes = scripts.reduce(
    (sum, name) => sum + gzipSync(readFileSync(`client/dist/${name}`)).length,
    0,
  );
  expect(bytes).toBeLessThanOrEqual(150_000);
});
