import { faction } from '../../core/plugins';

export const fremen = faction(
  'fremen',
  {
    summary: 'Arrive for free, move fast, ride the worms, and win if the desert stays their own.',
    alliance: 'Safety from worms, and three free revivals.',
  },
  [],
);
