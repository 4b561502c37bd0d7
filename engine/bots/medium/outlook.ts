// The worth of the whole board, for any way in which the bot might spread its forces.
import { occupies, territoriesOf, troopsIn, troopsOnPlanet } from '../../core/forces';
import { strongholds } from '../../core/places';
import { type Cell, cellsOf, type TerritoryId, territoryOf } from '../../data/board';
import { must, type Seat } from '../../kernel';
import { mightOf } from '../places';
import { type Forecast, type Ground, groundAt } from './ground';
import { oddsFor } from './odds';
import { winChance } from './race';
import { prospects, sidesOf } from './sides';
import type { Mind } from './temper';

/** A territory's forces are taken to stand together, in `cell`. */
export type Post = { territory: TerritoryId; cell: Cell; might: number };

export type Outlook = {
  /** Where the bot's forces are now, and every stronghold, with or without them. */
  posts: readonly Post[];
  /** Forces and spice are worth only this share of their weights, near the game's end. */
  future: number;
  worth(posts: readonly Post[], purse: number): number;
};

/** With so much spice, a little more or less matters half as much. */
const RICH = 14;

function postsOf({ look }: Mind): Post[] {
  const walled = strongholds(look);
  const others = territoriesOf(troopsOnPlanet(look, look.me)).filter((id) => !walled.includes(id));
  return [...walled, ...others].map((territory) => {
    const troops = troopsIn(look, look.me, territory);
    const cell = must(troops[0]?.cell ?? cellsOf(territory)[0], 'a cell');
    return { territory, cell, might: occupies(look, look.me, territory) ? mightOf(troops) : 0 };
  });
}

/** The same posts, with might added at a cell or, if it is negative, taken away. */
export function shifted(posts: readonly Post[], cell: Cell, change: number): Post[] {
  const territory = territoryOf(cell);
  const index = posts.findIndex((post) => post.territory === territory);
  const there = posts[index];
  if (!there) return [...posts, { territory, cell, might: Math.max(0, change) }];
  const might = Math.max(0, there.might + change);
  return posts.with(index, { territory, cell: there.might < change ? cell : there.cell, might });
}

/** `gone` names factions to leave out of one territory. */
export function outlookOf(mind: Mind, gone?: { territory: TerritoryId; seats: Seat[] }): Outlook {
  const { look, weights } = mind;
  const sides = sidesOf(mind);
  const survey = { mind, odds: oddsFor(mind), sides };
  const otherwise = prospects(mind, sides);
  const future = Math.min(1, 0.15 + 0.4 * (look.config.turns - look.table.turn));
  const grounds = new Map<Cell, Ground>();

  function ground({ territory, cell }: Post): Ground {
    let found = grounds.get(cell);
    if (!found) {
      found = groundAt(
        territory === gone?.territory ? { ...survey, gone: gone.seats } : survey,
        cell,
      );
      grounds.set(cell, found);
    }
    return found;
  }

  function raceWorth(forecasts: readonly Forecast[]): number {
    let worth = 0;
    for (let side = 0; side < sides.length; side++) {
      // It counts on the others to stop its own win more than on them to stop a rival's.
      const chance = winChance(sides, side, forecasts, weights.vigilance / (side === 0 ? 1 : 2));
      worth +=
        side === 0 ? chance * (1 - otherwise) : -chance * Math.min(1, otherwise * weights.fear);
    }
    return worth * weights.victory;
  }

  return {
    posts: postsOf(mind),
    future,
    worth(posts, purse) {
      let worth = weights.thrift * (purse - Math.max(0, purse - RICH) / 2);
      const forecasts: Forecast[] = [];
      for (const post of posts) {
        const place = ground(post);
        const forecast = place.forecast(post.might, purse);
        worth += forecast.worth;
        if (place.isStronghold) forecasts.push(forecast);
      }
      return future * worth + raceWorth(forecasts);
    },
  };
}
