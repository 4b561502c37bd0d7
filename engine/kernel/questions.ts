import { type Driver, runForm } from './filling';
import { type Fill, Halt, PASS, type Question } from './form';
import { must } from './lists';
import { PrivateLook } from './look';
import { type Action, anyTime, type Listed } from './menu';
import { promisesOf } from './promise';
import { rankedQuestion, strictQuestion } from './search';
import { type DecisionDefinition, definitionOf } from './step';
import type { Answer, Call, Desk, Frame, Reckoning, Seat, SeatLook, State } from './types';
import type { Posed, World } from './world';

export type Asked = { frame: Frame; prompt: number; seats: Seat[]; definition: DecisionDefinition };

/** The decision on top of the stack, or null once the game is over. */
export function asked(state: State): Asked | null {
  const frame = state.stack.at(-1);
  if (frame?.prompt === undefined || frame.seats === undefined) return null;
  const definition = definitionOf(frame);
  if (definition.mode === 'step') return null;
  return { frame, prompt: frame.prompt, seats: frame.seats, definition };
}

export function deskOf(state: State, seat: Seat): Desk {
  return must(state.desks[seat], 'a desk');
}

export function sealedAnswer(state: State, seat: Seat, prompt: number): Answer | undefined {
  for (const sealed of deskOf(state, seat).sealed) {
    if (sealed.prompt === prompt) return sealed.answer;
  }
  return undefined;
}

/** Those who have yet to answer. Where answers are sealed, this is itself a secret. */
export function awaited(state: State): Seat[] {
  const top = asked(state);
  return top?.seats.filter((seat) => !sealedAnswer(state, seat, top.prompt)) ?? [];
}

export function isAwaited(state: State, top: Asked, seat: Seat): boolean {
  return top.seats.includes(seat) && !sealedAnswer(state, seat, top.prompt);
}

function pose(world: World, { definition, frame }: Asked, seat: Seat): Posed {
  const look = world.seatLook(seat);
  const rule = definition.rule(look, frame.args);
  const question = rankedQuestion(look, rule, (f) => definition.form(f, look, frame.args));
  const posed = { frame, asOf: world.changes.clock, question, judged: null };
  world.posed.set(seat, posed);
  return posed;
}

export function posedTo(world: World, top: Asked, seat: Seat): Posed {
  const posed = world.posed.get(seat);
  const stands = posed?.frame === top.frame && posed.asOf === world.changes.clock;
  return stands ? posed : pose(world, top, seat);
}

export function decisionQuestion(world: World, top: Asked, seat: Seat): Question {
  return posedTo(world, top, seat).question;
}

/** What room the present decision leaves for any-time actions. */
export type Opening = 'none' | 'mid-action' | 'clean';

export function openingAt(world: World, { definition, frame }: Asked): Opening {
  // Nothing may be played or dealt during setup (SET-21).
  if (world.state.table.turn === 0) return 'none';
  return definition.clean(world.publicLook, frame.args) ? 'clean' : 'mid-action';
}

export function openingIn(world: World): Opening {
  const top = asked(world.state);
  return top ? openingAt(world, top) : 'none';
}

export function isOpenTo(look: SeatLook, action: Action, opening: Opening): boolean {
  if (opening === 'none' || (action.clean && opening !== 'clean')) return false;
  return anyTime.takers(look, action).includes(look.me);
}

/** The actions that are publicly open to a seat above the present decision. */
export function openActions(world: World, seat: Seat): Listed<Action>[] {
  const look = world.seatLook(seat);
  const opening = openingIn(world);
  return anyTime.offers(look).filter(({ offer }) => isOpenTo(look, offer, opening));
}

/** An action is never forced, so it must fit every promise. */
export function actionQuestion(look: SeatLook, action: Action): Question<Call> {
  return strictQuestion(action.rule, (f) => action.form(f, look), promisesOf(look));
}

const NOT_FORCED = new Halt(null);

/** A seat's look that gives up at the first glance at a secret. */
class BlindLook extends PrivateLook {
  protected override mayRead(): boolean {
    throw NOT_FORCED;
  }

  override recall<K, R>(reckoning: Reckoning<K, R>, key: K): R {
    return reckoning.isPublic ? super.recall(reckoning, key) : reckoning.compute(this, key);
  }
}

const ONLY_OPTION: Driver = {
  pick: ({ options: [only, another] }) =>
    only === undefined || another !== undefined ? NOT_FORCED : only,
};

/** Follows the pass where there is one, since that is the path most likely to be needed later. */
function hasChoice(question: Question): boolean {
  let found = false;
  runForm(question, {
    pick({ name, options }) {
      found ||= options.length > 1;
      if (!found) return options[0] ?? NOT_FORCED;
      return name === 'do' && options.includes(PASS) ? PASS : NOT_FORCED;
    },
  });
  return found;
}

function onlyValue(look: BlindLook, { definition, frame }: Asked): { value: unknown } | null {
  const ask = (f: Fill): unknown => definition.form(f, look, frame.args);
  const run = runForm(strictQuestion('SET-24', ask, []), ONLY_OPTION);
  return run.done ? run : null;
}

/** The value of a seat's only answer, if the whole table can tell that it has just one (SET-24). */
export function forcedValue(world: World, top: Asked, seat: Seat): { value: unknown } | null {
  if (top.definition.always(world.publicLook, seat)) return null;
  // A shortcut: the seat's own form mostly shows a choice, and will be needed anyway.
  const isFree = promisesOf(world.seatLook(seat)).length === 0;
  if (isFree && hasChoice(decisionQuestion(world, top, seat))) return null;
  return onlyValue(new BlindLook(world, seat), top);
}
