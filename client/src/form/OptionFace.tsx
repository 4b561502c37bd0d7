import type { JSX } from 'preact';
import type { CardView, LeaderView, OptionView } from '../../../engine/view/types';
import { catalogue } from '../catalogue';
import { CardFace } from '../pieces/Card';
import { Emblem } from '../pieces/Emblem';
import { LeaderDisc } from '../pieces/Leader';
import { Token } from '../pieces/Token';
import { table } from '../room/state';
import { Icon } from '../ui/Icon';
import type { Choice } from './fields';

type Named = { id: string; name: string };

function find<T extends Named>(pieces: T[], { value, label }: OptionView): T | undefined {
  return pieces.find(({ id }) => id === value) ?? pieces.find(({ name }) => name === label);
}

function cardOf(option: OptionView): CardView | undefined {
  return find(catalogue.value.cards, option);
}

function leaderOf(option: OptionView): LeaderView | undefined {
  const seated = table.value?.view.seats.flatMap(({ leaders, traitors = [] }) => [
    ...leaders,
    ...traitors,
  ]);
  return find(seated ?? [], option);
}

/** Keeps "(sector 12)" on one line. */
function unbroken(label: string): string {
  return label.replace(/\(sector (?=\d)/g, '(sector\u00a0');
}

/** Whether the option is drawn as a piece, and not as a line of words. */
export function isPiece(kind: Choice['kind']): boolean {
  return kind === 'card' || kind === 'leader';
}

export function OptionFace({
  kind,
  option,
}: {
  kind: Choice['kind'];
  option: OptionView;
}): JSX.Element {
  const { label, detail, token, warning, value } = option;
  const leader = kind === 'leader' ? leaderOf(option) : undefined;
  const card = isPiece(kind) && !leader ? cardOf(option) : undefined;
  const piece = leader ?? card;
  // A label may add to the printed name, as with a price.
  const words = piece ? label.replace(piece.name, '').replace(/^[\s,:]+/, '') : label;
  return (
    <>
      {leader && <LeaderDisc leader={leader} />}
      {card && <CardFace card={card} />}
      {token && <Token {...token} />}
      {kind === 'faction' && catalogue.value.factions.some(({ id }) => id === value) && (
        <Emblem faction={String(value)} />
      )}
      {piece ? (
        words && <small>{words}</small>
      ) : (
        <span>
          {unbroken(words)}
          {detail && <small>{detail}</small>}
        </span>
      )}
      {warning && (
        <span class="risk" role="img" aria-label={warning.text}>
          <Icon name="warning" />
        </span>
      )}
    </>
  );
}
