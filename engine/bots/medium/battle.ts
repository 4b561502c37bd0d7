// Medium fights as Easy does, unless the game hangs on the battle.
import { leadsOf, theBattle } from '../../phases/battle/state';
import { type Dialing, usualDial } from '../easy/battle';
import { couldWinBy } from '../footholds';

export const wholeheartedDial: Dialing = (reckoning, look, luck) => {
  const contenders = leadsOf(look).filter((lead) =>
    couldWinBy(look, lead, theBattle(look).territory),
  );
  if (contenders.length === 0) return usualDial(reckoning, look, luck);
  const { most, theirs, theirLeader, ownLeader, isArmed } = reckoning;
  const sure = theirs + theirLeader + 1 - (isArmed ? 0 : ownLeader);
  // To win it must keep a force there. To stop a rival it need not.
  return Math.max(0, Math.min(sure, contenders.includes(look.me) ? most - 1 : most));
};
