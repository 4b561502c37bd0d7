// Takes the first ally that it can get, preferring a strong one, and stays with it.
import { allyOf } from '../../core/alliances';
import { handSize } from '../../core/cards';
import { countOf, tanksOf } from '../../core/forces';
import { othersThan } from '../../core/plugins';
import type { Look, Seat } from '../../kernel';
import { talks } from '../../phases/spice-blow/nexus';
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
    const others = bestFirst(othersThan(look, look.me), (seat) => standingOf(look, seat));
    const asked = (talks.get(look)?.made ?? []).filter(({ from }) => from === look.me);
    const stillOpen = asked.filter(({ to }) => !allyOf(look, to)).length;
    const unasked = others.filter((seat) => !asked.some(({ to }) => to === seat));
    return [
      ...others.map((seat) => ({ do: 'accept', with: seat })),
      ...(stillOpen < MAX_OFFERS ? unasked.map((seat) => ({ do: 'offer', with: seat })) : []),
    ];
  }),
];
