import { expect, test } from 'vitest';
import { faultIn, importsIn } from '../../tools/imports/layers';

const isFaulty = (from, source) => importsIn(from, source).some(faultIn);

test.each([
  ['engine/core/spice.ts', "import { Room } from '../../worker/room';"],
  ['engine/core/spice.ts', "import { readFileSync } from 'node:fs';"],
  ['engine/kernel/run.ts', "import {\n  purse,\n} from '../core/spice';"],
  ['engine/phases/storm.ts', "export { fremen } from '../factions/fremen';"],
  ['engine/factions/guild/index.ts', "import { gift } from '../emperor/gift';"],
  ['engine/cards/base/hajr.ts', "import { skills } from '../../modules/leader-skills';"],
  ['client/src/app.tsx', "import { apply } from '../../engine';"],
  ['client/src/app.tsx', "const protocol = await import('../../worker/protocol');"],
  ['worker/index.ts', "import '../client/src/app';"],
])('%s may not say: %s', (from, source) => {
  expect(isFaulty(from, source)).toBe(true);
});

test.each([
  ['engine/phases/storm.ts', "import { purse } from '../core/spice';"],
  ['engine/modules/homeworlds/ix.ts', "import { ixians } from '../../factions/ixians';"],
  ['client/src/app.tsx', "import type { TableView } from '../../engine/view/types';"],
  ['client/src/app.tsx', "import map from '../../engine/data/map.json';"],
  ['worker/index.ts', "import { apply } from '../engine';"],
])('%s may say: %s', (from, source) => {
  expect([importsIn(from, source).length, isFaulty(from, source)]).toEqual([1, false]);
});
