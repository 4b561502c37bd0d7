// The home page's list of tables that anyone may join or watch.
import './players.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedTable, TableList } from '../../../worker/protocol';
import { call } from '../api';
import { factionName } from '../catalogue';
import { openTable } from '../home/openTable';
import { lastSettings } from '../identity';
import { nameOfGame } from '../lobby/rules/compare';
import { Emblem } from '../pieces/Emblem';
import { paceInWords } from '../room/Clocks';
import { tokenFor } from '../seats';
import { Button } from '../ui/controls';
import { useRefreshed } from '../ui/useLoad';
import { listed, plural } from '../ui/words';
import { usePolling } from './usePolling';
import { startInWords } from './when';

const KINDS: [ListedTable['kind'], string][] = [
  ['open', 'Open tables'],
  ['vacant', 'Seats in running games'],
  ['watch', 'Games to watch'],
];
const SHOWN_AT_FIRST = 4;

function offer({ code, kind, free, vacant, waiting, turn, settings }: ListedTable): string {
  if (tokenFor(code)) return 'Your table';
  if (kind === 'watch') return `Turn ${Math.max(1, turn)} of ${settings.turns}`;
  if (kind === 'vacant') return `Turn ${Math.max(1, turn)}: ${listed(vacant.map(factionName))}`;
  return free > 0 ? `${free} of ${settings.seats} seats free` : `Full, ${waiting} waiting`;
}

function Table({ table }: { table: ListedTable }): JSX.Element {
  const { code, kind, host, players, settings } = table;
  const people = players.filter(({ person }) => person).map(({ name }) => name);
  const bots = players.length - people.length;
  return (
    <li>
      <a class="listed-table stack tight" href={`/t/${code}`}>
        <span class="row spread">
          <b>{host}’s table</b>
          <span class={kind === 'watch' ? 'tag' : 'tag good'}>{offer(table)}</span>
        </span>
        {kind === 'open' && (
          <span>
            {settings.startsAt === null ? 'Starts when ready' : startInWords(settings.startsAt)}
          </span>
        )}
        <small>
          {settings.rated && <span class="tag urgent">Rated</span>} {nameOfGame(settings)},{' '}
          {plural(settings.turns, 'turn')}. {paceInWords(settings)}
        </small>
        <small class="row">
          {players.map(({ faction }) => faction && <Emblem key={faction} faction={faction} />)}
          {listed(bots > 0 ? [...people, plural(bots, 'bot')] : people)}
        </small>
      </a>
    </li>
  );
}

function Kind({ title, tables }: { title: string; tables: ListedTable[] }): JSX.Element | null {
  const [isWhole, setWhole] = useState(false);
  if (tables.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="divided" aria-label={title}>
        {tables.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((table) => (
          <Table key={table.code} table={table} />
        ))}
      </ul>
      {!isWhole && tables.length > SHOWN_AT_FIRST && (
        <button type="button" class="quiet" onClick={() => setWhole(true)}>
          Show all {tables.length}
        </button>
      )}
    </>
  );
}

async function loadPages(pages: number): Promise<TableList> {
  let list = await call('GET /api/tables', {});
  for (let page = 1; page < pages && list.next; page++) {
    const more = await call('GET /api/tables', { after: list.next });
    list = { ...more, tables: [...list.tables, ...more.tables] };
  }
  return list;
}

export function OpenTables({ playBots }: { playBots: () => Promise<void> }): JSX.Element | null {
  const [pages, setPages] = useState(1);
  const { value: list, failure } = useRefreshed(() => loadPages(pages), `${usePolling()} ${pages}`);
  if (list?.off) return null;
  const hasSeats = list?.tables.some(({ kind }) => kind !== 'watch');
  return (
    <section class="panel stack" aria-label="Find a game">
      <h2>Find a game</h2>
      {failure && <p class="muted">The list could not be loaded. It will try again by itself.</p>}
      {!list && !failure && <p class="muted">Looking for tables…</p>}
      {list && !hasSeats && (
        <p>
          The sand is quiet: be the first. Open a table for now or for tonight, and it shows here to
          everyone who comes by. The bots are always ready.
        </p>
      )}
      {KINDS.map(([kind, title]) => (
        <Kind
          key={kind}
          title={title}
          tables={list?.tables.filter((one) => one.kind === kind) ?? []}
        />
      ))}
      {list?.next && (
        <button type="button" class="quiet" onClick={() => setPages(pages + 1)}>
          Load more tables
        </button>
      )}
      <div class="row even">
        <Button onTap={() => openTable({ settings: { ...lastSettings.value, listed: true } })}>
          Open a public table
        </Button>
        {list && !hasSeats && <Button onTap={playBots}>Warm up with bots</Button>}
      </div>
    </section>
  );
}
