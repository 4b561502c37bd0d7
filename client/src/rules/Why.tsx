import type { JSX } from 'preact';
import type { Reason, RuleId } from '../../../engine/view/types';
import { Icon } from '../ui/Icon';
import { onDemand } from '../ui/onDemand';
import { openSheet } from '../ui/Sheet';

export const RuleText = onDemand(async () => (await import('./Rule')).Rule);

/** Each rule is given once, under all the lines that cite it. */
export function openRules(reasons: Reason[]): void {
  const rules = [...new Set(reasons.map(({ rule }) => rule))];
  const sections = rules.map((id) => (
    <div key={id} class="stack tight">
      {reasons
        .filter(({ rule }) => rule === id)
        .map(({ text }) => (
          <p key={text} class="lead">
            {text}
          </p>
        ))}
      <RuleText id={id} />
    </div>
  ));
  openSheet('Why?', <div class="stack">{sections}</div>);
}

export function openRule(rule: RuleId, text: string): void {
  openRules([{ rule, text }]);
}

function WhyButton({ reasons }: { reasons: Reason[] }): JSX.Element | null {
  const cited = reasons.filter(({ rule }) => rule);
  if (cited.length === 0) return null;
  return (
    <button
      type="button"
      class="why"
      aria-label={`Why? ${cited[0]?.text}`}
      onClick={() => openRules(cited)}
    >
      why?
    </button>
  );
}

/** Opens the rule behind `text`, in place. */
export function Why({ rule, text }: Reason): JSX.Element {
  return <WhyButton reasons={[{ rule, text }]} />;
}

type Note = Reason & { warning?: true };

/** The lines share one "why?", since they are too close together for a finger to tell apart. */
export function Reasons({ reasons }: { reasons: Note[] }): JSX.Element | null {
  if (reasons.length === 0) return null;
  return (
    <div class="reasoned">
      <ul class="reasons">
        {reasons.map(({ text, warning }) => (
          <li key={text} class={warning && 'warning'}>
            {warning && <Icon name="warning" />}
            <span>{text}</span>
          </li>
        ))}
      </ul>
      <WhyButton reasons={reasons} />
    </div>
  );
}
