import type { Question } from './form';
import type { Tracer } from './game';
import { clone } from './json';
import { must } from './lists';
import { anyTime } from './menu';
import { actionQuestion, isOpenTo, judgeAnswer, questionOf } from './questions';
import { run } from './run';
import { awaiting, deskOf, type Posed, seal, type Standing, standingIn } from './standing';
import type { Call, Input, LogEntry, Reason, Seat, State, Target } from './types';
import { validate, type Verdict } from './validate';
import type { World } from './world';

export type RefusalCode = 'illegal' | 'duplicate' | 'interrupted' | 'stale' | 'not-asked' | 'over';
export type Refusal = Reason & { code: RefusalCode };
export type Refused = { ok: false; refusal: Refusal };
export type Outcome = { ok: true; state: State; log: LogEntry[] } | Refused;

function refused(code: RefusalCode, rule: string, text: string): Refused {
  return { ok: false, refusal: { code, rule, text } };
}

const over = (): Refused => refused('over', 'WIN-18', 'The game is over.');

function actionFor(world: World, top: Standing, seat: Seat, id: string): Question | Refused {
  const look = world.seatLook(seat);
  const action = anyTime.offers(look).find((listed) => listed.id === id)?.offer;
  if (action && isOpenTo(look, action, top.opening)) return actionQuestion(look, action);
  const rule = world.state.table.turn === 0 ? 'SET-21' : 'SET-35';
  return refused('illegal', rule, 'You cannot do that now.');
}

function posedFor(world: World, top: Standing, seat: Seat, prompt: number): Posed | Refused {
  if (prompt !== top.prompt) {
    return world.state.stack.some((frame) => frame.prompt === prompt)
      ? refused('interrupted', 'CARD-5', 'Something has interrupted that decision. It will return.')
      : refused('stale', 'SET-35', 'That decision is no longer open.');
  }
  return (
    awaiting(top, seat) ?? refused('not-asked', 'SET-33', 'That decision is not waiting for you.')
  );
}

/** The form that a seat would be answering, or why it has none. */
export function questionFor(
  world: World,
  seat: Seat,
  target: Target,
): { ok: true; question: Question } | Refused {
  const top = standingIn(world);
  if (!top) return over();
  if ('action' in target) {
    const question = actionFor(world, top, seat, target.action);
    return 'refusal' in question ? question : { ok: true, question };
  }
  const posed = posedFor(world, top, seat, target.prompt);
  return 'refusal' in posed ? posed : { ok: true, question: questionOf(world, top, posed) };
}

function verdictOn(world: World, top: Standing, input: Input): Verdict<unknown> | Refused {
  if ('action' in input) {
    const question = actionFor(world, top, input.seat, input.action);
    return 'refusal' in question ? question : validate(question, input.answer);
  }
  const posed = posedFor(world, top, input.seat, input.prompt);
  return 'refusal' in posed ? posed : judgeAnswer(world, top, posed, input.answer);
}

type Judged = { ok: true; value: unknown };

function judge(world: World, input: Input): Judged | Refused {
  const { config, desks } = world.state;
  if (!config.seats.includes(input.seat)) {
    return refused('not-asked', 'SET-1', 'That faction is not in this game.');
  }
  if (input.seq !== undefined && input.seq !== desks[input.seat]?.seq) {
    return refused('duplicate', 'SET-35', 'That input was repeated, or sent out of order.');
  }
  const top = standingIn(world);
  const verdict = top ? verdictOn(world, top, input) : over();
  if (verdict.ok || 'refusal' in verdict) return verdict;
  return refused('illegal', verdict.reason.rule, verdict.reason.text);
}

function perform(world: World, input: Input, judged: Judged, trace?: Tracer): Outcome {
  const { state } = world;
  const top = must(standingIn(world), 'a decision');
  if (input.seq !== undefined) deskOf(state, input.seat).seq++;

  if ('prompt' in input && top.definition.mode === 'sealed') {
    const posed = must(awaiting(top, input.seat), 'an awaited seat');
    seal(top, posed, input.answer);
    posed.judged = judged;
    if (top.posed.some(({ answer }) => !answer)) return { ok: true, state, log: [] };
  }
  const g = world.game;
  g.trace = trace;
  g.entries = [];
  if ('action' in input) g.next(judged.value as Call);
  else if (top.definition.mode === 'open')
    top.definition.resolve(g, [{ seat: input.seat, value: judged.value }], top.frame.args);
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
  return perform(world, clone(input), clone(judged));
}

/** For simulations, which need no way back. The state may keep the input's answer. */
export function applyInPlace(world: World, input: Input, trace?: Tracer): Outcome {
  const judged = judge(world, input);
  return judged.ok ? perform(world, input, judged, trace) : judged;
}
