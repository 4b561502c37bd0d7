import type { Exhibit } from '../../../engine/view/types';

/** About what fits on a line of a player's summary. */
const LINE_LETTERS = 34;

/** As many whole labels as fit on a line, and a count of the rest. The first is always given. */
export function holdingsInBrief(exhibits: Pick<Exhibit, 'label'>[]): string {
  const labels = [...new Set(exhibits.map(({ label }) => label))];
  const brief = (count: number): string => {
    const rest = labels.length - count;
    return [...labels.slice(0, count), ...(rest > 0 ? [`${rest}\u00a0more`] : [])].join(' · ');
  };
  let count = labels.length;
  while (count > 1 && brief(count).length > LINE_LETTERS) count--;
  return brief(count);
}
