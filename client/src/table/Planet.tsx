import type { JSX } from 'preact';
import type { CellId, TableView } from '../../../engine/view/types';
import { mapLink } from '../form/mapLink';
import { Board } from '../map/Board';
import { openPlace } from '../map/Places';
import { pointed, taught } from '../map/spotlight';
import { send } from '../room/connection';
import { closeSheets } from '../ui/Sheet';

function inspect(view: TableView, cell: CellId): void {
  function point(): void {
    send({ type: 'chat', text: '', cell });
    closeSheets();
  }
  const pointer = view.me && (
    <button type="button" onClick={point}>
      Point here for the table
    </button>
  );
  openPlace(view, cell, pointer);
}

/** A player's finger comes first, then the guide's, then whatever is at stake. */
function ringedIn({ decision }: TableView): string[] {
  if (pointed.value) return [pointed.value];
  return taught.value.length === 0 && decision?.place ? [decision.place] : taught.value;
}

export function Planet({ view }: { view: TableView }): JSX.Element {
  const link = mapLink.value;
  return (
    <section class="planet" aria-label="The map">
      <Board
        view={view}
        highlights={link?.highlights}
        ringed={ringedIn(view)}
        onCell={(cell) => link?.pick(cell) || inspect(view, cell)}
      />
    </section>
  );
}
