import { tactic } from '../../../bots/tactic';
import { type TerritoryId, territoryOf } from '../../../data/board';
import { cardName, territoryName } from '../../../data/names';
import { planetCells } from '../../../core/places';
import { boardSpice } from '../../../core/spice';
import { bestKeepable, placements } from '../../../factions/moritani/bot';
import { askRetained, retain } from '../../../factions/moritani/retention';
import {
  declarePlacement,
  takesTerror,
  terrorOffers,
} from '../../../factions/moritani/terror/placement';
import {
  askSupplyToken,
  placedTerror,
  readyToken,
  returnTerror,
  terrorIn,
  terrorSupply,
} from '../../../factions/moritani/terror/tokens';
import { type Fill, type Look, must, step, unique } from '../../../kernel';
import { keepableCards, mayRetain } from '../../../phases/battle/cards';
import { aftermath, loserOf } from '../../../phases/battle/state';
import { ifStillToShip, mover } from '../../../phases/movement/turn';
import { atAnyTime, chance, mightPlay, offerOf } from '../play';

const card = 'moritani';

const haunted = (look: Look): TerritoryId[] =>
  unique(placedTerror.get(look).map(({ territory }) => territory));

const banish = step('nexus.moritani.banish', (g, territory: TerritoryId) => {
  const { id } = must(g.shuffled(terrorIn(g, territory))[0], 'a Terror token');
  g.next(returnTerror({ id, rule: 'NEX-95' }));
});

const betrayal = [
  atAnyTime('nexus.moritani.betrayal', {
    card,
    use: 'betrayal',
    rule: 'NEX-95',
    label: 'send a Terror token back',
    when: (look) => haunted(look).length > 0,
    form(f, look) {
      const territory = f.one('territory', 'From where?', haunted(look), { kind: 'territory' });
      return {
        why: `to clear Terror from ${territoryName(territory)}`,
        effect: [banish(territory)],
      };
    },
  }),
  tactic('nexus.moritani.betrayal', (look) =>
    mover(look) === look.me && ifStillToShip(look, look.me).length > 0 ? {} : null,
  ),
];

/** NEX-98. */
function askAnywhere(f: Fill, look: Look): TerritoryId {
  const territories = unique(planetCells(look).map(territoryOf)).filter(takesTerror);
  return f.one('territory', 'In which territory?', territories, { kind: 'territory' });
}

const cunning = [
  terrorOffers.offer(
    'nexus.moritani.cunning',
    offerOf<void>({
      card,
      use: 'cunning',
      rule: 'NEX-97',
      label: 'place a Terror token in any territory',
      when: (look) => look.size(terrorSupply) > 0,
      form(f, look) {
        const token = askSupplyToken(f, look);
        return {
          why: 'to place Terror anywhere',
          effect: [readyToken(token), declarePlacement(askAnywhere(f, look), 'NEX-97')],
        };
      },
    }),
  ),
  tactic('nexus.moritani.cunning', (look) =>
    placements(look, Object.keys(boardSpice.get(look)).map(territoryOf)),
  ),
];

const retaining = chance('defeat', 'NEX-100', 'to keep a card from the battle');

const secretAlly = [
  mayRetain.modify(
    'set',
    'nexus.moritani.hold-back',
    (may, look, seat) =>
      may || (seat === loserOf(look) && mightPlay(look, seat, { card, use: 'ally' })),
  ),
  aftermath.on('retain', 'nexus.moritani.offer-ally', (g) => g.next(retaining.attempt({}))),
  retaining.offer(
    'nexus.moritani.ally',
    offerOf({
      card,
      use: 'ally',
      rule: 'NEX-100',
      label: 'keep a card that you played',
      when: (look, seat) => seat === loserOf(look) && keepableCards(look, seat).length > 0,
      form(f, look) {
        const kept = askRetained(f, look);
        return {
          why: `to keep ${cardName(kept)}`,
          effect: [retain({ seat: look.me, card: kept, rule: 'NEX-100' })],
        };
      },
    }),
  ),
  tactic('nexus.moritani.ally', (look) => bestKeepable(look)),
];

export const moritaniCard = [...betrayal, ...cunning, ...secretAlly];
