import type { JSX } from 'preact';
import type { DecisionView, FormView } from '../../../../engine/view/types';
import { mainOf } from '../../form/fields';
import { prefer } from '../../room/connection';
import { mine } from '../../room/state';
import { stored } from '../../ui/storage';

/** The words of each habit, by topic, since the room keeps only the answer's value. */
export const habitWords = stored<Record<string, string>>('habits', {});

/** These have standing orders of their own, or should never be answered unseen. */
const NO_HABIT = /^(bidding|movement|battle|revival)\./;

/** Lets a recurring question be answered the same way every time. */
export function Habit({
  decision,
  form,
}: {
  decision: DecisionView;
  form: FormView;
}): JSX.Element | null {
  const orders = mine.value?.preferences.orders;
  const options = mainOf(form)?.options ?? [];
  const { topic, title, kind, window } = decision;
  if (!orders || window || options.length < 2 || NO_HABIT.test(kind)) return null;
  return (
    <details class="habit">
      <summary>Answer this way every time</summary>
      <div class="row">
        {options.map(({ value, label }) => (
          <button
            type="button"
            key={value}
            aria-pressed={orders.always?.[topic] === value}
            onClick={() => {
              habitWords.value = { ...habitWords.value, [topic]: `${title}: “${label}”` };
              prefer({
                orders: { ...orders, always: { ...orders.always, [topic]: String(value) } },
              });
            }}
          >
            Always: {label}
          </button>
        ))}
      </div>
      <small>You are still asked if the answer needs a further choice. Undo it under Orders.</small>
    </details>
  );
}
