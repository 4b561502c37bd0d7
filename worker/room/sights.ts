// What the engine says of a game, worked out once. A game is never changed in place, so the world
// that has read one state is handed on to the next, with all that still stands.
import type {
  Answer,
  Choices,
  Input,
  Outcome,
  Pending,
  Sharing,
  State,
  Target,
} from '../../engine';
import { type Upcoming, upcoming } from '../../engine/ahead';
import { allyOf } from '../../engine/core/alliances';
import { applyInput } from '../../engine/kernel/input';
import { sealedAnswer } from '../../engine/kernel/standing';
import type { World } from '../../engine/kernel/world';
import { draftIn } from '../../engine/view/form';
import { choicesIn, pendingIn } from '../../engine/view/options';
import { tableViewIn } from '../../engine/view/table';
import type { FactionId, TableView } from '../../engine/view/types';
import { worldOf } from '../../engine/world';

type Sight = { choices?: Choices; shown?: { sharing: string; view: TableView } };
type Known = {
  decision: Pending | null;
  allies: Map<FactionId, FactionId | null>;
  seats: Map<FactionId | null, Sight>;
};

const known = new WeakMap<State, Known>();
const worlds = new WeakMap<State, World>();

function worldFor(game: State): World {
  const world = worlds.get(game) ?? worldOf(game);
  worlds.set(game, world);
  return world;
}

function knownOf(game: State): Known {
  let found = known.get(game);
  if (!found) {
    const world = worldFor(game);
    const allies = new Map(game.config.seats.map((seat) => [seat, allyOf(world.publicLook, seat)]));
    known.set(game, (found = { decision: pendingIn(world), allies, seats: new Map() }));
  }
  return found;
}

function sightOf(game: State, seat: FactionId | null): Sight {
  const { seats } = knownOf(game);
  const found = seats.get(seat) ?? {};
  seats.set(seat, found);
  return found;
}

export function decisionOf(game: State): Pending | null {
  return knownOf(game).decision;
}

export function choicesOf(game: State, seat: FactionId): Choices {
  return (sightOf(game, seat).choices ??= choicesIn(worldFor(game), seat));
}

export function viewOf(game: State, seat: FactionId | null, shared: Sharing = {}): TableView {
  const sight = sightOf(game, seat);
  const sharing = JSON.stringify(shared);
  if (sight.shown?.sharing !== sharing)
    sight.shown = { sharing, view: tableViewIn(worldFor(game), seat, shared) };
  return sight.shown.view;
}

export function draftOf(
  game: State,
  seat: FactionId,
  target: Target,
  answer: Answer,
): ReturnType<typeof draftIn> {
  return draftIn(worldFor(game), seat, target, answer);
}

export function allyIn(game: State, seat: FactionId): FactionId | null {
  return knownOf(game).allies.get(seat) ?? null;
}

export function upcomingFor(game: State, seat: FactionId): Upcoming[] {
  return upcoming(worldFor(game), seat);
}

/** An answer that was only sealed changes nothing but its own seat's desk. */
function carryOver(before: State, after: State, input: Input): void {
  if (!('prompt' in input) || !sealedAnswer(after, input.seat, input.prompt)) return;
  const wasLast = decisionOf(before)?.awaited.length === 1;
  if (wasLast) return;
  for (const [seat, sight] of knownOf(before).seats) {
    if (seat !== input.seat) knownOf(after).seats.set(seat, sight);
  }
}

/** As the engine's `apply`. */
export function applyTo(game: State, input: Input): Outcome {
  const world = worldFor(game);
  worlds.delete(game);
  const outcome = applyInput(world, input);
  worlds.set(world.state, world);
  if (outcome.ok) carryOver(game, outcome.state, input);
  return outcome;
}
