// Takes a picture of every kind of decision that bots' games reach, on a phone and a desktop.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { build } from 'vite';
import { findSights, type Sight } from './sights';
import { DESKTOP, launch, loadPosition, newDevice, PHONE, serve } from './site';

const USAGE = 'Usage: npm run gallery -- DIR [--games N] [--only TEXT,TEXT…]';

function readOptions(): { folder: string; games: number; only: string[] } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { games: { type: 'string', default: '36' }, only: { type: 'string', default: '' } },
    });
    const [folder, ...rest] = positionals;
    const games = Number(values.games);
    if (folder && rest.length === 0 && Number.isInteger(games) && games > 0)
      return { folder, games, only: values.only.split(',') };
  } catch {
    // An unknown flag gets the usage too.
  }
  console.error(USAGE);
  process.exit(2);
}

async function show(page: Page, link: string, { action }: Sight): Promise<void> {
  await page.goto(link);
  await page.locator('.dock').waitFor();
  if (action) {
    const button = page.locator(`[data-action="${action}"]`);
    if ((await button.count()) === 0) await page.locator('button[data-tab=deals]').click();
    await button.first().click();
  }
  await page.locator('.dock :is(.form[aria-busy=false], fieldset.form-foot, .result)').waitFor();
}

const { folder, games, only } = readOptions();
mkdirSync(folder, { recursive: true });
const sights = findSights(games).filter(({ name }) => only.some((part) => name.includes(part)));
await build({ root: 'client', logLevel: 'error' });
const server = await serve();
const browser = await launch();
try {
  const pages = [await newDevice(browser, PHONE), await newDevice(browser, DESKTOP)];
  for (const sight of sights) {
    // With a person in every seat, nothing moves while the picture is taken.
    const { state, seat, name } = sight;
    const room = await loadPosition(server, state, state.config.seats, {
      pace: 'live',
      beatSeconds: 30,
      aimedSeconds: 60,
    });
    if (name !== 'victory') await room.resume();
    await Promise.all(
      pages.map(async (page) => {
        const path = join(
          folder,
          `${name.replace(/[^\w.-]/g, '-')}.${page.viewportSize()?.width}.png`,
        );
        page.setDefaultTimeout(10_000);
        await show(page, room.links[seat] ?? '', sight).catch((failure: Error) => {
          console.error(`${name} did not appear: ${failure.message}`);
          process.exitCode = 1;
        });
        await page.screenshot({ path });
      }),
    );
    console.log(name);
  }
  console.log(`${sights.length} kinds of decision are in ${folder}.`);
} finally {
  await browser.close();
  await server.stop();
}
