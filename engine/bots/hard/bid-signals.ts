// What others' acts say of a lot: Atreides have seen it, and a seller has chosen to part with it.
import { hasRoom } from '../../core/cards';
import type { Card } from '../../data/cards';
import type { SeatLook } from '../../kernel';
import { remember } from '../../memory';
import { bidMade, bidPassed, currentLot, lotOpened } from '../../phases/bidding/lot';
import type { Likelihood } from '../medium/beliefs';
import type { Helpers } from '../tactic';

const SEER = 'atreides';
/** Up to this price they buy nearly anything of use. */
const CHEAP = 2;
/** Above this they would pass on much that they wanted. */
const DEAR = 4;

/** How likely each kind of card is to be met like this. Nothing is ruled out, since they may bluff. */
const SIGNALS = {
  interested: { weapon: 1, defense: 1, special: 0.8, worthless: 0.1 },
  keen: { weapon: 1, defense: 0.9, special: 0.2, worthless: 0.05 },
  lukewarm: { weapon: 0.45, defense: 0.55, special: 1, worthless: 1 },
  cold: { weapon: 0.25, defense: 0.3, special: 0.6, worthless: 1 },
  castOff: { weapon: 0.15, defense: 0.2, special: 0.7, worthless: 1 },
} satisfies Record<string, Record<Card['type'], number>>;

export function bidSignalOf(look: SeatLook, helpers: Helpers): Likelihood | null {
  if (currentLot(look).inHand) return SIGNALS.castOff;
  const isSeeing = look.config.seats.includes(SEER) && currentLot(look).kind === 'ordinary';
  if (!isSeeing || look.me === SEER || !hasRoom(look, SEER)) return null;
  const log = helpers.log();
  let [price, bid, refused] = [1, 0, Infinity];
  for (const entry of log.slice(log.findLastIndex(lotOpened.is) + 1)) {
    if (bidPassed.is(entry) && entry.data.seat === SEER) refused = Math.min(refused, price);
    if (!bidMade.is(entry)) continue;
    price = entry.data.amount + 1;
    if (entry.data.seat === SEER) bid = entry.data.amount;
  }
  if (bid > 0) return bid > CHEAP ? SIGNALS.keen : SIGNALS.interested;
  if (refused > DEAR) return null;
  const purse = remember(look, look.me, log).purses[SEER] ?? 0;
  // The poor pass on everything.
  if (purse < (refused > CHEAP ? refused + DEAR : refused)) return null;
  return refused > CHEAP ? SIGNALS.lukewarm : SIGNALS.cold;
}
