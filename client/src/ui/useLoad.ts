import { useEffect, useState } from 'preact/hooks';

type Loading<T> = { value?: T; failure?: string };

/** Runs `load` when the component appears, and again when `key` changes. */
export function useLoad<T>(load: () => Promise<T>, key: unknown = null): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: Error) => wanted && setState({ failure: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state;
}
