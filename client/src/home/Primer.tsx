import type { JSX } from 'preact';
import { catalogue } from '../catalogue';
import { FactionName } from '../pieces/Emblem';
import { Icon, type IconName } from '../ui/Icon';
import { openSheet } from '../ui/Sheet';

const POINTS: [IconName, string, string][] = [
  [
    'stronghold',
    'Take strongholds.',
    'There are five, dark red on the map. End a turn holding three of them, or four with an ally, and you win.',
  ],
  [
    'storm',
    'Mind the storm.',
    'It circles the planet each turn and destroys what stands on open sand. Rock and strongholds are safe.',
  ],
  [
    'spice',
    'Spice pays for everything.',
    'It blows up in the desert, where your forces can collect it. You spend it on cards, on shipping forces down and on reviving the dead.',
  ],
  [
    'weapon',
    'Battles are secret plans.',
    'Each side picks a leader, cards and how many forces to give up. The higher total wins. The winner loses what it offered, the loser everything there.',
  ],
  [
    'players',
    'Trust nobody.',
    'One leader is secretly in your pay. Meet that leader in battle and you win for nothing. Everyone else has a traitor too.',
  ],
];

function Primer(): JSX.Element {
  return (
    <div class="stack">
      <ul class="primer">
        {POINTS.map(([icon, point, detail]) => (
          <li key={point}>
            <Icon name={icon} />
            <p>
              <b>{point}</b> {detail}
            </p>
          </li>
        ))}
      </ul>
      <p class="muted">
        The table offers only legal moves, and every “why?” opens the rule behind it.
      </p>
      <h3>Every faction bends the rules its own way</h3>
      <dl class="faction-lines">
        {catalogue.value.factions.map(({ id, summary }) => (
          <div key={id}>
            <dt>
              <FactionName faction={id} />
            </dt>
            <dd>{summary}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function PrimerButton({ label = 'Dune in one minute' }: { label?: string }): JSX.Element {
  return (
    <button type="button" onClick={() => openSheet('Dune in one minute', <Primer />)}>
      {label}
    </button>
  );
}
