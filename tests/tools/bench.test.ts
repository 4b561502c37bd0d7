import { expect, test } from 'vitest';
import { bench } from '../../tools/bench/bench';
import { measure } from '../../tools/bench/measure';
import { LEVELS } from '../engine/bots/support';

test('every figure is measured, for every level', () => {
  const { decisionMicros, ...figures } = measure('--factions atreides,harkonnen', 1, LEVELS);
  expect(Object.keys(decisionMicros)).toEqual(LEVELS);
  expect(Object.keys(figures)).toHaveLength(8);
  for (const figure of Object.values(figures)) expect(figure).toBeGreaterThan(0);
});

test.each(['--games 0', '--table expert', '--quick'])('%s gets the usage', (flags) => {
  const out = [];
  expect(bench(flags.split(' '), (line) => out.push(line))).toBe(2);
  expect(out).toEqual([expect.stringContaining('npm run bench')]);
});
