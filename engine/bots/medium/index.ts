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
import { karamaTactics } from './karama';
import { mindOf, type Temper, type Weights } from './temper';

export const MEDIUM_WEIGHTS: Weights = {
  spice: 0.03,
  fear: 2,
  vigilance: 0.5,
  threat: 0.15,
  stronghold: 6,
  city: 2,
  garrison: 4,
  momentum: 1,
  denial: 1,
  force: 1,
  deployed: 0.3,
  stranded: 0.2,
  harvest: 1,
  rich: 15,
  allySpice: 0.6,
  weapon: 7,
  defense: 4.5,
  leader: 0.6,
  spite: 0.25,
  battle: 1,
  confidence: 0.8,
  stretch: 0.5,
  bid: 1.1,
  warChest: 5,
  revivalChest: 6,
  tolerance: 18,
  loyalty: 20,
};

export function planningTactics(temper: Temper): Hook[] {
  return [
    ...budgetTactics(temper.weights),
    ...karamaTactics(temper.weights),
    ...PLANNED_WAYS.map((way) =>
      tactic(
        way,
        () => null,
        () => false,
      ),
    ),
    tactic('movement.turn', (look, _, aids) =>
      nextStep(() => mindOf(temper, look, aids), look, aids),
    ),
    tactic('nexus.talks', (look, _, aids) => nexusMoves(mindOf(temper, look, aids))),
  ];
}

export const mediumTactics = (weights: Weights): Hook[] => [
  ...planningTactics({ weights, intelOf: intelAtAGlance }),
  ...planTactics(wholeheartedDial),
];
