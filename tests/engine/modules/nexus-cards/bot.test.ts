import { expect, test } from 'vitest';
import { advisors } from '../../../../engine/factions/bene-gesserit/advisors';
import { logged } from '../../../support/readings';
import { CARTHAG, playedByBots, SAND } from '../../factions/ecaz/support';
import { withNexus } from './support';

const forces = { [SAND]: 6 };
const ADVANCED = { mode: 'advanced' };
const WORM = { spiceDeck: ['shai-hulud', 'old-gap'] };
const GUILD_FIVE = [
  'staban-tuek',
  'master-bewt',
  'esmar-tuek',
  'soo-soo-sook',
  'guild-representative',
];

test.each([
  ['NEX-20', 'battle', { atreides: { forces }, guild: { forces, nexus: 'atreides' } }],
  ['NEX-32', 'battle', { emperor: { forces, nexus: 'emperor' }, guild: { forces } }, ADVANCED],
  ['NEX-65', 'battle', { ixians: { forces, nexus: 'ixians' }, guild: { forces } }],
  [
    'NEX-47',
    'battle',
    { harkonnen: { forces, traitors: GUILD_FIVE }, guild: { forces, nexus: 'harkonnen' } },
  ],
  [
    'NEX-100',
    'battle',
    {
      harkonnen: { forces, traitors: GUILD_FIVE },
      guild: { forces, nexus: 'moritani', hand: ['shield'] },
    },
  ],
  [
    'NEX-68',
    'battle',
    {
      guild: { forces, nexus: 'tleilaxu' },
      tleilaxu: { forces: { [SAND]: 1 }, traitors: GUILD_FIVE },
    },
  ],
  [
    'NEX-44',
    'spice-blow',
    { guild: { forces: { 'red-chasm:7': 2 }, nexus: 'fremen' }, emperor: {} },
    WORM,
  ],
  ['NEX-36', 'revival', { guild: { tanks: 8, nexus: 'emperor' }, fremen: {} }],
  ['NEX-97', 'mentat', { moritani: { nexus: 'moritani' }, guild: {} }, { spice: { [SAND]: 6 } }],
  [
    'NEX-25',
    'movement',
    {
      'bene-gesserit': { forces: { [CARTHAG]: 2 }, nexus: 'bene-gesserit' },
      guild: { forces: { [CARTHAG]: 1 }, spice: 0 },
    },
    { ...ADVANCED, storm: 11, arrange: (g) => advisors.add(g, 'carthag') },
  ],
])('the Easy bot finds the use of %s', (rule, phase, seats, more) => {
  const t = playedByBots(withNexus(phase, seats, more));
  expect(logged(t, 'nexus-card.played').map((line) => line.rule)).toEqual([rule]);
});
