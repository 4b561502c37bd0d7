// Tries its best few shipments or moves against what those who are yet to move would do in reply.
import { queueOf } from '../../core/queue';
import { type Answer, must, PASS, type SeatLook } from '../../kernel';
import { asked } from '../../kernel/questions';
import { ifStillToMove, MOVEMENT_QUEUE } from '../../phases/movement/turn';
import { shippingWays } from '../easy/movement';
import { type Campaign, campaignsOf, type Judge, judgeFor, stepOf } from '../medium/campaign';
import { passagesOf, PLANNED_WAYS, stacksOf } from '../medium/journeys';
import { outlookOf } from '../medium/outlook';
import { bestFirst } from '../worth';
import { endOf, Rollout } from './rollout';
import { chanceAfter, type Search, type Searcher, seedFrom } from './search';

/** How many steps are still tried in each world. The worse ones drop out. */
const TRIED = [10, 6, 4, 3];
/** A step that seems this much worse than the best, in spice, is not tried; or tried no further. */
const HOPELESS = { untried: 12, tried: 8 };
/** Not everyone replies as the model does, so the first judgement keeps this share. */
const FIRST_IMPRESSION = 0.2;
const RESIZED = 3;
const RESIZINGS = [0.6, 1.5];

/** `seeming` is its worth before any search, and `found` its worth in each world. */
type Option = { answer: Answer; seeming: number; found: number[] };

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

/** Different first steps, best first, the first few in several sizes. */
function optionsOf({ mind, aids }: Search, judge: Judge): Option[] {
  const { look } = mind;
  const stacks = ifStillToMove(look, look.me).length > 0 ? stacksOf(look) : [];
  const campaigns = campaignsOf(mind, passagesOf(look, aids, stacks), stacks);
  const options = new Map<string, Option>();
  const aims = new Set<string>();
  const floor = must(campaigns[0], 'a campaign').worth - HOPELESS.untried;

  function add(campaign: Campaign): void {
    if (campaign.worth < floor) return;
    const step = campaign.passage || campaign.route ? stepOf(aids, campaign) : { do: PASS };
    const answer = step && aids.finish(step);
    const key = JSON.stringify(answer);
    if (answer && !options.has(key))
      options.set(key, { answer, seeming: campaign.worth, found: [] });
  }

  for (const campaign of campaigns) {
    if (campaign.worth < floor || options.size >= must(TRIED[0], 'a count') - 1) break;
    const { passage, route } = campaign;
    const aim = passage ? JSON.stringify(passage.given) : `${route?.from.cell} ${route?.to}`;
    if (aims.has(aim)) continue;
    aims.add(aim);
    add(campaign);
    if (aims.size <= RESIZED && !passage?.isToken)
      for (const factor of RESIZINGS) add(resized(judge, campaign, factor));
  }
  add(must(campaigns.at(-1), 'the idle campaign'));
  return [...options.values()];
}

/** The model is bolder than the bot. Its step is always tried, and starts level with the best. */
function withUsual(options: readonly Option[], usual: Answer): Option[] {
  const others = options.filter(({ answer }) => JSON.stringify(answer) !== JSON.stringify(usual));
  return [{ answer: usual, seeming: options[0]?.seeming ?? 0, found: [] }, ...others];
}

function worthOf({ seeming, found }: Option): number {
  const mean = found.reduce((total, worth) => total + worth, 0) / found.length;
  return FIRST_IMPRESSION * seeming + (1 - FIRST_IMPRESSION) * mean;
}

/** Whether this way to act is one that campaigns are made of. */
const isPlanned = (look: SeatLook, way: string): boolean =>
  [PASS, 'move', ...PLANNED_WAYS, ...shippingWays(look)].includes(way);

export const searchJourneys: Searcher = (search, usual) => {
  const { mind, aids, model, budget } = search;
  const { me: seat } = mind.look;
  // A card or a power of its own has been chosen instead.
  if (!isPlanned(mind.look, String(usual.do))) return null;
  const isLast = (queueOf(mind.look, MOVEMENT_QUEUE)?.waiting.length ?? 0) < 2;
  const outlook = outlookOf(mind);
  let options = optionsOf(search, judgeFor(mind, outlook));
  if (!isLast) options = withUsual(options, usual);
  const { baseline, unit } = outlook;

  let best = options[0]?.answer ?? null;
  for (const count of isLast ? [] : TRIED) {
    options = options.slice(0, count);
    const world = options.length > 1 ? search.imagine() : null;
    if (!world) break;
    const { prompt } = must(asked(world.state), 'a decision');
    const seed = seedFrom(search);
    const tried = options.filter(({ answer, found }) => {
      const rollout = new Rollout(world, aids.log(), endOf('movement'), budget);
      const isPlayed = rollout.send({ seat, prompt, answer }) && rollout.finish(model, seed);
      if (isPlayed) found.push(chanceAfter(search, rollout, baseline) / unit);
      return isPlayed;
    });
    const [first, ...others] = bestFirst(tried, worthOf);
    if (!first) break;
    best = first.answer;
    options = [
      first,
      ...others.filter((other) => worthOf(other) > worthOf(first) - HOPELESS.tried),
    ];
  }
  return best;
};
