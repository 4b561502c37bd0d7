import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { DecisionView, TableView } from '../../../engine/view/types';
import type { Table } from '../../../worker/protocol';
import { taught } from '../map/spotlight';
import { Explanation } from '../table/dock/Explanation';
import { focusDock } from '../table/dock/focus';
import { stored } from '../ui/storage';
import { useSettled } from '../ui/useSettled';
import { tipFor } from './advice';
import { type Lesson, LESSONS } from './lessons';

/** Titles of the lessons that have been read at this table. */
const progress = stored('lessons', { code: '', read: [] as string[] });

function useRings(places: string[] = []): void {
  useEffect(() => {
    taught.value = places;
    return () => {
      if (taught.peek() === places) taught.value = [];
    };
  }, [places.join()]);
}

type CardProps = { lesson: Lesson; number: number; view: TableView; onRead: () => void };

function LessonCard({ lesson, number, view, onRead }: CardProps): JSX.Element {
  const settled = useSettled(lesson);
  useRings(lesson.shows?.(view));
  return (
    <div class="lesson">
      <div role="status">
        <p class="eyebrow">
          Lesson {number} of {LESSONS.length}
        </p>
        <h2>{lesson.title}</h2>
        <p>{lesson.text}</p>
      </div>
      <button
        type="button"
        class="primary"
        aria-disabled={!settled}
        onClick={() => settled && onRead()}
      >
        Got it
      </button>
    </div>
  );
}

type Props = { code: string; table: Table; children: ComponentChildren };

/** Puts each lesson in the place of the decision, and only while the game waits for the learner. */
export function Coach({ code, table: { view, myMove }, children }: Props): JSX.Element {
  const read = progress.value.code === code ? progress.value.read : [];
  // What the game never came to is told at its end.
  const lesson = LESSONS.find(
    ({ title, isDue }) => !read.includes(title) && (view.result || (myMove && isDue(view))),
  );
  useEffect(focusDock, [lesson]);
  if (!lesson) return <>{children}</>;
  return (
    <LessonCard
      lesson={lesson}
      number={read.length + 1}
      view={view}
      onRead={() => (progress.value = { code, read: [...read, lesson.title] })}
    />
  );
}

export function Advice({
  decision,
  view,
}: {
  decision: DecisionView;
  view: TableView;
}): JSX.Element {
  const tip = tipFor(decision, view);
  useRings(tip?.shows);
  if (!tip) return <Explanation key={decision.prompt} decision={decision} />;
  return <p class="explanation advice">{tip.text}</p>;
}
