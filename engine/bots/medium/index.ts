// Medium plans its turn as a whole, budgets its spice, and watches who is about to win.
import type { Hook } from '../../kernel';
import { planTactics } from '../easy/battle';
import { tactic } from '../tactic';
import { nexusMoves } from './allies';
import { wholeheartedDial } from './battle';
import { budgetTactics } from './budget';
import { nextStep } from './campaign';
import { intelAtAGlance } from './intel';
import { PLANNED_WAYS } from './journeys';
import { mindOf, type Temper, type Weights } from './temper';

export const MEDIUM_WEIGHTS: Weights = {
  victory: 150,
  fear: 3,
  stronghold: 12,
  city: 3,
  garrison: 4,
  denial: 2.5,
  force: 1.2,
  kill: 0.3,
  deployed: 0.15,
  thrift: 0.9,
  battle: 5.5,
  caution: 1,
  vigilance: 0.5,
  card: 4,
  warChest: 5,
  revivalChest: 6,
  tolerance: 8,
};

export function planningTactics(temper: Temper): Hook[] {
  return [
    ...budgetTactics(temper.weights),
    ...PLANNED_WAYS.map((way) =>
      tactic(
        way,
        () => null,
        () => false,
      ),
    ),
    tactic('movement.turn', (look, _, aids) => nextStep(mindOf(temper, look, aids), aids)),
    tactic('nexus.talks', (look, _, aids) => nexusMoves(mindOf(temper, look, aids))),
  ];
}

export const mediumTactics = (weights: Weights): Hook[] => [
  ...planningTactics({ weights, intelOf: intelAtAGlance }),
  ...planTactics(wholeheartedDial),
];
