import { afterAll, beforeAll, expect, test } from 'vitest';
import { faultsOnPage } from '../../tools/gallery/in-page';
import { launch, newDevice, PHONE } from '../../tools/gallery/site';

let browser, page;
beforeAll(async () => {
  browser = await launch();
  page = await newDevice(browser, PHONE);
});
afterAll(() => browser?.close());

test.each([
  ['<button style="width:60px;height:44px">Bid</button>', []],
  ['<button style="width:60px;height:30px">Bid</button>', ['“Bid” is only 60 by 30 px']],
  ['<p style="width:500px">Wide</p>', ['it scrolls sideways']],
  ['<p style="width:20px;overflow:hidden">Representative</p>', ['“Representative” is cut off']],
  ['<p style="height:900px"></p><p class="form-foot">Foot</p>', ['its buttons are out of sight']],
])('the gallery’s checks on %s', async (inside, faults) => {
  await page.setContent(
    `<meta name="viewport" content="width=device-width"><div class="dock">${inside}</div>`,
  );
  expect(await page.evaluate(faultsOnPage, 44)).toEqual(faults);
});
