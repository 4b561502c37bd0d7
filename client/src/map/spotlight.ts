import { signal } from '@preact/signals';
import type { CellId } from '../../../engine/view/types';

const POINT_MS = 4000;

/** The cell that a player is pointing at. */
export const pointed = signal<CellId | null>(null);

/** The cells or territories that the guide is talking about. */
export const taught = signal<string[]>([]);

export function pointAt(cell: CellId): void {
  pointed.value = cell;
  setTimeout(() => pointed.value === cell && (pointed.value = null), POINT_MS);
}
