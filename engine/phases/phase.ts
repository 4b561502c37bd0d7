import { type Call, event, type Hook, type RuleId } from '../kernel';

export type Phase = { id: string; name: string; rule: RuleId; play: Call; hooks: readonly Hook[] };

/** ORD-11. The facts are the phase's id. */
export const phaseClosing = event<string>()('phase.closing', ['sales', 'income', 'placement']);

/** The end of ORD-40, when nobody has won. */
export const turnEnding = event()('turn.ending', ['loans', 'occupation', 'awards']);
