import type { JSX } from 'preact';
import type { RewindPoint, RoomView } from '../../../worker/protocol';
import { closeSheets } from '../ui/Sheet';
import { useLoad } from '../ui/useLoad';
import { listed, titled } from '../ui/words';
import { request, send } from './connection';
import { table } from './state';

function when({ turn, phase }: RewindPoint): string {
  const name = table.value?.view.phases.find(({ id }) => id === phase)?.name ?? titled(phase);
  return turn > 0 ? `Turn ${turn}, ${name}` : name;
}

export function RewindPoints(): JSX.Element {
  const { value, failure } = useLoad(() => request<'rewind-points'>({ type: 'rewind-points' }));
  function propose(to: number): void {
    send({ type: 'rewind', to });
    closeSheets();
  }
  return (
    <div class="stack tight">
      <p>{failure ?? 'Choose the decision to go back to. Every person at the table must agree.'}</p>
      {value?.points.length === 0 && <p class="muted">There is nothing to go back to yet.</p>}
      {value?.points.map((point) => (
        <button type="button" key={point.id} class="option" onClick={() => propose(point.id)}>
          {point.title}
          <small>{when(point)}</small>
        </button>
      ))}
    </div>
  );
}

export function RewindVote({ room }: { room: RoomView }): JSX.Element | null {
  if (!room.rewind) return null;
  const { to, agreed } = room.rewind;
  const undecided = room.players.filter(
    ({ id, person, bot }) => person && !bot && !agreed.includes(id),
  );
  return (
    <div class="banner" role="alert">
      <p>
        The host proposes going back to <b>{to.title}</b> ({when(to)}). Waiting for{' '}
        {listed(undecided.map(({ name }) => name))}.
      </p>
      {room.me !== null && !agreed.includes(room.me) && (
        <button
          type="button"
          class="primary"
          onClick={() => send({ type: 'rewind-vote', agree: true })}
        >
          Agree
        </button>
      )}
      {room.me !== null && (
        <button type="button" onClick={() => send({ type: 'rewind-vote', agree: false })}>
          Play on
        </button>
      )}
    </div>
  );
}
