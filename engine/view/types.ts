// The table view: what one seat is sent. These types are a public interface (docs/protocol.md).
import type { Mode } from '../data/config';
import type { FactionId } from '../data/factions';
import type { CellId, Reason, RuleId } from './types/basics';
import type { BattleView } from './types/battle';
import type { Difference } from './types/catalogue';
import type { DealView, PriceView } from './types/deals';
import type { ActionView, DecisionView } from './types/decisions';
import type {
  CardView,
  Danger,
  Exhibit,
  ForcesView,
  Marker,
  PlaceView,
  SeatView,
  SpicePileView,
} from './types/pieces';

export type { FactionId };
export type * from './types/basics';
export type * from './types/battle';
export type * from './types/catalogue';
export type * from './types/deals';
export type * from './types/decisions';
export type * from './types/pieces';

export type AuctionView = {
  /** The lot on sale, counted from 1 among `lots`. Lots outside the row have number 0. */
  number: number;
  lots: number;
  title: string;
  /** Null unless the viewer has seen it. */
  card: CardView | null;
  high: { faction: FactionId; amount: number } | null;
  /** Who has passed since the last bid. */
  passed: FactionId[];
  /** The viewer's own secret bid, until the bids are shown. */
  myBid?: number;
};

/** `why` finishes a sentence: "by controlling 3 strongholds". */
export type Prospect = { winners: FactionId[]; why: string; rule: RuleId };

export type TableView = {
  mode: Mode;
  /** All that differs from the printed game of that mode. */
  differences: Difference[];
  /** Ids of the card sets and modules in play. */
  options: string[];
  turn: number;
  turns: number;
  phase: string;
  phases: { id: string; name: string; rule: RuleId }[];
  /** Null for a spectator. */
  me: FactionId | null;
  /** The number that the viewer's next input must carry. */
  seq: number;
  /** In storm order. */
  seats: SeatView[];
  /** `next` lists the sectors where it may stop next, as far as the viewer knows. */
  storm: { sector: number | null; next: number[]; shieldWallDown: boolean };
  forces: Record<CellId, ForcesView[]>;
  spice: Record<CellId, number>;
  places: PlaceView[];
  markers: Marker[];
  /** Public facts that belong to no seat, and what the viewer alone has seen. */
  exhibits: Exhibit[];
  decks: { treachery: number; discards: number; spice: number; lastBlows: string[] };
  /** `worms` counts those on the piles, of all that the Spice Deck has. Older replays lack this. */
  spicePiles?: { piles: SpicePileView[]; worms: { turned: number; of: number } };
  /** Absent unless the viewer foresees any. */
  dangers?: Danger[];
  /** The turns being taken now, if any. */
  queue: { id: string; title: string; finished: FactionId[]; waiting: FactionId[] } | null;
  auction: AuctionView | null;
  /** The battle being fought, or else the latest one of this turn. */
  battle: BattleView | null;
  /** The latest finished battle, once `battle` has moved on. Its sides have no `forces`. */
  earlierBattle: BattleView | null;
  nexus: { offers: { from: FactionId; to: FactionId }[]; done: FactionId[] } | null;
  /** Between the viewer and its ally, in this phase. */
  pledge: { given: number; received: number } | null;
  deals: DealView[];
  prices: PriceView[];
  decision: DecisionView | null;
  actions: ActionView[];
  outlook: {
    /** Who would win if this turn ended as things stand. A secret may yet overrule it. */
    thisTurn: Prospect | null;
    /** Who would win if the last turn ended so, and nobody had won by then. */
    lastTurn: Prospect;
  };
  result: (Reason & { winners: FactionId[] }) | null;
  /** Whether the end reveals nothing, in the view or in the replay (HSE-56). */
  keepsSecrets: boolean;
};

/** One line of a seat's log. `data.seat`, where present, is the faction that it concerns. */
export type LogLine = Reason & {
  type: string;
  data: unknown;
  turn: number;
  phase: string;
  private: boolean;
  /** On the line that ends a battle: all of it, to be looked at again. */
  battle?: BattleView;
};
