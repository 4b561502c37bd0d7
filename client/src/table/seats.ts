import type { FactionId, SeatView, TableView } from '../../../engine/view/types';

export function seatOf(view: TableView, faction: FactionId | null): SeatView | undefined {
  return view.seats.find((seat) => seat.faction === faction);
}

export function phaseName(view: TableView, phase = view.phase): string {
  return (
    view.phases.find(({ id }) => id === phase)?.name ?? (phase === 'setup' ? 'Setup' : 'The end')
  );
}

/** Such as "Turn 2 · Bidding". */
export function momentName(
  view: TableView,
  { turn, phase }: Pick<TableView, 'turn' | 'phase'> = view,
): string {
  return `${turn > 0 ? `Turn ${turn} · ` : ''}${phaseName(view, phase)}`;
}

/** One seat for each alliance or lone faction. */
export function sidesOf({ seats }: TableView): SeatView[] {
  return seats.filter(({ ally }, index) =>
    seats.slice(0, index).every(({ faction }) => faction !== ally),
  );
}
