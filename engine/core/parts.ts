import { halves } from '../data/names';
import type { Note, RuleId } from '../kernel';

/** A price or a total comes as parts, so that each can say why. A discount is negative. */
export type Part = { amount: number; label: string; rule: RuleId };

export function total(parts: readonly Part[]): number {
  let sum = 0;
  for (const { amount } of parts) sum += amount;
  return sum;
}

/** The same parts, brought to `amount` by one more. */
export function adjusted(
  parts: readonly Part[],
  amount: number,
  label: string,
  rule: RuleId,
): Part[] {
  const change = amount - total(parts);
  return change === 0 ? [...parts] : [...parts, { amount: change, label, rule }];
}

/** Halves the total, rounded up. */
export function halved(parts: readonly Part[], label: string, rule: RuleId): Part[] {
  return adjusted(parts, Math.ceil(total(parts) / 2), label, rule);
}

export function partNotes(heading: string, rule: RuleId, parts: readonly Part[]): Note[] {
  const lines = parts.map((part) => ({
    rule: part.rule,
    text: `${part.label}: ${halves(part.amount)}`,
  }));
  return [...lines, { rule, text: `${heading}: ${halves(total(parts))}` }];
}
