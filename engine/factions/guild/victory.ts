import { withAlly } from '../../core/alliances';
import { finalVictories } from '../../phases/victory';
import { GUILD } from './seat';

export const victoryHooks = [
  finalVictories.add('guild.victory', (look) => [
    {
      rank: 2,
      winners: withAlly(look, GUILD),
      why: 'by keeping anyone from taking Dune',
      rule: 'GLD-20',
    },
  ]),
];
