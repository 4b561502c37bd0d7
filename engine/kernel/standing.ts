// The decision on top of the stack, and who has answered it.
import type { Question } from './form';
import { must } from './lists';
import { type DecisionDefinition, definitionOf } from './step';
import type { Answer, Desk, Frame, Seat, State } from './types';
import type { World } from './world';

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

function answerOn(desk: Desk, prompt: number): Answer | undefined {
  for (const sealed of desk.sealed) if (sealed.prompt === prompt) return sealed.answer;
  return undefined;
}

export function sealedAnswer(state: State, seat: Seat, prompt: number): Answer | undefined {
  return answerOn(deskOf(state, seat), prompt);
}

/** Those who have yet to answer. Where answers are sealed, this is itself a secret. */
export function awaited(state: State): Seat[] {
  const top = asked(state);
  return top?.seats.filter((seat) => !sealedAnswer(state, seat, top.prompt)) ?? [];
}

/** A seat that is asked: its sealed answer, its form once that is needed, and the answer's value once judged. */
export type Posed = {
  readonly seat: Seat;
  readonly desk: Desk;
  answer: Answer | undefined;
  question: Question | null;
  judged: { value: unknown } | null;
};

/** What room a decision leaves for any-time actions. */
export type Opening = 'none' | 'mid-action' | 'clean';

/** The decision on top, with what has been worked out about it. It stands until anything changes. */
export type Standing = Asked & {
  asOf: number;
  opening: Opening;
  posed: readonly Posed[];
  /** Whether `seats` is known to be all whom the decision names. */
  isWhole: boolean;
};

function openingAt(world: World, { definition, frame }: Asked): Opening {
  // Nothing may be played or dealt during setup (SET-21).
  if (world.state.table.turn === 0) return 'none';
  return definition.clean(world.publicLook, frame.args) ? 'clean' : 'mid-action';
}

function standingOf(world: World, top: Asked): Standing {
  const { frame, prompt, seats, definition } = top;
  const posed = seats.map((seat) => {
    const desk = deskOf(world.state, seat);
    return { seat, desk, answer: answerOn(desk, prompt), question: null, judged: null };
  });
  const opening = openingAt(world, top);
  const asOf = world.changes.clock;
  return { frame, prompt, seats, definition, asOf, opening, posed, isWhole: false };
}

/** As `standingIn`, but null unless it has been worked out already. */
export function stillStanding(world: World): Standing | null {
  const { standing, state } = world;
  const frame = state.stack.at(-1);
  const stands =
    standing !== null &&
    standing.frame === frame &&
    standing.seats === frame.seats &&
    standing.asOf === world.changes.clock;
  return stands ? standing : null;
}

export function standingIn(world: World): Standing | null {
  const standing = stillStanding(world);
  if (standing) return standing;
  const top = asked(world.state);
  return (world.standing = top && standingOf(world, top));
}

/** Asks only these of its seats from now on. */
export function narrow(top: Standing, posed: readonly Posed[]): void {
  top.posed = posed;
  top.isWhole = false;
  top.seats = top.frame.seats = posed.map(({ seat }) => seat);
}

/** Null unless the seat has yet to answer. */
export function awaiting(top: Standing, seat: Seat): Posed | null {
  for (const posed of top.posed) if (posed.seat === seat) return posed.answer ? null : posed;
  return null;
}

export function seal(top: Standing, posed: Posed, answer: Answer): void {
  posed.desk.sealed.push({ prompt: top.prompt, answer });
  posed.answer = answer;
}

export function unseal({ sealed }: Desk, prompt: number): void {
  if (sealed.length === 0) return;
  const at = sealed.findIndex((kept) => kept.prompt === prompt);
  if (at === sealed.length - 1) sealed.pop();
  else if (at >= 0) sealed.splice(at, 1);
}
