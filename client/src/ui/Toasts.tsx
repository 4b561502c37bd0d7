import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** `logged` and `blow` repeat a line of the log. */
type Toast = { id: number; text: string; tone: 'news' | 'logged' | 'blow' | 'error' };

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

const toasts = signal<Toast[]>([]);
let lastId = 0;

const failures = signal(0);

/** Draws a control again after any failure, which undoes a change that was refused. */
export function useRedrawOnFailure(): number {
  return failures.value;
}

export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  const id = ++lastId;
  const others = toasts.value.filter((shown) => shown.text !== text);
  // What can be read again in the log makes way first.
  const leaving =
    others.length < MOST_SHOWN
      ? null
      : (others.find((shown) => shown.tone === 'logged') ?? others[0]);
  toasts.value = [...others.filter((shown) => shown !== leaving), { id, text, tone }];
  setTimeout(() => (toasts.value = toasts.value.filter((shown) => shown.id !== id)), SHOWN_MS);
}

export function toastFailure(failure: unknown): void {
  failures.value++;
  toast(failure instanceof Error ? failure.message : 'Something went wrong.', 'error');
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {toasts.value.map(({ id, text, tone }) => (
        <p key={id} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
