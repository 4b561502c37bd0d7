import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../api';
import { forgetSeat, keepSeat, tokenFor } from '../identity';
import { Lobby } from '../lobby/Lobby';
import { tokenIn } from '../router';
import { TablePage } from '../table/TablePage';
import { Failure, Notice } from '../ui/Page';
import { useLoad } from '../ui/useLoad';
import { connect } from './connection';
import { Invitation } from './Invitation';
import { link, room, table } from './state';

function Connected({ code, token }: { code: string; token: string | undefined }): JSX.Element {
  useEffect(() => connect(code, token), [code, token]);

  if (link.value === 4404)
    return <Failure title="This table is gone" text="It was closed or cleared away." />;
  if (link.value === 4401) {
    return (
      <Notice title="This seat is no longer yours">
        <p>Its link was replaced, or the seat was given up. The host can send you a new link.</p>
        <button type="button" onClick={() => forgetSeat(code)}>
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

/** A private seat link gives this browser the seat, and then leaves the address bar. */
function takeSeatFromLink(code: string): void {
  const token = tokenIn(location.hash);
  if (!token) return;
  keepSeat({ code, token });
  history.replaceState(null, '', location.pathname);
}

export function RoomPage({ code }: { code: string }): JSX.Element | null {
  const [watching, setWatching] = useState(false);
  const { value: outside, failure } = useLoad(async () => {
    const found = await call('GET /api/rooms/:code', { code });
    takeSeatFromLink(found.code);
    return found;
  });
  useEffect(() => {
    if (!outside) return;
    const take = (): void => takeSeatFromLink(outside.code);
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, [outside]);

  if (failure) return <Failure title="This table could not be opened" text={failure} />;
  if (!outside) return null;
  const token = tokenFor(outside.code);
  if (!token && !watching) return <Invitation room={outside} onWatch={() => setWatching(true)} />;
  return <Connected key={token} code={outside.code} token={token} />;
}
