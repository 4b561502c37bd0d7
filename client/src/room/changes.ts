import type { Table, TableChanges } from '../../../worker/protocol';

export function withChanges({ view: held }: Table, { view, seats, ...rest }: TableChanges): Table {
  const merged = held.seats.map((seat, at) => seats[at] ?? seat);
  return { ...rest, view: { ...held, ...view, seats: merged } };
}
