// The offers that are open and the deals that stand.
import { factionName } from '../data/names';
import { keeps } from '../core/favours';
import { mark } from '../core/marks';
import { settled } from '../core/settled';
import { sightOf, withheld } from '../core/sights';
import {
  cached,
  clone,
  type Commitment,
  type Condition,
  type Game,
  has,
  type Look,
  must,
  not,
  promises,
  publicEntry,
  type Seat,
  seatSlice,
  slice,
} from '../kernel';
import { isPlanning, RANK } from '../phases/battle/plans';
import { lot } from '../phases/bidding/lot';
import { talks } from '../phases/spice-blow/nexus';
import { concernsLot, isFavour, targetOf, type Term, termText } from './terms';

/** An offer to several players is one deal for each of them. */
export type Deal = {
  id: number;
  from: Seat;
  to: Seat;
  terms: Term[];
  accepted: boolean;
  /** The party that has asked to cancel it. */
  canceller: Seat | null;
  /** For an offer to several: the id of its first deal, and who may take it. */
  batch?: Batch;
  /** It answers an offer from the other party. */
  isCounter?: true;
};

export type Takers = 'first' | 'each';
export type Batch = { id: number; takers: Takers };

const deals = slice<Deal[]>('deals', []);
/** By the deal's id. An offer lapses with its phase, and a term about a lot with that lot. */
const ofThisPhase = mark('deals.this-phase', 'phase');
const ofThisLot = mark('deals.this-lot', 'lot');

/** How often each seat has failed to do its part (ALLY-58). */
export const failures = seatSlice<number>('deals.failures', 0);

export function noteFailure(g: Game, seat: Seat): void {
  failures.set(g, seat, failures.get(g, seat) + 1);
}

/** The spice that each seat is bound to pay, and to be paid, by this turn's deals. */
export const turnover = seatSlice('deals.turnover', { paid: 0, received: 0 }, 'turn');

export const offerIdOf = ({ id, batch }: Deal): number => batch?.id ?? id;

/** Cached, so that what depends on it outlasts a bid. */
export const isLotOpen = cached((look): boolean => lot.get(look)?.gone === false);

const isForOpenLot = (look: Look, { id }: Deal): boolean =>
  ofThisLot.has(look, String(id)) && isLotOpen(look);

export function isStanding(look: Look, deal: Deal, term: Term): boolean {
  if ('lastTurn' in term) return look.table.turn <= term.lastTurn;
  switch (term.kind) {
    case 'no-bid':
      return isForOpenLot(look, deal);
    case 'no-resale':
      return term.edition !== undefined && term.edition === sightOf(look, term.sight)?.edition;
    case 'alliance':
      return !term.met || (ofThisPhase.has(look, String(deal.id)) && talks.get(look) !== null);
    default:
      // Such a payment is struck off when it is made or lapses.
      return term.kind === 'spice-later';
  }
}

/** The terms that an accepted deal has not yet carried out, and that still apply. */
export function standingTerms(look: Look, deal: Deal): Term[] {
  return deal.terms.filter((term) => isStanding(look, deal, term));
}

function isLive(look: Look, deal: Deal): boolean {
  if (deal.accepted) return standingTerms(look, deal).length > 0;
  return (
    ofThisPhase.has(look, String(deal.id)) &&
    (!deal.terms.some(concernsLot) || isForOpenLot(look, deal))
  );
}

export function liveDeals(look: Look): Deal[] {
  return deals.get(look).filter((deal) => isLive(look, deal));
}

/** An offer that comes and goes leaves this alone, and so everyone's promises. */
export const struckDeals = cached((look): readonly Deal[] =>
  // A copy, since a deal's terms are changed in place.
  clone(liveDeals(look).filter(({ accepted }) => accepted)),
);

/** What a seat is bound to now. */
export function termsBinding(look: Look, seat: Seat): Term[] {
  return struckDeals(look)
    .flatMap((deal) => standingTerms(look, deal))
    .filter(({ by }) => by === seat);
}

export function addDeal(g: Game, deal: Deal): void {
  deals.edit(g).push(deal);
  markThisPhase(g, deal);
  if (deal.terms.some(concernsLot)) ofThisLot.add(g, String(deal.id));
}

export function markThisPhase(g: Game, { id }: Deal): void {
  ofThisPhase.add(g, String(id));
}

export function editDeal(g: Game, id: number): Deal {
  return must(
    deals.edit(g).find((deal) => deal.id === id),
    'a deal',
  );
}

export function removeDeal(g: Game, id: number): void {
  deals.set(
    g,
    deals.get(g).filter((deal) => deal.id !== id),
  );
}

/** Takes an offer from everyone who has yet to accept it. */
export function closeOffer(g: Game, offer: number): void {
  deals.set(
    g,
    deals.get(g).filter((deal) => deal.accepted || offerIdOf(deal) !== offer),
  );
}

const lapsed = publicEntry<{ seat: Seat; to: Seat }>(
  'deal.lapsed',
  'ALLY-40',
  (d) => `The deal that ${factionName(d.seat)} offered ${factionName(d.to)} lapsed unanswered.`,
);
const closed = publicEntry<{ seat: Seat }>(
  'deal.closed',
  'ALLY-44',
  (d) => `The offer that ${factionName(d.seat)} made to several players lapsed.`,
  { news: 'none' },
);

function conditionOf(term: Term): Condition | null {
  if (isFavour(term)) return keeps(term.kind, targetOf(term));
  if (term.kind === 'stay-out') return not(has('enters', term.territory));
  return term.kind === 'no-bid' ? not(has('bids', 'lot')) : null;
}

function commitmentsIn(look: Look, deal: Deal, seat: Seat): Commitment[] {
  return standingTerms(look, deal).flatMap((term) => {
    const reason = {
      rule: 'ALLY-31',
      text: `Your deal with ${factionName(seat === term.by ? term.for : term.by)} binds ${termText(term)}.`,
    };
    if (term.kind === 'alliance' && term.met && [term.by, term.for].includes(seat)) {
      const condition = keeps('alliance', seat === term.by ? term.for : term.by);
      return [{ rank: RANK.answer + deal.id, condition, reason }];
    }
    const condition = term.by === seat && conditionOf(term);
    if (!condition) return [];
    // A promise about a power holds in battle too. It ranks below the answers that bind a plan.
    if (isFavour(term)) return [{ rank: RANK.leader, condition, reason }];
    return isPlanning(look, seat) ? [] : [{ rank: RANK.answer + deal.id, condition, reason }];
  });
}

export const ledgerHooks = [
  promises.add('deal.keep', (look, seat) =>
    struckDeals(look).flatMap((deal) => commitmentsIn(look, deal, seat)),
  ),
  withheld.add('deal.withheld', (look, seat) =>
    termsBinding(look, seat).flatMap((term) => (term.kind === 'no-resale' ? [term.sight] : [])),
  ),
  settled.on('promises', 'deal.clear', (g) => {
    const ended = deals.get(g).filter((deal) => !isLive(g, deal));
    for (const deal of ended) removeDeal(g, deal.id);
    const offers = ended.filter(({ accepted }) => !accepted);
    for (const { from, to, batch } of new Map(offers.map((d) => [offerIdOf(d), d])).values()) {
      if (batch) closed(g, { seat: from });
      else lapsed(g, { seat: from, to });
    }
  }),
];
