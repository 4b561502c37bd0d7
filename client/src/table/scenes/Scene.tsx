import type { JSX } from 'preact';
import type { FactionId, SeatView, TableView } from '../../../../engine/view/types';
import { factionInfo, factionName } from '../../catalogue';
import { Emblem, FactionName } from '../../pieces/Emblem';
import { forcesInWords } from '../../pieces/forces';
import { Leaders } from '../../pieces/Leader';
import { plural } from '../../ui/words';
import { seatOf, sidesOf } from '../seats';
import { Auction } from './Auction';
import { Battle } from './Battle';

function Nexus({
  view,
  nexus,
}: {
  view: TableView;
  nexus: NonNullable<TableView['nexus']>;
}): JSX.Element {
  const named = (faction: FactionId): string =>
    faction === view.me ? 'you' : factionName(faction);
  return (
    <>
      <ul class="nexus">
        {sidesOf(view).map(({ faction, ally }) => (
          <li key={faction} class={ally ? 'allied' : undefined}>
            <FactionName faction={faction} />
            {ally && 'allied with'}
            {ally && <FactionName faction={ally} />}
            {nexus.offers
              .filter(({ from }) => from === faction)
              .map(({ to }) => (
                <span key={to} class={to === view.me ? 'tag urgent' : 'tag'}>
                  asks {named(to)}
                </span>
              ))}
          </li>
        ))}
      </ul>
      <details>
        <summary>What each alliance would give</summary>
        <ul class="reasons">
          {view.seats
            .filter(({ faction }) => faction !== view.me)
            .map(({ faction, name, strongholds }) => (
              <li key={faction}>
                <Emblem faction={faction} />
                <span>
                  <b>{name}</b>, with {plural(strongholds.held.length, 'stronghold')}.{' '}
                  {factionInfo(faction)?.alliance}
                </span>
              </li>
            ))}
        </ul>
      </details>
    </>
  );
}

function Tanks({ seat }: { seat: SeatView }): JSX.Element {
  const dead = seat.leaders.filter(({ status }) => status === 'dead' || status === 'face-down');
  return (
    <div class="stack tight">
      <p>
        <span class="muted">In the Tanks:</span> {forcesInWords(seat.tanks)}.
      </p>
      {dead.length > 0 && <Leaders leaders={dead} />}
    </div>
  );
}

function Queue({ queue }: { queue: NonNullable<TableView['queue']> }): JSX.Element {
  const { title, finished, waiting } = queue;
  return (
    <div class="row bidders">
      <small>{title}</small>
      {[...finished, ...waiting].map((faction, index) => (
        <span key={index} class={index < finished.length ? 'done' : undefined}>
          <Emblem faction={faction} named />
        </span>
      ))}
    </div>
  );
}

function Traitors({ seat }: { seat: SeatView }): JSX.Element {
  return (
    <div class="row">
      <small>Your traitors</small>
      <Leaders leaders={seat.traitors ?? []} />
    </div>
  );
}

/** What the table is doing, shown above whatever is asked. */
export function Scene({ view }: { view: TableView }): JSX.Element {
  const { auction, battle, nexus, queue, decision } = view;
  const seat = seatOf(view, view.me);
  const asks = (kind: string): boolean => decision?.kind === kind && decision.form !== null;
  return (
    <div class="scene">
      {auction && <Auction auction={auction} view={view} />}
      {battle && !battle.result && (
        <>
          <p class="eyebrow">Battle in {battle.territoryName}</p>
          <Battle battle={battle} />
        </>
      )}
      {seat && asks('battle.traitor') && <Traitors seat={seat} />}
      {nexus && <Nexus view={view} nexus={nexus} />}
      {seat && asks('revival.revive') && <Tanks seat={seat} />}
      {queue && !auction && !decision?.form && !(battle && !battle.result) && (
        <Queue queue={queue} />
      )}
    </div>
  );
}
