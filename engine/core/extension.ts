import { collection, type Fill, type Hook, type Json, type SeatLook } from '../kernel';

/** What plug-ins added to a plan, shipment, move or revival, by the id of their hook. */
export type Extras = Record<string, Json>;

type Asker<A> = (f: Fill, look: SeatLook, args: A) => Json;

export type Extension<A> = {
  /** Return null, asking nothing, where it does not apply. */
  add(id: string, ask: Asker<A>): Hook;
  ask(f: Fill, look: SeatLook, args: A): Extras;
};

/** A point in a form where plug-ins may ask for more fields. */
export function extension<A>(id: string): Extension<A> {
  const askers = collection<void, [string, Asker<A>]>(id);
  return {
    add: (hookId, ask) => askers.add(hookId, () => [[hookId, ask]]),
    ask(f, look, args) {
      const extras: Extras = {};
      for (const [hookId, ask] of askers.of(look)) {
        const value = ask(f, look, args);
        if (value !== null) extras[hookId] = value;
      }
      return extras;
    },
  };
}
