// Brutal plays as Hard does, and searches before it ships, moves, fights or allies.
import { battleOn } from '../../phases/battle/state';
import { readerOf } from '../aids';
import { byTactics } from '../by-tactics';
import { HARD_WEIGHTS, hardTactics } from '../hard';
import { mindOf, type Weights } from '../medium/temper';
import type { Strategy } from '../strategy';
import { searchAllies } from './alliance';
import { searchPlans } from './battle';
import { imagine } from './imagine';
import { searchJourneys } from './journey';
import { intelWithReads } from './reads';
import type { Searcher } from './search';

/** Hard expects to call a traitor far more often than a careful opponent allows. A search would chase that. */
export const BRUTAL_WEIGHTS: Weights = {
  ...HARD_WEIGHTS,
  firstLeader: 0.2,
  secondLeader: 0.12,
  confidence: 1,
  hope: 1.4,
};

/** The most that one decision may spend. */
export const STEPS_PER_DECISION = 60_000;

export const SEARCHERS: Readonly<Record<string, Searcher>> = {
  'movement.turn': searchJourneys,
  'battle.plan': searchPlans,
  'nexus.talks': searchAllies,
};

/** `model` is its guess at everyone else's play, and its own outside battles and searches. */
export function bySearch(model: Strategy, weights: Weights, steps = STEPS_PER_DECISION): Strategy {
  const temper = { weights, intelOf: intelWithReads };
  const inBattle = byTactics(hardTactics(weights, intelWithReads));
  return (situation) => {
    const { look, decision, random, known } = situation;
    const usual = (battleOn(look) ? inBattle : model)(situation);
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
