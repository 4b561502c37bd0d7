import type { JSX } from 'preact';
import { Why } from '../../rules/Why';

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
