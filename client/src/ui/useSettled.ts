import { useEffect, useState } from 'preact/hooks';

const SETTLE_MS = 300;

/** False while a control is so new that a tap was probably meant for what it replaced. */
export function useSettled(key: unknown): boolean {
  const [settled, setSettled] = useState<unknown>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}
