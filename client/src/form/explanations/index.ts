// A first word for a newcomer on everything that can be asked. The rule itself is behind "why?".
import { CHOICES } from './choices';
import { EXPANSION_FACTIONS } from './expansion-factions';
import { FACTIONS } from './factions';
import { MODULES } from './modules';
import { PHASES } from './phases';
import { WINDOWS } from './windows';

export const DECISIONS: Record<string, string> = {
  ...PHASES,
  ...FACTIONS,
  ...EXPANSION_FACTIONS,
  ...MODULES,
  ...WINDOWS,
};

export function decisionExplanation(kind: string): string | undefined {
  return DECISIONS[kind];
}

/** A Nexus card's form says what it does, except where CHOAM's borrows a Worthless card's effect. */
export function choiceExplanation(id: string): string | undefined {
  const borrowed = id.startsWith('nexus.choam.') ? CHOICES[id.replace('nexus.', '')] : undefined;
  return CHOICES[id] ?? borrowed?.replace(/^Discard /, 'Discard any card as ');
}
