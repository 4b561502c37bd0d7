import type { JSX } from 'preact';
import type { FactionId, LogLine, SeatView, TableView } from '../../../engine/view/types';
import { countOf } from '../pieces/forces';
import { log, movedAt } from '../room/state';
import { Icon } from '../ui/Icon';
import { openSheet } from '../ui/Sheet';
import { befell, isBlow, isNews } from './happenings';
import { Line, Lines } from './panels/Log';

const ROWS = 3;
/** How far back a page looks before its player has moved. */
const LINES_AT_FIRST = 20;

/** A stretch of the log, with what happened to me on top. */
export function Digest({ lines, view }: { lines: LogLine[]; view: TableView }): JSX.Element {
  const mine = lines.filter((line) => befell(line, view.me));
  return (
    <div class="stack tight">
      {mine.length > 0 && lines.length > 2 * ROWS && (
        <>
          <h3>What happened to you</h3>
          <ul>
            {mine.map((line, index) => (
              <Line key={index} line={line} me={view.me} />
            ))}
          </ul>
          <h3>Everything</h3>
        </>
      )}
      <div>
        <Lines lines={lines} view={view} />
      </div>
    </div>
  );
}

/** The latest news, in order, but what happened to me is not pushed out by what followed it. */
function headlines(lines: LogLine[], me: FactionId | null): LogLine[] {
  const news = lines.filter(isNews);
  const weight = (line: LogLine): number =>
    line === news.at(-1) ? 3 : Number(isBlow(line, me)) + Number(befell(line, me));
  const chosen = news.toSorted((a, b) => weight(a) - weight(b)).slice(-ROWS);
  return news.filter((line) => chosen.includes(line));
}

/** On a phone the log is out of sight, so this strip says what I have and what has just happened. */
export function Recap({ view, seat }: { view: TableView; seat?: SeatView }): JSX.Element {
  const since = log.value.slice(movedAt.value ?? -LINES_AT_FIRST);
  const isFresh = movedAt.value !== null && since.some(isNews);
  const lines = isFresh ? since : log.value.slice(-LINES_AT_FIRST);
  const title = isFresh ? 'Since your last move' : 'What has just happened';
  return (
    <div class="recap">
      {seat && (
        <p class="means">
          <span>
            <b>{seat.spice}</b> spice
          </span>
          <span>
            <b>{countOf(seat.reserves)}</b> in reserve
          </span>
        </p>
      )}
      <button type="button" onClick={() => openSheet(title, <Digest lines={lines} view={view} />)}>
        <span class="unseen">{title}:</span>
        <span class="headlines">
          {headlines(lines, isFresh ? view.me : null).map((line, index) => (
            <span key={index} class={isBlow(line, view.me) ? 'blow' : undefined}>
              {line.text}
            </span>
          ))}
        </span>
        <Icon name="up" />
      </button>
    </div>
  );
}
