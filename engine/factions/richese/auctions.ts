// What the cache lot and the Black Market share: the kinds of auction, and who is paid.
import { factionName } from '../../data/names';
import type { Call, Fill, Look } from '../../kernel';
import { currentLot } from '../../phases/bidding/lot';
import { biddingRound } from '../../phases/bidding/round';
import { saleShares } from '../../phases/bidding/sale';
import { biddingOrder, type Direction, onceAround } from './once-around';
import { RICHESE } from './seat';
import { silentAuction } from './silent';

const AUCTIONS = { ordinary: 'ordinary bidding', 'once-around': 'Once Around', silent: 'Silent' };

type AuctionKind = keyof typeof AUCTIONS;

export type Format = { kind: AuctionKind; name: string; bidding: Call };

const CHOICES: Record<AuctionKind, { label: string; detail: string }> = {
  ordinary: { label: 'Ordinary bidding', detail: 'Bids go round until nobody raises.' },
  'once-around': { label: 'Once Around', detail: 'One bid each, and yours comes last.' },
  silent: { label: 'Silent', detail: 'Secret bids, shown together.' },
};

function askDirection(f: Fill, look: Look): Direction {
  const first = (direction: Direction): string =>
    `${factionName(biddingOrder(look, direction)[0] ?? RICHESE)} first`;
  return f.choose('direction', 'Which way round?', {
    clockwise: `Clockwise: ${first('clockwise')}`,
    counterclockwise: `Counterclockwise: ${first('counterclockwise')}`,
  });
}

/** Asks `auction`, and for Once Around `direction`. */
export function askFormat(f: Fill, look: Look, kinds: readonly AuctionKind[]): Format {
  const kind = f.one('auction', 'Which kind of auction?', kinds, {
    label: (one) => CHOICES[one].label,
    face: (one) => ({ detail: CHOICES[one].detail }),
  });
  const name = AUCTIONS[kind];
  if (kind === 'once-around') return { kind, name, bidding: onceAround(askDirection(f, look)) };
  return { kind, name, bidding: kind === 'silent' ? silentAuction() : biddingRound() };
}

export const auctionHooks = [
  // Richese never pays itself (RIC-21, RIC-22).
  saleShares.modify('set', 'richese.own-spice', (shares, look) =>
    currentLot(look).seller === RICHESE
      ? shares.map((share) => (share.from === RICHESE ? { ...share, to: null } : share))
      : shares,
  ),
];
