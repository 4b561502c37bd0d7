// Kulon adds a territory to CHOAM's moves for the rest of its turn (CHO-32 and CHO-33).
import { territoryOf } from '../../../data/board';
import { tactic } from '../../../bots/tactic';
import { presentIn } from '../../../core/forces';
import { mark } from '../../../core/marks';
import { isWalled } from '../../../core/places';
import { routesFrom } from '../../../core/routes';
import type { Hook, Look } from '../../../kernel';
import { movableTroops, moveRange } from '../../../phases/movement/move';
import { ifStillToMove, turnOffers } from '../../../phases/movement/turn';
import { CHOAM } from '../seat';
import type { Funding } from '../worthless';

const ROLE = 'kulon';

const mounted = mark('choam.mounted', 'seat-turn');

/** Whether an empty stronghold lies just beyond the reach of forces in the open. */
function bringsStrongholdInReach(look: Look): boolean {
  return movableTroops.of(look, CHOAM).some((troop) => {
    if (isWalled(look, territoryOf(troop.cell))) return false;
    const range = moveRange.of(look, { seat: CHOAM, way: 'move', troops: [troop] }) + 1;
    return routesFrom(look, CHOAM, troop.cell, range).some(({ cell, steps }) => {
      const territory = territoryOf(cell);
      return steps === range && isWalled(look, territory) && !presentIn(look, territory).length;
    });
  });
}

export const kulonOffers = (funding: Funding): Hook[] => [
  turnOffers.offer(`${funding.prefix}.kulon`, {
    rule: 'CHO-32',
    label: `${funding.label(ROLE)}: move one territory further`,
    stage: -2,
    who: (look, seat) =>
      seat === CHOAM && !mounted.has(look) && movableTroops.of(look, CHOAM).length > 0
        ? funding.who(look, ROLE)
        : [],
    form(f, look) {
      const use = funding.pick(f, look, ROLE);
      const why = 'to move one territory further this turn';
      return use({ role: ROLE, rule: 'CHO-32', why, effect: [mounted.set()] });
    },
  }),
  tactic(
    `${funding.prefix}.kulon`,
    (look) => (bringsStrongholdInReach(look) ? {} : null),
    (look) => funding.isHeld(look, ROLE) && ifStillToMove(look, CHOAM).length > 0,
  ),
];

export const kulonHooks = [
  // After every addition that has a maximum of its own (SKL-97).
  moveRange.modify('scale', 'choam.kulon-range', (range, look, { seat }) =>
    seat === CHOAM && mounted.has(look) ? range + 1 : range,
  ),
];
