// What a bot need not think about. It is asked after every change, so this is most of its speed.
import { holdsAs } from '../core/card-play';
import { pause } from '../core/pause';
import { CARDS } from '../data/cards';
import { type Action, cached, type SeatLook } from '../kernel';

const cardsNeeded = new Map<string, string | null>();

/** By their ids: `hajr` and `karama.cancel` need that card, and `ixians.special` a Karama. */
function cardNeededFor(id: string): string | null {
  let card = cardsNeeded.get(id);
  if (card === undefined) {
    const [head = '', tail] = id.split('.');
    card = [head, tail === 'special' ? 'karama' : ''].find((name) => name in CARDS) ?? null;
    cardsNeeded.set(id, card);
  }
  return card;
}

const holds = cached((look: SeatLook, card: string) => holdsAs(look, look.me, card));

export function lacksCardFor(look: SeatLook, offer: string): boolean {
  const card = cardNeededFor(offer);
  return card !== null && !holds(look, card);
}

/** Whether another seat's action is waiting for reactions. Bots let that finish before they act. */
export function isMidAction(look: SeatLook): boolean {
  return look.attempts.some(({ moment }) => moment !== pause.id);
}

/** An action that the table pauses for can wait for that pause, or for the bot's own decision. */
export function canWait({ pauses }: Action): boolean {
  return pauses !== undefined;
}
