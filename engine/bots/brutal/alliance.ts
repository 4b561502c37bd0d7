// Plays out the turn with each of its likeliest allies, before it courts one.
import { formAlliance } from '../../core/alliances';
import { must, PASS, type Seat, sum } from '../../kernel';
import type { World } from '../../kernel/world';
import { talks } from '../../phases/spice-blow/nexus';
import { appealFor } from '../medium/allies';
import { bestFirst } from '../worth';
import { endOf, Rollout } from './rollout';
import { chanceAfter, type Search, type Searcher, seedFrom } from './search';

const PARTNERS = 3;
const WORLDS = 3;
/** What a whole chance of winning counts for beside a partner's appeal, in spice. Few worlds are noisy. */
const WHOLE_CHANCE = 30;

/** Null if the budget ran out first. */
function chanceWith(search: Search, partner: Seat, world: World, seed: number): number | null {
  const { mind, aids, model, budget } = search;
  const rollout = new Rollout(world, aids.log(), endOf('movement'), budget);
  const g = rollout.world.game;
  const state = must(talks.edit(g), 'a Nexus');
  state.bound.push(mind.look.me, partner);
  state.offers = [];
  formAlliance(g, mind.look.me, partner, 'ALLY-3');
  rollout.resume();
  return rollout.finish(model, seed) ? chanceAfter(search, rollout) : null;
}

export const searchAllies: Searcher = (search, usual) => {
  const { mind, aids } = search;
  const { me } = mind.look;
  const { made, offers, done } = must(talks.get(mind.look), 'a Nexus');
  if (usual.do !== 'offer' && usual.do !== 'accept') return null;
  if (made.some(({ from }) => from === me)) {
    // It searches once, and makes no second offer while the one that it chose may still answer.
    const [first] = made.filter(({ from }) => from === me);
    const isOpen = offers.some(({ from, to }) => from === me && to === first?.to);
    const waits = usual.do === 'offer' && isOpen && first && !done.includes(first.to);
    return waits ? { do: PASS } : null;
  }

  const appeal = appealFor(mind);
  const suitors = aids.options('with', { do: 'accept' }).map(String);
  const willing = aids
    .options('with', { do: 'offer' })
    .map(String)
    .filter((seat) => appeal(seat, me) >= 0);
  const partners = bestFirst([...suitors, ...willing], (seat) => appeal(me, seat))
    .filter((seat) => appeal(me, seat) >= 0)
    .slice(0, PARTNERS);
  const rounds: number[][] = [];
  while (partners.length > 1 && rounds.length < WORLDS) {
    const [world, seed] = [search.imagine(), seedFrom(search)];
    const chances = partners.flatMap(
      (seat) => (world && chanceWith(search, seat, world, seed)) ?? [],
    );
    if (chances.length < partners.length) break;
    rounds.push(chances);
  }
  if (rounds.length === 0) return null;
  const [best] = bestFirst(partners, (seat) => {
    const found = sum(rounds.map((chances) => chances[partners.indexOf(seat)] ?? 0));
    return appeal(me, seat) + (WHOLE_CHANCE * found) / WORLDS;
  });
  return best ? aids.finish({ do: suitors.includes(best) ? 'accept' : 'offer', with: best }) : null;
};
