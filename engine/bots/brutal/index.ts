// Brutal plays as Hard does, and searches before it ships, moves, fights or allies.
import { readerOf } from '../aids';
import { HARD_WEIGHTS } from '../hard';
import { intelFromMemory } from '../hard/recall';
import { mindOf, type Weights } from '../medium/temper';
import type { Strategy } from '../strategy';
import { searchAllies } from './alliance';
import { searchPlans } from './battle';
import { imagine } from './imagine';
import { searchJourneys } from './journey';
import type { Searcher } from './search';

/** It wins more of its battles than Hard does, and knows it. */
export const BRUTAL_WEIGHTS: Weights = {
  ...HARD_WEIGHTS,
  confidence: 1.1 * HARD_WEIGHTS.confidence,
};

/** The most that one decision may spend. */
export const STEPS_PER_DECISION = 80_000;

export const SEARCHERS: Readonly<Record<string, Searcher>> = {
  'movement.turn': searchJourneys,
  'battle.plan': searchPlans,
  'nexus.talks': searchAllies,
};

/** `model` is its own play wherever it does not search, and its guess at everyone else's. */
export function bySearch(model: Strategy, weights: Weights, steps = STEPS_PER_DECISION): Strategy {
  const temper = { weights, intelOf: intelFromMemory };
  return (situation) => {
    const { look, decision, random, known } = situation;
    const usual = model(situation);
    const searcher = decision && SEARCHERS[decision.id];
    if (!usual || usual.action || !searcher) return usual;
    const aids = readerOf(situation, decision.question, {});
    const mind = mindOf(temper, look, aids);
    const state = known();
    const search = {
      mind,
      temper,
      aids,
      model,
      budget: { steps },
      imagine: () => imagine(mind, state, random),
    };
    return { answer: searcher(search, usual.answer) ?? usual.answer };
  };
}
