import { expect, test } from 'vitest';
import { parseOptions } from '../../tools/sim/options';
import { findings, trialsOf } from '../../tools/tune/tune';

test('a game gives each seat a trial, and what the winners gain the others lose', () => {
  const trials = trialsOf('medium', parseOptions(['--players', '3']).series, 0);
  expect(trials).toHaveLength(3);
  expect(trials.reduce((total, { gain }) => total + gain, 0)).toBeCloseTo(0);
  expect(Math.max(...trials.map(({ gain }) => gain))).toBeGreaterThan(0);
  expect(trials[0].signs).not.toEqual(trials[1].signs);
});

test('a weight that goes with winning is to be raised, and one that does not is left', () => {
  const trials = Array.from({ length: 40 }, (_, index) => {
    const gain = index % 2 ? 1 : -1;
    return { gain, signs: { helps: gain, harms: -gain, idle: index % 4 < 2 ? 1 : -1 } };
  });
  expect(findings(trials)).toEqual([
    expect.stringMatching(/^helps +100.0% ± 0.0: raise it$/),
    expect.stringMatching(/^harms +-100.0% ± 0.0: lower it$/),
    expect.stringMatching(/^idle +0.0% ± [\d.]+$/),
  ]);
});
