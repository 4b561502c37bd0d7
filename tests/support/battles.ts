// Fights a battle, and reads its result.
import { total } from '../../engine/core/parts';
import { latestBattle } from '../../engine/phases/battle/state';
import { finish } from './play';
import { logged } from './readings';

/** Passes up to the plans, and seals these in the order given. */
export function seal(t, plans) {
  for (const [seat, plan] of Object.entries(plans)) t.until('battle.plan').answer(seat, plan);
  return t;
}

/** Passes up to the traitor calls, where only these factions call. */
export function callTraitor(t, ...callers) {
  for (const seat of t.until('battle.traitor').pending.awaited)
    t.answer(seat, { do: callers.includes(seat) ? 'yes' : 'pass' });
  return t;
}

/** Seals the plans and makes the calls of `callers`. No later window is passed. */
export function sealPlans(t, plans, callers = []) {
  return seal(t, plans).pending.kind === 'battle.traitor' ? callTraitor(t, ...callers) : t;
}

export const fight = (t, plans) => finish(seal(t, plans));

export const verdict = (t) => logged(t, 'battle.decided').at(-1).data;

export const winner = (t) => verdict(t).winner;

export const totalOf = (t, seat) =>
  total(latestBattle.get(t.look).sides.find(({ lead }) => lead === seat).total);
