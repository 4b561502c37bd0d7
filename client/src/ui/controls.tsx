import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DOUBLE_TAP_MS, ignoreSecondTap } from '../once';
import { toast, toastFailure, useRedrawOnFailure } from './Toasts';

type SwitchProps = {
  label: string;
  detail?: ComponentChildren;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
};

export function Switch({ label, detail, checked, disabled, onChange }: SwitchProps): JSX.Element {
  useRedrawOnFailure();
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
    </label>
  );
}

type SelectProps<T> = {
  label: string;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
  value: T;
  options: readonly (readonly [T, string])[];
  disabled?: boolean;
  onChange: (value: T) => void;
};

export function Select<T extends string | number | null>(props: SelectProps<T>): JSX.Element {
  const { label, bare, value, options, disabled, onChange } = props;
  useRedrawOnFailure();
  return (
    <label class="labelled">
      <span class={bare ? 'unseen' : undefined}>{label}</span>
      <select
        aria-label={label}
        value={String(value)}
        disabled={disabled}
        onChange={(event) => {
          const chosen = options[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([option, words]) => (
          <option key={String(option)} value={String(option)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast('Copied.');
    } catch {
      toast('This browser would not copy it. Select the text and copy it yourself.', 'error');
    }
  }
  return (
    <div class="inline-form">
      <label class="labelled">
        <span>{label}</span>
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" aria-label={`Copy: ${label}`} onClick={() => void copy()}>
        Copy
      </button>
    </div>
  );
}

/**
 * Runs one piece of work at a time, and shows its failure. It stays busy for the length of a double
 * tap, since not every browser says which tap is a second one.
 */
export function useAction(work: () => unknown): { run: (event: Event) => void; busy: boolean } {
  const busy = useSignal(false);
  function run(event: Event): void {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    ignoreSecondTap();
    const done = (async () => work())().catch(toastFailure);
    const gap = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    void Promise.all([done, gap]).then(() => (busy.value = false));
  }
  return { run, busy: busy.value };
}

type ButtonProps = { class?: string; onTap: () => unknown; children: ComponentChildren };

/** A button whose work must not be done twice. It keeps the focus while it is busy. */
export function Button({ onTap, ...rest }: ButtonProps): JSX.Element {
  const { run, busy } = useAction(onTap);
  return <button type="button" aria-disabled={busy} onClick={run} {...rest} />;
}

/** Confirms a loss. It may appear under the finger that asked for it, so it waits out a double tap. */
export function DangerButton({ onTap, children }: Omit<ButtonProps, 'class'>): JSX.Element {
  const { run, busy } = useAction(onTap);
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button type="button" class="danger" disabled={!isArmed} aria-disabled={busy} onClick={run}>
      {children}
    </button>
  );
}
