// Hard plans as Medium does, but from all that it has seen, and solves each battle as a game.
import type { Hook } from '../../kernel';
import { MEDIUM_WEIGHTS, planningTactics } from '../medium';
import type { Weights } from '../medium/temper';
import { battleTactics } from './battle';
import { powerTactics } from './powers';
import { intelFromMemory } from './recall';

export const HARD_WEIGHTS: Weights = { ...MEDIUM_WEIGHTS, confidence: 1.3, battle: 0.5 };

export function hardTactics(weights: Weights): Hook[] {
  const temper = { weights, intelOf: intelFromMemory };
  return [...planningTactics(temper), ...battleTactics(temper), ...powerTactics(temper)];
}
