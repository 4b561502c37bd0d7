// Whether what a viewer is sent depends on anything that it should not know.
import { draft, type Seat, type State, tableView } from '../../engine';
import { blankedFor } from '../../engine/kernel/blank';
import type { TableView } from '../../engine/view/types';

/** All that a viewer can be sent about a state. */
export type Sight = (state: State, viewer: Seat | null) => { view: TableView; forms?: unknown[] };

export const viewAlone: Sight = (state, viewer) => ({ view: tableView(state, viewer) });

/** The view holds the decision's form already. This adds those of the any-time actions. */
export const viewAndForms: Sight = (state, viewer) => {
  const view = tableView(state, viewer);
  const forms = view.actions.map(({ id }) => viewer && draft(state, viewer, { action: id }, {}));
  return { view, forms };
};

/** The neighbourhood of the first difference between two texts. */
export function difference(one: string, other: string): string {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const around = (text: string): string => text.slice(Math.max(0, at - 80), at + 80);
  return `…${around(one)}… against …${around(other)}…`;
}

export function leakTo(state: State, viewer: Seat | null, sight: Sight): string | null {
  // Once the game is over, every secret is shown.
  if (state.stack.length === 0) return null;
  const who = viewer ?? 'a spectator';
  const seen = sight(state, viewer);
  const exposed = seen.view.seats.find(
    ({ faction, spice, hand, traitors }) =>
      faction !== viewer && (spice ?? hand ?? traitors) !== undefined,
  );
  if (exposed) return `${who} sees the purse, hand or traitors of ${exposed.faction}`;
  const real = JSON.stringify(seen);
  const blind = JSON.stringify(sight(blankedFor(state, viewer), viewer));
  return real === blind ? null : `what ${who} sees depends on a secret: ${difference(real, blind)}`;
}
