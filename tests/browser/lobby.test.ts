// A group sets up its own table: presets, house rules, a draft and the clocks.
import { describe, expect, test } from 'vitest';
import { wormsSeen } from '../../engine/house/shield-wall';
import {
  asked,
  button,
  choose,
  confirm,
  DESKTOP,
  PHONE,
  picture,
  sees,
  unfold,
  useSite,
} from './site';
import { expectUsable } from './usable';

const site = useSite();

const WIDE_NAME = 'W'.repeat(24);
const SHIELD_WALL = 'Shield Wall stronghold';

async function check(page, screen) {
  await picture(page, screen);
  await expectUsable(page, screen);
}

async function host(screen, name = 'Ann') {
  const page = await site.device(screen);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create a table').click();
  await sees(page, 'Players');
  return page;
}

async function sit(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await button(page, 'I am ready').click();
  await button(page, 'I am not ready').waitFor();
}

/** Whoever is asked marks the first faction on offer and confirms it. Returns its name. */
async function draftStep(pages, verb, step) {
  for (const page of pages) await sees(page, `Step ${step} of`);
  const turns = await Promise.all(
    pages.map((page) => page.getByText(`Your turn to ${verb}`).count()),
  );
  expect(turns.toSorted((a, b) => a - b)).toEqual([0, 0, 1]);
  const page = pages[turns.indexOf(1)];
  const offer = page.locator('.draft-offer button').first();
  const faction = await offer.locator('.faction-name').innerText();
  await offer.click();
  if (step === 4) await check(page, 'draft');
  await button(page, new RegExp(`^${verb} ${faction}`, 'i')).dblclick();
  return { page, faction };
}

describe.each([DESKTOP, PHONE])('at $width px', (screen) => {
  test('a host changes one rule of the tournament’s and shares it, a guest reads it, and three people draft', async () => {
    const ann = await host(screen, WIDE_NAME);
    expect(await ann.locator('[aria-label="The game"] :is(input, select)').count()).toBe(0);
    await button(ann, /^Tournament/).click();
    await button(ann, 'Change the rules').click();
    await ann.getByRole('searchbox').fill('shield worms');
    await ann.getByLabel(SHIELD_WALL, { exact: true }).selectOption('6');
    await ann.getByRole('searchbox').fill('');
    await button(ann, 'What differs from Tournament (1)').click();
    await sees(ann, 'Tournament has: After 4 worms');
    expect(await ann.locator('.rule-row').count()).toBe(1);
    await check(ann, 'changed');
    await button(ann, 'Close').click();

    await button(ann, 'Save or share').click();
    await ann.getByLabel('A name for these rules').fill('Friday <b>& co');
    await button(ann, 'Save').click();
    const link = await ann.getByLabel('Link to these rules', { exact: true }).inputValue();
    await button(ann, 'Close').click();
    await unfold(ann, 'Seats and factions');
    await ann.getByLabel('Factions are').selectOption('draft');
    await unfold(ann, 'The pace');
    await ann.getByLabel('Clock for each decision').selectOption('300');
    await ann.getByLabel('Bank of time for each player').selectOption('1200');

    const cy = await site.device(screen, link);
    await sees(cy, 'Friday <b>& co', 'h1');
    await sees(cy, `${SHIELD_WALL}: After 6 worms`);
    await check(cy, 'shared');
    await button(cy, 'Create a table with these rules').click();
    await sees(cy, 'Tournament, with 1 change', '[aria-label="The game"]');

    const bo = await site.device(PHONE, ann.url());
    await sees(bo, 'Tournament, with 1 change');
    await sees(bo, `${SHIELD_WALL}: After 6 worms`);
    await check(bo, 'invitation');
    await sit(bo, 'Bo');
    await cy.goto(ann.url());
    await sit(cy, 'Cy');
    await check(ann, 'lobby');
    await button(ann, 'Start the draft').click();

    const pages = [ann, bo, cy];
    const banned = [];
    for (const step of [1, 2, 3]) banned.push((await draftStep(pages, 'ban', step)).faction);
    await bo.reload();
    const picks = [];
    for (const step of [4, 5, 6]) picks.push(await draftStep(pages, 'pick', step));
    for (const { page, faction } of picks) {
      await sees(page, `You lead the ${faction}`);
      expect(banned).not.toContain(faction);
    }
    await button(ann, 'Table menu').click();
    await sees(ann, `${SHIELD_WALL}: After 6 worms`, 'dialog');
    await check(ann, 'menu');
  });

  test('HSE-1 WIN-20: the table calls the last turn, and the Shield Wall wins it', async () => {
    const seats = {
      atreides: { forces: { 'arrakeen:10': 2, 'tueks-sietch:5': 1 } },
      guild: { tanks: 20 },
      emperor: { tanks: 20 },
    };
    const position = {
      seats,
      phase: 'movement',
      rules: { 'shield-wall': 4 },
      arrange: (g) => wormsSeen.set(g, 4),
    };
    const { atreides: page, invitation } = await site.tableAt(
      position as never,
      { atreides: screen },
      { bankSeconds: 600 },
    );
    await asked(page, 'movement.turn');
    await sees(page, /your bank/i, '.dock');
    await button(page, 'Table menu').click();
    await page.getByLabel('Closing time').selectOption('now');
    await sees(page, 'Turn 2 of 2');
    await check(page, 'last-turn');

    await choose(page, 'do', 'ship');
    await choose(page, 'to', 'shield-wall:8');
    await choose(page, 'count', 1);
    await confirm(page);
    await button(page, 'End turn').click();
    await sees(page, 'Atreides won by controlling 3 strongholds', '.result');

    await page.goto(`${invitation}/replay`);
    await sees(page, `${SHIELD_WALL}: After 4 worms`, '.differences');
    await check(page, 'replay');
  });
});

test('a veteran edits every kind of rule, and is told why two cannot both hold', async () => {
  const ann = await host(PHONE);
  await button(ann, 'Add a bot').click();
  await button(ann, /^Advanced/).click();
  await button(ann, 'Play with these').click();
  await expect
    .poll(() => ann.getByLabel('Your faction').locator('option').allInnerTexts())
    .toEqual(['Random faction', 'Atreides', 'Harkonnen']);
  await button(ann, 'Change the rules').click();
  await check(ann, 'all-rules');
  const search = (words) => ann.getByRole('searchbox').fill(words);
  await button(ann, 'Undo: Factions in the pool').click();

  await search('lasgun');
  await ann.locator('[data-rule=deck]').getByLabel('choose what to change').selectOption('lasgun');
  await ann.getByLabel('Lasgun', { exact: true }).selectOption('2');
  await sees(ann, 'Lasgun 2', '.differences');
  await check(ann, 'counts');
  await search('sandtrout');
  await ann.locator('[data-rule=sandtrout] select').selectOption('in');
  await search('storm');
  await ann.locator('[data-rule=storm-deck] input').click();
  await sees(ann, 'there is no card to see', '[data-rule=storm-knowledge]');
  await check(ann, 'conflict');
  await button(ann, 'Why? Storm Deck').click();
  await sees(ann, 'At this table: Storm Deck: off');
  await check(ann, 'why');
  await button(ann, 'Close').click();
  await sees(ann, 'Advanced, with 3 changes');
  expect(await button(ann, 'Start the game').isDisabled()).toBe(true);

  await ann.goto(new URL('/rules#name=Cut&set=%7B%22mo', ann.url()).href);
  await sees(ann, 'The link is incomplete');
});
