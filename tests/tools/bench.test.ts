import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../engine';
import { bench } from '../../tools/bench/bench';

test('--json ends with every figure of the table asked for', () => {
  const out = [];
  expect(bench(['--table', 'basic', '--games', '1', '--json'], (line) => out.push(line))).toBe(0);
  const { basic, ...others } = JSON.parse(out.at(-1));
  const { decisionMicros, ...figures } = basic;
  expect(others).toEqual({});
  expect(Object.keys(decisionMicros)).toEqual(BOT_LEVELS.map(({ id }) => id));
  expect(Object.keys(figures)).toHaveLength(8);
  for (const figure of Object.values(figures)) expect(figure).toBeGreaterThan(0);
});

test.each(['--games 0', '--table expert', '--quick'])('%s gets the usage', (flags) => {
  const out = [];
  expect(bench(flags.split(' '), (line) => out.push(line))).toBe(2);
  expect(out).toEqual([expect.stringContaining('npm run bench')]);
});
