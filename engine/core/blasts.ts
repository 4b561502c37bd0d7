import type { TerritoryId } from '../data/board';
import { event } from '../kernel';

/** Outside a battle, something has laid a whole territory waste. */
export const blasted = event<TerritoryId>()('territory.blasted', ['tokens']);
