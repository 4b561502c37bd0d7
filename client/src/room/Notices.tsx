import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal, site } from '../api';
import { soundOn } from '../moments/sounds';
import { Switch, useAction } from '../ui/controls';
import { toast, toastFailure } from '../ui/Toasts';
import { GoAway } from './Away';
import { request, send } from './connection';
import { hearsBots } from './ignoring';
import { pushTargetFor } from './push';
import { amHost, chat, mine, room, talk } from './state';

async function subscribe(applicationServerKey: string): Promise<void> {
  await request({ type: 'push', subscription: await pushTargetFor(applicationServerKey) });
  toast('Notifications are on for this table.');
}

function Push({ pushKey }: { pushKey: string }): JSX.Element {
  const supported = 'PushManager' in window;
  const refused = talk.value?.pushRefused;
  const state = refused
    ? `The last notice was refused (${refused}). Turn this off and on, and if that fails, report it.`
    : 'Even with every tab closed.';
  return (
    <Switch
      label="Notify me of my move, private messages and offers"
      detail={supported ? state : 'On an iPhone or iPad, first add this site to the Home Screen.'}
      disabled={!supported}
      checked={mine.value?.push ?? false}
      onChange={(on) =>
        on
          ? void subscribe(pushKey).catch(toastFailure)
          : send({ type: 'push', subscription: null })
      }
    />
  );
}

const NOT_A_WEBHOOK =
  'That is not a Discord webhook. Copy it from the channel’s settings, under Integrations.';

/** The server's own words for a wrong address are meant for a programmer. */
export function explainWebhook(failure: unknown): never {
  const isMalformed = failure instanceof Refusal && failure.problem.code === 'malformed';
  throw isMalformed ? new Error(NOT_A_WEBHOOK) : failure;
}

function Webhook(): JSX.Element {
  const [url, setUrl] = useState('');
  function save(event: Event): void {
    event.preventDefault();
    request({ type: 'webhook', url: url.trim() })
      .then(() => setUrl(''), explainWebhook)
      .catch(toastFailure);
  }
  return (
    <details>
      <summary>Announce moves in Discord{room.value?.webhook && ': on'}</summary>
      {room.value?.webhook ? (
        <button type="button" onClick={() => send({ type: 'webhook', url: null })}>
          Remove the webhook
        </button>
      ) : (
        <form class="inline-form" onSubmit={save}>
          <label class="labelled">
            <span>The channel’s webhook address</span>
            <input
              type="url"
              required
              value={url}
              onInput={(event) => setUrl(event.currentTarget.value)}
            />
          </label>
          <button>Save</button>
        </form>
      )}
    </details>
  );
}

function DiscordId(): JSX.Element {
  const given = talk.value?.discord ?? '';
  const [typed, setTyped] = useState<string>();
  const { run } = useAction(async () => {
    await request({ type: 'discord', user: (typed ?? given).trim() || null });
    toast('Saved.');
  });
  return (
    <form class="stack tight" onSubmit={run}>
      <div class="inline-form">
        <label class="labelled">
          <span>My Discord user ID, to be mentioned</span>
          <input
            inputMode="numeric"
            pattern="\s*[0-9]{17,20}\s*"
            title="17 to 20 digits, not your user name"
            value={typed ?? given}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button>Save my ID</button>
      </div>
      <small>In Discord, turn on Developer Mode, tap your name, and choose Copy User ID.</small>
    </form>
  );
}

/** The ways of being told that the table waits for me. */
export function Notices(): JSX.Element {
  const pushKey = site.value?.pushKey;
  return (
    <>
      <GoAway />
      {amHost.value && <Webhook />}
      {room.value?.webhook && <DiscordId />}
      <Switch
        label="Sounds: my move, battles, the storm and the worm"
        checked={soundOn.value}
        onChange={(on) => (soundOn.value = on)}
      />
      {chat.value.some(({ bot }) => bot) && (
        <Switch
          label="Show the bots’ remarks"
          checked={hearsBots.value}
          onChange={(on) => (hearsBots.value = on)}
        />
      )}
      {pushKey && <Push pushKey={pushKey} />}
    </>
  );
}
