import { type Fill, type Form, PASS } from './form';
import type { Call, Hook, Look, RuleId, Seat, SeatLook } from './types';

/** Something that a plug-in lets a seat do at some point. */
export type Offer<F> = {
  rule: RuleId;
  /** The words on its button. */
  label: string;
  /** Who might do it, on public facts alone. The form decides who really can. */
  who: (look: Look, facts: F) => readonly Seat[];
  /** The call runs at once, so its first step may take a secret and put it in a cell. */
  form: Form<F, Call>;
  /** Lower comes first, on a menu and among sealed reactions. The default is 0. */
  stage?: number;
};

export type Listed<O> = { id: string; rank: number; offer: O };

export type Chosen = { rank: number; call: Call };

export type Menu<F> = {
  offer(id: string, offer: Offer<F>): Hook;
  offers(look: Look): Listed<Offer<F>>[];
  /** Everyone who might take an offer, in storm order. */
  seats(look: Look, facts: F): Seat[];
  /** Asks `do`, then the chosen offer's own fields. Null is the pass, if `pass` labels one. */
  ask(f: Fill, look: SeatLook, facts: F, pass: string | null): Call | null;
  /** As `ask`, with the stage of the chosen offer. */
  choose(f: Fill, look: SeatLook, facts: F, pass: string | null): Chosen | null;
};

const listings = new WeakMap<readonly Hook[], Listed<unknown>[]>();

function offersOn<O>(look: Look, topic: string): Listed<O>[] {
  const hooks = look.hooks(topic);
  let listed = listings.get(hooks);
  if (!listed) {
    listed = hooks.map(({ id, rank, body }) => ({ id, rank, offer: body }));
    listings.set(hooks, listed);
  }
  return listed as Listed<O>[];
}

/** A choice that plug-ins extend: the kinds of shipment, the ways to pay for a lot. */
export function menu<F = void>(id: string): Menu<F> {
  const topic = `menu:${id}`;
  const offers = (look: Look): Listed<Offer<F>>[] => offersOn(look, topic);

  function choose(f: Fill, look: SeatLook, facts: F, pass: string | null): Chosen | null {
    const mine = f.once(topic, () =>
      offers(look).filter(({ offer }) => offer.who(look, facts).includes(look.me)),
    );
    const named = (option: string): Listed<Offer<F>> | undefined =>
      mine.find((listed) => listed.id === option);
    const ids = mine.map((listed) => listed.id);
    const label = (option: string): string => named(option)?.offer.label ?? pass ?? '';
    const chosen = named(f.one('do', '', pass === null ? ids : [...ids, PASS], { label }));
    return chosen ? { rank: chosen.rank, call: chosen.offer.form(f, look, facts) } : null;
  }

  return {
    offers,
    choose,
    ask: (f, look, facts, pass) => choose(f, look, facts, pass)?.call ?? null,
    offer: (offerId, offer) => ({ topic, id: offerId, rank: offer.stage ?? 0, body: offer }),
    seats(look, facts) {
      const able = offers(look).flatMap(({ offer }) => offer.who(look, facts));
      return look.table.order.filter((seat) => able.includes(seat));
    },
  };
}

/** Something that may be done out of turn, above a pending decision. */
export type Action = Offer<void> & {
  /** Only between actions. Without this it may go above any decision, windows included. */
  clean?: true;
  /** The pause that waits for it: `opening` for any time, `closing` for one phase's own. */
  pauses?: string;
};

const ANY_TIME = 'menu:any-time';

export const anyTime = {
  offer(id: string, action: Action): Hook {
    return { topic: ANY_TIME, id, rank: action.stage ?? 0, body: action };
  },
  offers(look: Look): Listed<Action>[] {
    return offersOn(look, ANY_TIME);
  },
};
