import { type Fill, Halt, type Question, runForm } from './form';
import { PrivateLook, PublicLook, type World } from './look';
import { type Action, anyTime, type Listed } from './menu';
import { promises } from './promise';
import { rankedQuestion, strictQuestion } from './search';
import { type DecisionDefinition, definitionOf } from './step';
import type { Call, Frame, Seat, State } from './types';

export type Asked = { frame: Frame; prompt: number; seats: Seat[]; definition: DecisionDefinition };

/** The decision on top of the stack, or null once the game is over. */
export function asked(state: State): Asked | null {
  const frame = state.stack.at(-1);
  if (frame?.prompt === undefined || frame.seats === undefined) return null;
  const definition = definitionOf(frame.step);
  if (definition.mode === 'step') return null;
  return { frame, prompt: frame.prompt, seats: frame.seats, definition };
}

/** Those who have yet to answer. Where answers are sealed, this is itself a secret. */
export function awaited(state: State): Seat[] {
  const top = asked(state);
  return top?.seats.filter((seat) => !state.desks[seat]?.sealed[top.prompt]) ?? [];
}

export function decisionQuestion(world: World, top: Asked, seat: Seat): Question {
  const look = new PrivateLook(world, seat);
  const { definition, frame } = top;
  const rule = definition.rule(look, frame.args);
  return rankedQuestion(look, rule, (f) => definition.form(f, look, frame.args));
}

/** The actions that are publicly open to a seat above the present decision. */
export function openActions(
  world: World,
  seat: Seat,
  among?: (action: Listed<Action>) => boolean,
): Listed<Action>[] {
  const top = asked(world.state);
  // Nothing may be played or dealt during setup (SET-21).
  if (!top || world.state.table.turn === 0) return [];
  const look = new PublicLook(world);
  const clean = top.definition.clean(look, top.frame.args);
  const listed = among ? anyTime.offers(look).filter(among) : anyTime.offers(look);
  return listed.filter(({ offer }) => (clean || !offer.clean) && offer.who(look).includes(seat));
}

/** An action is never forced, so it must fit every promise. */
export function actionQuestion(world: World, action: Action, seat: Seat): Question<Call> {
  const look = new PrivateLook(world, seat);
  return strictQuestion(action.rule, (f) => action.form(f, look), promises.of(look, seat));
}

const NOT_FORCED = new Halt(null);

/** A seat's look that gives up at the first glance at a secret. */
class BlindLook extends PrivateLook {
  override knows(): boolean {
    throw NOT_FORCED;
  }
}

/** The value of a seat's only answer, if the whole table can tell that it has just one (SET-24). */
export function forcedValue(world: World, top: Asked, seat: Seat): { value: unknown } | null {
  if (top.definition.always(new PublicLook(world), seat)) return null;
  const look = new BlindLook(world, seat);
  const ask = (f: Fill): unknown => top.definition.form(f, look, top.frame.args);
  const run = runForm(strictQuestion('SET-24', ask, []), {
    pick({ options: [only, another] }) {
      if (only === undefined || another !== undefined) throw NOT_FORCED;
      return only;
    },
  });
  return run.done ? run : null;
}
