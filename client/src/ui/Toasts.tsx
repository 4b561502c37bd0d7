import { signal } from '@preact/signals';
import type { JSX } from 'preact';

type Toast = { id: number; text: string; tone: 'news' | 'error' };

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

const toasts = signal<Toast[]>([]);
let lastId = 0;

export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  const id = ++lastId;
  const others = toasts.value.filter((shown) => shown.text !== text);
  toasts.value = [...others, { id, text, tone }].slice(-MOST_SHOWN);
  setTimeout(() => (toasts.value = toasts.value.filter((shown) => shown.id !== id)), SHOWN_MS);
}

export function toastFailure(failure: unknown): void {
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
