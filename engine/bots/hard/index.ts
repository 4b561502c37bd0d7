// Hard plans as Medium does, but from all that it has seen, and solves each battle as a game.
import { dealTactics } from '../deals';
import { MEDIUM_WEIGHTS, planningTactics } from '../medium';
import type { Weights } from '../medium/weights';
import type { Tactic } from '../tactic';
import { battleTactics } from './battle';
import { beliefsFromMemory } from './beliefs';
import { bidSignalOf } from './bid-signals';
import { cardPowerTactics } from './cards';
import { powerTactics } from './powers';
import { secretTactics } from './setup';

export const HARD_WEIGHTS: Weights = {
  ...MEDIUM_WEIGHTS,
  spice: 0.02,
  fear: 1700,
  tolerance: 12,
  vigilance: 1,
  stronghold: 7.5,
  momentum: 1.3,
  denial: 0.8,
  garrison: 5.5,
  threat: 0.18,
  deployed: 0.85,
  harvest: 1.4,
  rich: 25,
  weapon: 14,
  defense: 8.5,
  leader: 0.95,
  battle: 3.5,
  confidence: 0.8,
  urgency: 45,
  bid: 0.65,
  bargain: 3,
  warChest: 5.5,
  revivalChest: 6.5,
};

export function hardTactics(weights: Weights): Tactic[] {
  const profile = { weights, beliefsOf: beliefsFromMemory, bidSignalOf };
  return [
    ...planningTactics(profile),
    ...battleTactics(profile),
    ...powerTactics(profile),
    ...cardPowerTactics(weights),
    ...secretTactics,
    ...dealTactics(true),
  ];
}
