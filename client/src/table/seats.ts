import type { FactionId, SeatView, TableView } from '../../../engine/view/types';

export function seatOf(view: TableView, faction: FactionId | null): SeatView | undefined {
  return view.seats.find((seat) => seat.faction === faction);
}

export function phaseName(view: TableView, phase = view.phase): string {
  return (
    view.phases.find(({ id }) => id === phase)?.name ?? (phase === 'setup' ? 'Setup' : 'The end')
  );
}
