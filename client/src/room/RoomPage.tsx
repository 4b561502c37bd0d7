import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Lobby } from '../lobby/Lobby';
import { Waiting } from '../players/lazy';
import { tokenIn } from '../router';
import { forgetSeat, tokenFor } from '../seats';
import { TablePage } from '../table/TablePage';
import { Failure, Notice } from '../ui/Page';
import { toast } from '../ui/Toasts';
import { useLoad } from '../ui/useLoad';
import { type Arrival, arrive, type Clash } from './arrival';
import { connect } from './connection';
import { Invitation } from './Invitation';
import { SeatClash } from './SeatClash';
import { link, room, table } from './state';

type ConnectedProps = { code: string; token: string | undefined; onLeave: () => void };

function Connected({ code, token, onLeave }: ConnectedProps): JSX.Element {
  useEffect(() => connect(code, token), [code, token]);

  if (link.value === 4404)
    return <Failure title="This table is gone" text="It was closed or cleared away." />;
  if (link.value === 4403)
    return <Failure title="You cannot watch this table" text="Its host has closed it to you." />;
  if (link.value === 4401) {
    return (
      <Notice title="This seat is no longer yours">
        <p>
          Its link was replaced, the seat was given up, or this device was signed out. Sign in
          again, or ask the host for a new link.
        </p>
        <button type="button" onClick={onLeave}>
          Go to the table without it
        </button>
      </Notice>
    );
  }
  return (
    <>
      {link.value === 'lost' && (
        <p class="connection" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
      <Inside />
    </>
  );
}

function Inside(): JSX.Element {
  if (room.value?.status === 'lobby') return <Lobby room={room.value} />;
  if (room.value?.status === 'closed')
    return <Failure title="This table is closed" text="The site’s operator closed it." />;
  if (room.value && table.value) return <TablePage room={room.value} table={table.value} />;
  return <p class="muted loading">Taking you to the table…</p>;
}

function Arrived({ arrival, again }: { arrival: Arrival; again: () => void }): JSX.Element {
  const { room: outside, clash, warning, place } = arrival;
  const [watching, setWatching] = useState(false);
  const [answered, setAnswered] = useState<Clash>();
  const [outdated, setOutdated] = useState<Arrival>();
  const token = tokenFor(outside.code);
  useEffect(() => {
    if (warning && token) toast(`${warning} You keep your seat.`, 'error');
  }, [outside]);

  if (clash && clash !== answered)
    return <SeatClash clash={clash} onDone={() => setAnswered(clash)} />;
  // A place on the waiting list has a token too, which must not be tried on the socket.
  function signedUp(): void {
    setOutdated(arrival);
    again();
  }
  if (outdated === arrival) return <p class="muted loading">Loading…</p>;
  if (token && place) return <Waiting room={outside} token={token} place={place} again={again} />;
  if (!token && !watching) {
    return (
      <Invitation
        room={outside}
        warning={warning}
        onWatch={() => setWatching(true)}
        again={signedUp}
      />
    );
  }
  function leave(): void {
    forgetSeat(outside.code);
    again();
  }
  return <Connected key={token} code={outside.code} token={token} onLeave={leave} />;
}

export function RoomPage({ code }: { code: string }): JSX.Element | null {
  const [visit, setVisit] = useState(0);
  const { value: arrival, failure } = useLoad(() => arrive(code), visit);
  const again = (): void => setVisit((count) => count + 1);
  useEffect(() => {
    const follow = (): void => {
      if (tokenIn(location.hash)) again();
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  if (failure) return <Failure title="This table could not be opened" text={failure} />;
  return arrival ? <Arrived arrival={arrival} again={again} /> : null;
}
