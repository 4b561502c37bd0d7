import type { JSX } from 'preact';
import type { SeatView, TableView } from '../../../engine/view/types';
import { EmblemPath } from '../pieces/Emblem';

const WIDTH = 420;
const HEIGHT = 190;
const LEFT = 28;
const RIGHT = 60;
const EDGE = 22;

type Props = {
  title: string;
  /** The table at the end of each turn. */
  turns: TableView[];
  measure: (seat: SeatView, view: TableView) => number;
};

export function Chart({ title, turns, measure }: Props): JSX.Element {
  const series = (turns[0]?.seats ?? []).map(({ faction, name }) => ({
    faction,
    name,
    values: turns.flatMap((view) =>
      view.seats.filter((seat) => seat.faction === faction).map((seat) => measure(seat, view)),
    ),
  }));
  const most = Math.max(1, ...series.flatMap(({ values }) => values));
  const step = Math.ceil(most / 4);
  const x = (index: number): number =>
    LEFT + (index * (WIDTH - LEFT - RIGHT)) / Math.max(1, turns.length - 1);
  const y = (value: number): number => HEIGHT - EDGE - (value * (HEIGHT - 2 * EDGE)) / most;
  const inWords = series.map(({ name, values }) => `${name}: ${values.join(', ')}`).join('. ');

  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}. ${inWords}`}>
        {Array.from({ length: Math.floor(most / step) + 1 }, (_, line) => (
          <g key={line}>
            <path class="grid" d={`M${LEFT} ${y(line * step)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 14} y={y(line * step)}>
              {line * step}
            </text>
          </g>
        ))}
        {turns.map(({ turn }, index) => (
          <text key={turn} x={x(index)} y={HEIGHT - 6}>
            {turn}
          </text>
        ))}
        {series.map(({ faction, values }, order) => {
          const last = values.at(-1) ?? 0;
          const level = series
            .slice(0, order)
            .filter((other) => other.values.at(-1) === last).length;
          // Equal lines are nudged apart, so that none hides another.
          const points = values.map(
            (value, index) => `${x(index)},${y(value) + (order - 2.5) * 1.4}`,
          );
          return (
            <g key={faction} class="series" data-faction={faction}>
              <polyline points={points.join(' ')} />
              <g
                transform={`translate(${WIDTH - RIGHT + 4 + level * 14} ${y(last) - 7}) scale(0.58)`}
              >
                <EmblemPath faction={faction} />
              </g>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
