// The shipments and moves that are worth playing out.
import { type Answer, must, PASS } from '../../kernel';
import { ifStillToMove } from '../../phases/movement/turn';
import { type Campaign, campaignsOf, type Judge, judgeFor, stepOf } from '../medium/campaign';
import { passagesOf, stacksOf } from '../medium/journeys';
import { outlookOf } from '../medium/outlook';
import { bestFirst } from '../worth';
import type { Search } from './search';

/** First impressions are poor guides, so a campaign may seem this much worse than nothing, in spice. */
const LEEWAY = 10;
/** How many marches are tried after the same shipment. */
const SEQUELS = 2;
/** Of the options, about this share are other sizes of the best. */
const RESIZED = 0.4;
const RESIZINGS = [2, 0.5];

/** `answer` is the campaign's first step. Without a campaign, the model takes the rest of the turn. */
export type Option = { answer: Answer; campaign: Campaign | null };

/** The campaign with a larger or smaller first step. */
function resized(judge: Judge, campaign: Campaign, factor: number): Campaign {
  const { passage, shipped, marched, route } = campaign;
  const scaled = (count: number, most: number): number =>
    Math.min(most, Math.max(1, Math[factor > 1 ? 'ceil' : 'floor'](count * factor)));
  if (!passage) return judge({ ...campaign, marched: scaled(marched, route?.from.count ?? 0) });
  const size = scaled(shipped, passage.body.count);
  const marches = [marched, Math.max(1, marched + size - shipped)];
  const plans = marches.map((count) => judge({ ...campaign, shipped: size, marched: count }));
  return must(bestFirst(plans, ({ worth }) => worth)[0], 'a campaign');
}

const routeOf = ({ route }: Campaign): string => `${route?.from.cell} ${route?.to}`;

const aimOf = (campaign: Campaign): string =>
  campaign.passage ? JSON.stringify(campaign.passage.given) : routeOf(campaign);

/** The best campaign for each aim, and a few with the same shipment and another march. */
function distinct(campaigns: readonly Campaign[]): Campaign[] {
  const routesByAim = new Map<string, string[]>();
  return campaigns.filter((campaign) => {
    const routes = routesByAim.get(aimOf(campaign)) ?? [];
    if (routes.length >= SEQUELS || routes.includes(routeOf(campaign))) return false;
    routesByAim.set(aimOf(campaign), [...routes, routeOf(campaign)]);
    return true;
  });
}

export function optionsOf({ mind, aids }: Search, most: number): Option[] {
  const { look } = mind;
  const judge = judgeFor(mind, outlookOf(mind));
  const stacks = ifStillToMove(look, look.me).length > 0 ? stacksOf(look) : [];
  const campaigns = campaignsOf(mind, passagesOf(look, aids, stacks), stacks, LEEWAY);
  const options = new Map<string, Option>();

  function add(campaign: Campaign): void {
    if (options.size >= most || campaign.worth === -Infinity) return;
    const step = campaign.passage || campaign.route ? stepOf(aids, campaign) : { do: PASS };
    const answer = step && aids.finish(step);
    const key = JSON.stringify([answer, campaign.route && [routeOf(campaign), campaign.marched]]);
    if (answer && !options.has(key)) options.set(key, { answer, campaign });
  }

  const aims = distinct(campaigns.slice(0, -1));
  const best = aims.slice(0, Math.ceil((1 - RESIZED) * most));
  add(must(campaigns.at(-1), 'the idle campaign'));
  for (const campaign of best) add(campaign);
  for (const campaign of best.filter(({ passage }) => !passage?.isToken))
    for (const factor of RESIZINGS) add(resized(judge, campaign, factor));
  for (const campaign of aims.slice(best.length)) add(campaign);
  return [...options.values()];
}
