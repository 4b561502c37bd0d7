import { territoryName } from '../../data/names';
import { powerBar } from '../../core/powers';
import type { Hook, Look, Reason, RuleId, Seat } from '../../kernel';
import { isLow, occupyingSide } from './population';
import type { WorldId } from './worlds';

export function barWhileLow(world: WorldId, power: string, rule: RuleId): Hook {
  const reason = { rule, text: `${territoryName(world)} is low.` };
  return powerBar.modify('add', `homeworlds.bar-${power}`, (bar, look, id) =>
    id === power && isLow(look, world) ? reason : bar,
  );
}

/** Why the native's power fails against this seat, if its side occupies the world. */
export function immunity(look: Look, world: WorldId, seat: Seat, rule: RuleId): Reason | null {
  if (!occupyingSide(look, world).includes(seat)) return null;
  return { rule, text: `Their side occupies ${territoryName(world)}.` };
}
