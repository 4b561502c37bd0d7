import { type Call, type Game, type Look, slice, type Span, step } from '../kernel';

export type Mark = {
  has(look: Look, key?: string): boolean;
  keys(look: Look): readonly string[];
  add(g: Game, key?: string): void;
  remove(g: Game, key?: string): void;
  /** `add` as a call: the usual `otherwise` of a power that Karama bans. */
  set(key?: string): Call;
};

/** A public flag, or one for each key: a ban, a grant, a use. Without `lasts` it is for the game. */
export function mark(id: string, lasts?: Span): Mark {
  const keys = slice<string[]>(id, [], lasts);
  const add = (g: Game, key = ''): void => {
    if (!keys.get(g).includes(key)) keys.edit(g).push(key);
  };
  const set = step<string>(`${id}.set`, add);
  return {
    add,
    has: (look, key = '') => keys.get(look).includes(key),
    keys: (look) => keys.get(look),
    remove(g, key = '') {
      const at = keys.get(g).indexOf(key);
      if (at >= 0) keys.set(g, keys.get(g).toSpliced(at, 1));
    },
    set: (key = '') => set(key),
  };
}

export const expire = step('core.expire', (g, span: Span) => g.expire(span));
