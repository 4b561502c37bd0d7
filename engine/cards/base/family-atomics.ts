import { type Cell, cellsOf, printedTerritory, territoryOf } from '../../data/board';
import { tactic } from '../../bots/tactic';
import { mightHold, pickCard, play } from '../../core/card-play';
import { occupies, troopsOf } from '../../core/forces';
import { devastate } from '../../core/losses';
import { adjacency, inStorm, sectorOf, shieldWallDown } from '../../core/places';
import { cachedInPublic, entry, type Look, type Seat, step } from '../../kernel';
import { stormPath } from '../../phases/storm';
import { gainFrom } from '../harm';
import { stormWindow } from './storm-window';

const CARD = 'family-atomics';
const WALL = cellsOf('shield-wall');
const WORTH_PLAYING = 4;

const touchingWall = cachedInPublic((look) => new Set(WALL.flatMap(adjacency(look))));

/** CARD-25 and CARD-26. */
const reachesWall = cachedInPublic((look, cell: Cell): boolean => {
  if (WALL.includes(cell)) return true;
  const touching = touchingWall(look);
  const cells = cellsOf(territoryOf(cell));
  if (!cells.some((edge) => touching.has(edge))) return false;
  const here = cells.indexOf(cell);
  return cells.some((edge, there) => {
    const between = cells.slice(Math.min(here, there) + 1, Math.max(here, there));
    return touching.has(edge) && !between.some((other) => inStorm(look, other));
  });
});

function isAtWall(look: Look, seat: Seat): boolean {
  return troopsOf(look, seat).some(
    ({ cell }) => reachesWall(look, cell) && occupies(look, seat, territoryOf(cell)),
  );
}

const wallFell = entry<null>(
  'shield-wall.destroyed',
  'CARD-28',
  () =>
    'The Shield Wall fell. Arrakeen, Carthag and the Imperial Basin lost their shelter from the storm.',
);

const detonate = step('family-atomics.detonate', (g) => {
  shieldWallDown.add(g);
  wallFell(g, null);
  g.next(devastate({ cells: [...WALL], cause: 'atomics', rule: 'CARD-27' }));
});

export const familyAtomicsHooks = [
  stormWindow.offer(CARD, {
    rule: 'CARD-25',
    label: 'Play Family Atomics',
    who: (look) => mightHold(look, CARD).filter((seat) => isAtWall(look, seat)),
    form(f, look) {
      const card = pickCard(f, look, CARD);
      f.note(() => [
        {
          rule: 'CARD-27',
          warning: true,
          text: 'Every force on the Shield Wall dies, yours too. Arrakeen, Carthag and the Imperial Basin lose their shelter for good.',
        },
      ]);
      return play({
        seat: look.me,
        card,
        role: CARD,
        rule: 'CARD-24',
        why: 'to destroy the Shield Wall',
        afterwards: 'remove',
        effect: [detonate()],
      });
    },
  }),
  tactic(CARD, (look) => {
    const swept = stormPath(look);
    const laidBare = (cell: Cell): boolean =>
      printedTerritory(territoryOf(cell))?.shelterEndsWithShieldWall === true &&
      swept.includes(sectorOf(look, cell) ?? 0);
    return gainFrom(look, (cell) => WALL.includes(cell) || laidBare(cell)) >= WORTH_PLAYING
      ? {}
      : null;
  }),
];
