// Cards, leaders, forces and tokens, and what each seat has of them.
import type { FactionId } from '../../data/factions';
import type { CellId, Reason, RuleId } from './basics';

export type CardView = {
  id: string;
  name: string;
  type: 'weapon' | 'defense' | 'worthless' | 'special';
  /** Such as "Projectile weapon". */
  kind: string;
  /** What it is in the weapon slot, if it fits there: `projectile`, `poison`, `blade` and so on. */
  weapon?: string;
  text: string;
  rule: RuleId;
  /** In a hand: what else it does for the faction that holds it. */
  uses?: Reason[];
};

export type LeaderView = {
  id: string;
  name: string;
  /** The faction printed on the disc. */
  faction: FactionId | null;
  strength: number | null;
  status: 'ready' | 'fought' | 'dead' | 'face-down' | 'away';
  /** Anything else worth knowing: where it fought, its skill, who holds it. */
  notes: Reason[];
};

export type ForcesView = {
  faction: FactionId;
  /** `ordinary`, `elite`, `advisor` or `no-field`. */
  kind: string;
  /** Such as "Sardaukar". */
  name: string;
  count: number;
};

/** Something that a faction, card or module shows: a token, a power's status, a foreseen card. */
export type Exhibit = { id: string; label: string; detail: string; rule: RuleId };

/** An entry of a seat's notebook. One about a purse or a hand also has it as data. */
export type NotebookEntry = Exhibit & { spice?: number; cards?: CardView[] };

/** A token on the map. `symbol` is one or two characters. */
export type Marker = Exhibit & { cell: CellId; symbol: string; faction: FactionId | null };

/** Where a worm or a storm that the viewer has foreseen will strike. */
export type Danger = Reason & { kind: 'worm' | 'storm'; cells: CellId[] };

/** A spice discard pile. A worm that is turned onto it appears in `territory`. */
export type SpicePileView = {
  top: { name: string; type: 'territory' | 'worm' | 'other'; amount?: number } | null;
  territory: string | null;
};

/** A place beyond the printed territories. Its id is also its one cell. */
export type PlaceView = {
  id: string;
  name: string;
  type: 'stronghold' | 'location' | 'homeworld';
  /** The cell that it points at or lies in; null off the planet. */
  at: CellId | null;
};

export type SeatView = {
  faction: FactionId;
  name: string;
  circle: number;
  ally: FactionId | null;
  cards: number;
  handLimit: number;
  /** Spice in front of the shield. */
  bribes: number;
  reserves: ForcesView[];
  tanks: ForcesView[];
  leaders: LeaderView[];
  /** Strongholds that count for it now, and how many its side has and needs. */
  strongholds: { held: string[]; side: number; needed: number };
  exhibits: Exhibit[];
  /** The heading of `traitors`. */
  traitorsTitle: string;
  /** Present for the viewer, for an ally who shares, and for everyone once the game is over. */
  spice?: number;
  hand?: CardView[];
  traitors?: LeaderView[];
};
