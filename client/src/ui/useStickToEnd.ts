import { useLayoutEffect, useRef } from 'preact/hooks';

const NEAR_PIXELS = 60;

type Scroller = { ref: (element: HTMLElement | null) => void; onScroll: () => void };

/** Keeps a growing list at its end, unless the reader has scrolled back. */
export function useStickToEnd(content: unknown): Scroller {
  const list = useRef<HTMLElement | null>(null);
  const atEnd = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    if (atEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [content]);
  // The list also changes size when the decision above it does.
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const observer = new ResizeObserver(
      () => atEnd.current && element.scrollTo(0, element.scrollHeight),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return {
    ref(element) {
      list.current = element;
    },
    onScroll() {
      const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = list.current ?? {};
      // Lines may arrive between a scroll and its event, so only moving back counts as leaving.
      if (scrollHeight - scrollTop - clientHeight < NEAR_PIXELS) atEnd.current = true;
      else if (scrollTop < lastTop.current) atEnd.current = false;
      lastTop.current = scrollTop;
    },
  };
}
