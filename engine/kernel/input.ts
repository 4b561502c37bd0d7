import type { Question } from './form';
import type { Tracer } from './game';
import { clone } from './json';
import { must } from './lists';
import { anyTime } from './menu';
import {
  actionQuestion,
  asked,
  decisionQuestion,
  deskOf,
  isAwaited,
  isOpenTo,
  openingIn,
  posedTo,
} from './questions';
import { run } from './run';
import type { Call, Input, LogEntry, Reason, Seat, State, Target } from './types';
import { validate } from './validate';
import type { World } from './world';

export type RefusalCode = 'illegal' | 'duplicate' | 'interrupted' | 'stale' | 'not-asked' | 'over';
export type Refusal = Reason & { code: RefusalCode };
export type Refused = { ok: false; refusal: Refusal };
export type Outcome = { ok: true; state: State; log: LogEntry[] } | Refused;

function refused(code: RefusalCode, rule: string, text: string): Refused {
  return { ok: false, refusal: { code, rule, text } };
}

/** The form that a seat would be answering, or why it has none. */
export function questionFor(
  world: World,
  seat: Seat,
  target: Target,
): { ok: true; question: Question } | Refused {
  const top = asked(world.state);
  if (!top) return refused('over', 'WIN-18', 'The game is over.');

  if ('action' in target) {
    const look = world.seatLook(seat);
    const action = anyTime.offers(look).find(({ id }) => id === target.action)?.offer;
    if (action && isOpenTo(look, action, openingIn(world)))
      return { ok: true, question: actionQuestion(look, action) };
    return refused(
      'illegal',
      world.state.table.turn === 0 ? 'SET-21' : 'SET-35',
      'You cannot do that now.',
    );
  }
  if (target.prompt !== top.prompt) {
    return world.state.stack.some(({ prompt }) => prompt === target.prompt)
      ? refused('interrupted', 'CARD-5', 'Something has interrupted that decision. It will return.')
      : refused('stale', 'SET-35', 'That decision is no longer open.');
  }
  if (!isAwaited(world.state, top, seat)) {
    return refused('not-asked', 'SET-33', 'That decision is not waiting for you.');
  }
  return { ok: true, question: decisionQuestion(world, top, seat) };
}

function judge(world: World, input: Input): { ok: true; value: unknown } | Refused {
  const { desks } = world.state;
  if (!Object.hasOwn(desks, input.seat)) {
    return refused('not-asked', 'SET-1', 'That faction is not in this game.');
  }
  if (input.seq !== undefined && input.seq !== desks[input.seat]?.seq) {
    return refused('duplicate', 'SET-35', 'That input was repeated, or sent out of order.');
  }
  const found = questionFor(world, input.seat, input);
  if (!found.ok) return found;
  const verdict = validate(found.question, input.answer);
  return verdict.ok ? verdict : { ok: false, refusal: { code: 'illegal', ...verdict.reason } };
}

function perform(world: World, input: Input, value: unknown, trace?: Tracer): Outcome {
  const { state } = world;
  const desk = deskOf(state, input.seat);
  const top = must(asked(state), 'a decision');
  if (input.seq !== undefined) desk.seq++;

  if ('prompt' in input && top.definition.mode === 'sealed') {
    desk.sealed.push({ prompt: top.prompt, answer: clone(input.answer) });
    posedTo(world, top, input.seat).judged = { value };
    if (top.seats.some((seat) => isAwaited(state, top, seat))) return { ok: true, state, log: [] };
  }
  const g = world.game;
  g.trace = trace;
  g.entries = [];
  if ('action' in input) g.next(value as Call);
  else if (top.definition.mode === 'open')
    top.definition.resolve(g, [{ seat: input.seat, value }], top.frame.args);
  run(g);
  return { ok: true, state, log: g.entries };
}

/**
 * Leaves the world's state as it was, even if a step throws. Unless the input is refused, the world
 * moves on to the new state; after a throw it is of no more use.
 */
export function applyInput(world: World, input: Input): Outcome {
  const judged = judge(world, input);
  if (!judged.ok) return judged;
  world.moveToCopy();
  return perform(world, input, clone(judged.value));
}

/** For simulations, which need no way back. */
export function applyInPlace(world: World, input: Input, trace?: Tracer): Outcome {
  const judged = judge(world, input);
  return judged.ok ? perform(world, input, clone(judged.value), trace) : judged;
}
