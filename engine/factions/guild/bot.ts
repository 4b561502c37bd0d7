import { territoryOf } from '../../data/board';
import { bestLandings, groupAnswer } from '../../bots/landing';
import { type Aids, tactic } from '../../bots/tactic';
import { bestFirst, isFriend } from '../../bots/worth';
import { countOf, firstOf, reservesOf, territoriesOf, type Troop } from '../../core/forces';
import { isExposed, isWalled, strongholds } from '../../core/places';
import { spiceAt } from '../../core/spice';
import { type Answer, PASS, type SeatLook } from '../../kernel';
import type { Shipment } from '../../phases/movement/shipment';
import { mover } from '../../phases/movement/turn';
import { GUILD } from './seat';
import { CROSS_SHIP, FERRY, liftableTroops, RETURN } from './shipments';

const WORTH_THE_FARE = 4;
const STRIKE_FORCE = 5;

/** The largest group that holds nothing and harvests nothing. */
function idleGroup(look: SeatLook): { from: string; troops: Troop[] } | undefined {
  const idle = liftableTroops(look, look.me).filter(
    ({ cell }) => !isWalled(look, territoryOf(cell)) && spiceAt(look, cell) === 0,
  );
  const groups = territoriesOf(idle).map((from) => ({
    from,
    troops: idle.filter(({ cell }) => territoryOf(cell) === from),
  }));
  return bestFirst(groups, ({ troops }) => countOf(troops))[0];
}

/** A wish for any offer that uses `askCrossShipment`. */
export function crossShipWish(look: SeatLook, { options }: Aids): Answer[] | null {
  const group = idleGroup(look);
  if (!group) return null;
  const { from, troops } = group;
  return bestLandings(look, options('to', { from }), countOf(troops), WORTH_THE_FARE).map((to) => ({
    from,
    to,
    ...groupAnswer(troops, troops),
  }));
}

export const tactics = [
  tactic(CROSS_SHIP, (look, _, aids) => crossShipWish(look, aids)),
  tactic(RETURN, (look) => {
    const group = idleGroup(look);
    if (!group?.troops.some(({ cell }) => isExposed(look, cell))) return null;
    return { from: group.from, ...groupAnswer(group.troops, group.troops) };
  }),
  tactic(FERRY, (look, _, { options }) => {
    const reserves = reservesOf(look, look.me);
    const party = firstOf(reserves, STRIKE_FORCE);
    return bestLandings(look, options('to'), countOf(party), WORTH_THE_FARE).map((to) => ({
      to,
      ...groupAnswer(party, reserves),
    }));
  }),
  // Going last, it sees where everyone else has gone.
  tactic('guild.when', (look) => ({ do: mover(look) === GUILD ? 'yes' : PASS })),
  tactic<Shipment>('guild.stop-shipment', (look, { seat, troops, to }) => {
    const threatens =
      countOf(troops) >= STRIKE_FORCE && strongholds(look).includes(territoryOf(to));
    return threatens && !isFriend(look, seat) ? {} : null;
  }),
];
