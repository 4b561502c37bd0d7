import { useEffect, useRef, useState } from 'preact/hooks';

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

/** For loading the same thing again: a refresh that fails leaves the last value on show. */
export function useRefreshed<T>(load: () => Promise<T>, key: unknown): Loading<T> {
  const { value, failure } = useLoad(load, key);
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return { value: latest.current, failure };
}
