// Every turn order is a queue in the state, taken one turn at a time, so that a card can reorder it.
import { type Game, type Look, must, type Seat, slice, step, without } from '../kernel';

export type Queue = {
  /** The id of the phase or action that it orders. */
  id: string;
  title: string;
  /** The first is the one whose turn it is. */
  waiting: Seat[];
  started: Seat[];
  finished: Seat[];
};

/** Queues nest. The last is the one being taken. One left open goes with its phase. */
const queues = slice<Queue[]>('queues', [], 'phase');

export function openQueue(g: Game, id: string, title: string, seats: readonly Seat[]): void {
  queues.edit(g).push({ id, title, waiting: [...seats], started: [], finished: [] });
}

export const closeQueue = step('queue.close', (g) => {
  queues.edit(g).pop();
});

export function activeQueue(look: Look): Readonly<Queue> | null {
  return queues.get(look).at(-1) ?? null;
}

function latest(open: readonly Queue[], id: string): Queue | null {
  let found = null;
  for (const queue of open) if (queue.id === id) found = queue;
  return found;
}

/** The queue with this id, even under another. */
export function queueOf(look: Look, id: string): Readonly<Queue> | null {
  return latest(queues.get(look), id);
}

export function editQueue(g: Game, id: string): Queue {
  return must(latest(queues.edit(g), id), `the queue ${id}`);
}

/** Whose turn it is, as a list of one or none: the usual `seats` of a decision taken in turns. */
export function whoseTurn(look: Look, id: string): Seat[] {
  const seat = queueOf(look, id)?.waiting[0];
  return seat ? [seat] : [];
}

export function startTurn(g: Game, id: string, seat: Seat): void {
  if (!queueOf(g, id)?.started.includes(seat)) editQueue(g, id).started.push(seat);
}

export function finishTurn(g: Game, id: string, seat: Seat): void {
  const queue = editQueue(g, id);
  queue.waiting = without(queue.waiting, [seat]);
  queue.finished.push(seat);
}

export function moveInQueue(g: Game, id: string, seat: Seat, place: number): void {
  const queue = editQueue(g, id);
  queue.waiting = without(queue.waiting, [seat]).toSpliced(place, 0, seat);
}
