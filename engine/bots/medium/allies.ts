// Courts the ally with whom it is likeliest to win, and turns down a burden.
import { allyOf } from '../../core/alliances';
import { handSize } from '../../core/cards';
import { reservesOf, territoriesOf, troopsOnPlanet, occupies } from '../../core/forces';
import { heldLeaders } from '../../core/leaders';
import { othersThan } from '../../core/plugins';
import { type Answer, must, type Seat, sum } from '../../kernel';
import { talks } from '../../phases/spice-blow/nexus';
import { holdings } from '../../phases/victory';
import { mightOf } from '../places';
import { bestFirst, leaderWorth } from '../worth';
import type { Mind } from './temper';
import { traitsOf } from './traits';

/** What a faction would bring to an alliance. */
export function strengthOf({ look, intel }: Mind, seat: Seat): number {
  return (
    5 * holdings.of(look, seat).length +
    0.5 * mightOf(troopsOnPlanet(look, seat)) +
    0.3 * mightOf(reservesOf(look, seat)) +
    0.25 * Math.min(25, intel.purse(seat)) +
    0.2 * sum(heldLeaders(look, seat).map(leaderWorth)) +
    Math.min(4, handSize(look, seat)) +
    traitsOf(seat).asAlly
  );
}

/** Allies cannot stay together, so each shared territory costs one of them its forces. */
function friction({ look }: Mind, seat: Seat): number {
  const own = territoriesOf(troopsOnPlanet(look, look.me));
  return 2 * own.filter((id) => occupies(look, look.me, id) && occupies(look, seat, id)).length;
}

export function nexusMoves(mind: Mind): Answer[] {
  const { look, weights } = mind;
  if (allyOf(look, look.me)) return [];
  const { made, offers, done } = must(talks.get(look), 'a Nexus');
  const appeal = (seat: Seat): number => strengthOf(mind, seat) - friction(mind, seat);
  const least = strengthOf(mind, look.me) - weights.tolerance;
  const free = othersThan(look, look.me).filter((seat) => !allyOf(look, seat));
  const wanted = bestFirst(free, appeal).filter((seat) => appeal(seat) >= least);
  const hasAsked = (seat: Seat): boolean =>
    made.some(({ from, to }) => from === look.me && to === seat);
  const hasOffered = (seat: Seat): boolean =>
    offers.some(({ from, to }) => from === seat && to === look.me);
  // It goes down its list one name at a time, passing over those who have let its offer lie.
  for (const seat of wanted) {
    if (hasOffered(seat)) return [{ do: 'accept', with: seat }];
    if (!hasAsked(seat)) return [{ do: 'offer', with: seat }];
    if (!done.includes(seat)) break;
  }
  return wanted.filter(hasOffered).map((seat) => ({ do: 'accept', with: seat }));
}
