// The Easy bot's answers to the decisions of every game. Each plug-in brings the tactics for its own.
import { everyGame } from '../../core/plugins';
import { LEADERS } from '../../data/leaders';
import { tactic } from '../tactic';
import { leaderWorth } from '../worth';
import { battleTactics } from './battle';
import { movementTactics } from './movement';
import { nexusTactics } from './nexus';
import { spendingTactics } from './spending';

export const coreTactics = everyGame('core-tactics', [
  tactic('setup.traitor', (look, _, aids) => {
    const score = (id: string): number => (LEADERS[id]?.faction === look.me ? -1 : leaderWorth(id));
    return { leader: aids.best('leader', score) ?? '' };
  }),
  tactic('storm.dial', (_, __, aids) => ({ dial: aids.best('dial', () => aids.random()) ?? 1 })),
  ...spendingTactics,
  ...nexusTactics,
  ...movementTactics,
  ...battleTactics,
]);
