// What the operator's tab remembers, and its calls to the operator's routes.
import { effect, type Signal, signal } from '@preact/signals';
import type { SeatLink } from '../../../worker/operator-protocol';
import type { Problem } from '../../../worker/protocol';
import { ignoreSecondTap } from '../once';

/** Outlives a reload, and goes with the tab. */
function inTab<T>(key: string, initial: T): Signal<T> {
  const state = signal((JSON.parse(sessionStorage.getItem(key) ?? 'null') as T | null) ?? initial);
  effect(() => sessionStorage.setItem(key, JSON.stringify(state.value)));
  return state;
}

export const secret = inTab('dune:admin', '');

/** By room. The server keeps only hashes, and cannot show a link again. */
export const links = inTab<Record<string, SeatLink[]>>('dune:links', {});

export const failure = signal<string | null>(null);

/** Rises with each act, after which whatever is on show is loaded again. */
export const acts = signal(0);

export function keepLinks(code: string, seats: SeatLink[]): void {
  const others = links.value[code]?.filter((old) =>
    seats.every(({ player }) => player !== old.player),
  );
  links.value = { ...links.value, [code]: [...(others ?? []), ...seats] };
}

export async function ask<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetch(`/api/admin/${path}`, {
    method,
    headers: { Authorization: `Bearer ${secret.peek()}` },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const json: unknown = await response?.json().catch(() => null);
  if (!response || !json) throw new Error('The server could not be reached. Try again.');
  if (response.ok) return json as T;
  const { text } = (json as { error: Problem }).error;
  if (response.status === 401) {
    secret.value = '';
    failure.value = text;
  }
  throw new Error(text);
}

export const busy = signal(false);

/** One act at a time, so that a double tap does it once. */
export async function act(work: () => Promise<unknown>): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  ignoreSecondTap();
  failure.value = null;
  try {
    await work();
    acts.value++;
  } catch (error) {
    failure.value = (error as Error).message;
    scrollTo(0, 0);
  }
  busy.value = false;
}
