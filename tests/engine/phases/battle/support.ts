import { table } from '../../../support/table';

/** A seat's `here` is its forces in the battle's cell. The table stops at the plans. */
export function battle(seats, { cell = 'hagga-basin:13', ...more } = {}) {
  const placed = Object.entries(seats).map(([seat, { here, ...place }]) => [
    seat,
    { ...place, forces: { ...(here && { [cell]: here }), ...place.forces } },
  ]);
  return table({ phase: 'battle', seats: Object.fromEntries(placed), ...more });
}

/** Seals the plans, and makes the calls of those in `callers`. */
export function fight(t, plans, callers = []) {
  t.until('battle.plan');
  for (const [seat, plan] of Object.entries(plans)) t.answer(seat, plan);
  if (t.passAll().pending.kind !== 'battle.traitor') return t;
  for (const seat of t.pending.awaited)
    t.answer(seat, { do: callers.includes(seat) ? 'yes' : 'pass' });
  return t.passAll();
}
