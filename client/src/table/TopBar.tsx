import type { JSX } from 'preact';
import type { TableView } from '../../../engine/view/types';
import { Menu } from '../room/Menu';
import { openReference } from '../rules/openReference';
import { openRule } from '../rules/Why';
import { IconButton } from '../ui/Icon';
import { Wordmark } from '../ui/Page';
import { openSheet } from '../ui/Sheet';
import { phaseName } from './seats';

export function TopBar({ code, view }: { code: string; view: TableView }): JSX.Element {
  return (
    <header class="top-bar">
      <Wordmark />
      <h1>
        {view.turn > 0 && (
          <span>
            Turn <b>{view.turn}</b>
            <small> of {view.turns}</small>
          </span>
        )}
        <span class={view.turn > 0 ? 'phase-now' : undefined}>{phaseName(view)}</span>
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
      <IconButton name="book" label="Rules and cards" onClick={() => openReference(view)} />
      <IconButton
        name="menu"
        label="Table menu"
        onClick={() => openSheet(`Table ${code}`, <Menu />)}
      />
    </header>
  );
}
