import { cellsOf, type TerritoryId } from '../../../data/board';
import { listed, territoryName } from '../../../data/names';
import { markers, seatExhibits } from '../../../core/display';
import { problems } from '../../../core/invariants';
import { type Subject, truthSubjects } from '../../../core/truth';
import { type Look, must, onlyIf, type Value } from '../../../kernel';
import { setup } from '../../../phases/setup';
import type { Exhibit, Marker } from '../../../view/types';
import { MORITANI } from '../seat';
import { atomicsHooks } from './atomics';
import { extortionHooks } from './extortion';
import { placementHooks } from './placement';
import {
  hauntedTerritories,
  type Placed,
  placedTerror,
  revealedTerror,
  type Terror,
  terrorFace,
  terrorIn,
  TERRORS,
  terrorSupply,
  terrorSymbol,
} from './tokens';
import { triggerHooks } from './trigger';

const ALL = Object.keys(TERRORS) as Terror[];

const names = (tokens: readonly Terror[]): string =>
  `${listed(tokens.map((token) => TERRORS[token].name).sort())}.`;

function marker(look: Look, { id, territory }: Placed): Marker {
  const face = look.knows(terrorFace(id)) ? TERRORS[look.read(terrorFace(id))] : null;
  return {
    id: `terror.${id}`,
    label: face ? `Terror: ${face.name}` : 'Terror token',
    detail: face?.text ?? 'Moritani may reveal it when a rival enters.',
    rule: face?.rule ?? 'MOR-11',
    cell: must(cellsOf(territory)[0], 'a cell'),
    symbol: face ? terrorSymbol(face) : '?',
    faction: MORITANI,
  };
}

function exhibits(look: Look): Exhibit[] {
  const revealed = revealedTerror.get(look);
  const count = look.size(terrorSupply);
  return [
    ...onlyIf(count > 0, {
      id: 'terror.supply',
      label: `Terror tokens in supply: ${count}`,
      detail: look.knows(terrorSupply) ? names(look.read(terrorSupply)) : 'Face down.',
      rule: 'MOR-7',
    }),
    ...onlyIf(revealed.length > 0, {
      id: 'terror.revealed',
      label: `Terror tokens revealed: ${revealed.length}`,
      detail: names(revealed),
      rule: 'MOR-16',
    }),
  ];
}

function subject(territory: TerritoryId): Subject {
  const place = territoryName(territory);
  const name = (token: Value): string => TERRORS[token as Terror].name;
  return {
    id: `terror-in-${territory}`,
    label: `Which Terror token is in ${place}`,
    ask: 'Which token?',
    values: ALL,
    hints: { label: name },
    text: (token) => `${name(token)} is hidden in ${place}`,
    isTrue: (own, token) =>
      terrorIn(own, territory).some(({ id }) => own.read(terrorFace(id)) === token),
  };
}

export const terrorHooks = [
  ...atomicsHooks,
  ...extortionHooks,
  ...placementHooks,
  ...triggerHooks,
  setup.on('components', 'terror.fill-supply', (g) => g.hide(terrorSupply, ALL, [MORITANI])),
  markers.add('terror.markers', (look) =>
    placedTerror.get(look).map((placed) => marker(look, placed)),
  ),
  seatExhibits.add('terror.exhibits', (look, seat) => (seat === MORITANI ? exhibits(look) : [])),
  truthSubjects.add('terror.subjects', (look, seat) =>
    seat === MORITANI ? hauntedTerritories(look).map(subject) : [],
  ),
  problems.add('terror.conserved', (look) => {
    const found = [
      ...look.read(terrorSupply),
      ...placedTerror.get(look).map(({ id }) => look.read(terrorFace(id))),
      ...revealedTerror.get(look),
    ];
    return onlyIf(found.sort().join() !== ALL.join(), 'a Terror token is missing or doubled');
  }),
];
