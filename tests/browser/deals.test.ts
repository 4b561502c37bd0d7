import { expect, test } from 'vitest';
import { asked, button, DESKTOP, expectNoSidewaysScroll, PHONE, sees, tab, useSite } from './site';

const site = useSite();

const send = (page) => page.locator('.dock .form[aria-busy=false] .confirm');
const action = (page, id) => page.locator(`.dock [data-action="deal.${id}"]`);

test('Atreides sells six lots to two buyers after one posting', async () => {
  const CARDS = ['Lasgun', 'Shield', 'Snooper', 'Kulon', 'Baliset', 'Crysknife'];
  const broke = { spice: 0, hand: [] };
  const { atreides, emperor, harkonnen } = await site.tableAt(
    {
      phase: 'bidding',
      deck: CARDS.map((name) => name.toLowerCase()),
      seats: {
        atreides: {},
        emperor: { spice: 20 },
        harkonnen: { spice: 20 },
        guild: broke,
        fremen: broke,
        'bene-gesserit': broke,
      },
    },
    { atreides: DESKTOP, emperor: DESKTOP, harkonnen: PHONE },
  );
  await action(atreides, 'post').click();
  await send(atreides).click();
  await button(harkonnen, 'Deal on this lot').click();
  const payOthers = harkonnen.getByRole('group', { name: 'Pay others to' });
  await payOthers.getByRole('button', { name: /Show this lot/ }).click();
  await send(harkonnen).click();
  await action(atreides, 'decline').click();
  await button(atreides, 'Sit out the round').click();
  for (const [index, card] of CARDS.entries()) {
    for (const buyer of [emperor, harkonnen]) {
      await sees(buyer, `Lot ${index + 1} of 6`, '.auction');
      await (index === 1 ? action(buyer, 'buy').dblclick() : action(buyer, 'buy').click());
      await sees(buyer, card, '.auction');
    }
    if (index === 5) await sees(atreides, '10+12', '.seat.mine');
    const [winner, other] = index < 3 ? [harkonnen, emperor] : [emperor, harkonnen];
    await button(other, 'Sit out this lot').click();
    await asked(winner, 'bidding.bid');
    await send(winner).click();
  }
  await expectNoSidewaysScroll(harkonnen);
});

test('an offer from a territory is countered, and then enforced', async () => {
  const { guild, emperor, fremen } = await site.tableAt(
    {
      phase: 'movement',
      seats: {
        emperor: { traitors: ['stilgar'] },
        guild: { forces: { 'carthag:11': 2 } },
        fremen: {},
      },
    },
    { guild: PHONE, emperor: DESKTOP, fremen: DESKTOP },
  );
  await guild.locator('.planet [data-cell="carthag:11"]').first().click({ force: true });
  const keepOut = guild.getByRole('group', { name: 'Pay somebody to stay out' });
  await keepOut.getByRole('button', { name: 'Emperor' }).click();
  await send(guild).click();

  await action(emperor, 'counter').click();
  await emperor.locator('[data-field=amount]').getByRole('button', { name: /more/i }).click();
  await sees(emperor, 'Guild to pay Emperor 3 spice', '.dock .notes');
  await emperor.reload();
  await sees(emperor, 'Guild to pay Emperor 3 spice', '.dock .notes');
  await send(emperor).click();
  await guild.reload();
  await sees(guild, 'Countered', '.dock');
  await action(guild, 'accept').click();
  await tab(fremen, 'deals');
  await sees(fremen, 'Binding', '.tab-panel');

  await emperor.locator('[data-field=to] .barred summary').click();
  await sees(emperor, 'Your deal with Guild binds Emperor to send no forces into Carthag', '.dock');
  expect(await emperor.locator('[data-field=to] option[value="carthag:11"]').count()).toBe(0);

  await guild.locator('.seat[data-faction=emperor] button').click();
  await button(guild, 'Show a traitor').click();
  await send(guild).click();
  await sees(fremen, 'Emperor to show Guild a traitor', '.tab-panel');
});
