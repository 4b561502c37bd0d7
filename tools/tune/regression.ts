// Fits a logistic model of a choice among options, by Newton's method.
import type { Features } from '../../engine/bots/brutal/judge/model';
import { sum } from '../../engine/kernel';

/** What each option had, and the share of the outcome that went to it. */
export type Sample = { features: Features; share: number }[];

type Row = { values: Float64Array; share: number }[];

const ROUNDS = 7;
/** How hard each coefficient is pulled towards zero, so that a rare feature gets a modest one. */
const RIDGE = 10;

const dot = (a: ArrayLike<number>, b: ArrayLike<number>): number => {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
};

function addScaled(target: Float64Array, source: Float64Array, factor: number): void {
  if (factor === 0) return;
  for (let at = 0; at < target.length; at++)
    target[at] = (target[at] ?? 0) + factor * (source[at] ?? 0);
}

function chancesOf(scores: readonly number[]): number[] {
  const odds = scores.map(Math.exp);
  const total = sum(odds);
  return odds.map((odd) => odd / total);
}

/** Gauss-Jordan elimination, which needs no pivoting for the curvature of a likelihood. */
function solve(matrix: readonly Float64Array[], vector: Float64Array): Float64Array {
  const rows = matrix.map((row, at) => Float64Array.of(...row, vector[at] ?? 0));
  rows.forEach((pivot, at) => {
    for (const row of rows)
      if (row !== pivot) addScaled(row, pivot, -(row[at] ?? 0) / (pivot[at] ?? 1));
  });
  return Float64Array.from(rows, (row, at) => (row.at(-1) ?? 0) / (row[at] ?? 1));
}

function newtonStep(rows: readonly Row[], now: Float64Array): Float64Array {
  const slope = now.map((value) => -value * RIDGE);
  const curvature = [...now.keys()].map((at) => now.map((_, other) => (other === at ? RIDGE : 0)));
  for (const row of rows) {
    const chances = chancesOf(row.map(({ values }) => dot(values, now)));
    const mean = new Float64Array(now.length);
    row.forEach(({ values, share }, option) => {
      const chance = chances[option] ?? 0;
      addScaled(slope, values, share - chance);
      addScaled(mean, values, chance);
      curvature.forEach((line, at) => addScaled(line, values, chance * (values[at] ?? 0)));
    });
    curvature.forEach((line, at) => addScaled(line, mean, -(mean[at] ?? 0)));
  }
  return solve(curvature, slope);
}

export function regression(samples: readonly Sample[]): Features {
  const named = new Set<string>();
  for (const { features } of samples.flat()) for (const name in features) named.add(name);
  const names = [...named];
  const rows = samples.map((sample) =>
    sample.map(({ features, share }) => ({
      values: Float64Array.from(names, (name) => features[name] ?? 0),
      share,
    })),
  );
  const found = new Float64Array(names.length);
  for (let round = 0; round < ROUNDS; round++) addScaled(found, newtonStep(rows, found), 1);
  return Object.fromEntries(names.map((name, at) => [name, Number(found[at]?.toFixed(3))]));
}

/** The mean of minus the log of the chance given to what happened. Lower is better. */
export function logLoss(samples: readonly Sample[], coefficients: Features): number {
  const scoreOf = (features: Features): number =>
    sum(Object.entries(features).map(([name, value]) => value * (coefficients[name] ?? 0)));
  const losses = samples.map((sample) => {
    const chances = chancesOf(sample.map(({ features }) => scoreOf(features)));
    return -sum(sample.map(({ share }, option) => share * Math.log(chances[option] ?? 1)));
  });
  return sum(losses) / losses.length;
}
