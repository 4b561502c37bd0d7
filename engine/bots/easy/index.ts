import { everyGame } from '../../core/plugins';

export const coreTactics = everyGame('core-tactics', []);
