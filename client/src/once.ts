// Sending anything twice, by a double tap or a retry, does it once.

/** A system's longest usual gap between the two taps of a double tap. */
export const DOUBLE_TAP_MS = 500;

/** No answer came, so the server may or may not have done it. */
export class Unanswered extends Error {}

let actedAt = -Infinity;

/** If the tap that is being handled turns out to be a double tap, its second half does nothing. */
export function ignoreSecondTap(): void {
  actedAt = performance.now();
}

/** The second tap would repeat the first, or hit or select whatever the first has put in its place. */
function dropSecondTap(event: MouseEvent): void {
  if (event.detail === 1) actedAt = -Infinity;
  if (event.detail < 2 || performance.now() - actedAt > DOUBLE_TAP_MS) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener('mousedown', dropSecondTap, { capture: true });
addEventListener('click', dropSecondTap, { capture: true });

/** `crypto.randomUUID` is missing on a plain HTTP site, such as one on a home network. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

let latest: { what: string; key: string; answer: Promise<unknown> | null } | null = null;

/**
 * Sends a change with a key, which the server obeys once. The same change straight after shares
 * the answer that is on its way, or reuses the key if no answer came.
 */
export function once<T>(change: unknown, send: (key: string) => Promise<T>): Promise<T> {
  const what = JSON.stringify(change);
  ignoreSecondTap();
  const attempt = latest?.what === what ? latest : { what, key: newKey(), answer: null };
  latest = attempt;
  const forget = (): void => {
    if (latest === attempt) latest = null;
  };
  attempt.answer ??= send(attempt.key).then(
    (answer) => {
      forget();
      return answer;
    },
    (failure: unknown) => {
      if (failure instanceof Unanswered) attempt.answer = null;
      else forget();
      throw failure;
    },
  );
  return attempt.answer as Promise<T>;
}
