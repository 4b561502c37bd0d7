import { tactic } from '../../bots/tactic';
import { bestFirst, isFriend, leaderWorth } from '../../bots/worth';
import { hasRoom } from '../../core/cards';
import { heldLeaders } from '../../core/leaders';
import { othersThan } from '../../core/plugins';
import type { Answer } from '../../kernel';
import { isPlanning } from '../../phases/battle/plans';
import { opposing } from '../../phases/battle/state';
import type { Asked } from './answer';

export const truthtranceTactics = [
  tactic('truthtrance', (look): Answer | null => {
    const { me } = look;
    const [best] = bestFirst(heldLeaders(look, me), leaderWorth);
    if (isPlanning(look, me)) {
      const target = opposing(look, me).lead;
      if (best) return { target, about: 'traitor', value: best };
      return { target, about: 'plays', value: 'poison-weapon' };
    }
    // A full hand cannot bid, so make room just before the auctions.
    const target = othersThan(look, me).find((seat) => !isFriend(look, seat));
    const isClogged = look.table.phase === 'charity' && !hasRoom(look, me);
    return isClogged && target ? { target, about: 'traitor-of', value: me } : null;
  }),
  // A no leaves the most freedom, and a bot cannot read a question in a player's own words.
  tactic<Asked>('truthtrance.answer', (_, { inquiry }) => ({
    answer: inquiry.scope ? 'no' : 'unknown',
  })),
];
