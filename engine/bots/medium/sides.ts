// The alliances and lone factions that could win, and what they can still do this turn.
import { withAlly } from '../../core/alliances';
import { reservesOf, troopsOnPlanet } from '../../core/forces';
import { strongholds } from '../../core/places';
import { isAdvanced } from '../../core/plugins';
import { queueOf } from '../../core/queue';
import { type Seat, unique, without } from '../../kernel';
import { MOVEMENT_QUEUE } from '../../phases/movement/turn';
import { holdings, strongholdsNeeded } from '../../phases/victory';
import { footholdsOf } from '../footholds';
import { mightOf } from '../places';
import type { Army } from './odds';
import type { Mind } from './temper';
import { traitsOf } from './traits';

export type Side = {
  members: Seat[];
  /** How many strongholds it must control, beyond whatever else counts as one. */
  needed: number;
  /** How many it has forces in. */
  footholds: number;
  /** What each member that is yet to move could bring against a stronghold. */
  raids: Army[];
};

/** The share of its forces on the planet that a faction can usually add to an attack. */
const SPARE = 0.2;

function raidOf({ look, intel }: Mind, seat: Seat): Army {
  const { fare, selfSupporting } = traitsOf(seat);
  const purse = intel.purse(seat);
  const support = isAdvanced(look) && !selfSupporting ? 0.5 : 0;
  const affordable = fare + support > 0 ? purse / (fare + support) : Infinity;
  const shipped = Math.min(mightOf(reservesOf(look, seat)), affordable);
  const might = shipped + SPARE * mightOf(troopsOnPlanet(look, seat));
  return { seat, might, purse: purse - shipped * fare };
}

/** The bot's own side comes first. */
export function sidesOf(mind: Mind): Side[] {
  const { look } = mind;
  const toMove = without(queueOf(look, MOVEMENT_QUEUE)?.waiting ?? [], [look.me]);
  const places = strongholds(look);
  const sides: Side[] = [];
  for (const seat of [look.me, ...look.table.order]) {
    if (sides.some(({ members }) => members.includes(seat))) continue;
    const members = withAlly(look, seat);
    const held = unique(members.flatMap((member) => holdings.of(look, member)));
    sides.push({
      members,
      needed: strongholdsNeeded(look, seat) - without(held, places).length,
      footholds: footholdsOf(look, seat).length,
      raids: members.filter((member) => toMove.includes(member)).map((id) => raidOf(mind, id)),
    });
  }
  return sides;
}

/** The chance that the bot's side wins a game that nobody wins this turn. */
export function prospects({ look }: Mind, sides: readonly Side[]): number {
  const even = 1 / sides.length;
  const heir = sides.findIndex(({ members }) => members.some((seat) => traitsOf(seat).outlasts));
  if (heir < 0) return even;
  const runsOut = 0.7 ** (look.config.turns - look.table.turn);
  return (1 - runsOut) * even + runsOut * (heir === 0 ? 1 : 0.05);
}
