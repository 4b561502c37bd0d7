import { logged } from '../../support/readings';
import { table } from '../../support/table';
import { battle, fight } from '../phases/battle/support';

export { battle, fight } from '../phases/battle/support';

export const EMPEROR = 'caid';
export const GUILD = 'master-bewt';

const cardsIn = ({ leader, weapon, defense }) =>
  [leader?.startsWith('cheap-') && leader, weapon, defense].filter(Boolean);

/**
 * The Emperor (the aggressor, with Caid, 3) against the Guild (Master Bewt, 3), with 6 forces and
 * 10 spice each. A side holds the cards of its plan. Returns the table and the plans, still unsealed.
 */
export function lineUp(emperor, guild, { others = { richese: {} }, ...more } = {}) {
  const sides = { emperor: { leader: EMPEROR, ...emperor }, guild: { leader: GUILD, ...guild } };
  const seats = {};
  const plans = {};
  for (const [seat, side] of Object.entries(sides)) {
    const { has = {}, ...plan } = side;
    seats[seat] = { here: 6, spice: 10, ...has, hand: [...cardsIn(plan), ...(has.hand ?? [])] };
    plans[seat] = plan;
  }
  const options = ['ixians-tleilaxu', 'ecaz-moritani'];
  return { t: battle({ ...seats, ...others }, { options, ...more }), plans };
}

/** Seals both plans, and stops at whatever follows the reveal. */
export function reveal(emperor, guild, more?) {
  const { t, plans } = lineUp(emperor, guild, more);
  t.until('battle.plan');
  for (const [seat, plan] of Object.entries(plans)) t.answer(seat, plan);
  return t;
}

export function duel(emperor, guild, { callers = [], ...more } = {}) {
  const { t, plans } = lineUp(emperor, guild, more);
  return fight(t, plans, callers);
}

export const dead = (t) => [EMPEROR, GUILD].filter((leader) => t.leader(leader).dead);

export const finish = (t) => t.until((now) => now.view(null).phase !== 'battle');

export const texts = (t, seat = null) =>
  t
    .log(seat)
    .map(({ text }) => text)
    .join('\n');

export const at = (phase, seats, more = {}) => table({ phase, seats, ...more });

export const score = (t) => logged(t, 'battle.decided').at(-1).text;
