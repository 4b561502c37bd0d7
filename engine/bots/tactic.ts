import { CARDS } from '../data/cards';
import type { Answer, Hook, LogEntry, Look, SeatLook, Value } from '../kernel';
import type { Field } from '../kernel/form';
import { hooksOn } from '../kernel/hooks';

export type Aids = {
  /** In [0, 1). */
  random: () => number;
  /** The entries that this seat may read. It is empty where the caller keeps no log. */
  log: () => readonly LogEntry[];
  /** The last of those entries that passes a test. Far cheaper than `log`. */
  latest: (test: (entry: LogEntry) => boolean) => LogEntry | undefined;
  /** The legal values of a field, given these others. For an offer, its `do` is implied. */
  options: (field: string, given?: Answer) => Value[];
  /** The legal value that scores highest. Far cheaper than `options` on a long list. */
  best: <T extends Value>(
    field: string,
    score: (value: T) => number,
    given?: Answer,
  ) => T | undefined;
  /** The fields of some whole answer that agrees with `given`. Not every option need be legal. */
  fields: (given?: Answer) => Field[];
};

/**
 * How a bot answers one decision, or when it takes one offer or any-time action. It sees only its
 * seat's look. It returns the fields that it cares about, and the rest take their defaults; or
 * several such answers, best first; or null for no wish. An illegal wish is ignored.
 * An any-time action is considered after every change, so its tactic must stop wanting it.
 */
export type Tactic<F> = (look: SeatLook, facts: F, aids: Aids) => Answer | Answer[] | null;

export type Known = {
  choose: Tactic<unknown>;
  when?: (look: SeatLook) => boolean;
  /** The card without which its offer cannot be taken. */
  card: string | null;
};

/** By their ids: `hajr` and `karama.cancel` need that card, and `ixians.special` a Karama. */
function cardNeededFor(offer: string): string | null {
  const [head = '', tail] = offer.split('.');
  return [head, tail === 'special' ? 'karama' : ''].find((name) => name in CARDS) ?? null;
}

const byId = <T>(hooks: readonly Hook[]): Map<string, T> =>
  new Map(hooks.map(({ id, body }) => [id, body as T]));

const tactics = hooksOn('tactics', byId<Known>);
const fieldTactics = hooksOn('field-tactics', byId<FieldTactic>);

/**
 * `id` is the decision's or the offer's. `facts` are the decision's arguments, or the moment's facts.
 * `when` is a cheap test that spares the bot a costly form. It may take nothing for granted.
 */
export function tactic<F = void>(id: string, choose: Tactic<F>, when?: Known['when']): Hook {
  return { topic: 'tactics', id, rank: 0, body: { choose, when, card: cardNeededFor(id) } };
}

export function tacticFor(look: Look, id: string): Known | undefined {
  return tactics(look).get(id);
}

/** `wish` is what the form's own tactic has settled. Null leaves the field to its default. */
export type FieldTactic = (look: SeatLook, options: readonly Value[], wish: Answer) => Value | null;

/** How a bot fills a field that a plug-in adds to another's form, such as a Battle Plan. */
export function fieldTactic(field: string, choose: FieldTactic): Hook {
  return { topic: 'field-tactics', id: field, rank: 0, body: choose };
}

export function fieldTacticFor(look: Look, field: string): FieldTactic | undefined {
  return fieldTactics(look).get(field);
}
