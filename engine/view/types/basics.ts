// The words that every other part of a view is made of.

/** `<territory>:<sector>`, or a place's own id where it has no sectors (`polar-sink`). */
export type CellId = string;
export type RuleId = string;
export type Value = string | number;
export type Answer = Record<string, Value>;
export type Reason = { rule: RuleId; text: string };

/** A number's share, with the rule that gives it. */
export type Part = { amount: number; label: string; rule: RuleId };
