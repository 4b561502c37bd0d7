import { option } from '../../core/plugins';
import { shuffledIn } from '../sets';
import { harassHooks } from './harass-and-withdraw';
import { recruitsHooks } from './recruits';
import { reinforcementsHooks } from './reinforcements';

const ID = 'ecaz-moritani';
const CARDS = ['recruits', 'reinforcements', 'harass-and-withdraw'];

export const ecazMoritaniCards = option(
  ID,
  {
    name: 'Ecaz & Moritani cards',
    summary: 'Adds Recruits, Reinforcements and Harass & Withdraw.',
    rule: 'EMC-1',
    cards: CARDS,
  },
  [shuffledIn(ID, CARDS), ...recruitsHooks, ...reinforcementsHooks, ...harassHooks],
);
