// Bots answer every offer, by what it would change, and sell what their powers show them.
import { hasRoom } from '../../core/cards';
import { othersThan } from '../../core/plugins';
import { activeQueue } from '../../core/queue';
import { sights, witnesses } from '../../core/sights';
import { whyUnable } from '../../deals/bars';
import { canStillMove } from '../../deals/empty';
import { type Deal, liveDeals, standingTerms } from '../../deals/ledger';
import { fieldsOf, offersMade } from '../../deals/offer';
import { prices, pricesFor, saleAt } from '../../deals/prices';
import { type Answer, cached, type Seat, type SeatLook } from '../../kernel';
import { remember } from '../../memory';
import { lot } from '../../phases/bidding/lot';
import { type Helpers, type Tactic, tactic } from '../tactic';
import { bestFirst, isFriend } from '../worth';
import { forcesAtRisk, type Recall, WORTH_SAVING } from './gains';
import { fairPrice, isGood } from './worth';

const PRICE_OF_A_LOOK = 1;

/** A wish names every term, or the form might fill in others that it can make legal. */
const NO_TERMS: Answer = Object.fromEntries(
  ['give', 'give2', 'give3', 'want', 'want2', 'want3'].flatMap((name) => [
    [name, 'nothing'],
    [`${name}Resale`, 'allowed'],
  ]),
);

const otherParty = ({ me }: SeatLook, { from, to }: Deal): Seat => (from === me ? to : from);

const offersTo = (look: SeatLook): Deal[] =>
  liveDeals(look).filter(({ accepted, to }) => !accepted && to === look.me);

const isBidding = (look: SeatLook): boolean => look.table.phase === 'bidding';

const nextBidder = cached((look): Seat | undefined => {
  const current = lot.get(look);
  const isIn = (seat: Seat): boolean =>
    seat !== current?.high?.seat && !current?.passed.includes(seat) && hasRoom(look, seat);
  return activeQueue(look)?.waiting.find(isIn);
});

const isItsBid = cached((look: SeatLook) => nextBidder(look) === look.me);

const goodBuys = (look: SeatLook): Answer[] =>
  pricesFor(look, look.me)
    .filter((price) => isGood(look, price.seat, saleAt(price, look.me).terms, null))
    .map(({ id }) => ({ price: id }));

/** One offer a turn, to whoever has most to lose. What the card shows has no part in that. */
function forecastOffer(look: SeatLook): Answer | null {
  const { me } = look;
  if (look.table.phase !== 'movement' || offersMade.get(look, me) > 0) return null;
  for (const { kind, seer } of sights.of(look)) {
    if (seer !== me || kind === 'lot') continue;
    const atRisk = (seat: Seat): number => forcesAtRisk(look, seat, kind);
    const [to] = bestFirst(othersThan(look, me), atRisk).filter(
      (seat) =>
        atRisk(seat) >= WORTH_SAVING &&
        !isFriend(look, seat) &&
        !witnesses(look, kind).includes(seat) &&
        canStillMove(look, seat, look.table.turn),
    );
    if (!to) continue;
    const price = { payer: to, amount: PRICE_OF_A_LOOK, when: 'now' };
    return {
      ...NO_TERMS,
      audience: 'one',
      to,
      give: `show-${kind}`,
      giveResale: 'barred',
      ...price,
    };
  }
  return null;
}

/** `remembers` is for a level that reads its log, and so can use a look at a traitor. */
export function dealTactics(remembers: boolean): Tactic[] {
  const recallOf = (look: SeatLook, { log }: Helpers): Recall =>
    remembers ? () => remember(look, look.me, log()) : null;
  const likes = (look: SeatLook, deal: Deal, helpers: Helpers): boolean =>
    isGood(look, otherParty(look, deal), deal.terms, recallOf(look, helpers));
  const isAble = (look: SeatLook, { terms }: Deal): boolean =>
    terms.every((term) => !whyUnable(look, term));
  const byId = (deals: Deal[]): Answer[] => deals.map(({ id }) => ({ deal: id }));

  // The menu has accepting first, then countering, so whatever is left is declined.
  return [
    tactic('deal.accept', (look, _, helpers) =>
      byId(offersTo(look).filter((deal) => likes(look, deal, helpers))),
    ),
    tactic('deal.counter', (look, _, helpers) =>
      offersTo(look).flatMap((deal) => {
        // It names its price once, and only to somebody who came to it.
        if (deal.isCounter || deal.batch || likes(look, deal, helpers)) return [];
        const price = fairPrice(look, deal.from, deal.terms, recallOf(look, helpers));
        const terms = { ...NO_TERMS, ...fieldsOf(deal.terms, look.me) };
        return price ? [{ deal: deal.id, ...terms, ...price, when: 'now' }] : [];
      }),
    ),
    tactic('deal.decline', () => ({})),
    // An offer that is left lying could be taken once the table has changed.
    tactic('deal.withdraw', (look, _, helpers) =>
      byId(
        liveDeals(look).filter(
          (deal) =>
            !deal.accepted &&
            deal.from === look.me &&
            !(isAble(look, deal) && likes(look, deal, helpers)),
        ),
      ),
    ),
    // It gives up nothing that it was promised, except to its ally.
    tactic(
      'deal.cancel',
      (look) =>
        byId(
          liveDeals(look).filter(
            (deal) =>
              deal.canceller &&
              (isFriend(look, otherParty(look, deal)) ||
                standingTerms(look, deal).every(
                  ({ by, kind }) => by === look.me && kind !== 'alliance',
                )),
          ),
        ),
      (look) => liveDeals(look).some(({ canceller }) => canceller),
    ),
    tactic('deal.buy', goodBuys, (look) => isItsBid(look) && goodBuys(look).length > 0),
    tactic(
      'deal.post',
      () => ({ amount: PRICE_OF_A_LOOK, resale: 'barred', lasts: 'game' }),
      (look) => isBidding(look) && prices.get(look).every(({ seat }) => seat !== look.me),
    ),
    tactic('deal.share', () => ({}), isBidding),
    tactic('deal.offer', forecastOffer, (look) => forecastOffer(look) !== null),
  ];
}
