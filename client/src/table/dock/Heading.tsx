import type { JSX } from 'preact';
import type { DecisionView, TableView } from '../../../../engine/view/types';
import { factionName } from '../../catalogue';
import { Why } from '../../rules/Why';
import { capitalized, listed } from '../../ui/words';

type Props = { eyebrow: string; title: string; rule: string };

export function Heading({ eyebrow, title, rule }: Props): JSX.Element {
  return (
    <header>
      <div class="grow">
        <p class="eyebrow">{eyebrow}</p>
        <h2>{title}</h2>
      </div>
      <Why rule={rule} text={title} />
    </header>
  );
}

/** A title is written for the whole table: "Guild to ship and move". To the Guild it is an order. */
export function titleFor({ title, form, window, asked }: DecisionView, view: TableView): string {
  const [, subject = '', task = ''] = /^(?:The )?(.+?) to (.+)$/.exec(title) ?? [];
  const isUs = subject === 'Each faction' || subject === listed(asked.map(factionName));
  if (!form || window || !isUs) return title;
  const direct = task.replace(/\b(their|its)\b/g, 'your').replace(/\bthey\b/g, 'you');
  // A pronoun might then mean the other faction.
  const namesAnother = view.seats.some(({ name }) => task.includes(name));
  return namesAnother && direct !== task ? title : capitalized(direct);
}
