import { factionName, territoryName } from '../../data/names';
import { markers, seatExhibits } from '../../core/display';
import { type Look, onlyIf } from '../../kernel';
import type { Exhibit, Marker } from '../../view/types';
import { battleStrength } from './battle';
import { isHigh, occupierOf, populationOf } from './population';
import { ownWorlds, SALUSA, type WorldId, worldOf, worldsIn } from './worlds';

const RELIEF = 'One more free revival, and one more spice with charity.';

function exhibitOf(look: Look, id: WorldId): Exhibit {
  const world = worldOf(id);
  const occupier = occupierOf(look, id);
  const high = isHigh(look, id);
  const level = high ? 'high' : 'low';
  const people = id === SALUSA ? 'Sardaukar' : 'forces';
  const sentences = [
    `Population ${populationOf(look, id)}; high with ${world.threshold} ${people} and no occupier.`,
    ...(high ? [world.high] : [world.low, ...onlyIf(id !== SALUSA, RELIEF)]),
    ...onlyIf(occupier !== null, world.occupied),
    `The native adds ${battleStrength(look, id)} in a battle here.`,
    ...onlyIf(world.spice > 0, `An occupier collects ${world.spice} spice.`),
  ];
  return {
    id: `homeworlds.${id}`,
    label: `${territoryName(id)}: ${occupier ? `occupied by ${factionName(occupier)}` : level}`,
    detail: sentences.filter(Boolean).join(' '),
    rule: world.rule,
  };
}

function markerOf(look: Look, id: WorldId): Marker {
  const occupier = occupierOf(look, id);
  const level = isHigh(look, id) ? '▲' : '▼';
  const faction = occupier ?? worldOf(id).native;
  return { ...exhibitOf(look, id), cell: id, symbol: occupier ? '⚑' : level, faction };
}

export const displayHooks = [
  seatExhibits.add('homeworlds.exhibits', (look, seat) =>
    ownWorlds(look, seat).map((id) => exhibitOf(look, id)),
  ),
  markers.add('homeworlds.markers', (look) => worldsIn(look).map((id) => markerOf(look, id))),
];
