// Who is close to winning, and how.
import type { JSX } from 'preact';
import type { Prospect, Reason, SeatView, TableView } from '../../../engine/view/types';
import { factionName } from '../catalogue';
import { placeName } from '../map/geography';
import { FactionName } from '../pieces/Emblem';
import { table } from '../room/state';
import { Reasons } from '../rules/Why';
import { classes, listed } from '../ui/words';
import { seatOf, sidesOf } from './seats';

const PREDICTION = {
  rule: 'BG-6',
  text: 'Bene Gesserit win alone instead, if they secretly predicted the winner and the turn.',
};

export function Towers({ seat }: { seat: SeatView }): JSX.Element {
  const { side, needed } = seat.strongholds;
  const label = `${side} of the ${needed} strongholds needed to win`;
  return (
    <span
      class={classes('pips', side >= needed - 1 && 'close', side >= needed && 'winning')}
      role="img"
      aria-label={label}
      title={label}
    >
      {Array.from({ length: Math.max(side, needed) }, (_, index) => (
        <i key={index} class={index < side ? 'held' : undefined} />
      ))}
    </span>
  );
}

function inWords({ winners, why }: Prospect): string {
  return `${listed(winners.map(factionName))} would win ${why}`;
}

function thisTurn({ outlook }: TableView): Reason[] {
  const ahead = outlook.thisTurn;
  return ahead ? [{ rule: ahead.rule, text: `If this turn ended now, ${inWords(ahead)}.` }] : [];
}

function lastTurn({ outlook, turn, turns }: TableView): Reason {
  const when = turn < turns ? `If nobody wins by turn ${turns}` : 'Last turn. As things stand';
  return { rule: outlook.lastTurn.rule, text: `${when}, ${inWords(outlook.lastTurn)}.` };
}

/** The victory that comes first if nothing changes. */
export function nextVictory(view: TableView): Reason {
  return thisTurn(view)[0] ?? lastTurn(view);
}

/** Shown once the game would end with this turn. */
export function Alarm({ view }: { view: TableView }): JSX.Element | null {
  if (view.result || (!view.outlook.thisTurn && view.turn < view.turns)) return null;
  return (
    <p class="banner alarm" role="status">
      {nextVictory(view).text}
    </p>
  );
}

function Side({ seat, view }: { seat: SeatView; view: TableView }): JSX.Element {
  const members = [seat, seatOf(view, seat.ally)].filter((member) => member !== undefined);
  const held = new Set(members.flatMap(({ strongholds }) => strongholds.held));
  const { side, needed } = seat.strongholds;
  return (
    <li class="stack tight">
      <div class="row">
        {members.map(({ faction }) => (
          <FactionName key={faction} faction={faction} />
        ))}
        <span class="grow">
          {members.some(({ faction }) => faction === view.me) && (
            <span class="tag urgent">You</span>
          )}
        </span>
        <Towers seat={seat} />
      </div>
      <small>
        {listed([...held].map((id) => placeName(id, view.places))) || 'No stronghold'}.{' '}
        {side < needed ? `${needed - side} more to win.` : 'That is enough to win.'}
      </small>
    </li>
  );
}

export function Race(): JSX.Element | null {
  const view = table.value?.view;
  if (!view) return null;
  const lacking = ({ strongholds }: SeatView): number => strongholds.needed - strongholds.side;
  const sides = sidesOf(view).toSorted((a, b) => lacking(a) - lacking(b));
  const secrets = seatOf(view, 'bene-gesserit') ? [PREDICTION] : [];
  return (
    <div class="stack">
      <p>Strongholds are counted when each turn ends. One with an enemy in it counts for nobody.</p>
      <ul class="divided">
        {sides.map((seat) => (
          <Side key={seat.faction} seat={seat} view={view} />
        ))}
      </ul>
      <Reasons
        reasons={view.result ? [view.result] : [...thisTurn(view), lastTurn(view), ...secrets]}
      />
    </div>
  );
}
