import type { JSX } from 'preact';
import type { Exhibit } from '../../../engine/view/types';
import { RuleText } from '../rules/Why';
import { openSheet } from '../ui/Sheet';

function readExhibit({ label, detail, rule }: Exhibit): void {
  openSheet(
    label,
    <div class="stack">
      <p class="lead">{detail}</p>
      <RuleText id={rule} />
    </div>,
  );
}

type Props = { exhibits: Exhibit[]; detailed?: boolean };

export function Exhibits({ exhibits, detailed }: Props): JSX.Element | null {
  if (exhibits.length === 0) return null;
  return (
    <div class={detailed ? 'exhibits detailed' : 'exhibits'}>
      {exhibits.map((exhibit) => (
        <button
          type="button"
          key={exhibit.id}
          class="exhibit"
          title={exhibit.detail}
          onClick={() => readExhibit(exhibit)}
        >
          <b>{exhibit.label}</b>
          {detailed && <span>{exhibit.detail}</span>}
        </button>
      ))}
    </div>
  );
}
