import { option } from '../../core/plugins';
import { IN_TWO_BOXES, inTwoBoxesHooks } from '../sets';

export const choamRicheseCards = option(
  'choam-richese',
  {
    name: 'CHOAM & Richese cards',
    summary: 'Adds Poison Tooth and Artillery Strike, the two weapons that strike both leaders.',
    rule: 'RCC-1',
    cards: IN_TWO_BOXES,
  },
  inTwoBoxesHooks,
);
