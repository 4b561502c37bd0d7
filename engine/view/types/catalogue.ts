// What a table can be set up with.
import type { Mode } from '../../data/config';
import type { FactionId } from '../../data/factions';
import type { Reason, RuleId } from './basics';
import type { CardView } from './pieces';

/** A whole number for some of a rule's `entries`. */
export type Counts = Readonly<Record<string, number>>;
export type RuleValue = boolean | number | string | Counts;
/** Values of table rules, by their ids. One that is left out has the default of the mode. */
export type Rules = Readonly<Record<string, RuleValue>>;

/** A rule that is not as printed. `text` names it with its value, and `summary` says what it is. */
export type Difference = Reason & { id: string; value: RuleValue; summary: string };

export type OptionInfo = { id: string; name: string; summary: string; rule: RuleId };

export type FactionInfo = Omit<OptionInfo, 'id'> & {
  id: FactionId;
  spice: number;
  freeRevival: number;
  handLimit: number;
  /** What it gives its ally. */
  alliance: string;
  leaders: { id: string; name: string; strength: number | null }[];
  /** Its powers that open a window, by that window's `topic`. `only` is a mode, option or rule that one needs. */
  powers: { topic: string; name: string; rule: RuleId; only: string | null }[];
};

export type RuleGroupId =
  | 'victory'
  | 'setup'
  | 'cards'
  | 'board'
  | 'battle'
  | 'alliances'
  | 'factions'
  | 'modules'
  | 'information'
  | 'advanced';

export type RuleEntry = { id: string; name: string; min: number; max: number };

/** A rule that a table can choose. */
export type RuleInfo = OptionInfo & {
  group: RuleGroupId;
  kind: 'switch' | 'choice' | 'number' | 'counts';
  /** At a new table, which is Basic. */
  default: RuleValue;
  defaults: Record<Mode, RuleValue>;
  /** Every value. For `counts`, which takes any numbers for its `entries`, some ready-made ones. */
  values: RuleValue[];
  /** One for each of `values`. */
  labels: string[];
  min?: number;
  max?: number;
  entries?: RuleEntry[];
  /** Factions, card sets or modules, of which it needs one to matter. Empty if it always does. */
  only: string[];
};

export type Preset = {
  id: string;
  name: string;
  summary: string;
  /** To be sent as they are, in a `settings` message. */
  settings: {
    mode: Mode;
    cards: string[];
    modules: string[];
    pool: FactionId[];
    rules: Rules;
  };
};

/** All that a table can be set up with. */
export type Catalogue = {
  factions: FactionInfo[];
  cardSets: OptionInfo[];
  modules: OptionInfo[];
  /** In the order of `ruleGroups`. */
  rules: RuleInfo[];
  ruleGroups: { id: RuleGroupId; name: string }[];
  presets: Preset[];
  cards: (CardView & { sets: string[] })[];
  /**
   * By a log line's `type`, where it is not simply news to those it names. `none`: the view shows it.
   * `to-others`: its own seat has just chosen or seen it. `loss`: it hurts its own seat.
   */
  news: Record<string, 'none' | 'to-others' | 'loss'>;
};
