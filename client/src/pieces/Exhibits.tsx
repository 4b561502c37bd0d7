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

export function Exhibits({ exhibits }: { exhibits: Exhibit[] }): JSX.Element | null {
  if (exhibits.length === 0) return null;
  return (
    <div class="exhibits">
      {exhibits.map((exhibit) => (
        <button
          type="button"
          key={exhibit.id}
          class="exhibit"

          onClick={() => readExhibit(exhibit)}
        >
          <b>{exhibit.label}</b>
          <span>{exhibit.detail}</span>
        </button>
      ))}
    </div>
  );
}
