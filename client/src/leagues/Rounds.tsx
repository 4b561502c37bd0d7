import type { JSX } from 'preact';
import type { League, LeagueSeat, LeagueTable, Round } from '../../../worker/protocol';
import { call } from '../api';
import { factionName } from '../catalogue';
import { counts } from '../lobby/settings';
import { Emblem } from '../pieces/Emblem';
import { startInWords } from '../players/when';
import { Button, Select } from '../ui/controls';
import { listed } from '../ui/words';
import { changing } from './changes';
import { openReferee } from './Referee';
import { verdictInWords } from './words';

function stageOf({ status, turn }: LeagueTable): string {
  if (status === 'playing') return turn > 0 ? `Turn ${turn}` : 'Setting up';
  return status ? { lobby: 'Not started', over: 'Over', closed: 'Closed' }[status] : '';
}

function Seat({ seat, isMe }: { seat: LeagueSeat; isMe: boolean }): JSX.Element {
  const { name, faction, substitute, outcome } = seat;
  return (
    <li class="row unbroken">
      <Emblem faction={faction} />
      <span class="grow">
        {isMe ? <b>{name}</b> : name} <small>{factionName(faction)}</small>
      </span>
      {substitute && <span class="tag">Substitute</span>}
      {outcome === 'won' && <span class="tag good">Won</span>}
      {outcome === 'left' && <span class="tag bad">Left</span>}
    </li>
  );
}

function isAt({ seats }: LeagueTable, member: number | null): boolean {
  return seats.some((seat) => seat.member === member);
}

function Table({ league, table }: { league: League; table: LeagueTable }): JSX.Element {
  const { code, number, status, seats, history } = table;
  const isMine = isAt(table, league.me.member) && status !== 'over';
  return (
    <li class="stack tight" aria-label={`Table ${number}`}>
      <h3>
        Table {number} <small>{stageOf(table)}</small>
      </h3>
      <ul class="league-seats">
        {seats.map((seat, place) => (
          <Seat key={place} seat={seat} isMe={seat.member === league.me.member} />
        ))}
      </ul>
      <ol class="league-history">
        {history.map((verdict, place) => (
          <li key={place}>
            {place < history.length - 1 ? (
              <s>{verdictInWords(verdict)}</s>
            ) : (
              verdictInWords(verdict)
            )}{' '}
            <small>{startInWords(verdict.at)}</small>
          </li>
        ))}
      </ol>
      <div class="row">
        <a
          class={isMine ? 'button primary' : 'button'}
          href={status === 'over' ? `/t/${code}/replay` : `/t/${code}`}
        >
          {status === 'over' ? 'Replay' : isMine ? 'Go to my table' : 'Watch'}
        </a>
        {league.me.organiser && (
          <button type="button" onClick={() => openReferee(league, code, history.at(-1))}>
            Referee
          </button>
        )}
      </div>
    </li>
  );
}

type Props = { league: League; round: Round; onChoose: (round: number | null) => void };

export function Rounds({ league, round, onChoose }: Props): JSX.Element {
  const { code, rounds, me, members } = league;
  const mineFirst = round.tables.toSorted((a, b) => +isAt(b, me.member) - +isAt(a, me.member));
  const unseated = members.filter(
    ({ id, status }) => status === 'playing' && !round.tables.some((table) => isAt(table, id)),
  );
  const finish = (): Promise<void> =>
    changing(call('POST /api/leagues/:code/rounds', { code, body: { round: round.round } }));
  return (
    <section class="panel stack" aria-label="Tables">
      <div class="row spread">
        <h2>Round {round.round}</h2>
        {rounds > 1 && (
          <Select
            bare
            label="Round"
            value={round.round}
            options={counts(1, rounds).map(([n]) => [n, `Round ${n}`] as const)}
            onChange={(n) => onChoose(n === rounds ? null : n)}
          />
        )}
      </div>
      {round.startsAt !== null && <p>Starts {startInWords(round.startsAt)}.</p>}
      {round.opened ? (
        <ul class="divided">
          {mineFirst.map((table) => (
            <Table key={table.code} league={league} table={table} />
          ))}
        </ul>
      ) : (
        <p role="status">Its tables have not all been opened yet.</p>
      )}
      {!round.opened && me.organiser && <Button onTap={finish}>Open the tables</Button>}
      {unseated.length > 0 && (
        <small>Not seated in this round: {listed(unseated.map(({ name }) => name))}.</small>
      )}
    </section>
  );
}
