import { territoryOf } from '../../data/board';
import { withGroup } from '../../bots/aids';
import { firstPossible } from '../../bots/easy/movement';
import { bestLandings, departureWorth, isPrize, stormRisk } from '../../bots/places';
import { type Aids, tactic } from '../../bots/tactic';
import { isFriend } from '../../bots/worth';
import { countOf, type Troop, troopsIn } from '../../core/forces';
import { isWalled, planetCells, strongholds } from '../../core/places';
import { means } from '../../core/pledges';
import { type Answer, PASS, type SeatLook } from '../../kernel';
import type { Shipment } from '../../phases/movement/shipment';
import { mover } from '../../phases/movement/turn';
import { GUILD } from './seat';
import { CROSS_SHIP, liftableTroops, RETURN } from './shipments';

/** What the shipment from reserves that it replaces would have been worth. */
const FORGONE = 4;
const STRIKE_FORCE = 5;
const LIKELY = 0.5;

const inTheOpen = (look: SeatLook): Troop[] =>
  liftableTroops(look, look.me).filter(({ cell }) => !isWalled(look, territoryOf(cell)));

/** A wish for any offer that uses `askCrossShipment`: it lifts forces that hold no walls. */
export function crossShipWish(look: SeatLook, aids: Aids): Answer | null {
  const prizes = planetCells(look).filter((cell) => isPrize(look, cell));
  const outings = inTheOpen(look).flatMap(({ cell, count }) => {
    const from = territoryOf(cell);
    const leaving = departureWorth(look, cell);
    const cost = (size: number): number => FORGONE + size / 2 - leaving(size);
    const cells = prizes.filter((to) => territoryOf(to) !== from);
    const landings = bestLandings(look, cells, Math.min(count, means(look)), cost);
    return landings.map((landing) => ({ ...landing, given: { from } }));
  });
  return firstPossible(look, aids, outings);
}

export const tactics = [
  tactic(
    CROSS_SHIP,
    (look, _, aids) => crossShipWish(look, aids),
    (look) => inTheOpen(look).length > 0,
  ),
  tactic(RETURN, (look, _, aids) => {
    const doomed = liftableTroops(look, GUILD).find(
      ({ cell, count }) => count > 1 && stormRisk(look, cell) >= LIKELY,
    );
    if (!doomed) return null;
    const from = territoryOf(doomed.cell);
    return withGroup(aids, { from }, countOf(troopsIn(look, GUILD, from))).wish;
  }),
  // Going last, it sees where everyone else has gone.
  tactic('guild.when', (look) => ({ do: mover(look) === GUILD ? 'yes' : PASS })),
  tactic<Shipment>('guild.stop-shipment', (look, { seat, troops, to }) => {
    const threatens =
      countOf(troops) >= STRIKE_FORCE && strongholds(look).includes(territoryOf(to));
    return threatens && !isFriend(look, seat) ? {} : null;
  }),
];
