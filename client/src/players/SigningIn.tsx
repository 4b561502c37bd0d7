// The ways to keep an identity, and the devices that have it.
import type { JSX } from 'preact';
import type { Me } from '../../../worker/protocol';
import { call } from '../api';
import { Button } from '../ui/controls';
import { leaveBrowser } from './account';
import { addPasskey, signInWithPasskey, whyNoPasskeys } from './passkeys';
import { day } from './words';

type Props = { me: Me | null; discord: boolean; again: () => void };

export function canSignIn(me: Me | null): boolean {
  return me !== null && (me.discord || me.passkeys.length > 0);
}

async function goToDiscord(): Promise<void> {
  location.assign((await call('POST /api/sign-in/discord', {})).url);
}

export function Ways({ me, discord, again }: Props): JSX.Element {
  const obstacle = whyNoPasskeys();
  const isGuest = !canSignIn(me);
  return (
    <section class="panel stack">
      <h2>{isGuest ? 'Keep your games' : 'Signing in'}</h2>
      {isGuest && (
        <p>
          You are a guest, known only to this browser. Add a passkey{discord && ' or Discord'}, and
          your games and record follow you to any device. There is no password and no e-mail.
        </p>
      )}
      <ul class="divided">
        {me?.passkeys.map(({ id, device, createdAt }) => (
          <li key={id} class="row unbroken">
            <span class="grow">
              Passkey from {device}
              <br />
              <small>{day(createdAt)}</small>
            </span>
            <Button onTap={() => call('DELETE /api/me/passkeys/:id', { id }).then(again)}>
              Remove
            </Button>
          </li>
        ))}
        {me?.discord && (
          <li class="row unbroken">
            <span class="grow">Discord</span>
            <Button onTap={() => call('DELETE /api/me/discord', {}).then(again)}>Unlink</Button>
          </li>
        )}
      </ul>
      {obstacle && <p class="muted">{obstacle}</p>}
      {!obstacle && (
        <Button
          class={isGuest && me ? 'primary' : undefined}
          onTap={() => addPasskey().then(again)}
        >
          Add a passkey
        </Button>
      )}
      {!obstacle && isGuest && (
        <Button class={me ? undefined : 'primary'} onTap={() => signInWithPasskey().then(again)}>
          Sign in with a passkey
        </Button>
      )}
      {discord && !me?.discord && (
        <Button onTap={goToDiscord}>{isGuest ? 'Continue with Discord' : 'Link Discord'}</Button>
      )}
      {isGuest && me && (
        <small>
          If you sign in as a player that you already are, your games here join that record, but not
          its ratings.
        </small>
      )}
    </section>
  );
}

export function Devices({ me, again }: { me: Me; again: () => void }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Devices</h2>
      <ul class="divided" aria-label="Devices">
        {me.sessions.map(({ id, device, seenAt, current }) => (
          <li key={id} class="row unbroken">
            <span class="grow">
              {device}
              <br />
              <small>{current ? 'This device' : `Last here ${day(seenAt)}`}</small>
            </span>
            <Button
              onTap={() =>
                call('DELETE /api/me/sessions/:id', { id }).then(current ? leaveBrowser : again)
              }
            >
              {current ? 'Sign out' : 'Sign it out'}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
