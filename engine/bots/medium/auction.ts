// What a lot is worth, and what the bot can afford to bid for it.
import { allyOf } from '../../core/alliances';
import { handOf } from '../../core/cards';
import { drawable } from '../../core/pledges';
import { cardOf } from '../../data/cards';
import { type Answer, cached, type SeatLook } from '../../kernel';
import { currentLot, lotCard } from '../../phases/bidding/lot';
import { isOpenAuction } from '../easy/spending';
import { type Helpers, type Tactic, tactic } from '../tactic';
import { isFriend } from '../worth';
import { cardGain, priceFor } from './assets';
import { type Likelihood, unseenCards } from './beliefs';
import { needed } from './budget';
import type { Profile } from './profile';
import type { Weights } from './weights';
import { biddingMeans } from '../../phases/bidding/backing';

/** Whatever it turns out to be, a card is one that a rival does not get, and a threat. */
const BLUFF = 0.7;
/** With one bid only, it offers this share of its limit. */
const ONE_BID = 0.7;
/** What is paid to an ally is only partly lost. */
const TO_AN_ALLY = 1.8;

const ANYTHING: Likelihood = { weapon: 1, defense: 1, special: 1, worthless: 1 };

const unseenGains = cached((look: SeatLook, weights: Weights) => {
  const hand = handOf(look, look.me).map(cardOf);
  return unseenCards(look).map((id) => ({
    type: cardOf(id).type,
    gain: cardGain(weights, hand, id),
  }));
});

function blindGain(look: SeatLook, weights: Weights, likelihood: Likelihood): number {
  let [gains, chances] = [0, 0];
  for (const { type, gain } of unseenGains(look, weights)) {
    gains += likelihood[type] * gain;
    chances += likelihood[type];
  }
  return chances > 0 ? gains / chances : 0;
}

export function lotWorth(
  { weights, bidSignalOf }: Profile,
  look: SeatLook,
  helpers: Helpers,
): number {
  const hasBonus = look.me === 'harkonnen' && currentLot(look).kind === 'ordinary';
  const bonus = hasBonus ? blindGain(look, weights, ANYTHING) : 0;
  if (!look.knows(lotCard))
    return bonus + BLUFF + blindGain(look, weights, bidSignalOf?.(look, helpers) ?? ANYTHING);
  return bonus + cardGain(weights, handOf(look, look.me).map(cardOf), look.read(lotCard));
}

function bidLimit(profile: Profile, look: SeatLook, helpers: Helpers): number {
  const { weights } = profile;
  const funds = biddingMeans(look);
  const payee = currentLot(look).seller ?? 'emperor';
  const kinship = payee === allyOf(look, look.me) ? TO_AN_ALLY : 1;
  const price = priceFor(weights, funds, weights.bid * kinship * lotWorth(profile, look, helpers));
  const spare = funds - needed(look, weights.warChest);
  return Math.round(Math.min(price, Math.max(spare, weights.bargain)));
}

export const auctionTactics = (profile: Profile): Tactic[] => [
  tactic(
    'bid',
    (look, _, helpers) => {
      const { high } = currentLot(look);
      const amount = (high?.amount ?? 0) + 1;
      if (amount > biddingMeans(look) || (high && isFriend(look, high.seat))) return null;
      if (amount > bidLimit(profile, look, helpers)) return null;
      const shared: Answer = { amount, allyShare: Math.min(amount, drawable(look)) };
      return [shared, { amount }];
    },
    isOpenAuction,
  ),
  ...['richese.once-around', 'richese.silent'].map((id) =>
    tactic(id, (look, _, helpers) => {
      const { high, seller } = currentLot(look);
      if (high && isFriend(look, high.seat)) return null;
      const [least, limit] = [(high?.amount ?? 0) + 1, bidLimit(profile, look, helpers)];
      // The seller takes an unsold card for nothing, and by buying gives up the price as well.
      if (look.me === seller)
        return high && 2 * least < limit ? { do: 'bid', amount: least } : null;
      return least > limit
        ? null
        : { do: 'bid', amount: Math.max(least, Math.round(ONE_BID * limit)) };
    }),
  ),
];
