// What the operator's sections are made of.
import type { ComponentChildren, JSX } from 'preact';
import { useLoad } from '../ui/useLoad';
import { act, acts, busy } from './session';

export const time = (at: number): string => new Date(at).toLocaleString();

type Children = { children: ComponentChildren };

export function Section({ title, children }: { title: string } & Children): JSX.Element {
  return (
    <section class="panel stack" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Rows({
  headings,
  rows,
}: {
  headings: string[];
  rows: ComponentChildren[][];
}): JSX.Element {
  if (rows.length === 0) return <p class="muted">None.</p>;
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type ActProps = { label: string; work: () => Promise<unknown>; question?: string };

export function Act({ label, work, question }: ActProps): JSX.Element {
  return (
    <button
      type="button"
      aria-disabled={busy.value}
      onClick={() => !busy.value && (!question || confirm(question)) && void act(work)}
    >
      {label}
    </button>
  );
}

export function Fields({
  onSend,
  children,
}: { onSend: (values: Record<string, string>) => void } & Children): JSX.Element {
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        onSend(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      {children}
    </form>
  );
}

type LoadedProps<T> = { load: () => Promise<T>; of?: string; children: (value: T) => JSX.Element };

/** Loads again when `of` changes, and after each act. */
export function Loaded<T>({ load, of = '', children }: LoadedProps<T>): JSX.Element {
  const { value, failure } = useLoad(load, `${acts.value} ${of}`);
  if (failure)
    return (
      <p class="warning" role="alert">
        {failure}
      </p>
    );
  return value ? children(value) : <p class="muted">Loading…</p>;
}

export const roomLink = (code: string): JSX.Element => <a href={`#${code}`}>{code}</a>;
