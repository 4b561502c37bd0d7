import type { ForcesView } from '../../../engine/view/types';
import { listed } from '../ui/words';

export function countOf(forces: ForcesView[]): number {
  return forces.reduce((sum, { count }) => sum + count, 0);
}

export function forcesInWords(forces: ForcesView[]): string {
  const present = forces.filter(({ count }) => count > 0);
  return listed(present.map(({ count, name }) => `${count} ${name}`)) || 'no forces';
}
