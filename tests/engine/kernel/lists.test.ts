import { expect, test } from 'vitest';
import { greatestWhere, range } from '../../../engine/kernel';
import { sharedRange } from '../../../engine/kernel/lists';

test('greatestWhere finds every limit, and never goes past its maximum', () => {
  for (const max of range(0, 20)) {
    const found = range(0, 22).map((limit) => greatestWhere(max, (number) => number <= limit));
    expect(found).toEqual(range(0, 22).map((limit) => Math.min(limit, max)));
  }
});

test('sharedRange agrees with range, within its table and beyond it', () => {
  const ends = [-2, 0, 0.5, 1, 2, 62, 63, 64, 65, 130];
  for (const min of ends) {
    for (const max of ends) expect(sharedRange(min, max)).toEqual(range(min, max));
  }
});
