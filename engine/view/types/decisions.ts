// What a seat is asked or may do, and the form with which it answers.
import type { FactionId } from '../../data/factions';
import type { Answer, Reason, RuleId, Value } from './basics';
import type { Marker } from './pieces';

export type OptionView = {
  value: Value;
  label: string;
  /** What it does, in a line. */
  detail?: string;
  /** Present where the option is a token, which looks as it does on the map. */
  token?: Pick<Marker, 'symbol' | 'faction'>;
  warning?: Reason;
  /** The way to open before anything is tapped, among the options of `do`. */
  usual?: true;
  /** Among the options of `do`: a tap on the map may open it, with that `place` or those `forces`. */
  tap?: 'place' | 'forces';
  /** The heading has named it, so it need not be shown where it is the only option. */
  implied?: true;
};

export type FieldView = {
  name: string;
  /** The question; empty for `do`, whose options are the main buttons. */
  ask: string;
  /** Absent if this is the field to answer next. */
  value?: Value;
} & (
  | {
      type: 'one';
      kind: 'cell' | 'territory' | 'faction' | 'card' | 'leader' | 'plain';
      options: OptionView[];
      barred: (OptionView & { reason: Reason })[];
    }
  | { type: 'number'; values: number[] }
  | { type: 'text'; maxLength: number }
);

export type NoteView = Reason & {
  warning?: true;
  /** For a line of a price or a total: what `text` says, as data. The total follows its parts. */
  figure?: { role: 'part' | 'total'; label: string; amount: number; unit: string | null };
  /** For a line of a Battle Plan's preview: what it is of, and every amount that it could be. */
  forecast?: { of: string; amounts: Partial<Record<FactionId, number[]>> };
};

/** A form as far as it has been answered. Send `answer` once it is `complete`. */
export type FormView = {
  fields: FieldView[];
  answer: Answer;
  complete: boolean;
  /** The price, the route, the total; and warnings of certain loss. */
  notes: NoteView[];
  /** The words for the button that sends the answer. */
  confirm: string;
  /** For a newcomer: what this action, or the chosen way of answering, does. */
  help?: string;
};

export type DecisionView = {
  prompt: number;
  kind: string;
  topic: string;
  /** What is about to happen, or who is to do what. To a seat that must answer, a request. */
  title: string;
  rule: RuleId;
  /** Whether it passes by itself after a beat. */
  window: boolean;
  aimedAt: FactionId[];
  /** The cell or territory of the map that is at stake, if one is. */
  place: string | null;
  /** Who is asked; empty for a window. It never shows who has given a sealed answer. */
  asked: FactionId[];
  /** What stands in for the high bid of a lot that has none. */
  noBid?: string;
  /** The viewer's own form, while the viewer is awaited. */
  form: FormView | null;
  /** `form` with its `usual` way open and its amounts at their least, which saves a `draft`. */
  opened?: FormView;
  /** These come with `form`. `help` explains this kind of decision to a newcomer. */
  help?: string;
  /** `lot`, `traitors` or `tanks`: what the viewer needs in sight to answer. */
  shows?: string;
  /** It should not be offered as a habit. */
  noHabit?: true;
};

/** Something the viewer may do now, out of turn. */
export type ActionView = {
  id: string;
  label: string;
  rule: RuleId;
  /** `deals` for offers, replies, bribes and pledges, and `gifts` for what an ally may be given. */
  group?: string;
};

/** Something that a seat holds, and could play in a window or at a call that has yet to come. */
export type ReactionView = {
  id: string;
  /** The card or power, by name. */
  source: string;
  label: string;
  when: string;
  rule: RuleId;
  /** False for a call, where a seat that has chosen nothing is asked. A window may pass by itself. */
  window: boolean;
  /** The ways to arm it. */
  ways: { value: string; label: string }[];
  /** The kind of decision with which to put it again as a condition, and the usual way there. */
  carried?: { by: string; usual?: string };
  /** For one of many uses, such as Karama against one power: the phase in which that comes, if one. */
  particular?: { phase: string | null };
};

/** A kind of window, by its `DecisionView.topic`. */
export type WindowKind = { topic: string; title: string; rule: RuleId };
