// Medium fights as Easy does, unless the game hangs on the battle.
import { withAlly } from '../../core/alliances';
import { occupies } from '../../core/forces';
import { strongholds } from '../../core/places';
import type { Look, Seat } from '../../kernel';
import { leadsOf, theBattle } from '../../phases/battle/state';
import { strongholdsNeeded } from '../../phases/victory';
import { type Dialing, usualDial } from '../easy/battle';

function couldWinHere(look: Look, seat: Seat): boolean {
  const side = withAlly(look, seat);
  const footholds = strongholds(look).filter((id) =>
    side.some((member) => occupies(look, member, id)),
  );
  return (
    footholds.includes(theBattle(look).territory) &&
    footholds.length >= strongholdsNeeded(look, seat)
  );
}

export const wholeheartedDial: Dialing = (reckoning, look, luck) => {
  const contenders = leadsOf(look).filter((lead) => couldWinHere(look, lead));
  if (contenders.length === 0) return usualDial(reckoning, look, luck);
  const { most, theirs, theirLeader, ownLeader, isArmed } = reckoning;
  const sure = theirs + theirLeader + 1 - (isArmed ? 0 : ownLeader);
  // To win it must keep a force there. To stop a rival it need not.
  return Math.max(0, Math.min(sure, contenders.includes(look.me) ? most - 1 : most));
};
