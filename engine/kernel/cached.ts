import type { Look } from './types';

let slots = 0;

/**
 * A function of a look that runs again only when something that it read has changed. Each viewer
 * has its own results. Keys are compared by identity, and a result must not be changed.
 */
export function cached<R, K = void, L extends Look = Look>(
  compute: (look: L, key: K) => R,
): (look: L, key: K) => R {
  const slot = slots++;
  return (look, key) => look.recall(slot, compute, key);
}

/** As `cached`, for a public fact: it runs on the public look, whoever asks. */
export function cachedInPublic<R, K = void>(
  compute: (look: Look, key: K) => R,
): (look: Look, key: K) => R {
  const slot = slots++;
  return (look, key) => look.publicLook().recall(slot, compute, key);
}

/** As `cached`, but kept only until anything changes. That is cheaper for what nearly any change undoes. */
export function cachedBriefly<R, K = void, L extends Look = Look>(
  compute: (look: L, key: K) => R,
): (look: L, key: K) => R {
  const slot = slots++;
  return (look, key) => look.recallBriefly(slot, compute, key);
}
