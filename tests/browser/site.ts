import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { type Position, stateAt } from '../../engine/position';
import { DESKTOP, launch, loadPosition, newDevice, PHONE } from '../../tools/gallery/site';

export { DESKTOP, PHONE, SMALL_PHONE } from '../../tools/gallery/site';

/** A slow table has no beat to sit through, and these bots do not pause. */
export const BRISK = { pace: 'slow', instantBots: true };

/**
 * Starts Chromium for one file. Every test fails on any error in a page's console.
 * A refusal is logged there too, so set `expectsRefusals` on a page that is to meet one.
 */
export function useSite() {
  const server = inject('server');
  let browser;
  let pages = [];
  let errors = [];

  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(async ({ task }) => {
    for (const [index, page] of pages.entries()) {
      const name = task.name.replace(/\W+/g, '-').slice(0, 40);
      if (task.result?.state === 'fail')
        await page.screenshot({ path: `test-results/${name}-${index}.png` });
      await page.context().close();
    }
    const seen = errors;
    pages = [];
    errors = [];
    expect(seen).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
  });

  async function device(screen = DESKTOP, address = '/') {
    const page = await newDevice(browser, screen);
    pages.push(page);
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => {
      const isExpected = page.expectsRefusals && /status of 4\d\d/.test(message.text());
      if (message.type() === 'error' && !isExpected) errors.push(message.text());
    });
    await page.goto(new URL(address, server.url).href);
    return page;
  }

  /** Seats people at a state or a set position: `people` gives each one's faction and screen, or null if away. */
  async function tableAt(position: Position, people, settings = {}) {
    const state = 'stack' in position ? position : stateAt(position).state;
    const room = await loadPosition(server, state, Object.keys(people), { ...BRISK, ...settings });
    const seated = {};
    for (const [faction, screen] of Object.entries(people)) {
      if (!screen) continue;
      seated[faction] = await device(screen, room.links[faction]);
      await seated[faction].locator('.dock').waitFor();
    }
    await room.resume();
    return { ...seated, invitation: room.invitation };
  }

  return { device, tableAt };
}

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });

/** Shows a panel. A desktop always shows the chat. */
export const tab = (page, name) =>
  page
    .locator(name === 'chat' ? 'button[data-tab=chat], .talk' : `button[data-tab=${name}]`)
    .click();

/** Waits until the page asks its player this kind of decision. */
export const asked = (page, kind) =>
  page.locator(`.dock[data-kind="${kind}"] .form[aria-busy=false]`).waitFor();

export const sees = (page, text, within = 'body') =>
  page.locator(within).getByText(text).first().waitFor();

/** Picks a field's option by its value, from buttons or a list. */
export async function choose(page, field, value) {
  const scope = page.locator(field === 'do' ? '.dock .ways' : `.dock [data-field="${field}"]`);
  await scope.waitFor();
  await page.locator('.dock .form[aria-busy=false]').waitFor();
  if (await scope.locator('select').count())
    await scope.locator('select').selectOption(String(value));
  else await scope.locator(`[data-value="${value}"]`).click();
}

/** Fails a request as a captive portal does. An error status would be logged in the console. */
export const garble = (route) => route.fulfill({ contentType: 'text/html', body: 'Sign in' });

/** Two taps at one spot, far enough apart for the first to have put something else there. */
export async function doubleTap(target) {
  await target.hover();
  const { mouse } = target.page();
  for (const clickCount of [1, 2]) {
    if (clickCount === 2) await target.page().waitForTimeout(250);
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
  }
}

/** Taps a link, and returns the file that it saves. */
export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name, exact: true }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export const confirm = (page) => page.locator('.dock .form[aria-busy=false] .confirm').click();

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow).toBeLessThanOrEqual(0);
}

/** Opens one of the lobby's folded panels. */
export const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

export async function setTurns(page, turns) {
  await button(page, 'Change the rules').click();
  await page.getByLabel('Turns', { exact: true }).selectOption(turns);
  await button(page, 'Close').click();
}

/** Saves the page as it is, if DUNE_PICTURES names a folder. */
export async function picture(page, name) {
  const folder = process.env.DUNE_PICTURES;
  if (!folder) return;
  const fullPage = !(await page.locator('dialog[open]').count());
  await page.screenshot({ path: `${folder}/${name}-${page.viewportSize().width}.png`, fullPage });
}

/** Checks and pictures the page on a phone and on a desktop. */
export async function atBothWidths(page, name) {
  const own = page.viewportSize();
  for (const screen of [PHONE, DESKTOP]) {
    await page.setViewportSize(screen);
    await expectNoSidewaysScroll(page);
    await picture(page, name);
  }
  await page.setViewportSize(own);
}
