import type { JSX } from 'preact';
import type { Marker } from '../../../engine/view/types';

/** A token as it looks on the map. Its name stands beside it. */
export function Token({ symbol, faction }: Pick<Marker, 'symbol' | 'faction'>): JSX.Element {
  return (
    <svg class="token" data-faction={faction ?? 'none'} viewBox="-18 -14 36 28" aria-hidden="true">
      <path d="M-9-12H9l7 12-7 12H-9l-7-12z" />
      <text>{symbol}</text>
    </svg>
  );
}
