import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { TableView } from '../../../engine/view/types';
import { radius, rimRadius, sectors, wedge } from './geography';

/** The storm stops short of the Polar Sink. */
const EYE = 86;

export function Storm({ storm }: { storm: TableView['storm'] }): JSX.Element | null {
  // Counting sectors crossed, never wrapping, makes the storm sweep forwards past sector 18.
  const crossed = useRef(0);
  if (storm.sector === null) return null;
  const { length } = sectors;
  crossed.current += (storm.sector - 1 - (crossed.current % length) + length) % length;
  const shape = wedge(1, EYE, rimRadius);
  return (
    <g>
      {storm.next.length < length &&
        storm.next.map((sector) => (
          <path key={sector} class="storm-next" d={wedge(sector, radius + 2, rimRadius)} />
        ))}
      <g class="storm" style={{ transform: `rotate(${(-360 / length) * crossed.current}deg)` }}>
        <path class="storm-cloud" d={shape} />
        <path d={shape} fill="url(#gusts)" />
      </g>
    </g>
  );
}
