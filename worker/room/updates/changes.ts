// What a move changed of a seat's table. Most of a view is as it was, and need not be written again.
import { isEqual } from '../../../engine';
import type { Table, TableChanges } from '../../protocol';
import { digestOf } from './digest';

/** The parts behind a list of digests. After hibernation they are gone, and all is digested again. */
const digested = new WeakMap<readonly number[], unknown[]>();

function digestsOf(parts: unknown[], before: readonly number[]): number[] {
  const earlier = digested.get(before) ?? [];
  const digests = parts.map(
    (part, at) => (isEqual(part, earlier[at]) ? before[at] : undefined) ?? digestOf(part),
  );
  digested.set(digests, parts);
  return digests;
}

/** `changes` is `none` if it is the same table, and `all` if they could not be told in parts. */
export type Comparison = { digests: number[]; changes: TableChanges | 'none' | 'all' };

/** `before` is the `digests` of the table that was last sent. */
export function compare({ view, ...rest }: Table, before: readonly number[]): Comparison {
  const { seats, ...others } = view;
  const members = Object.entries(others);
  // The rest may hold the record's own lists, which change in place, so it is compared as text.
  const heading = [Object.keys(others), JSON.stringify(rest)];
  const digests = digestsOf([...heading, ...seats, ...Object.values(others)], before);
  const changed = digests.map((digest, at) => digest !== before[at]);
  if (changed[0]) return { digests, changes: 'all' };
  if (!changed.includes(true)) return { digests, changes: 'none' };
  const firstMember = heading.length + seats.length;
  const changes = {
    ...rest,
    seats: seats.map((seat, at) => (changed[heading.length + at] ? seat : null)),
    view: Object.fromEntries(members.filter((_, at) => changed[firstMember + at])),
  };
  return { digests, changes };
}
