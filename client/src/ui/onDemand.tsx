import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';

/** A component whose code is fetched when it is first shown. */
export function onDemand<P extends object>(
  load: () => Promise<ComponentType<P>>,
): (props: P) => JSX.Element {
  const loaded = signal<ComponentType<P> | null>(null);
  const failed = signal(false);

  return function OnDemand(props) {
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (failed.value = true),
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    if (!failed.value) return <p class="muted loading">Loading…</p>;
    return (
      <p class="loading" role="alert">
        This part could not be loaded.{' '}
        <button type="button" onClick={() => location.reload()}>
          Reload the page
        </button>
      </p>
    );
  };
}
