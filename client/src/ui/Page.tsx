import type { ComponentChildren, JSX } from 'preact';

export function Wordmark(): JSX.Element {
  return (
    <a class="wordmark" href="/" aria-label="Dune: home">
      Dune
    </a>
  );
}

/** A page that only has something to say. */
export function Notice({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="desert">
      <main class="page narrow">
        <Wordmark />
        <div class="panel stack">
          <h1>{title}</h1>
          {children}
        </div>
      </main>
    </div>
  );
}

export function Failure({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Notice title={title}>
      <p role="alert">{text}</p>
      <div class="row">
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
        <a class="button" href="/">
          Home
        </a>
      </div>
    </Notice>
  );
}
