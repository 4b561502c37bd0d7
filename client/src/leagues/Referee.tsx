// The referee's sheet for one table.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FactionId } from '../../../engine/view/types';
import type { League, LeagueAct, RoomView, Verdict, VictoryKind } from '../../../worker/protocol';
import { call } from '../api';
import { factionName } from '../catalogue';
import { usePolling } from '../players/usePolling';
import { Button, Select, Switch, useAction } from '../ui/controls';
import { closeSheets, openSheet } from '../ui/Sheet';
import { toast } from '../ui/Toasts';
import { useLoad, useRefreshed } from '../ui/useLoad';
import { changes, changing } from './changes';
import { VICTORIES } from './words';

type Props = { league: League; room: RoomView };

async function act({ league, room }: Props, body: LeagueAct, done: string): Promise<void> {
  const request = { code: league.code, id: room.code, body };
  await changing(call('POST /api/leagues/:code/tables/:id/acts', request));
  toast(done);
}

function seatsOf({ players }: RoomView): [FactionId, string][] {
  return players.flatMap(({ name, faction }): [FactionId, string][] =>
    faction ? [[faction, `${name}, ${factionName(faction)}`]] : [],
  );
}

function Say(props: Props): JSX.Element {
  const [text, setText] = useState('');
  const say = useAction(() => act(props, { type: 'say', text }, 'Sent.').then(() => setText('')));
  return (
    <form class="inline-form" onSubmit={say.run}>
      <label class="labelled">
        <span>Say to the table</span>
        <input
          required
          maxLength={500}
          value={text}
          onInput={(e) => setText(e.currentTarget.value)}
        />
      </label>
      <button aria-disabled={say.busy}>Send</button>
    </form>
  );
}

function Substitute(props: Props): JSX.Element {
  const { league, room } = props;
  const [faction, setFaction] = useState<FactionId | null>(null);
  const [member, setMember] = useState<number | null>(null);
  const candidates = league.members
    .filter(({ id, status }) => status !== 'gone' && id !== league.me.member)
    .toSorted((a, b) => b.status.localeCompare(a.status))
    .map(
      ({ id, name, status }) => [id, status === 'reserve' ? `${name} (reserve)` : name] as const,
    );
  const isLobby = room.status === 'lobby';
  const seat = useAction(() => {
    if (!faction || member === null) throw new Error('Choose a seat and a substitute.');
    const done = isLobby ? 'The substitute is seated.' : 'The table is voting on it.';
    return act(props, { type: 'substitute', faction, member }, done);
  });
  return (
    <form class="stack tight" onSubmit={seat.run}>
      <h3>Seat a substitute</h3>
      <div class="league-fields">
        <Select<FactionId | null>
          label="In place of"
          value={faction}
          options={[[null, 'Choose…'], ...seatsOf(room)]}
          onChange={setFaction}
        />
        <Select<number | null>
          label="Substitute"
          value={member}
          options={[[null, 'Choose…'], ...candidates]}
          onChange={setMember}
        />
      </div>
      {!isLobby && <small>The seat’s player must be away, and the others must agree.</small>}
      <button aria-disabled={seat.busy}>{isLobby ? 'Seat them' : 'Ask the table'}</button>
    </form>
  );
}

function Rewind(props: Props): JSX.Element {
  const request = { code: props.league.code, id: props.room.code };
  const { value, failure } = useLoad(() =>
    call('GET /api/leagues/:code/tables/:id/rewind-points', request),
  );
  const propose = (to: number) => (): Promise<void> =>
    act(props, { type: 'rewind', to }, 'The table is voting on it.').then(closeSheets);
  return (
    <div class="stack tight">
      <p>{failure ?? 'Choose the decision to go back to. Every person at the table must agree.'}</p>
      {value?.points.length === 0 && <p class="muted">There is nothing to go back to yet.</p>}
      {value?.points.map(({ id, title, turn }) => (
        <Button key={id} class="option" onTap={propose(id)}>
          {title}
          <small>{turn > 0 ? `Turn ${turn}` : 'Setup'}</small>
        </Button>
      ))}
    </div>
  );
}

function Result({ recorded, ...props }: Props & { recorded?: Verdict }): JSX.Element {
  const [winners, setWinners] = useState(recorded?.winners ?? []);
  const [kind, setKind] = useState(recorded?.victory);
  const [reason, setReason] = useState('');
  const victory = kind ?? (winners.length > 1 ? 'alliance' : 'alone');
  const state = useAction(() =>
    act(props, { type: 'result', winners, victory, reason }, 'The result has been recorded.').then(
      closeSheets,
    ),
  );
  const confirm = props.room.status === 'over' ? 'Record the correction' : 'End the game';
  return (
    <form class="stack" onSubmit={state.run}>
      <p>Who won? With nobody, the game is void and scores nothing.</p>
      {seatsOf(props.room).map(([faction, label]) => (
        <Switch
          key={faction}
          label={label}
          checked={winners.includes(faction)}
          onChange={(on) => {
            setWinners(on ? [...winners, faction] : winners.filter((other) => other !== faction));
            if (kind === 'alone' || kind === 'alliance') setKind(null);
          }}
        />
      ))}
      <Select
        label="It scores as"
        value={victory}
        disabled={winners.length === 0}
        options={Object.entries(VICTORIES) as [VictoryKind, string][]}
        onChange={setKind}
      />
      <label class="labelled">
        <span>Your reason, which everyone will see</span>
        <input
          required
          maxLength={300}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
      <button class="danger" aria-disabled={state.busy}>
        {winners.length > 0 ? confirm : 'Declare the game void'}
      </button>
    </form>
  );
}

type DeskProps = { league: League; code: string; recorded?: Verdict };

function Desk({ league, code, recorded }: DeskProps): JSX.Element {
  const key = `${changes.value} ${usePolling()}`;
  const { value: room, failure } = useRefreshed(() => call('GET /api/rooms/:code', { code }), key);
  if (!room) return <p class="muted">{failure ?? 'Loading…'}</p>;
  const props = { league, room };
  const { status, votes } = room;
  const paused = room.paused === null;
  const result = status === 'over' ? 'Correct the result' : 'State the result';
  return (
    <div class="stack">
      <p class="muted">You see only what is public, and the table is told of all that you do.</p>
      {failure && <p class="error">{failure}</p>}
      {votes.map(({ id, text }) => (
        <p key={id} role="status">
          The table is voting on whether to {text}.
        </p>
      ))}
      <Say {...props} />
      <div class="row">
        {status === 'lobby' && (
          <Button onTap={() => act(props, { type: 'start' }, 'Started.')}>
            Start the game now
          </Button>
        )}
        {status === 'playing' && (
          <>
            <Button
              onTap={() => act(props, { type: 'pause', paused }, paused ? 'Paused.' : 'Resumed.')}
            >
              {paused ? 'Pause' : 'Resume'}
            </Button>
            <button type="button" onClick={() => openSheet('Rewind', <Rewind {...props} />)}>
              Propose a rewind
            </button>
          </>
        )}
        <button
          type="button"
          onClick={() => openSheet(result, <Result {...props} recorded={recorded} />)}
        >
          {result}
        </button>
      </div>
      {status !== 'over' && <Substitute {...props} />}
    </div>
  );
}

/** A correction starts from the result that is `recorded`. */
export function openReferee(league: League, code: string, recorded?: Verdict): void {
  openSheet('Referee', <Desk league={league} code={code} recorded={recorded} />);
}
