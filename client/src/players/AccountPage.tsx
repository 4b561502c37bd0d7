// My own page: my record, how I sign in, and what the site keeps of me.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Me, Profile } from '../../../worker/protocol';
import { call } from '../api';
import { MOST_NAME_LENGTH, myName } from '../identity';
import { syncSeats } from '../seats';
import { Button, CopyField, DangerButton, Switch, useAction } from '../ui/controls';
import { Failure, Wordmark } from '../ui/Page';
import { closeSheets, openSheet } from '../ui/Sheet';
import { toast, toastFailure } from '../ui/Toasts';
import { useRefreshed } from '../ui/useLoad';
import { leaveBrowser } from './account';
import { PlayerRecord } from './PlayerRecord';
import { canSignIn, Devices, Ways } from './SigningIn';

type Props = { me: Me; again: () => void };

const DISCORD_FAILURES: Record<string, string> = {
  declined: 'Discord did not sign you in.',
  taken: 'That Discord account is not the one of the player that you are here. Sign out first.',
  failed: 'Signing in with Discord did not work. Try again.',
};

async function load(): Promise<{ me: Me | null; discord: boolean; profile: Profile | null }> {
  // This claims the seats that the browser holds. The rest of the page can do without it.
  await syncSeats().catch(toastFailure);
  const { me, discord } = await call('GET /api/me', {});
  if (me && canSignIn(me)) myName.value ||= me.name;
  return { me, discord, profile: me && (await call('GET /api/players/:id', { id: me.id })) };
}

function Publishing({ me, again }: Props): JSX.Element {
  const [name, setName] = useState(me.name);
  const rename = useAction(async () => {
    myName.value = (await call('POST /api/me', { body: { name } })).me.name;
    toast('Your name is saved.');
    again();
  });
  return (
    <section class="panel stack">
      <h2>Profile</h2>
      <form class="inline-form" onSubmit={rename.run}>
        <label class="labelled">
          <span>Your name</span>
          <input
            required
            value={name}
            maxLength={MOST_NAME_LENGTH}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button aria-disabled={rename.busy}>Save</button>
      </form>
      <Switch
        label="Publish my profile"
        detail="Anyone with its link, or at a table with you, sees your ratings and your results with people."
        checked={me.published}
        onChange={(published) =>
          void call('POST /api/me', { body: { published } }).then(again, toastFailure)
        }
      />
      {me.published && <CopyField label="Its link" text={`${location.origin}/players/${me.id}`} />}
    </section>
  );
}

function Blocked({ me, again }: Props): JSX.Element | null {
  if (me.blocks.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>Blocked</h2>
      <ul class="divided">
        {me.blocks.map(({ id, name }) => (
          <li key={id} class="row unbroken">
            <span class="grow">{name}</span>
            <Button onTap={() => call('DELETE /api/me/blocks/:id', { id }).then(again)}>
              Unblock
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Deleting(): JSX.Element {
  return (
    <div class="stack">
      <p>
        Your profile, ratings, ways to sign in and chat are deleted for good. Your old games show a
        nameless seat, and a bot takes over in those that are still running.
      </p>
      <div class="row even">
        <button type="button" onClick={closeSheets}>
          Keep them
        </button>
        <DangerButton onTap={() => call('DELETE /api/me', {}).then(leaveBrowser)}>
          Delete for good
        </DangerButton>
      </div>
    </div>
  );
}

function YourData(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Your data</h2>
      <div class="row even">
        <a class="button" href="/api/me/data" download>
          Download
        </a>
        <button type="button" onClick={() => openSheet('Delete your data?', <Deleting />)}>
          Delete
        </button>
      </div>
    </section>
  );
}

export function AccountPage(): JSX.Element | null {
  const [visit, setVisit] = useState(0);
  const again = (): void => setVisit((count) => count + 1);
  const { value, failure } = useRefreshed(load, visit);
  useEffect(() => {
    const problem =
      DISCORD_FAILURES[new URLSearchParams(location.hash.slice(1)).get('discord') ?? ''];
    if (problem) toast(problem, 'error');
    history.replaceState(null, '', location.pathname);
  }, []);

  if (!value)
    return failure ? <Failure title="Your page could not be opened" text={failure} /> : null;
  const { me, discord, profile } = value;
  return (
    <main class={me ? 'page' : 'page narrow'}>
      <header class="row spread">
        <Wordmark />
        <h1>{me?.name ?? 'Your record'}</h1>
      </header>
      {failure && (
        <div class="row" role="alert">
          <p class="error grow">{failure}</p>
          <Button onTap={again}>Try again</Button>
        </div>
      )}
      {me?.suspended && (
        <p role="alert" class="error">
          The operator has suspended you from listed and rated tables, and from joining or running a
          league. You can still play by link.
        </p>
      )}
      <div class="columns">
        <div class="stack">
          {!canSignIn(me) && <Ways me={me} discord={discord} again={again} />}
          {profile && <PlayerRecord key={visit} profile={profile} />}
        </div>
        {me && (
          <div class="stack">
            <Publishing key={me.id} me={me} again={again} />
            {canSignIn(me) && <Ways me={me} discord={discord} again={again} />}
            {canSignIn(me) && <Devices me={me} again={again} />}
            <Blocked me={me} again={again} />
            <YourData />
          </div>
        )}
      </div>
    </main>
  );
}
