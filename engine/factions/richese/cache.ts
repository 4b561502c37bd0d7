// The ten Richese cards, while they are in the cache (RIC-4).
import type { CardId } from '../../data/cards';
import { cardNames, counted } from '../../data/names';
import { bringIntoGame, cardsElsewhere, copiesWithheld } from '../../core/cards';
import { seatExhibits } from '../../core/display';
import { type Game, type Look, secret, slice, without } from '../../kernel';
import { setup } from '../../phases/setup';
import { RICHESE } from './seat';

export const CACHE_CARDS: readonly CardId[] = [
  'distrans',
  'juice-of-sapho',
  'karama',
  'mirror-weapon',
  'nullentropy-box',
  'ornithopter',
  'portable-snooper',
  'residual-poison',
  'semuta-drug',
  'stone-burner',
];

export const cache = secret<CardId[]>('richese.cache')();

/** The cards that have left it face up. */
export const auctioned = slice<CardId[]>('richese.auctioned', []);

export function takeFromCache(g: Game, card: CardId): void {
  g.write(cache, without(g.read(cache), [card]));
}

/** Until a card leaves face down, the table knows exactly what is left. */
function isKnownToBeCached(look: Look, card: CardId): boolean {
  const gone = auctioned.get(look);
  return (
    look.size(cache) + gone.length === CACHE_CARDS.length &&
    CACHE_CARDS.includes(card) &&
    !gone.includes(card)
  );
}

function describe(look: Look): string {
  const gone = auctioned.get(look);
  const held = look.knows(cache) ? `It holds ${cardNames(look.read(cache))}. ` : '';
  return `${held}Auctioned so far: ${cardNames(gone)}.`;
}

export const cacheHooks = [
  setup.on('components', 'richese.fill-cache', (g) => {
    bringIntoGame(g, CACHE_CARDS);
    g.hide(cache, [...CACHE_CARDS], [RICHESE]);
  }),
  cardsElsewhere.add('richese.cache', (look) => (look.exists(cache) ? look.read(cache) : [])),
  copiesWithheld.modify(
    'add',
    'richese.cached',
    (copies, look, card) => copies + Number(isKnownToBeCached(look, card)),
  ),
  seatExhibits.add('richese.cache', (look, seat) => {
    if (seat !== RICHESE) return [];
    const label = `Cache: ${counted(look.size(cache), 'card')}`;
    return [{ id: 'richese.cache', label, detail: describe(look), rule: 'RIC-4' }];
  }),
];
