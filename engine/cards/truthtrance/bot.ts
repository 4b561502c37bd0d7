import { tactic } from '../../bots/tactic';
import { bestFirst, isFriend, leaderWorth } from '../../bots/worth';
import { hasRoom } from '../../core/cards';
import { heldLeaders } from '../../core/leaders';
import { othersThan } from '../../core/plugins';
import type { Answer, SeatLook } from '../../kernel';
import { isPlanning } from '../../phases/battle/plans';
import { opposing } from '../../phases/battle/state';
import type { Asked } from './answer';

/** A full hand cannot bid, so it makes room just before the auctions. */
const isClogged = (look: SeatLook): boolean =>
  look.table.phase === 'charity' && !hasRoom(look, look.me);

function inquire(look: SeatLook): Answer | null {
  const { me } = look;
  if (isPlanning(look, me)) {
    const target = opposing(look, me).lead;
    const [best] = bestFirst(heldLeaders(look, me), leaderWorth);
    if (best) return { target, about: 'traitor', value: best };
    return { target, about: 'plays', value: 'poison-weapon' };
  }
  const target = othersThan(look, me).find((seat) => !isFriend(look, seat));
  return target ? { target, about: 'traitor-of', value: me } : null;
}

export const truthtranceTactics = [
  tactic('truthtrance', inquire, (look) => isPlanning(look, look.me) || isClogged(look)),
  // A no leaves the most freedom, and a bot cannot read a question in a player's own words.
  tactic<Asked>('truthtrance.answer', (_, { inquiry }) => ({
    answer: inquiry.scope ? 'no' : 'unknown',
  })),
];
