import type { JSX } from 'preact';
import type { CellId, TableView } from '../../../engine/view/types';
import { IconButton } from '../ui/Icon';
import { openSheet } from '../ui/Sheet';
import { useNarrow } from '../ui/useNarrow';
import { classes } from '../ui/words';
import { cells, outlinesOf, territoryOf, translate, type Point } from './geography';
import { LABELS, LAND } from './Land';
import { middleOf, type Site, sitesOf, type Box, trayOf } from './layout';
import { Losses } from './Losses';
import { MapList } from './Places';
import { Storm } from './Storm';
import { PlayerCircles, Spice, Stacks } from './Tokens';
import { useCamera } from './useCamera';

/** What a form shows on the map. Each id names a cell, a territory or a place. */
export type Highlights = { open: string[]; risky: string[]; route: string[] };

const NO_HIGHLIGHTS: Highlights = { open: [], risky: [], route: [] };
const ZOOM_STEP = 1.6;

type SiteProps = { site: Site; light: string; tray: Box | null };

function SiteMark({ site, light, tray }: SiteProps): JSX.Element {
  const { place, at, inOrbit } = site;
  const words = place.name.split(' ');
  const lines = inOrbit ? words.slice(0, 3) : [words.map((word) => word[0]).join('')];
  const crowded = lines.length > 2;
  const lastLine = inOrbit && !crowded ? -8 : -2;
  const leading = crowded ? 12 : 14;
  return (
    <g class={classes('site', place.type, crowded && 'crowded')} transform={translate(at)}>
      {tray && <rect class="ground" rx="14" {...tray} />}
      <circle class="ground" r={inOrbit ? 47 : 24} />
      <circle class={`target ${light}`} r={inOrbit ? 47 : 24} data-cell={place.id}>
        <title>{place.name}</title>
      </circle>
      {lines.map((line, row) => (
        <text key={line} y={lastLine - leading * (lines.length - 1 - row)}>
          {line}
        </text>
      ))}
    </g>
  );
}

function Outlines({ ids, class: look }: { ids: string[]; class: string }): JSX.Element {
  return (
    <g class={look}>
      {outlinesOf(ids).map((path) => (
        <path key={path} d={path} />
      ))}
    </g>
  );
}

/** For a territory, the cell where the viewer's forces stand. */
function standingIn({ forces, me }: TableView, id: string): string {
  const isMine = (cell: CellId): boolean =>
    forces[cell]?.some(({ faction }) => faction === me) ?? false;
  return Object.keys(forces).find((cell) => territoryOf(cell) === id && isMine(cell)) ?? id;
}

function Arrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const bend = `${(from.x + to.x) / 2 + (to.y - from.y) / 5} ${(from.y + to.y) / 2 - (to.x - from.x) / 5}`;
  return (
    <path
      class="route"
      d={`M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}`}
      marker-end="url(#arrowhead)"
    />
  );
}

/** An arrow to the last place from each of the others. */
function Route({ route, sites }: { route: string[]; sites: Site[] }): JSX.Element | null {
  const last = route.at(-1);
  if (!last) return null;
  return (
    <>
      {route.slice(0, -1).map((id) => (
        <Arrow key={id} from={middleOf(id, sites)} to={middleOf(last, sites)} />
      ))}
    </>
  );
}

type Props = {
  view: TableView;
  highlights?: Highlights;
  /** Cells or territories to draw the eye to. */
  ringed?: string[];
  onCell: (cell: CellId) => void;
};

export function Board({
  view,
  highlights = NO_HIGHLIGHTS,
  ringed = [],
  onCell,
}: Props): JSX.Element {
  const camera = useCamera();
  const sites = sitesOf(view.places);
  // Tokens are drawn larger on a small map, and shrink towards their true size as it zooms.
  const scale = Math.max(1, (useNarrow() ? 1.55 : 1.1) / Math.sqrt(camera.zoom));
  const fighting = view.battle && !view.battle.result ? view.battle.territory : null;

  function lightOf(cell: CellId): string {
    const among = (ids: string[]): boolean => ids.includes(cell) || ids.includes(territoryOf(cell));
    return classes(
      among(highlights.open) ? 'open' : highlights.open.length > 0 && 'dimmed',
      among(highlights.risky) && 'risky',
      among(highlights.route.slice(-1)) && 'chosen',
      cell === fighting && 'contested',
    );
  }

  function onClick({ target }: MouseEvent): void {
    const cell = target instanceof SVGElement ? target.dataset.cell : undefined;
    if (cell && !camera.dragged()) onCell(cell);
  }

  return (
    <div class={classes('board', sites.some(({ inOrbit }) => inOrbit) && 'with-orbits')}>
      <svg
        viewBox={camera.viewBox}
        role="img"
        aria-label="The map of Arrakis. “List the map” gives the same in words."
        onClick={onClick}
        {...camera.handlers}
      >
        {LAND}
        <Storm storm={view.storm} />
        {[...cells.values()].map(({ id, path, territory, sector }) => (
          <path
            key={id}
            class={`target ${lightOf(id)}`}
            d={path}
            fill-rule="evenodd"
            data-cell={id}
          >
            <title>{sector ? `${territory.name}, sector ${sector}` : territory.name}</title>
          </path>
        ))}
        <Outlines class="lit" ids={highlights.open} />
        <Outlines class="picked" ids={highlights.route.slice(-1)} />
        <Outlines class="battlefield" ids={fighting ? [fighting] : []} />
        {LABELS}
        <PlayerCircles view={view} />
        {sites.map((site) => (
          <SiteMark
            key={site.place.id}
            site={site}
            light={lightOf(site.place.id)}
            tray={trayOf(site, view, scale, sites)}
          />
        ))}
        <Route route={highlights.route.map((id) => standingIn(view, id))} sites={sites} />
        <Stacks view={view} sites={sites} scale={scale} />
        <Spice view={view} sites={sites} scale={scale} />
        <Losses view={view} sites={sites} scale={scale} />
        {ringed.map((id) => (
          <g
            key={id}
            transform={translate((view.spice[id] && cells.get(id)?.spice) || middleOf(id, sites))}
          >
            <circle class="pointed" r="56" />
          </g>
        ))}
      </svg>
      <div class="zoom">
        {camera.zoom > 1 && (
          <IconButton name="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
        )}
        <IconButton name="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <IconButton
          name="log"
          label="List the map"
          onClick={() => openSheet('On the map', <MapList view={view} />)}
        />
      </div>
    </div>
  );
}
