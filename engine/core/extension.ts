import type { Fill, Hook, Json, SeatLook } from '../kernel';
import { hooksOn } from '../kernel/hooks';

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
  const topic = `extension:${id}`;
  const askers = hooksOn(topic, (hooks) => hooks);
  return {
    add: (hookId, body) => ({ topic, id: hookId, rank: 0, body }),
    ask(f, look, args) {
      const extras: Extras = {};
      for (const hook of askers(look)) {
        const value = (hook.body as Asker<A>)(f, look, args);
        if (value !== null) extras[hook.id] = value;
      }
      return extras;
    },
  };
}
