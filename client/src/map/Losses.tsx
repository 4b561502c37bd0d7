import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CellId, TableView } from '../../../engine/view/types';
import { countOf } from '../pieces/forces';
import { translate } from './geography';
import { middleOf, type Site } from './layout';

const SHOWN_MS = 3000;

type Loss = { cell: CellId; count: number };

/** Where forces have gone from, for each faction whose Tanks have filled. */
function lossesBetween(before: TableView, after: TableView): Loss[] {
  const bereaved = after.seats
    .filter(({ faction, tanks }) =>
      before.seats.some((seat) => seat.faction === faction && countOf(seat.tanks) < countOf(tanks)),
    )
    .map(({ faction }) => faction);
  const standing = ({ forces }: TableView, cell: CellId): number =>
    countOf(forces[cell]?.filter(({ faction }) => bereaved.includes(faction)) ?? []);
  return Object.keys(before.forces)
    .map((cell) => ({ cell, count: standing(before, cell) - standing(after, cell) }))
    .filter(({ count }) => count > 0);
}

type Props = { view: TableView; sites: Site[]; scale: number };

/** Marks for a moment where forces have died, since a stack that vanishes is easily missed. */
export function Losses({ view, sites, scale }: Props): JSX.Element {
  const before = useRef(view);
  const [losses, setLosses] = useState<Loss[]>([]);
  useEffect(() => {
    const fresh = lossesBetween(before.current, view);
    before.current = view;
    if (fresh.length > 0) setLosses(fresh);
  }, [view]);
  useEffect(() => {
    if (losses.length === 0) return;
    const timer = setTimeout(() => setLosses([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [losses]);
  return (
    <g>
      {losses.map(({ cell, count }) => (
        <g
          key={`${cell} ${count}`}
          transform={`${translate(middleOf(cell, sites))} scale(${scale})`}
        >
          <text class="loss" y="-28">
            −{count}
          </text>
        </g>
      ))}
    </g>
  );
}
