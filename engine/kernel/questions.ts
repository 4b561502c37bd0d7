import { type Driver, runForm } from './filling';
import { type Fill, Halt, PASS, type Question } from './form';
import { must } from './lists';
import { WorldLook } from './look';
import { type Action, anyTime, type Listed } from './menu';
import { promisesOf } from './promise';
import { rankedQuestion, strictQuestion } from './search';
import { type Asked, awaiting, type Opening, type Posed, standingIn } from './standing';
import type { Answer, Call, Seat, SeatLook } from './types';
import { validate, type Verdict } from './validate';
import type { World } from './world';

function pose(look: SeatLook, { definition, frame }: Asked): Question {
  const rule = definition.rule(look, frame.args);
  return rankedQuestion(look, rule, (f) => definition.form(f, look, frame.args));
}

export function questionOf(world: World, top: Asked, posed: Posed): Question {
  return (posed.question ??= pose(world.seatLook(posed.seat), top));
}

/** The form of a seat that is awaited. */
export function decisionQuestion(world: World, seat: Seat): Question {
  const top = must(standingIn(world), 'a decision');
  return questionOf(world, top, must(awaiting(top, seat), 'an awaited seat'));
}

const PASSED: Verdict<unknown> = { ok: true, value: null };

function isBarePass(answer: Answer): boolean {
  for (const name in answer) if (name !== 'do') return false;
  return answer.do === PASS;
}

/** Most inputs pass a window, which is always legal, and so needs no form. */
export function judgeAnswer(
  world: World,
  top: Asked,
  posed: Posed,
  answer: Answer,
): Verdict<unknown> {
  if (top.definition.reactions && isBarePass(answer)) return PASSED;
  return validate(questionOf(world, top, posed), answer);
}

export function openingIn(world: World): Opening {
  return standingIn(world)?.opening ?? 'none';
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

function onlyValue(look: SeatLook, { definition, frame }: Asked): { value: unknown } | null {
  const ask = (f: Fill): unknown => definition.form(f, look, frame.args);
  const run = runForm(strictQuestion('SET-24', ask, []), ONLY_OPTION);
  return run.done ? run : null;
}

/** The value of a seat's only answer, if the whole table can tell that it has just one (SET-24). */
export function forcedValue(world: World, top: Asked, posed: Posed): { value: unknown } | null {
  const { seat } = posed;
  if (top.definition.always(world.publicLook, seat)) return null;
  // A shortcut: the seat's own form mostly shows a choice, and will be needed anyway.
  const isFree = promisesOf(world.seatLook(seat)).length === 0;
  if (isFree && hasChoice(questionOf(world, top, posed))) return null;
  return onlyValue(new WorldLook(world, seat, NOT_FORCED), top);
}
