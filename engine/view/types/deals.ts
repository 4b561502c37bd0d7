// Deals between players, and requests between allies.
import type { FactionId } from '../../data/factions';
import type { Reason } from './basics';

/** An offer to several players is listed once for each who has yet to answer it. */
export type DealView = {
  id: number;
  /** The same for all the deals of one offer: the id of its first. */
  offer: number;
  from: FactionId;
  to: FactionId;
  status: 'offered' | 'accepted';
  /** For an offer to several: whether it closes once somebody accepts. */
  takers: 'first' | 'each' | null;
  isCounter: boolean;
  terms: Reason[];
  /** The actions that the viewer may answer with `{ deal: id }`. */
  actions: string[];
  /** For an offer to the viewer: its empty terms, and why it cannot be accepted. */
  warnings: Reason[];
  bar: Reason | null;
};

/** A posted price for a look at each lot. The action `deal.buy` takes it. */
export type PriceView = {
  id: number;
  from: FactionId;
  amount: number;
  lasts: 'auction' | 'game';
  terms: Reason;
  /** Why the viewer cannot buy a look that it lacks. */
  bar: Reason | null;
};

/**
 * What one ally asks of the other. `leave` is "leave the spice there to me". A `move` is for `seat`
 * to make, so the asker's own is a draft to agree on; with no `from` it is a shipment. Its ends
 * are cells, territories or places.
 */
export type AllyAsk =
  | { kind: 'attack' | 'hold' | 'leave'; territory: string }
  | { kind: 'lend'; amount: number }
  | { kind: 'move'; seat: FactionId; from: string | null; to: string; forces: number | null };

/** It binds nobody, so the room keeps it and no state holds it. It lapses at the end of `turn`. */
export type AllyRequest = {
  id: number;
  from: FactionId;
  to: FactionId;
  turn: number;
  ask: AllyAsk;
  answer: { agree: boolean; reason: string } | null;
};
