// Medium fights as Easy does, unless the game hangs on the battle.
import type { Look, Seat } from '../../kernel';
import { leadsOf, theBattle } from '../../phases/battle/state';
import { type Dialing, type Reckoning, usualDial } from '../easy/battle';
import { couldWinBy } from '../footholds';

/** The leads whose sides may win the game by this battle. */
export const contendersOf = (look: Look): Seat[] =>
  leadsOf(look).filter((lead) => couldWinBy(look, lead, theBattle(look).territory));

/** To win the game a side must keep a force there. To stop a rival it need not. */
export function sureDial(reckoning: Reckoning, mustStay: boolean): number {
  const { most, theirs, theirLeader, ownLeader, isArmed } = reckoning;
  const sure = theirs + theirLeader + 1 - (isArmed ? 0 : ownLeader);
  return Math.max(0, Math.min(sure, mustStay ? most - 1 : most));
}

export const wholeheartedDial: Dialing = (reckoning, look, luck) => {
  const contenders = contendersOf(look);
  if (contenders.length === 0) return usualDial(reckoning, look, luck);
  return sureDial(reckoning, contenders.includes(look.me));
};
