import { earn, waitingSpice } from '../core/spice';
import { event } from '../kernel';
import type { Phase } from './phase';

/** ORD-39. The victory check follows the phase's close, in `turn.ts`. */
export const mentatPhase = event()('mentat', [
  'turn-tokens',
  'collect',
  'traitors',
  'exchange',
  'swap',
  'place-tokens',
  'terror',
  'demands',
]);

const hooks = [
  mentatPhase.on('collect', 'mentat.collect', (g) => {
    for (const seat of g.table.order) {
      const amount = waitingSpice.get(g, seat);
      if (amount === 0) continue;
      waitingSpice.set(g, seat, 0);
      g.next(earn({ seat, amount, why: 'from in front of their shield', rule: 'ALLY-37' }));
    }
  }),
];

export const mentat: Phase = {
  id: 'mentat',
  name: 'Mentat Pause',
  rule: 'WIN-1',
  play: mentatPhase.emit(),
  hooks,
};
