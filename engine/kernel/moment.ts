import { cachedInPublic } from './cached';
import { listenerCalls } from './hooks';
import { clone, type Json } from './json';
import { must } from './lists';
import { chooseAmong, type Chosen, type Listed, menu, type Menu, type Offer } from './menu';
import { type Answered, define, step } from './step';
import type { Attempt, Call, Game, Hook, Look, RuleId, Seat } from './types';

/** A moment's facts, with the id that `stop` takes. */
export type At<F> = F & { attempt: number };

export type MomentRule<F, S extends string> = {
  rule: (facts: F) => RuleId;
  /** What is about to happen, as a sentence without its full stop. */
  title: (look: Look, facts: F) => string;
  topic?: (facts: F) => string;
  aimedAt?: (look: Look, facts: F) => Seat[];
  place?: (facts: F) => string | null;
  /** Seats to wait for besides those with an offer. */
  waitsFor?: (look: Look, facts: F) => readonly Seat[];
  /** A break between actions, rather than a part of one. */
  clean?: true;
  /** Checks that follow the window, such as each power that the action relies on. */
  stages?: readonly S[];
};

export type Moment<F, S extends string> = {
  id: string;
  /** The window, then the checks, then `effect`; or `otherwise`, once anything stops it. */
  attempt(facts: F, effect?: Call[], otherwise?: Call[]): Call;
  offer(id: string, offer: Offer<At<F>>): Hook;
  /** A check. It is skipped once the attempt has been stopped. */
  on(stage: S, id: string, check: (g: Game, at: At<F>) => void): Hook;
  /** Those of its attempts that are still undecided, oldest first. */
  open(look: Look): At<F>[];
};

type Facts = { readonly [key: string]: Json };
type Opening = { moment: string; facts: Facts; effect: Call[]; otherwise: Call[] };
type Closing = { attempt: number; effect: Call[]; otherwise: Call[] };
type Known = MomentRule<Facts, string> & { reactions: Menu<At<Facts>>; checks: string };

const moments = new Map<string, Known>();

function momentNamed(name: string): Known {
  const known = moments.get(name);
  if (!known) throw new Error(`No moment is called ${name}`);
  return known;
}

function attemptOf(look: Look, id: number): Attempt {
  return must(
    look.attempts.find((attempt) => attempt.id === id),
    'an open attempt',
  );
}

function unpack(look: Look, id: Json): { name: string; known: Known; at: At<Facts> } {
  const attempt = attemptOf(look, id as number);
  const known = momentNamed(attempt.moment);
  return { name: attempt.moment, known, at: attempt.facts as At<Facts> };
}

type Reaction = Listed<Offer<At<Facts>>>;

const NO_REACTIONS: readonly Reaction[] = [];

/** Who is asked in the latest attempt's window, and what each might do. */
const windowOf = cachedInPublic((look): ReadonlyMap<Seat, readonly Reaction[]> => {
  const asked = new Map<Seat, readonly Reaction[]>();
  const { id, stopped } = must(look.attempts.at(-1), 'an open attempt');
  if (stopped) return asked;
  const { known, at } = unpack(look, id);
  for (const reaction of known.reactions.offers(look)) {
    for (const seat of reaction.offer.who(look, at)) {
      const own = asked.get(seat);
      if (own?.at(-1) !== reaction) asked.set(seat, own ? [...own, reaction] : [reaction]);
    }
  }
  for (const seat of known.waitsFor?.(look, at) ?? []) {
    if (!asked.has(seat)) asked.set(seat, NO_REACTIONS);
  }
  return asked;
});

/** The one window. The first reaction acts, and the window reopens until everyone passes. */
const reactionWindow = define<number>('kernel.window', {
  mode: 'sealed',
  always: () => true,
  clean: (look, id) => unpack(look, id).known.clean === true && look.attempts.length === 1,
  seats(look) {
    const asked = windowOf(look);
    return look.table.order.filter((seat) => asked.has(seat));
  },
  rule(look, id) {
    const { known, at } = unpack(look, id);
    return known.rule(at);
  },
  notice(look, id) {
    const { name, known, at } = unpack(look, id);
    return {
      kind: name,
      topic: known.topic?.(at) ?? name,
      title: known.title(look, at),
      window: true,
      aimedAt: known.aimedAt?.(look, at) ?? [],
      place: known.place?.(at) ?? null,
    };
  },
  form(f, look, id) {
    const reactions = windowOf(look).get(look.me) ?? NO_REACTIONS;
    return chooseAmong(f, look, unpack(look, id).at, reactions, 'Continue');
  },
  resolve(g, answers, id) {
    let first: Chosen | null = null;
    for (const { value } of answers as Answered<Chosen | null>[]) {
      if (value && (!first || value.rank < first.rank)) first = value;
    }
    if (first) g.next(first.call, reactionWindow(id as number));
  },
});

/** The facts that a decision is about: its arguments or, for a window, its attempt's. */
export function factsOf(look: Look, { step: id, args }: Call): Json {
  return id === reactionWindow.id ? unpack(look, args).at : args;
}

const close = step('kernel.close', (g, { attempt, effect, otherwise }: Closing) => {
  const closed = g.editAttempts().pop();
  if (closed?.id !== attempt) throw new Error('Attempts must close from the latest back');
  g.pass(closed.stopped ? otherwise : effect);
});

const open = step('kernel.attempt', (g, { moment: name, facts, effect, otherwise }: Opening) => {
  const attempt = g.newId();
  const at: Record<string, Json> = clone(facts);
  at.attempt = attempt;
  g.editAttempts().push({ id: attempt, moment: name, facts: at, stopped: false });
  g.pass([reactionWindow(attempt)]);
  g.pass(listenerCalls(g, momentNamed(name).checks, at));
  g.pass([close({ attempt, effect, otherwise })]);
});

export const stop = step('kernel.stop', (g, attempt: number) => {
  const found = g.editAttempts().find(({ id }) => id === attempt);
  must(found, 'an open attempt').stopped = true;
});

/** A chance to react. `moment<Facts>()('id', rule)`: two calls, so that the stages are inferred. */
export function moment<F extends Facts>() {
  return <const S extends string = never>(id: string, rule: MomentRule<F, S>): Moment<F, S> => {
    const reactions = menu<At<F>>(id);
    const checks = `checks:${id}`;
    moments.set(id, { ...rule, reactions, checks } as unknown as Known);
    return {
      id,
      attempt: (facts, effect = [], otherwise = []) =>
        open({ moment: id, facts, effect, otherwise }),
      offer: (offerId, offer) => reactions.offer(offerId, offer),
      on(stage, hookId, check) {
        step<At<F>>(hookId, (g, at) => {
          if (!attemptOf(g, at.attempt).stopped) check(g, at);
        });
        return {
          topic: checks,
          id: hookId,
          rank: rule.stages?.indexOf(stage) ?? 0,
          body: null,
        };
      },
      open: (look) =>
        look.attempts.filter((attempt) => attempt.moment === id).map(({ facts }) => facts as At<F>),
    };
  };
}
