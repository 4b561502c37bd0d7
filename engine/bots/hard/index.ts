// Hard plans as Medium does, but from all that it has seen, and solves each battle as a game.
import type { Hook } from '../../kernel';
import { MEDIUM_WEIGHTS, planningTactics } from '../medium';
import type { Weights } from '../medium/temper';
import { battleTactics } from './battle';
import { intelFromMemory } from './recall';

export const HARD_WEIGHTS: Weights = { ...MEDIUM_WEIGHTS, caution: 0.25, battle: 5 };

export function hardTactics(weights: Weights): Hook[] {
  const temper = { weights, intelOf: intelFromMemory };
  return [...planningTactics(temper), ...battleTactics(temper)];
}
