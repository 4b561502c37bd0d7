import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { CellId, FormView } from '../../../engine/view/types';
import type { Highlights } from '../map/Board';
import { territoryOf } from '../map/geography';
import { openRule } from '../rules/Why';
import type { Draft } from './Draft';
import { type Choice, isOnMap } from './fields';

type MapLink = {
  highlights: Highlights;
  /** Whether the form now waits for a place. */
  asking: boolean;
  /** Whether there is more than one place to tap. */
  offersPlaces: boolean;
  /** Whether the form is better filled in with the map in sight. */
  needed: boolean;
  /** False if the tap meant nothing to the form. */
  pick: (cell: CellId) => boolean;
};

/** What the open form wants from the map. */
export const mapLink = signal<MapLink | null>(null);

/** The chosen origins, then the destination; in a form that moves nothing, the last one alone. */
function routeOf(places: Choice[]): string[] {
  const chosen = places.filter(({ value }) => value !== undefined);
  // Until there is a destination, a second origin would be drawn as one.
  const names = chosen.some(({ name }) => name === 'to') ? ['from', 'second-from', 'to'] : ['from'];
  const ends = chosen.filter(({ name }) => names.includes(name));
  return (ends.length > 0 ? ends : chosen.slice(-1)).map(({ value }) => String(value));
}

/** Places that are described in words can be told apart without the map. */
function needsMap({ options }: Choice): boolean {
  return options.length > 1 && options.some(({ detail }) => !detail);
}

function linkFor(draft: Draft, form: FormView): MapLink | null {
  const places = form.fields.filter(isOnMap);
  // After the last place is chosen it stays live, so that another tap changes it.
  const field = places.at(-1);
  if (!field) return null;
  return {
    asking: field.value === undefined,
    offersPlaces: places.some(({ options }) => options.length > 1),
    needed: places.some(needsMap),
    highlights: {
      open: field.options.map(({ value }) => String(value)),
      risky: field.options.filter(({ warning }) => warning).map(({ value }) => String(value)),
      route: routeOf(places),
    },
    pick(cell) {
      const isHere = ({ value }: { value: unknown }): boolean =>
        value === cell || value === territoryOf(cell);
      const nearby = field.options.filter(
        ({ value }) => territoryOf(String(value)) === territoryOf(cell),
      );
      const barred = field.barred.find(isHere);
      const option =
        field.options.find(isHere) ?? (!barred && nearby.length === 1 ? nearby[0] : undefined);
      if (option) draft.choose(field.name, option.value);
      else if (barred) openRule(barred.reason.rule, `${barred.label}: ${barred.reason.text}`);
      return Boolean(option ?? barred);
    },
  };
}

export function useMapLink(draft: Draft, form: FormView | null): void {
  useEffect(() => {
    const link = form && linkFor(draft, form);
    mapLink.value = link;
    return () => {
      if (mapLink.peek() === link) mapLink.value = null;
    };
  }, [draft, form]);
}
