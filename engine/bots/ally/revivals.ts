// A revival may be cut down to what is free, to leave the spice that has been promised.
import { leaderValue } from '../../core/leaders';
import type { LeaderId } from '../../data/leaders';
import { type Answer, PASS, type SeatLook } from '../../kernel';
import { forcePrice, freeLeft } from '../../phases/revival/terms';
import { withGroup } from '../groups';
import type { Reader } from '../helpers';
import { forcesIn } from './duties';

/** At the usual rates, before any discount. */
export function revivalCost(look: SeatLook, answer: Answer): number {
  if (answer.do === 'leader') return leaderValue.of(look, answer.leader as LeaderId);
  const paid = answer.do === 'forces' ? forcesIn(answer) - freeLeft(look, look.me) : 0;
  return Math.max(0, paid) * forcePrice.of(look, { seat: look.me, kind: 'ordinary' });
}

export function freeRevival(look: SeatLook, helpers: Reader): Answer {
  const { wish, size } = withGroup(helpers, { do: 'forces' }, freeLeft(look, look.me));
  return (size > 0 && helpers.finish(wish)) || { do: PASS };
}
