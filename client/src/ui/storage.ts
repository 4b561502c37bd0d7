import { effect, type Signal, signal } from '@preact/signals';

const PREFIX = 'dune:';

// Storage can be full or switched off. The table then works, and only forgets.

/** `sessionStorage` outlives a reload, and goes with the tab. */
type Place = 'localStorage' | 'sessionStorage';

export function recall<T>(key: string, otherwise: T, place: Place = 'localStorage'): T {
  try {
    const text = window[place].getItem(PREFIX + key);
    return text === null ? otherwise : (JSON.parse(text) as T);
  } catch {
    return otherwise;
  }
}

export function keep(key: string, value: unknown, place: Place = 'localStorage'): void {
  try {
    if (value === null) window[place].removeItem(PREFIX + key);
    else window[place].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export function forgetAbout(word: string): void {
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) if (key.includes(word)) storage.removeItem(key);
  } catch {
    // See above.
  }
}

/** A signal that outlives the page, and follows changes made in other tabs. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const state = signal(recall(key, initial));
  effect(() => keep(key, state.value));
  addEventListener('storage', (event) => {
    if (event.key === PREFIX + key) state.value = recall(key, initial);
  });
  return state;
}
