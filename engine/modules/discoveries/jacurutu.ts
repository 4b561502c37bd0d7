import { countOf } from '../../core/forces';
import { earn } from '../../core/spice';
import { slice } from '../../kernel';
import { dialedSets, tokenCount } from '../../phases/battle/dial';
import { undialedTokens } from '../../phases/battle/outcome';
import {
  fighters,
  loserOf,
  resolving,
  sideOf,
  theBattle,
  winnerOf,
} from '../../phases/battle/state';
import { JACURUTU } from './data';

/** How many of the loser's tokens were dialed, noted while they are still there to count. */
const dialed = slice<number>('discoveries.dialed', 0, 'battle');

export const jacurutuHooks = [
  resolving.on('loot', 'discoveries.count-dialed', (g) => {
    const loser = loserOf(g);
    if (!loser || theBattle(g).territory !== JACURUTU) return;
    const present = countOf(sideOf(g, loser).members.flatMap((seat) => fighters(g, seat)));
    // `undialedTokens` takes the dial for the fewest tokens, and DIS-39 for the most.
    const counts = dialedSets(g, loser).map(tokenCount);
    dialed.set(
      g,
      present - undialedTokens.of(g, loser) + Math.max(...counts) - Math.min(...counts),
    );
  }),
  resolving.on('rewards', 'discoveries.water', (g) => {
    const [seat, loser] = [winnerOf(g), loserOf(g)];
    if (!seat || !loser || theBattle(g).territory !== JACURUTU) return;
    const lost = sideOf(g, loser).losses.flatMap(({ troops }) => troops);
    const undialed = countOf(lost.filter(({ cell }) => cell === JACURUTU)) - dialed.get(g);
    const why = "for the loser's undialed forces in Jacurutu Sietch";
    g.next(earn({ seat, amount: Math.max(0, undialed), why, rule: 'DIS-38' }));
  }),
];
