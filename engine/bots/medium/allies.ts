// Courts the ally with whom it is likeliest to win, turns down a burden, and may leave one.
import { allyOf } from '../../core/alliances';
import { occupies, territoriesOf, troopsOnPlanet } from '../../core/forces';
import { othersThan } from '../../core/plugins';
import { type Answer, must, type PartialRecord, type Seat } from '../../kernel';
import { talks } from '../../phases/spice-blow/nexus';
import { holdings } from '../../phases/victory';
import { bestFirst } from '../worth';
import { arsenalsOf } from './arsenal';
import type { Bot } from './profile';
import { chanceOfRunningOut, defaultWinnerOf, standingOf } from './sides';

/** What it is worth to be the side that wins when the turns run out, on the last of them. */
const DEFAULT_WIN_WORTH = 40;
/** For each stronghold beyond the second that two would hold between them. */
const NEARNESS = 5;
const FRICTION = 2;
/** Ecaz and its ally fight as one army, and win with a stronghold fewer. */
const JOINT = 10;
/** What an ally's own power is worth to its partner, where its standing does not show it. */
const DOWRY: PartialRecord<Seat, number> = { ecaz: 4, moritani: 8, richese: 5 };
/** It cannot see all that another has, and to be declined after breaking leaves it alone. */
const SURELY_WILLING = 8;
const NEARLY_ALONE = 2;
/** It asks at once all who are about as good as the best. */
const AS_GOOD = 3;

/** What one faction gains, in spice, by having another for its ally rather than none. */
export function appealFor(bot: Bot): (seat: Seat, other: Seat) => number {
  const { look, weights } = bot;
  const arsenals = arsenalsOf(bot);
  const inheritance = DEFAULT_WIN_WORTH * chanceOfRunningOut(look);
  const held = (seat: Seat): number => holdings.of(look, seat).length;
  const isOutsider = (seat: Seat): boolean => (defaultWinnerOf(look) ?? seat) !== seat;
  const standings = new Map(
    look.table.order.map((seat) => [
      seat,
      standingOf(bot, arsenals, seat) + (seat === defaultWinnerOf(look) ? inheritance : 0),
    ]),
  );
  return (seat, other) => {
    // Allies cannot stay together, so each shared territory costs one of them its forces.
    const shared = territoriesOf(troopsOnPlanet(look, seat)).filter(
      (id) => occupies(look, seat, id) && occupies(look, other, id),
    );
    const urgency = isOutsider(seat) && isOutsider(other) ? chanceOfRunningOut(look) : 0;
    return (
      (standings.get(other) ?? 0) -
      (standings.get(seat) ?? 0) +
      weights.tolerance +
      (DOWRY[other] ?? 0) +
      weights.urgency * urgency +
      NEARNESS * Math.max(0, held(seat) + held(other) - 2) +
      ([seat, other].includes('ecaz') ? JOINT : -FRICTION * shared.length)
    );
  };
}

/** What the bot gains by this ally, over things as they are. */
export function gainByTaking(bot: Bot, other: Seat): number {
  const { look, weights } = bot;
  const gain = appealFor(bot);
  const ally = allyOf(look, look.me);
  return gain(look.me, other) - (ally ? Math.max(0, gain(look.me, ally)) + weights.loyalty : 0);
}

export function nexusMoves(bot: Bot, appeals = appealFor): Answer[] {
  const { look, weights } = bot;
  const { me } = look;
  const { made, offers, done, bound } = must(talks.get(look), 'a Nexus');
  if (bound.includes(me)) return [];
  const gain = appeals(bot);
  const appeal = (seat: Seat): number => gain(me, seat);
  const free = othersThan(look, me).filter((seat) => !allyOf(look, seat) && !bound.includes(seat));
  const ally = allyOf(look, me);
  if (ally) {
    // Whoever has other suitors, or can win alone by waiting, would most likely send it back.
    const isSought = (seat: Seat): boolean =>
      seat === defaultWinnerOf(look) || made.some(({ to }) => to === seat);
    const willing = free.filter((seat) => !isSought(seat) && gain(seat, me) > SURELY_WILLING);
    // It leaves for a better ally, or to win alone, and never just to be rid of one.
    const alone = holdings.of(look, me).length >= NEARLY_ALONE ? 0 : -Infinity;
    const better = Math.max(alone, ...willing.map(appeal));
    return better > appeal(ally) + weights.loyalty ? [{ do: 'break', with: ally }] : [];
  }
  const wanted = bestFirst(free, appeal).filter((seat) => appeal(seat) >= 0);
  const hasAsked = (seat: Seat): boolean => made.some(({ from, to }) => from === me && to === seat);
  const hasOffered = (seat: Seat): boolean =>
    offers.some(({ from, to }) => from === seat && to === me);
  const isOpen = (seat: Seat): boolean => offers.some(({ from, to }) => from === me && to === seat);
  // It goes down its list, passing over those who have declined or let its offer lie, and waits for the others.
  let awaited = -Infinity;
  for (const seat of wanted) {
    if (appeal(seat) < awaited - AS_GOOD) break;
    if (hasOffered(seat)) return [{ do: 'accept', with: seat }];
    if (!hasAsked(seat)) return [{ do: 'offer', with: seat }];
    if (isOpen(seat) && !done.includes(seat)) awaited = Math.max(awaited, appeal(seat));
  }
  return [
    ...wanted.filter(hasOffered).map((seat) => ({ do: 'accept', with: seat })),
    ...free.filter(hasOffered).map((seat) => ({ do: 'decline', with: seat })),
  ];
}
