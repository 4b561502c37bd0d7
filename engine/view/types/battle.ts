// A battle, as one seat sees it.
import type { FactionId } from '../../data/factions';
import type { Part, Reason } from './basics';
import type { CardView, ForcesView, LeaderView } from './pieces';

export type PlanView = {
  leader: LeaderView | null;
  weapon: CardView | null;
  defense: CardView | null;
  dial: number;
  spice: number;
  extras: Reason[];
};

export type PlanSlot = 'leader' | 'weapon' | 'defense' | 'dial';

/** `slot` is the part of the plan that it bears on, if it is one. `brief` says it in a few words. */
export type BindingView = Reason & { slot: PlanSlot | null; brief: string };

export type BattleSideView = {
  faction: FactionId;
  forces: ForcesView[];
  /** Those that it could play, as far as the viewer knows. Empty from the reveal on. */
  leaders: LeaderView[];
  sealed: boolean;
  /** Null until the viewer may see it. */
  plan: PlanView | null;
  /** What the Voice, Prescience or Truthtrance has fixed, as far as the viewer knows. */
  bound: BindingView[];
  calledTraitor: boolean;
  leaderKilled: boolean;
  /** What killed or saved its leader. Once the battle is over, only its log line has this. */
  fate: (Reason & { kind: 'killed' | 'saved' | 'spared' | 'untouched' }) | null;
  total: Part[] | null;
  losses: ForcesView[];
};

export type BattleView = {
  /** Differs from one battle to the next. */
  id: number;
  territory: string;
  territoryName: string;
  /** The aggressor first. */
  sides: BattleSideView[];
  /** Whether both plans are face up. */
  revealed: boolean;
  result:
    | (Reason & {
        winner: FactionId | null;
        by: 'totals' | 'undialed' | 'traitor' | 'traitors' | 'explosion';
      })
    | null;
};
