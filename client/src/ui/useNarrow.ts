import { signal } from '@preact/signals';

/** The same width as the phone layout in styles/phone.css. */
const query = matchMedia('(max-width: 899px)');
const narrow = signal(query.matches);
query.addEventListener('change', () => (narrow.value = query.matches));

export function useNarrow(): boolean {
  return narrow.value;
}
