import type { Json } from './json';
import { step } from './step';
import type { Call, Config, Game, Hook, Look, Plugin } from './types';

const MODIFIER_STAGES = ['set', 'add', 'scale', 'limit'] as const;

export type Modifier<A, R> = (value: R, look: Look, args: A) => R;

export type Query<A, R> = {
  of(look: Look, args: A): R;
  modify(stage: (typeof MODIFIER_STAGES)[number], id: string, modifier: Modifier<A, R>): Hook;
};

/** A number, a list or a judgement that plug-ins may change. Modifiers return a new value. */
export function query<A, R>(id: string, base: (look: Look, args: A) => R): Query<A, R> {
  const topic = `query:${id}`;
  return {
    of(look, args) {
      let value = base(look, args);
      for (const hook of look.hooks(topic))
        value = (hook.body as Modifier<A, R>)(value, look, args);
      return value;
    },
    modify: (stage, hookId, body) => ({
      topic,
      id: hookId,
      rank: MODIFIER_STAGES.indexOf(stage),
      body,
    }),
  };
}

export type Collection<A, T> = {
  of(look: Look, args: A): T[];
  add(id: string, items: (look: Look, args: A) => readonly T[]): Hook;
};

/** A query that plug-ins only add to. */
export function collection<A, T>(id: string): Collection<A, T> {
  const all = query<A, T[]>(id, () => []);
  return {
    of: (look, args) => all.of(look, args),
    add: (hookId, items) =>
      all.modify('add', hookId, (list, look, args) => {
        list.push(...items(look, args));
        return list;
      }),
  };
}

export type Event<F, S extends string> = {
  emit(facts: F): Call;
  /** A listener is a queued step, so it tests its condition when it runs. */
  on(stage: S, id: string, listener: (g: Game, facts: F) => void): Hook;
};

/** Listeners run by stage, then by their owner's storm order, then by id. */
export function listenerCalls(look: Look, topic: string, facts: Json): Call[] {
  const place = (hook: Hook): number => (hook.owner ? look.table.order.indexOf(hook.owner) : -1);
  return [...look.hooks(topic)]
    .sort((a, b) => a.rank - b.rank || place(a) - place(b))
    .map((hook) => ({ step: hook.id, args: facts }));
}

/** `event<Facts>()('id', stages)`: two calls, so that the stages are inferred. */
export function event<F extends Json | void = void>() {
  return <const S extends string>(id: string, stages: readonly S[]): Event<F, S> => {
    const topic = `event:${id}`;
    const emit = step<F>(id, (g, facts) => g.next(...listenerCalls(g, topic, facts as Json)));
    return {
      emit,
      on(stage, hookId, listener) {
        step(hookId, listener);
        return { topic, id: hookId, rank: stages.indexOf(stage), body: null };
      },
    };
  };
}

/** Narrows hooks to the games that `test` accepts. */
export function when(test: (config: Config) => boolean, hooks: readonly Hook[]): Hook[] {
  return hooks.map((hook) => ({
    ...hook,
    when: (config) => test(config) && (hook.when?.(config) ?? true),
  }));
}

export type HookIndex = ReadonlyMap<string, readonly Hook[]>;

/** The order of `plugins` never matters. */
export function indexHooks(plugins: readonly Plugin[], config: Config): HookIndex {
  const inGame = plugins
    .filter((plugin) => plugin.inGame(config))
    .flatMap((plugin) => plugin.hooks)
    .filter((hook) => hook.when?.(config) ?? true)
    .sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
  const index = new Map<string, Hook[]>();
  for (const hook of inGame) {
    const hooks = index.get(hook.topic) ?? [];
    // Two plug-ins may bring the same hook, as two boxes bring the same card.
    if (!hooks.some((other) => other.id === hook.id)) hooks.push(hook);
    index.set(hook.topic, hooks);
  }
  return index;
}

/**
 * What must always hold is restored here, not at each of its causes (ORD-5). It is emitted before
 * every clean decision, and by the phases after each action that no such decision follows.
 */
export const settled = event()('kernel.settled', [
  'turns',
  'forces',
  'occupation',
  'alliances',
  'hands',
  'captives',
  'cycles',
  'promises',
  'pledges',
]);
