import type { RunningGame } from './game';
import { settle } from './hooks';
import { isEqual } from './json';
import { must } from './lists';
import { forcedValue, judgeAnswer } from './questions';
import { narrow, type Posed, type Standing, standingIn, stillStanding, unseal } from './standing';
import { type Answered, type DecisionDefinition, definitionOf } from './step';
import type { Frame, Seat } from './types';

const MAX_STEPS = 20_000;

function drop({ world }: RunningGame, { prompt }: Frame): void {
  world.state.stack.pop();
  if (prompt !== undefined) for (const desk of world.desks) unseal(desk, prompt);
}

/** After any change a sealed answer goes through the form again, since it may now be illegal. */
function sealedValue(g: RunningGame, top: Standing, posed: Posed): { value: unknown } | null {
  if (!posed.answer || posed.judged) return posed.judged;
  const verdict = judgeAnswer(g.world, top, posed, posed.answer);
  if (verdict.ok) return verdict;
  unseal(posed.desk, top.prompt);
  posed.answer = undefined;
  return null;
}

/** Nobody is asked to confirm what public facts force. */
function excuseForced(g: RunningGame, top: Standing, answers: readonly Answered<unknown>[]): void {
  const isAsked = (posed: Posed): boolean =>
    !answers.some(({ seat }) => seat === posed.seat) || !forcedValue(g.world, top, posed);
  const asked = top.posed.filter(isAsked);
  if (asked.length < top.posed.length) narrow(top, asked);
}

function resolveSealed(g: RunningGame, top: Standing): boolean {
  const answers: Answered<unknown>[] = [];
  for (const posed of top.posed) {
    const found = sealedValue(g, top, posed) ?? forcedValue(g.world, top, posed);
    if (found) answers.push({ seat: posed.seat, value: found.value });
  }
  if (answers.length < top.posed.length) {
    if (answers.length > 0) excuseForced(g, top, answers);
    return false;
  }
  drop(g, top.frame);
  top.definition.resolve(g, answers, top.frame.args);
  return true;
}

function resolveForced(g: RunningGame, top: Standing): boolean {
  for (const posed of top.posed) {
    const forced = forcedValue(g.world, top, posed);
    if (!forced) continue;
    top.definition.resolve(g, [{ seat: posed.seat, value: forced.value }], top.frame.args);
    return true;
  }
  return false;
}

function inStormOrder(g: RunningGame, seats: readonly Seat[]): readonly Seat[] {
  const { order } = g.state.table;
  let matched = 0;
  for (const seat of order) if (matched < seats.length && seats[matched] === seat) matched++;
  return matched === seats.length ? seats : order.filter((seat) => seats.includes(seat));
}

/** Null if the decision names nobody. */
function ask(g: RunningGame, frame: Frame, definition: DecisionDefinition): Standing | null {
  const standing = stillStanding(g.world);
  if (standing?.isWhole) return standing;
  const seats = inStormOrder(g, definition.seats(g.publicLook(), frame.args));
  if (seats.length === 0) return null;
  if (!isEqual(seats, frame.seats)) frame.seats = seats.slice();
  frame.prompt ??= g.newId();
  const top = must(standingIn(g.world), 'a decision');
  top.isWhole = true;
  return top;
}

/** Whether the decision moved on without a new input. */
function advanceDecision(g: RunningGame, frame: Frame, definition: DecisionDefinition): boolean {
  const top = ask(g, frame, definition);
  if (top) return definition.mode === 'sealed' ? resolveSealed(g, top) : resolveForced(g, top);
  drop(g, frame);
  return true;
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
