import type { JSX } from 'preact';
import type { RoomView } from '../../../worker/protocol';
import { call } from '../api';
import { NameField } from '../home/NameField';
import { PrimerButton } from '../home/Primer';
import { keepSeat, nameToShow } from '../identity';
import { Notice } from '../ui/Page';
import { toastFailure } from '../ui/Toasts';
import { listed, plural, titled } from '../ui/words';

export function Invitation({
  room,
  onWatch,
}: {
  room: RoomView;
  onWatch: () => void;
}): JSX.Element {
  const { code, players, settings, status } = room;
  const host = players.find(({ id }) => id === room.host);
  const hasSeat = status === 'lobby' && players.length < settings.seats;

  function join(event: Event): void {
    event.preventDefault();
    call('POST /api/rooms/:code/join', { code, body: { name: nameToShow() } }).then(
      keepSeat,
      toastFailure,
    );
  }

  return (
    <Notice title={host ? `${host.name}’s table` : 'A table of Dune'}>
      <p>You are invited to Dune, the board game of spice, storms and treachery.</p>
      <p class="muted">
        {titled(settings.mode)} game, {plural(settings.turns, 'turn')}, {settings.pace} pace. At the
        table: {listed(players.map(({ name }) => name))}.
      </p>
      {hasSeat ? (
        <form class="stack" onSubmit={join}>
          <NameField />
          <button class="primary">Take a seat</button>
        </form>
      ) : (
        <p>
          {status === 'lobby'
            ? 'Every seat is taken. The host can free one.'
            : 'This game has started.'}{' '}
          If a seat is yours, open its private link here, or ask the host for a new one.
        </p>
      )}
      <button type="button" class={hasSeat ? undefined : 'primary'} onClick={onWatch}>
        Watch
      </button>
      <h2>Never played?</h2>
      <div class="row even">
        <PrimerButton />
        <a class="button" href="/learn" target="_blank">
          Learn by playing
        </a>
      </div>
    </Notice>
  );
}
