import { test } from 'vitest';
import { awakened } from '../../engine/factions/atreides/kwisatz-haderach';
import { stationed, together } from '../engine/factions/ecaz/support';
import {
  asked,
  button,
  choose,
  confirm,
  expectNoSidewaysScroll,
  PHONE,
  sees,
  tab,
  useSite,
} from './site';

const site = useSite();

// Carthag is the only stronghold that the Harkonnen bot could hope to hold.
const POSITION = {
  mode: 'advanced',
  phase: 'revival',
  seats: {
    harkonnen: { spice: 6 },
    ecaz: { ally: 'atreides', forces: { 'sietch-tabr:14': 10, 'habbanya-sietch:17': 10 } },
    atreides: {
      dead: ['kwisatz-haderach'],
      spice: 0,
      forces: { 'arrakeen:10': 10, 'tueks-sietch:5': 10 },
    },
  },
  arrange: together(stationed({}, { supply: ['ecaz', 'tleilaxu'] }), (g) => awakened.add(g)),
};

test('on phones, an Ambassador lets the ally revive the Kwisatz Haderach after a reload', async () => {
  const { ecaz, atreides } = await site.tableAt(POSITION, { ecaz: PHONE, atreides: PHONE });
  await asked(ecaz, 'ambassador.place');
  await choose(ecaz, 'token', 'tleilaxu');
  await choose(ecaz, 'territory', 'carthag');
  await confirm(ecaz);
  await sees(ecaz, 'Place an Ambassador for 2 spice', '.dock');
  await asked(ecaz, 'ambassador.place');
  await button(ecaz, 'Place no more').click();

  await asked(ecaz, 'ambassador.trigger');
  await choose(ecaz, 'for', 'atreides');
  await confirm(ecaz);

  await asked(atreides, 'ambassador.tleilaxu');
  await atreides.reload();
  await asked(atreides, 'ambassador.tleilaxu');
  await choose(atreides, 'what', 'leader');
  await expectNoSidewaysScroll(atreides);
  await confirm(atreides);

  await asked(ecaz, 'movement.turn');
  await tab(ecaz, 'log');
  await sees(ecaz, 'Atreides revived Kwisatz Haderach.');
});
