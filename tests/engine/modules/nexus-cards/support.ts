import { nexusCardOf, nexusHand, nexusPiles } from '../../../../engine/modules/nexus-cards/deck';
import { onePhase } from '../../../support/scenes';
import { together } from '../../factions/ecaz/support';

/** Takes these cards from the deck, one for each seat. */
export const holding = (cards) => (g) => {
  const { deck, discards } = g.read(nexusPiles);
  g.write(nexusPiles, {
    deck: deck.filter((card) => !Object.values(cards).includes(card)),
    discards,
  });
  for (const [seat, card] of Object.entries(cards)) g.write(nexusHand(seat), [card]);
};

export const cardOf = (t, seat) => nexusCardOf(t.look, seat);

/** One phase with the module on. A seat's `nexus` is the card that it holds. */
export function withNexus(phase, seats, { arrange, options = [], ...more } = {}) {
  const cards = Object.entries(seats).flatMap(([seat, { nexus }]) =>
    nexus ? [[seat, nexus]] : [],
  );
  return onePhase(phase, seats, {
    ...more,
    options: ['nexus-cards', ...options],
    arrange: together(holding(Object.fromEntries(cards)), arrange),
  });
}

/** Waits for the window in which this seat is offered the effect, and takes it. */
export function use(t, seat, offer, fields = {}) {
  const isOffered = () =>
    t.pending.window && t.pending.awaited.includes(seat) && t.options(seat, 'do').includes(offer);
  return t.until(isOffered).react(seat, offer, fields);
}

/** Whether the effect is offered to the seat anywhere in the rest of the phase. */
export function everOffered(t, seat, offer) {
  const isOffered = () => t.pending.awaited.includes(seat) && t.options(seat, 'do').includes(offer);
  return (
    t.until(() => t.pending.kind === 'position.idle' || isOffered()).pending.kind !==
    'position.idle'
  );
}

export const totals = (t) => t.log().findLast(({ type }) => type === 'battle.decided').data.totals;
