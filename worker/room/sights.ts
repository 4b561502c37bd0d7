// What the engine says of a game, worked out once. A game is never changed in place, and building
// its views is most of the cost of an input.
import {
  type Choices,
  choices,
  type Input,
  type Pending,
  pending,
  type Sharing,
  type State,
  tableView,
} from '../../engine';
import { allyOf } from '../../engine/core/alliances';
import { sealedAnswer } from '../../engine/kernel/questions';
import type { FactionId, TableView } from '../../engine/view/types';
import { worldOf } from '../../engine/world';

type Sight = { choices?: Choices; shown?: { sharing: string; view: TableView } };
type Known = { decision: Pending | null; seats: Map<FactionId | null, Sight> };

const known = new WeakMap<State, Known>();

function knownOf(game: State): Known {
  const found = known.get(game) ?? { decision: pending(game), seats: new Map() };
  known.set(game, found);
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
  return (sightOf(game, seat).choices ??= choices(game, seat));
}

export function viewOf(game: State, seat: FactionId | null, shared: Sharing = {}): TableView {
  const sight = sightOf(game, seat);
  const sharing = JSON.stringify(shared);
  if (sight.shown?.sharing !== sharing)
    sight.shown = { sharing, view: tableView(game, seat, shared) };
  return sight.shown.view;
}

export function allyIn(game: State, seat: FactionId): FactionId | null {
  return allyOf(worldOf(game).publicLook, seat);
}

/** An answer that was only sealed changes nothing but its own seat's desk. */
export function carryOver(before: State, after: State, input: Input): void {
  if (!('prompt' in input) || !sealedAnswer(after, input.seat, input.prompt)) return;
  const wasLast = decisionOf(before)?.awaited.length === 1;
  if (wasLast) return;
  for (const [seat, sight] of knownOf(before).seats) {
    if (seat !== input.seat) knownOf(after).seats.set(seat, sight);
  }
}
