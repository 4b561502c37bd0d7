import type { JSX } from 'preact';
import type { TableView } from '../../../engine/view/types';
import { Menu } from '../room/Menu';
import { openReference } from '../rules/openReference';
import { openRule, Why } from '../rules/Why';
import { IconButton } from '../ui/Icon';
import { Wordmark } from '../ui/Page';
import { openSheet } from '../ui/Sheet';
import { Race } from './Race';
import { phaseName } from './seats';

const GISTS: Record<string, string> = {
  storm: 'The storm moves, and sets the order of play.',
  'spice-blow': 'Spice appears in the desert. A worm opens talks on alliances.',
  charity: 'Whoever has almost no spice is given a little.',
  bidding: 'Treachery Cards are sold, face down.',
  revival: 'Dead forces and leaders return from the Tanks.',
  movement: 'Each player ships forces down, and then moves one group.',
  battle: 'Enemies in one territory fight.',
  collection: 'Forces pick up the spice where they stand.',
  mentat: 'Strongholds are counted, to see if anyone has won.',
};

function Turn({ view }: { view: TableView }): JSX.Element {
  return (
    <ol class="turn">
      {view.phases.map(({ id, name, rule }) => (
        <li key={id} aria-current={id === view.phase ? 'step' : undefined}>
          <p class="grow">
            <b>{name}</b> <small>{GISTS[id]}</small>
          </p>
          <Why rule={rule} text={name} />
        </li>
      ))}
    </ol>
  );
}

export function TopBar({ code, view }: { code: string; view: TableView }): JSX.Element {
  return (
    <header class="top-bar">
      <Wordmark />
      <h1>
        <button
          type="button"
          title="The phases of a turn"
          onClick={() => openSheet('A turn', <Turn view={view} />)}
        >
          {view.turn > 0 && (
            <span class="turn-now">
              Turn {view.turn} of {view.turns}
            </span>
          )}
          <span class={view.turn > 0 ? 'phase-now' : undefined}>{phaseName(view)}</span>
        </button>
      </h1>
      <ol class="phases" aria-label="The phases of a turn">
        {view.phases.map(({ id, name, rule }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === view.phase ? 'step' : undefined}
              onClick={() => openRule(rule, name)}
            >
              {name}
            </button>
          </li>
        ))}
      </ol>
      <span class="code">{code}</span>
      <IconButton
        name="stronghold"
        label="Who is winning"
        onClick={() => openSheet('Who is winning', <Race />)}
      />
      <IconButton name="book" label="Rules and cards" onClick={() => openReference(view)} />
      <IconButton
        name="menu"
        label="Table menu"
        onClick={() => openSheet(`Table ${code}`, <Menu />)}
      />
    </header>
  );
}
