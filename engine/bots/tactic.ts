import type { Answer, Hook, Look, SeatLook, Value } from '../kernel';

export type Aids = {
  /** In [0, 1). */
  random(): number;
  /** The legal values of a field, given these others. For an offer, its `do` is implied. */
  options(field: string, given?: Answer): Value[];
};

/**
 * How a bot answers one decision, or when it takes one offer or any-time action. It sees only its
 * seat's look. It returns the fields that it cares about, and the rest take their defaults; or
 * several such answers, best first; or null for no wish. An illegal wish is ignored.
 * An any-time action is considered after every change, so its tactic must stop wanting it.
 */
export type Tactic<F> = (look: SeatLook, facts: F, aids: Aids) => Answer | Answer[] | null;

/** `id` is the decision's or the offer's. `facts` are the decision's arguments, or the moment's facts. */
export function tactic<F = void>(id: string, choose: Tactic<F>): Hook {
  return { topic: `tactic:${id}`, id, rank: 0, body: choose };
}

export function tacticFor(look: Look, id: string): Tactic<unknown> | undefined {
  return look.hooks(`tactic:${id}`)[0]?.body as Tactic<unknown> | undefined;
}
