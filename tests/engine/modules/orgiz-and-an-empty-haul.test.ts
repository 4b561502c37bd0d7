import { expect, test } from 'vitest';
import { locations } from '../../../engine/modules/discoveries/locations';
import { table } from '../../support/table';

const ORGIZ = 'orgiz-processing-station';

test('DIS-50 COL-7: the Station takes nothing from a faction that came too late to collect', () => {
  const t = table({
    options: ['discoveries'],
    seats: {
      guild: { spice: 0, ally: 'emperor', forces: { 'red-chasm:7': 5, [ORGIZ]: 1 } },
      emperor: { spice: 0, forces: { 'red-chasm:7': 1 } },
      atreides: {},
    },
    spice: { 'red-chasm:7': 4 },
    phase: 'collection',
    arrange: (g) => locations.set(g, [{ id: ORGIZ, at: 'pasty-mesa:7', turn: 1 }]),
  });
  expect(t.log().filter(({ rule }) => rule === 'DIS-49')).toEqual([]);
  expect([t.spice('guild'), t.spice('emperor')]).toEqual([4, 0]);
});
