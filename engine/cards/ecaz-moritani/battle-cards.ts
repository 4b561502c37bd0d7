// What Reinforcements and Harass & Withdraw have in common (EMC-13 to EMC-17).
import type { CardId } from '../../data/cards';
import { type Hook, type Look, query, type Seat } from '../../kernel';
import { winnersFate } from '../../phases/battle/cards';
import { fitsSlot } from '../../phases/battle/plan-form';
import { cardsOf, leadsOf, type Plan, planOf } from '../../phases/battle/state';

/** Whether a plan has this card, and has not put it to some other use (SKL-102). */
export const givesOwnEffect = query<{ plan: Plan; card: CardId }, boolean>(
  'battle-card.own-effect',
  (_, { plan, card }) => cardsOf(plan).includes(card),
);

export function leadsUsing(look: Look, card: CardId): Seat[] {
  return leadsOf(look).filter((lead) =>
    givesOwnEffect.of(look, { plan: planOf(look, lead), card }),
  );
}

/** Lets a card fill either slot, and has it discarded whatever the result. */
export function inEitherSlot(id: CardId, isAllowed: (look: Look, lead: Seat) => boolean): Hook[] {
  return [
    fitsSlot.modify(
      'set',
      `${id}.fits`,
      (fits, look, { lead, card }) => fits || (card === id && isAllowed(look, lead)),
    ),
    winnersFate.modify('limit', `${id}.discarded`, (fate, _, { card }) =>
      card === id ? 'discard' : fate,
    ),
  ];
}
