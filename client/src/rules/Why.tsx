import type { JSX } from 'preact';
import type { Reason, RuleId } from '../../../engine/view/types';
import { Icon } from '../ui/Icon';
import { onDemand } from '../ui/onDemand';
import { openSheet } from '../ui/Sheet';

export const RuleText = onDemand(async () => (await import('./Rule')).Rule);

export function openRule(rule: RuleId, about?: string): void {
  openSheet(
    'Why?',
    <div class="stack">
      {about && <p class="lead">{about}</p>}
      <RuleText id={rule} />
    </div>,
  );
}

/** Opens the rule behind `text`, in place. */
export function Why({ rule, text }: Reason): JSX.Element | null {
  if (!rule) return null;
  return (
    <button
      type="button"
      class="why"
      aria-label={`Why? ${text}`}
      onClick={() => openRule(rule, text)}
    >
      why?
    </button>
  );
}

type Note = Reason & { warning?: true };

export function Reasons({ reasons }: { reasons: Note[] }): JSX.Element | null {
  if (reasons.length === 0) return null;
  return (
    <ul class="reasons">
      {reasons.map(({ rule, text, warning }) => (
        <li key={text} class={warning && 'warning'}>
          {warning && <Icon name="warning" />}
          <span>
            {text} <Why rule={rule} text={text} />
          </span>
        </li>
      ))}
    </ul>
  );
}
