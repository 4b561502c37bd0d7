// A turn plan is a shipment and a move, chosen together for the best board that they can leave.
import { entersAsBystanders } from '../../core/entry';
import { countOf, occupies, reservesOf } from '../../core/forces';
import { drawable } from '../../core/pledges';
import { spendable } from '../../core/spice';
import { type Cell, CITIES, territoryOf } from '../../data/board';
import { type Answer, PASS, unique } from '../../kernel';
import { ifStillToMove } from '../../phases/movement/turn';
import { withGroup } from '../groups';
import type { Helpers } from '../tactic';
import { desertionFor } from './desertion';
import { emigrationCost } from './homeworlds';
import { type Outlook, outlookOf, type Shift } from './outlook';
import type { Bot } from './profile';
import { traitsOf } from './traits';
import {
  type Body,
  marchesFor,
  type ShipOption,
  shipOptionsOf,
  type Stack,
  stacksOf,
} from './turn-options';
import { mayFlyFromCity } from '../../phases/movement/move';

/** How many of the best shipments and marches are tried together, and how many pairs are resized. */
const SHIPMENTS_KEPT = 4;
const MARCHES_KEPT = 4;
const PLANS_RESIZED = 3;
const NUDGES = [-2, -1, 1, 2];
/** Less than this is not worth lifting a finger for. */
const LEAST_GAIN = 0.02;
/** Its last reserves can still go anywhere next turn, which is worth this much spice for each. */
const LAST_RESERVES = { count: 7, worth: 1.2 };

type Route = { from: Stack; to: Cell };

/** `shipped` forces go by the shipment, and then `marched` take the route. */
export type Plan = {
  shipment: ShipOption | null;
  shipped: number;
  route: Route | null;
  marched: number;
};
export type TurnPlan = Plan & { worth: number };

export const IDLE: Plan = { shipment: null, shipped: 0, route: null, marched: 0 };

const byWorth = (turnPlans: readonly TurnPlan[]): TurnPlan[] =>
  turnPlans.toSorted((a, b) => b.worth - a.worth);

const bestOf = (turnPlans: readonly TurnPlan[]): TurnPlan =>
  turnPlans.reduce((best, turnPlan) => (turnPlan.worth > best.worth ? turnPlan : best));

/** A few sizes, from which a few nudges reach any other. */
function sizesOf(all: number): number[] {
  const sizes = [Math.ceil(all / 4), Math.ceil(all / 2), all - 1, all];
  return unique(all > 6 ? [1, ...sizes] : sizes).filter((size) => size > 0);
}

/** What stands at the start of a route once the shipment has been made. */
function marchers({ shipment, shipped }: Plan, from: Stack): Body {
  const [landed, lifted] = [shipment?.to, shipment?.from];
  const elites = Math.min(shipped, shipment?.body.elites ?? 0);
  if (lifted === from.cell)
    return { count: from.count - shipped, elites: from.elites - elites, hidden: 0 };
  if (!landed || territoryOf(landed) !== territoryOf(from.cell)) return from;
  const hidden = shipment?.isToken ? shipment.body.hidden : from.hidden;
  return { count: from.count + shipped, elites: from.elites + elites, hidden };
}

export type Judge = (plan: Plan) => TurnPlan;

export function judgeFor(bot: Bot, outlook: Outlook): Judge {
  const { look, weights } = bot;
  const deserts = desertionFor(bot, outlook);
  const emigration = emigrationCost(look);
  const spare = Math.max(0, countOf(reservesOf(look, look.me)) - LAST_RESERVES.count);
  const drain = (count: number): number =>
    emigration(count) + LAST_RESERVES.worth * Math.max(0, count - spare);
  const purse = spendable(look);
  const pledged = drawable(look);
  const { ordinary } = traitsOf(look.me);
  const mightOf = ({ elites, hidden }: Body, count: number): number =>
    hidden + ordinary * count + (2 - ordinary) * Math.min(count, elites);

  return (plan) => {
    const { shipment, shipped, route, marched } = plan;
    const shifts: Shift[] = [];
    let [spent, borrowed] = [0, 0];
    if (shipment) {
      const might = mightOf(shipment.body, shipped);
      if (shipment.from) shifts.push({ site: outlook.siteAt(shipment.from), might: -might });
      shifts.push({ site: outlook.siteAt(shipment.to), might });
      borrowed = Math.min(shipment.price(shipped), pledged);
      spent = shipment.price(shipped) - borrowed;
    }
    if (route) {
      const body = marchers(plan, route.from);
      if (marched > body.count) return { shipment, shipped, route, marched, worth: -Infinity };
      const might = mightOf(body, marched);
      shifts.push({ site: outlook.siteAt(route.from.cell), might: -might });
      shifts.push({ site: outlook.siteAt(route.to), might });
    }
    if (deserts(shifts)) return { shipment, shipped, route, marched, worth: -Infinity };
    const cost = borrowed * weights.allySpice + (shipment?.from === null ? drain(shipped) : 0);
    const effort = LEAST_GAIN * shifts.length;
    const worth = outlook.worth(shifts, purse - spent, -cost) - effort;
    return { shipment, shipped, route, marched, worth };
  };
}

/** Nudges each size in turn, for as long as that gains. */
function resized(judge: Judge, turnPlan: TurnPlan): TurnPlan {
  const { shipment, shipped, route, marched } = turnPlan;
  const isOnward = shipment && route && territoryOf(shipment.to) === territoryOf(route.from.cell);
  const plans = NUDGES.flatMap((nudge): Plan[] => {
    const ships = shipment && shipped + nudge <= shipment.body.count;
    const resizings = [
      ships && { shipped: shipped + nudge, marched },
      route && { shipped, marched: marched + nudge },
      ships && isOnward && { shipped: shipped + nudge, marched: marched + nudge },
    ];
    return resizings.flatMap((sizes) => (sizes ? [{ shipment, route, ...sizes }] : []));
  });
  const possible = plans.filter(
    (plan) => (!shipment || plan.shipped > 0) && (!route || plan.marched > 0),
  );
  const best = bestOf([turnPlan, ...possible.map(judge)]);
  return best === turnPlan ? turnPlan : resized(judge, best);
}

/**
 * What the bot might do with the rest of its turn, best first, and then doing nothing. Those that
 * seem worse than nothing by `leeway` spice are left out.
 */
export function turnPlansOf(
  bot: Bot,
  shipments: readonly ShipOption[],
  stacks: Stack[],
  leeway = 0,
): TurnPlan[] {
  const { look } = bot;
  const judge = judgeFor(bot, outlookOf(bot));
  const reachOf = marchesFor(look);

  function routesFrom(from: Stack, flies: boolean): Route[] {
    // Advisors are not reckoned with until they choose to fight, and may do so where they arrive.
    const isPeaceful = (to: Cell): boolean =>
      occupies(look, look.me, territoryOf(from.cell)) &&
      entersAsBystanders.of(look, { seat: look.me, cell: to, how: 'move', from: from.cell });
    return reachOf(from, flies).flatMap((to) => (isPeaceful(to) ? [] : [{ from, to }]));
  }

  function bestMarch(plan: Plan, route: Route): TurnPlan {
    const { count } = marchers(plan, route.from);
    const { shipment, shipped } = plan;
    const sizes = count > 0 ? sizesOf(count) : [1];
    return bestOf(sizes.map((marched) => judge({ shipment, shipped, route, marched })));
  }

  const routes = stacks.flatMap((stack) => routesFrom(stack, false));
  const marches = byWorth(routes.map((route) => bestMarch(IDLE, route)));
  const landings = byWorth(
    shipments.map((shipment) => {
      const sizes = sizesOf(shipment.body.count);
      return bestOf(sizes.map((shipped) => judge({ shipment, shipped, route: null, marched: 0 })));
    }),
  );

  function withMarches(landing: TurnPlan, rank: number): TurnPlan[] {
    const { shipment, shipped } = landing;
    if (!shipment) return [];
    const territory = territoryOf(shipment.to);
    const flies = CITIES.includes(territory) && mayFlyFromCity.of(bot.look, bot.look.me);
    const full = { shipment, shipped: shipment.body.count, route: null, marched: 0 };
    const there = stacks.find(({ cell }) => territoryOf(cell) === territory);
    const { count = 0, elites = 0, hidden = 0 } = there ?? {};
    const from = { count, elites, hidden, cell: shipment.to };
    // A landing may be worth little where it is, and much once it has marched on or been joined.
    const goesOn = flies || rank < SHIPMENTS_KEPT || shipment.price(1) === 0;
    const onward = goesOn ? routesFrom(from, flies) : [];
    const joining = routes.filter(({ to }) => territoryOf(to) === territory);
    const apart = rank < SHIPMENTS_KEPT ? marches.slice(0, MARCHES_KEPT) : [];
    return [
      ...onward.map((route) => bestMarch(full, route)),
      ...joining.map((route) => bestMarch(full, route)),
      ...apart.map(({ route, marched }) => judge({ shipment, shipped, route, marched })),
    ];
  }

  const mayMarch = ifStillToMove(look, look.me).length > 0;
  const pairs = mayMarch ? landings.flatMap(withMarches) : [];
  const idle = judge(IDLE);
  const rough = byWorth([
    ...landings,
    ...pairs,
    ...(mayMarch || shipments.length === 0 ? marches : []),
  ]);
  const fine = rough.slice(0, PLANS_RESIZED).map((turnPlan) => resized(judge, turnPlan));
  const gainful = [...byWorth(fine), ...rough.slice(PLANS_RESIZED)];
  return [...gainful.filter(({ worth }) => worth > idle.worth - leeway), idle];
}

function shipmentAnswer(helpers: Helpers, shipment: ShipOption, count: number): Answer | null {
  const { wish, size } = withGroup(helpers, shipment.given, shipment.isToken ? 0 : count);
  if (size !== count && !shipment.isToken) return null;
  const allyShare = helpers.best<number>('allyShare', (share) => share, wish);
  return allyShare === undefined ? wish : { ...wish, allyShare };
}

function marchAnswer(helpers: Helpers, { from, to }: Route, count: number): Answer | null {
  const given = { do: 'move', from: territoryOf(from.cell), to };
  const { wish, size } = withGroup(helpers, given, count);
  return size > 0 ? wish : null;
}

/** A turn plan's first input, or null if the form does not allow it or there is nothing to do. */
export function stepOf(
  helpers: Helpers,
  { shipment, shipped, route, marched }: Plan,
): Answer | null {
  return shipment
    ? shipmentAnswer(helpers, shipment, shipped)
    : route && marchAnswer(helpers, route, marched);
}

/** The next step of the best turn plan: its shipment, its move, or the end of the turn. */
export function nextStep(bot: () => Bot, look: Bot['look'], helpers: Helpers): Answer {
  const stacks = ifStillToMove(look, look.me).length > 0 ? stacksOf(look) : [];
  const shipments = shipOptionsOf(look, helpers, stacks);
  if (stacks.length === 0 && shipments.length === 0) return { do: PASS };
  for (const turnPlan of turnPlansOf(bot(), shipments, stacks)) {
    const step = stepOf(helpers, turnPlan);
    if (step) return step;
  }
  return { do: PASS };
}

/** What one more move would gain, in spice. */
export function gainByMarching(bot: Bot): number {
  const turnPlans = turnPlansOf(bot, [], stacksOf(bot.look));
  return (turnPlans[0]?.worth ?? 0) - (turnPlans.at(-1)?.worth ?? 0);
}
