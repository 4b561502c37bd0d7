import type { JSX } from 'preact';
import type { Exhibit } from '../../../engine/view/types';
import { RuleText } from '../rules/Why';
import { Icon } from '../ui/Icon';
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

/** A Nexus card is among its holder's exhibits, and is drawn as the card that it is. */
export function NexusCard({ card }: { card: Exhibit }): JSX.Element {
  return (
    <button type="button" class="piece" title={card.detail} onClick={() => readExhibit(card)}>
      <span class="card" data-type="nexus">
        <span class="card-art">
          <Icon name="deals" />
        </span>
        <span class="card-name">{card.label}</span>
      </span>
    </button>
  );
}

export function Exhibits({ exhibits }: { exhibits: Exhibit[] }): JSX.Element | null {
  if (exhibits.length === 0) return null;
  return (
    <div class="exhibits">
      {exhibits.map((exhibit) => (
        <button type="button" key={exhibit.id} class="exhibit" onClick={() => readExhibit(exhibit)}>
          <b>{exhibit.label}</b>
          <span>{exhibit.detail}</span>
        </button>
      ))}
    </div>
  );
}
