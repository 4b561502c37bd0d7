// A first word for a newcomer on everything that can be asked. The rule itself is behind "why?".
import { CHOICES, NEXUS_CARD } from './choices';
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

/** A Nexus card's form shows what that card does, so they all share one explanation. */
export function choiceExplanation(id: string): string | undefined {
  return CHOICES[id] ?? (id.startsWith('nexus.') ? NEXUS_CARD : undefined);
}
