// Medium plans its turn as a whole, budgets its spice, and watches who is about to win.
import type { Hook } from '../../kernel';
import { tactic } from '../tactic';
import { nexusMoves } from './allies';
import { budgetTactics } from './budget';
import { nextStep } from './campaign';
import { intelAtAGlance } from './intel';
import { mindOf, type Temper, type Weights } from './temper';

export const MEDIUM_WEIGHTS: Weights = {
  victory: 150,
  stronghold: 12,
  city: 3,
  garrison: 4,
  denial: 3,
  force: 1.2,
  kill: 0.3,
  deployed: 0.4,
  thrift: 0.9,
  battle: 4,
  caution: 1,
  vigilance: 0.5,
  card: 4,
  warChest: 4,
  revivalChest: 6,
  tolerance: 8,
};

export function planningTactics(temper: Temper): Hook[] {
  return [
    ...budgetTactics(temper.weights),
    tactic('movement.turn', (look, _, aids) => nextStep(mindOf(temper, look, aids), aids)),
    tactic('nexus.talks', (look, _, aids) => nexusMoves(mindOf(temper, look, aids))),
  ];
}

export const mediumTactics = (weights: Weights): Hook[] =>
  planningTactics({ weights, intelOf: intelAtAGlance });
