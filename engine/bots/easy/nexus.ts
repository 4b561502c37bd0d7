// Takes the first ally that it can get, preferring a strong one, and stays with it.
import { allyOf } from '../../core/alliances';
import { handSize } from '../../core/cards';
import { countOf, tanksOf } from '../../core/forces';
import type { Look, Seat } from '../../kernel';
import { partnersOf, talks } from '../../phases/spice-blow/nexus';
import { holdings } from '../../phases/victory';
import { tactic } from '../tactic';
import { bestFirst } from '../worth';

const MAX_OFFERS = 2;

/** How strong a faction looks to the table. */
export function standingOf(look: Look, seat: Seat): number {
  const held = holdings.of(look, seat).length;
  return 4 * held + handSize(look, seat) - countOf(tanksOf(look, seat)) / 3;
}

export const nexusTactics = [
  tactic('nexus.talks', (look) => {
    if (allyOf(look, look.me)) return null;
    const strongest = (seats: readonly Seat[]): Seat | undefined =>
      bestFirst(seats, (seat) => standingOf(look, seat))[0];
    const { accept, offer } = partnersOf(look);
    const suitor = strongest(accept);
    if (suitor) return { do: 'accept', with: suitor };
    const asked = (talks.get(look)?.made ?? []).filter(({ from }) => from === look.me);
    if (asked.filter(({ to }) => !allyOf(look, to)).length >= MAX_OFFERS) return null;
    const courted = strongest(offer.filter((seat) => !asked.some(({ to }) => to === seat)));
    return courted ? { do: 'offer', with: courted } : null;
  }),
];
