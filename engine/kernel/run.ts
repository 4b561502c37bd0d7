import type { RunningGame } from './game';
import { settle } from './hooks';
import { must } from './lists';
import { asked, type Asked, deskOf, forcedValue, posedTo, sealedAnswer } from './questions';
import { type DecisionDefinition, definitionOf } from './step';
import type { Desk, Frame, Seat } from './types';
import { validate } from './validate';

const MAX_STEPS = 20_000;

function unseal({ sealed }: Desk, prompt: number): void {
  if (sealed.length === 0) return;
  const at = sealed.findIndex((kept) => kept.prompt === prompt);
  if (at === sealed.length - 1) sealed.pop();
  else if (at >= 0) sealed.splice(at, 1);
}

function drop(g: RunningGame, { prompt }: Frame): void {
  g.state.stack.pop();
  if (prompt !== undefined)
    for (const seat of g.config.seats) unseal(deskOf(g.state, seat), prompt);
}

/** After any change a sealed answer goes through the form again, since it may now be illegal. */
function sealedValue(g: RunningGame, top: Asked, seat: Seat): { value: unknown } | null {
  const answer = sealedAnswer(g.state, seat, top.prompt);
  if (!answer) return null;
  const { question, judged } = posedTo(g.world, top, seat);
  if (judged) return judged;
  const verdict = validate(question, answer);
  if (verdict.ok) return verdict;
  unseal(deskOf(g.state, seat), top.prompt);
  return null;
}

function resolveSealed(g: RunningGame, top: Asked): boolean {
  const found = top.seats.map(
    (seat) => sealedValue(g, top, seat) ?? forcedValue(g.world, top, seat),
  );
  if (found.includes(null)) {
    // Nobody is asked to confirm what public facts force.
    if (found.some((value) => value !== null)) {
      top.frame.seats = top.seats.filter(
        (seat, at) => !found[at] || !forcedValue(g.world, top, seat),
      );
    }
    return false;
  }
  const answers = top.seats.map((seat, at) => ({ seat, value: found[at]?.value }));
  drop(g, top.frame);
  top.definition.resolve(g, answers, top.frame.args);
  return true;
}

function resolveForced(g: RunningGame, top: Asked): boolean {
  for (const seat of top.seats) {
    const forced = forcedValue(g.world, top, seat);
    if (!forced) continue;
    top.definition.resolve(g, [{ seat, value: forced.value }], top.frame.args);
    return true;
  }
  return false;
}

function inStormOrder(g: RunningGame, seats: readonly Seat[]): Seat[] {
  const { order } = g.state.table;
  const isPlain = seats.length < 2 && seats.every((seat) => order.includes(seat));
  return isPlain ? seats.slice() : order.filter((seat) => seats.includes(seat));
}

/** Whether the decision moved on without a new input. */
function advanceDecision(g: RunningGame, frame: Frame, definition: DecisionDefinition): boolean {
  const seats = inStormOrder(g, definition.seats(g.publicLook(), frame.args));
  if (seats.length === 0) {
    drop(g, frame);
    return true;
  }
  frame.seats = seats;
  frame.prompt ??= g.newId();
  const top = must(asked(g.state), 'a decision');
  return definition.mode === 'sealed' ? resolveSealed(g, top) : resolveForced(g, top);
}

/** Runs steps until a decision needs an answer or the game is over. */
export function run(g: RunningGame): void {
  const { stack } = g.state;
  let settledFor: Frame | null = null;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    g.flush();
    const frame = stack.at(-1);
    if (!frame) return;
    const definition = definitionOf(frame);
    g.trace?.(frame.step);
    if (definition.mode === 'step') {
      stack.pop();
      definition.run(g, frame.args);
    } else if (settledFor !== frame && definition.clean(g, frame.args) && settle(g)) {
      settledFor = frame;
    } else if (advanceDecision(g, frame, definition)) {
      settledFor = null;
    } else {
      return;
    }
  }
  throw new Error(`The rules went round in a circle, at ${stack.at(-1)?.step}`);
}
