import { option } from '../../core/plugins';
import { traitorList } from '../../core/traitors';
import { IN_TWO_BOXES, inTwoBoxesHooks, shuffledIn } from '../sets';
import { amalHooks } from './amal';
import { harvesterHooks } from './harvester';
import { sandtroutHooks } from './sandtrout';
import { thumperHooks } from './thumper';

const ID = 'ixians-tleilaxu';

const CARDS = [
  'hunter-seeker',
  'basilia-weapon',
  'poison-blade',
  'weirding-way',
  'shield',
  'snooper',
  'shield-snooper',
  'chemistry',
  'kull-wahad',
  'amal',
  'harvester',
  'thumper',
];

export const ixiansTleilaxuCards = option(
  ID,
  {
    name: 'Ixians & Tleilaxu cards',
    summary:
      'Adds 14 Treachery Cards, Sandtrout to the Spice Deck and the Cheap Hero to the Traitor Deck.',
    rule: 'IXC-1',
    cards: [...CARDS, ...IN_TWO_BOXES],
  },
  [
    shuffledIn(ID, CARDS),
    traitorList.modify('add', 'cheap-hero.traitor', (list) => [...list, 'cheap-hero']),
    ...inTwoBoxesHooks,
    ...amalHooks,
    ...harvesterHooks,
    ...thumperHooks,
    ...sandtroutHooks,
  ],
);
