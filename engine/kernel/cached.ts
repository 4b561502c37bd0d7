import type { Look, Reckoning } from './types';

let slots = 0;

function reckoning<L extends Look, K, R>(
  compute: (look: L, key: K) => R,
  { isPublic = false, isBrief = false },
): (look: L, key: K) => R {
  const spec = { slot: slots++, isPublic, isBrief, compute } as Reckoning<K, R>;
  return (look, key) => look.recall(spec, key);
}

/**
 * A function of a look that runs again only when something that it read has changed. Each viewer
 * has its own results. Keys are compared by identity, and a result must not be changed.
 */
export function cached<R, K = void, L extends Look = Look>(
  compute: (look: L, key: K) => R,
): (look: L, key: K) => R {
  return reckoning(compute, {});
}

/** As `cached`, for a public fact: it runs on the public look, whoever asks. */
export function cachedInPublic<R, K = void>(
  compute: (look: Look, key: K) => R,
): (look: Look, key: K) => R {
  return reckoning(compute, { isPublic: true });
}

/** As `cached`, but kept only until anything changes. That is cheaper for what nearly any change undoes. */
export function cachedBriefly<R, K = void, L extends Look = Look>(
  compute: (look: L, key: K) => R,
  { isPublic = false } = {},
): (look: L, key: K) => R {
  return reckoning(compute, { isPublic, isBrief: true });
}
