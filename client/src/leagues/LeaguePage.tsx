import './leagues.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { League, Round, Standing } from '../../../worker/protocol';
import { call } from '../api';
import { nameOfGame } from '../lobby/rules/compare';
import { TableDifferences } from '../lobby/rules/Differences';
import { usePolling } from '../players/usePolling';
import { paceInWords } from '../room/Clocks';
import { useRulesInForce } from '../rules/offTable';
import { Failure, Wordmark } from '../ui/Page';
import { useRefreshed } from '../ui/useLoad';
import { changes, changing } from './changes';
import { Organising } from './Organising';
import { Joining, Roster } from './Roster';
import { Rounds } from './Rounds';
import { Standings } from './Standings';
import { type Chosen, Terms } from './Terms';
import { EARNERS, TIE_BREAKS } from './words';

type Loaded = { league: League; standings: Standing[]; round: Round | null };

async function load(code: string, chosen: number | null): Promise<Loaded> {
  const league = await call('GET /api/leagues/:code', { code });
  const id = String(chosen ?? league.rounds);
  const [{ standings }, round] = await Promise.all([
    call('GET /api/leagues/:code/standings', { code }),
    league.rounds > 0 ? call('GET /api/leagues/:code/rounds/:id', { code, id }) : null,
  ]);
  return { league, standings, round };
}

function Rules({ league }: { league: League }): JSX.Element {
  const { settings, scoring, rounds } = league;
  const tieBreaks = scoring.tieBreaks.map((id) => TIE_BREAKS[id].toLowerCase());
  useRulesInForce(league);
  return (
    <section class="panel stack">
      <h2>Rules and points {rounds > 0 && <small>Locked</small>}</h2>
      <p>
        {nameOfGame(settings)}, at tables of up to {settings.seats}. {paceInWords(settings)}
      </p>
      <TableDifferences {...league} />
      <dl class="league-points">
        {EARNERS.map(([kind, label]) => (
          <div key={kind}>
            <dt>{label}</dt>
            <dd>{scoring.points[kind]}</dd>
          </div>
        ))}
      </dl>
      <small>Tie-breaks: {tieBreaks.join(', then ') || 'none'}.</small>
    </section>
  );
}

export function LeaguePage({ code }: { code: string }): JSX.Element | null {
  const [chosen, setChosen] = useState<number | null>(null);
  const [editing, setEditing] = useState(false);
  const key = `${chosen} ${changes.value} ${usePolling()}`;
  const { value, failure } = useRefreshed(() => load(code, chosen), key);
  if (!value)
    return failure ? <Failure title="This league could not be opened" text={failure} /> : null;

  const { league, standings, round } = value;
  async function save(body: Chosen): Promise<void> {
    await changing(call('PATCH /api/leagues/:code', { code, body }));
    setEditing(false);
  }
  const organising = league.me.organiser && (
    <Organising league={league} onEdit={() => setEditing(true)} onSeated={() => setChosen(null)} />
  );
  return (
    <main class="page league">
      <header class="stack tight">
        <Wordmark />
        <h1>{league.title}</h1>
        <p class="muted">A league organised by {league.organiser}.</p>
        {failure && (
          <p class="error" role="alert">
            {failure}
          </p>
        )}
      </header>
      {editing ? (
        <>
          <Terms from={league} confirm="Save" onDone={save} />
          <button type="button" onClick={() => setEditing(false)}>
            Cancel
          </button>
        </>
      ) : (
        <div class="columns">
          <div class="stack">
            <Joining league={league} />
            {round ? <Rounds league={league} round={round} onChoose={setChosen} /> : organising}
            {round ? (
              <Standings league={league} standings={standings} />
            ) : (
              <Roster league={league} />
            )}
          </div>
          <div class="stack">
            {round && organising}
            {round && <Roster league={league} />}
            <Rules league={league} />
          </div>
        </div>
      )}
    </main>
  );
}
