import type { JSX } from 'preact';
import type { CellId, TableView } from '../../../engine/view/types';
import { mapLink } from '../form/mapLink';
import { Board } from '../map/Board';
import { placeName } from '../map/geography';
import { MapList, PlaceDetails } from '../map/Places';
import { pointed } from '../room/Chat';
import { send } from '../room/connection';
import { IconButton } from '../ui/Icon';
import { closeSheets, openSheet } from '../ui/Sheet';
import { Reveal } from './scenes/Reveal';

function inspect(view: TableView, cell: CellId): void {
  function point(): void {
    send({ type: 'chat', text: '', cell });
    closeSheets();
  }
  openSheet(
    placeName(cell, view.places),
    <div class="stack">
      <PlaceDetails view={view} cell={cell} />
      {view.me && (
        <button type="button" onClick={point}>
          Point here for the table
        </button>
      )}
    </div>,
  );
}

export function Planet({ view }: { view: TableView }): JSX.Element {
  const link = mapLink.value;
  return (
    <section class="planet" aria-label="The map">
      <Board
        view={view}
        highlights={link?.highlights}
        pointed={pointed.value}
        onCell={(cell) => link?.pick(cell) || inspect(view, cell)}
      >
        <IconButton
          name="log"
          label="List the map"
          onClick={() => openSheet('On the map', <MapList view={view} />)}
        />
      </Board>
      <Reveal view={view} />
    </section>
  );
}
