import { cachedInPublic } from './cached';
import type { Json } from './json';
import { callNamed, step, type Step } from './step';
import type { Call, Config, Game, Hook, HookIndex, Look, Plugin, Seat } from './types';

const MODIFIER_STAGES = ['set', 'add', 'scale', 'limit'] as const;

let slots = 0;

/** Reads what `arrange` makes of a topic's hooks, which is done once for each set of plug-ins. */
export function hooksOn<T extends object>(
  topic: string,
  arrange: (hooks: readonly Hook[]) => T,
): (look: Look) => T {
  const slot = slots++;
  return ({ plugins }) => (plugins.arranged[slot] ??= arrange(plugins.on(topic))) as T;
}

export function hookIndexOf(on: HookIndex['on']): HookIndex {
  return { on, arranged: Array<unknown>(slots).fill(null) };
}

const NO_BODIES: readonly never[] = [];

function bodies<T>(hooks: readonly Hook[]): readonly T[] {
  return hooks.length === 0 ? NO_BODIES : hooks.map(({ body }) => body as T);
}

export type Modifier<A, R> = (value: R, look: Look, args: A) => R;

export type Query<A, R> = {
  of(look: Look, args: A): R;
  modify(stage: (typeof MODIFIER_STAGES)[number], id: string, modifier: Modifier<A, R>): Hook;
};

/** A number, a list or a judgement that plug-ins may change. Modifiers return a new value. */
export function query<A, R>(id: string, base: (look: Look, args: A) => R): Query<A, R> {
  const topic = `query:${id}`;
  const modifiers = hooksOn(topic, bodies<Modifier<A, R>>);
  return {
    of(look, args) {
      let value = base(look, args);
      for (const modifier of modifiers(look)) value = modifier(value, look, args);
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
  const topic = `collection:${id}`;
  const parts = hooksOn(topic, bodies<(look: Look, args: A) => readonly T[]>);
  return {
    of(look, args) {
      const list: T[] = [];
      for (const items of parts(look)) for (const item of items(look, args)) list.push(item);
      return list;
    },
    add: (hookId, body) => ({ topic, id: hookId, rank: 0, body }),
  };
}

export type Event<F, S extends string> = {
  emit(facts: F): Call;
  /** A listener is a queued step, so it tests its condition when it runs. */
  on(stage: S, id: string, listener: (g: Game, facts: F) => void): Hook;
};

function inTurn(hooks: readonly Hook[], placeOf: (owner: Seat) => number): readonly Call[] {
  const place = ({ owner }: Hook): number => (owner ? placeOf(owner) : -1);
  return bodies(hooks.toSorted((a, b) => a.rank - b.rank || place(a) - place(b)));
}

/** Whether two factions listen at one stage. */
function isContested(hooks: readonly Hook[]): boolean {
  const owned = hooks.filter(({ owner }) => owner);
  return owned.some(
    ({ rank, owner }, at) => owned[at + 1]?.rank === rank && owned[at + 1]?.owner !== owner,
  );
}

/** Listeners run by stage, then by their owner's storm order, then by id. */
export function listenersOn(topic: string): (look: Look) => readonly Call[] {
  const listening = hooksOn(topic, (hooks) => ({
    hooks,
    inAnyStorm: isContested(hooks) ? null : inTurn(hooks, () => 0),
  }));
  const inThisStorm = cachedInPublic((look) => {
    const { order } = look.table;
    return inTurn(listening(look).hooks, (owner) => order.indexOf(owner));
  });
  return (look) => listening(look).inAnyStorm ?? inThisStorm(look);
}

function eventOf<F extends Json | void, S extends string>(
  id: string,
  stages: readonly S[],
  announce: (g: Game, facts: Json) => void,
): Event<F, S> {
  const topic = `event:${id}`;
  return {
    emit: step<F>(id, announce as (g: Game, facts: F) => void),
    on(stage, hookId, listener) {
      step(hookId, listener);
      return { topic, id: hookId, rank: stages.indexOf(stage), body: callNamed(hookId) };
    },
  };
}

/** `event<Facts>()('id', stages)`: two calls, so that the stages are inferred. */
export function event<F extends Json | void = void>() {
  return <const S extends string>(id: string, stages: readonly S[]): Event<F, S> => {
    const listeners = listenersOn(`event:${id}`);
    return eventOf(id, stages, (g, facts) => g.passTo(listeners(g), facts));
  };
}

/** Narrows hooks to the games that `test` accepts. */
export function when(test: (config: Config) => boolean, hooks: readonly Hook[]): Hook[] {
  return hooks.map((hook) => ({
    ...hook,
    when: (config) => test(config) && (hook.when?.(config) ?? true),
  }));
}

type Brought = { plugin: Plugin; hook: Hook };

const sorted = new WeakMap<readonly Plugin[], Map<string, Brought[]>>();

function sortByTopic(plugins: readonly Plugin[]): Map<string, Brought[]> {
  const all = plugins
    .flatMap((plugin) => plugin.hooks.map((hook) => ({ plugin, hook })))
    .sort(({ hook: a }, { hook: b }) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
  const byTopic = new Map<string, Brought[]>();
  for (const brought of all) {
    const { topic } = brought.hook;
    byTopic.set(topic, [...(byTopic.get(topic) ?? []), brought]);
  }
  return byTopic;
}

/** The order of `plugins` never matters. A topic's hooks are picked out when it first comes up. */
export function indexHooks(plugins: readonly Plugin[], config: Config): HookIndex {
  const byTopic = sorted.get(plugins) ?? sortByTopic(plugins);
  sorted.set(plugins, byTopic);
  const inGame = new Set(plugins.filter((plugin) => plugin.inGame(config)));
  return hookIndexOf((topic) => {
    const hooks: Hook[] = [];
    for (const { plugin, hook } of byTopic.get(topic) ?? []) {
      if (!inGame.has(plugin) || hook.when?.(config) === false) continue;
      // Two plug-ins may bring the same hook, as two boxes bring the same card.
      if (hooks.at(-1)?.id !== hook.id) hooks.push(hook);
    }
    return hooks;
  });
}

const SETTLING_STAGES = [
  'turns',
  'forces',
  'occupation',
  'alliances',
  'hands',
  'captives',
  'cycles',
  'promises',
  'pledges',
] as const;

type SettlingStage = (typeof SETTLING_STAGES)[number];

const SETTLED = 'kernel.settled';
const settlers = listenersOn(`event:${SETTLED}`);

/**
 * Whether anything needed restoring. Listeners nearly always find nothing to do, so the rest wait
 * in the queue only behind one that does.
 */
export function settle(g: Game, from = 0): boolean {
  const listeners = settlers(g);
  const busy = g.firstBusy(listeners, from);
  if (busy < 0) return false;
  const next = listeners[busy + 1];
  if (next) g.pass([settleFrom(next.step)]);
  return true;
}

const settleFrom: Step<string> = step('kernel.settle-from', (g, listener) => {
  settle(
    g,
    settlers(g).findIndex((call) => call.step === listener),
  );
});

/**
 * What must always hold is restored here, not at each of its causes (ORD-5). It is emitted before
 * every clean decision, and by the phases after each action that no such decision follows.
 */
export const settled = eventOf<void, SettlingStage>(SETTLED, SETTLING_STAGES, (g) => settle(g));
