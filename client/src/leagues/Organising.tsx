// The organiser's own controls.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { League, LeagueRoutes } from '../../../worker/protocol';
import { call } from '../api';
import { explainWebhook } from '../room/Notices';
import { navigate } from '../router';
import { Button, CopyField, DangerButton, Switch, useAction } from '../ui/controls';
import { closeSheets, openSheet } from '../ui/Sheet';
import { toast, toastFailure } from '../ui/Toasts';
import { plural } from '../ui/words';
import { changing } from './changes';
import { HandOver } from './HandOver';
import { KeepIdentity } from './Roster';
import { TitleField } from './Terms';

type Changes = LeagueRoutes['PATCH /api/leagues/:code']['body'];

function amend({ code }: League, body: Changes): Promise<void> {
  return changing(call('PATCH /api/leagues/:code', { code, body }));
}

function NextRound({ league, onSeated }: { league: League; onSeated: () => void }): JSX.Element {
  const { code, rounds, members } = league;
  const [time, setTime] = useState('');
  const seat = useAction(async () => {
    const body = { round: rounds + 1, startsAt: time ? new Date(time).getTime() : null };
    await changing(call('POST /api/leagues/:code/rounds', { code, body }));
    onSeated();
    closeSheets();
  });
  const playing = members.filter(({ status }) => status === 'playing');
  return (
    <form class="stack" onSubmit={seat.run}>
      <p>
        This seats {plural(playing.length, 'player')}, deals their factions and opens their tables.
        It cannot be undone.{' '}
        {rounds === 0 ? 'It also locks the rules and points.' : 'Unfinished games carry on.'}
      </p>
      <label class="labelled">
        <span>Start time, in your own zone (optional)</span>
        <input
          type="datetime-local"
          value={time}
          onInput={(event) => setTime(event.currentTarget.value)}
        />
      </label>
      <button class="primary" aria-disabled={seat.busy}>
        Seat the players
      </button>
    </form>
  );
}

function Discord({ league }: { league: League }): JSX.Element {
  const [url, setUrl] = useState('');
  const save = useAction(() =>
    amend(league, { webhook: url.trim() }).then(() => setUrl(''), explainWebhook),
  );
  async function post(): Promise<void> {
    await changing(call('POST /api/leagues/:code/discord', { code: league.code }));
    toast('The standings have been posted.');
  }
  if (league.webhook) {
    return (
      <div class="row even">
        <Button onTap={post}>Post standings to Discord</Button>
        <Button onTap={() => amend(league, { webhook: null })}>Forget the webhook</Button>
      </div>
    );
  }
  return (
    <form class="inline-form" onSubmit={save.run}>
      <label class="labelled">
        <span>Discord webhook, for the standings</span>
        <input
          required
          type="url"
          placeholder="https://discord.com/api/webhooks/…"
          value={url}
          onInput={(e) => setUrl(e.currentTarget.value)}
        />
      </label>
      <button aria-disabled={save.busy}>Save</button>
    </form>
  );
}

function Rename({ league }: { league: League }): JSX.Element {
  const [title, setTitle] = useState(league.title);
  const save = useAction(() => amend(league, { title }).then(closeSheets));
  return (
    <form class="inline-form" onSubmit={save.run}>
      <TitleField value={title} onInput={setTitle} />
      <button aria-disabled={save.busy}>Save</button>
    </form>
  );
}

function Delete({ league: { code } }: { league: League }): JSX.Element {
  const remove = (): Promise<void> =>
    call('DELETE /api/leagues/:code', { code }).then(() => navigate('/leagues'));
  return (
    <div class="stack">
      <p>Its roster and standings go for good. Its games stay in their players’ records.</p>
      <DangerButton onTap={remove}>Delete the league</DangerButton>
    </div>
  );
}

type Props = { league: League; onEdit: () => void; onSeated: () => void };

export function Organising({ league, onEdit, onSeated }: Props): JSX.Element {
  const { code, rounds, open } = league;
  const next = `Seat round ${rounds + 1}`;
  const rename = (): void => openSheet('Rename the league', <Rename league={league} />);
  return (
    <section class="panel stack" aria-label="Organise">
      <h2>Organise</h2>
      <CopyField label="The league’s link" text={`${location.origin}/l/${code}`} />
      <Switch
        label="Open roster"
        detail="Anyone with the link can join."
        checked={open}
        onChange={(on) => void amend(league, { open: on }).catch(toastFailure)}
      />
      <button
        type="button"
        class="primary"
        onClick={() => openSheet(next, <NextRound league={league} onSeated={onSeated} />)}
      >
        {next}
      </button>
      <Discord league={league} />
      <div class="row even">
        <button type="button" onClick={rounds === 0 ? onEdit : rename}>
          {rounds === 0 ? 'Change rules and points' : 'Rename'}
        </button>
        <button
          type="button"
          onClick={() => openSheet('Delete the league?', <Delete league={league} />)}
        >
          Delete
        </button>
      </div>
      <HandOver league={league} />
      <KeepIdentity league={league} />
    </section>
  );
}
