// A faction that leads a battle without a weapon, or without a defense, probably has none.
import { cardOf } from '../data/cards';
import { battleDecided } from '../phases/battle/outcome';
import type { Slot } from '../phases/battle/plan-form';
import { planRevealed } from '../phases/battle/plans';
import { voiceUsed } from '../phases/battle/voice';
import { lotSold } from '../phases/bidding/sale';
import { type Lesson, on } from './fold';

const SLOTS: readonly Slot[] = ['weapon', 'defense'];

export const slotLessons: Lesson[] = [
  on(voiceUsed, (fold, { target }) => (fold.voiced = target)),
  on(battleDecided, (fold) => (fold.voiced = null)),
  on(planRevealed, ({ boughtSince, voiced }, { seat, plan }) => {
    if (!plan.leader || voiced === seat) return;
    for (const slot of SLOTS) {
      const card = plan[slot];
      if (!card || cardOf(card).type === 'worthless') boughtSince[slot][seat] = 0;
    }
  }),
  on(lotSold, ({ boughtSince }, { seat }) => {
    for (const slot of SLOTS) {
      const bought = boughtSince[slot][seat];
      if (bought !== undefined) boughtSince[slot][seat] = bought + (seat === 'harkonnen' ? 2 : 1);
    }
  }),
];
