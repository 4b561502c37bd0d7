// Reports about players, the public list, and what can be done about either.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KnownLeague, KnownPlayer, PlayerReport } from '../../../worker/operator-protocol';
import type { TableList } from '../../../worker/protocol';
import { Act, Fields, Loaded, roomLink, Rows, Section, time } from './parts';
import { ask } from './session';

type Page<T> = T & { next: string | null };
type PagerProps = { after: string; next: string | null; go: (after: string) => void };

function Pager({ after, next, go }: PagerProps): JSX.Element {
  return (
    <div class="row">
      {after && (
        <button type="button" onClick={() => go('')}>
          First page
        </button>
      )}
      {next && (
        <button type="button" onClick={() => go(next)}>
          Next page
        </button>
      )}
    </div>
  );
}

function Sanctions({ player: { id, name, suspended } }: { player: KnownPlayer }): JSX.Element {
  async function rename(): Promise<void> {
    const given = prompt(`A new name for ${name}`, 'Player');
    if (given) await ask('POST', `players/${id}`, { name: given });
  }
  return (
    <div class="row">
      <Act label="Rename" work={rename} />
      <Act
        label={suspended ? 'Lift the suspension' : 'Suspend'}
        question={suspended ? undefined : `Suspend ${name}?`}
        work={() => ask('POST', `players/${id}`, { suspended: !suspended })}
      />
    </div>
  );
}

function Report({ report, isOpen }: { report: PlayerReport; isOpen: boolean }): JSX.Element {
  const { id, at, reporter, name, subject, room, text, context } = report;
  return (
    <li class="stack tight">
      <p>
        <b>{reporter}</b> about <b>{name}</b>, {time(at)}
        {room && <> at {roomLink(room)}</>}
      </p>
      <p>{text}</p>
      {context.length > 0 && (
        <details>
          <summary>The chat at the time</summary>
          <Rows
            headings={['When', 'Who', 'What']}
            rows={context.map((line) => [
              time(line.at),
              `${line.name}${line.private ? ', in private' : ''}`,
              line.text,
            ])}
          />
        </details>
      )}
      <div class="row">
        {subject && <Sanctions player={subject} />}
        {isOpen && <Act label="Close the report" work={() => ask('POST', `reports/${id}/close`)} />}
      </div>
    </li>
  );
}

export function PlayerReports(): JSX.Element {
  const [{ closed, after }, show] = useState({ closed: false, after: '' });
  const path = `reports?closed=${closed}&after=${after}`;
  return (
    <Section title={closed ? 'Closed reports about players' : 'Reports about players'}>
      <Loaded of={path} load={() => ask<Page<{ reports: PlayerReport[] }>>('GET', path)}>
        {({ reports, next }) => (
          <>
            {reports.length === 0 && <p class="muted">None.</p>}
            <ul class="divided">
              {reports.map((report) => (
                <Report key={report.id} report={report} isOpen={!closed} />
              ))}
            </ul>
            <Pager after={after} next={next} go={(to) => show({ closed, after: to })} />
          </>
        )}
      </Loaded>
      <div class="row">
        <button type="button" onClick={() => show({ closed: !closed, after: '' })}>
          Show the {closed ? 'open' : 'closed'} ones
        </button>
      </div>
    </Section>
  );
}

export function PublicList(): JSX.Element {
  const [after, go] = useState('');
  return (
    <Section title="The public list">
      <Loaded of={after} load={() => ask<TableList>('GET', `tables?after=${after}`)}>
        {({ tables, next, off }) => (
          <>
            <div class="row">
              <p class="grow">The list and published profiles are {off ? 'off' : 'on'}.</p>
              <Act
                label={off ? 'Switch them on' : 'Switch them off'}
                work={() => ask('POST', 'public', { off: !off })}
              />
            </div>
            <Rows
              headings={['Table', 'Players', 'Actions']}
              rows={tables.map(({ code, players }) => [
                roomLink(code),
                players.map(({ name }) => name).join(', '),
                <Act
                  key={code}
                  label="Unlist"
                  question={`Take ${code} off the list, for good?`}
                  work={() => ask('POST', `rooms/${code}/actions`, { type: 'unlist' })}
                />,
              ])}
            />
            <Pager after={after} next={next} go={go} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

export function FindPlayers(): JSX.Element {
  const [query, show] = useState({ name: '', after: '' });
  const path = `players?${new URLSearchParams(query)}`;
  return (
    <Section title="Players">
      <Fields onSend={({ name = '' }) => show({ name: name.trim(), after: '' })}>
        <label>
          Start of a name, or an id <input name="name" required maxLength={100} />
        </label>
        <button type="submit">Find a player</button>
      </Fields>
      {query.name && (
        <Loaded of={path} load={() => ask<Page<{ players: KnownPlayer[] }>>('GET', path)}>
          {({ players, next }) => (
            <>
              <Rows
                headings={['Name', 'Id', 'Actions']}
                rows={players.map((one) => [
                  one.name,
                  one.id,
                  <Sanctions key={one.id} player={one} />,
                ])}
              />
              <Pager after={query.after} next={next} go={(after) => show({ ...query, after })} />
            </>
          )}
        </Loaded>
      )}
    </Section>
  );
}

function League({ league, onGone }: { league: KnownLeague; onGone: () => void }): JSX.Element {
  const { code, title, organiser, members } = league;
  return (
    <>
      <div class="row">
        <p class="grow">
          <a href={`/l/${code}`}>{title}</a>, organised by {organiser?.name ?? 'nobody'}
        </p>
        <Act
          label="Delete the league"
          question={`Delete ${title} and its standings, for good?`}
          work={() => ask('DELETE', `leagues/${code}`).then(onGone)}
        />
      </div>
      {organiser && (
        <div class="row">
          <p class="grow">Its organiser</p>
          <Sanctions player={organiser} />
        </div>
      )}
      <Rows
        headings={['Member', 'Actions']}
        rows={members.map(({ id, name, player }) => [
          name,
          <div key={id} class="row">
            <Sanctions player={player} />
            <Act
              label="Make organiser"
              question={`Hand ${title} to ${name}?`}
              work={() => ask('POST', `leagues/${code}`, { organiser: id })}
            />
          </div>,
        ])}
      />
    </>
  );
}

export function FindLeague(): JSX.Element {
  const [code, show] = useState('');
  const path = `leagues/${encodeURIComponent(code)}`;
  return (
    <Section title="Leagues">
      <Fields onSend={({ link = '' }) => show(/\/l\/(\w+)/.exec(link)?.[1] ?? link.trim())}>
        <label>
          A league’s link <input name="link" required maxLength={200} />
        </label>
        <button type="submit">Open the league</button>
      </Fields>
      {code && (
        <Loaded of={path} load={() => ask<KnownLeague>('GET', path)}>
          {(league) => <League league={league} onGone={() => show('')} />}
        </Loaded>
      )}
    </Section>
  );
}
