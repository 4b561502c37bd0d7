import { cellName, forceNoun } from '../data/names';
import type { Fill, RuleId, Seat } from '../kernel';
import { countOf, type Troop, withCount } from './forces';

export type GroupLimits = {
  /** The default is 1. */
  min?: number;
  max?: number;
  /** Whether the fields start at as many as possible, or at as few. */
  startFull?: boolean;
  /** How many forces the fields start at in all, where that is more than `min`. */
  start?: number;
  /** Goes before each field's name, where one form asks for two groups. */
  prefix?: string;
  /** Finishes each question: "were dialed". */
  which?: string;
  rule?: RuleId;
};

/** `count`, `elite` or `no-field`; with `@cell` where that kind stands in several cells. */
export function groupField({ cell, kind }: Troop, available: readonly Troop[]): string {
  const name = kind === 'ordinary' ? 'count' : kind;
  return available.some((other) => other.kind === kind && other.cell !== cell)
    ? `${name}@${cell}`
    : name;
}

const byOrdinaryLast = (a: Troop, b: Troop): number =>
  Number(a.kind === 'ordinary') - Number(b.kind === 'ordinary');

/** Asks how many to take from each of `available`. It offers no dead end. */
export function askGroup(
  f: Fill,
  seat: Seat,
  available: readonly Troop[],
  limits: GroupLimits = {},
): Troop[] {
  const { min = 1, max = Infinity, startFull = false, start = 0, prefix = '', rule } = limits;
  let later = countOf(available);
  if (Math.min(later, max) < min) f.int(`${prefix}count`, 'How many forces?', min, 0, { rule });

  const group: Troop[] = [];
  const ordinaryLast = available.length > 1 ? available.toSorted(byOrdinaryLast) : available;
  for (const troop of ordinaryLast) {
    later -= troop.count;
    const taken = countOf(group);
    const least = Math.max(0, min - taken - later);
    const most = Math.min(troop.count, max - taken);
    const name = groupField(troop, available);
    const from = name.includes('@') ? ` from ${cellName(troop.cell)}` : '';
    const which = limits.which ? ` ${limits.which}` : '';
    const noun = forceNoun(seat, troop.kind)[1];
    const mixed = noun === 'forces' && ordinaryLast[0]?.kind !== 'ordinary';
    const ask = `How many ${mixed ? 'ordinary ' : ''}${noun}${from}${which}?`;
    const count = f.int(prefix + name, ask, least, most, {
      default: startFull ? most : Math.min(most, Math.max(least, start - taken - later)),
      rule,
    });
    if (count > 0) group.push(withCount(troop, count));
  }
  return group;
}
