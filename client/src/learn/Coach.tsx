import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TableView } from '../../../engine/view/types';
import { stored } from '../ui/storage';
import { adviceFor, LESSONS } from './lessons';

/** Titles of the lessons that the game has come to, and of those that have been read. */
const progress = stored('lessons', { code: '', due: [] as string[], read: [] as string[] });

/** Teaches each lesson when the game comes to it, and otherwise says what to try. */
export function Coach({ code, view }: { code: string; view: TableView }): JSX.Element | null {
  const { due, read } = progress.value.code === code ? progress.value : { due: [], read: [] };
  useEffect(() => {
    // What the game never came to is told at its end.
    const reached = LESSONS.filter((lesson) => view.result || lesson.isDue(view)).map(
      ({ title }) => title,
    );
    progress.value = { code, due: [...new Set<string>([...due, ...reached])], read };
  }, [view]);

  const next = LESSONS.find(({ title }) => title === due[read.length]);
  if (next) {
    return (
      <div class="coach" role="status">
        <p class="eyebrow">
          Lesson {read.length + 1} of {LESSONS.length}
        </p>
        <h2>{next.title}</h2>
        <p>{next.text}</p>
        <button
          type="button"
          class="primary"
          onClick={() => (progress.value = { code, due, read: [...read, next.title] })}
        >
          Got it
        </button>
      </div>
    );
  }
  if (view.result) {
    return (
      <div class="coach">
        <p>That is Dune. A full game has up to ten turns, and each faction plays differently.</p>
        <a class="button primary" href="/">
          Play a full game
        </a>
      </div>
    );
  }
  const advice = adviceFor(
    view,
    read.some((title) => title === 'Battle'),
  );
  return advice ? <p class="explanation">{advice}</p> : null;
}
