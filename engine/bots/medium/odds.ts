// A quick estimate of a battle that has not begun. Its constants were fitted to bots' battles.
import { allyOf } from '../../core/alliances';
import type { LeaderId } from '../../data/leaders';
import { KWISATZ_STRENGTH } from '../../factions/atreides/kwisatz-haderach';
import { must, type Seat } from '../../kernel';
import { spiceInBattle } from '../../phases/battle/dial';
import { fightingWorth } from '../worth';
import { armed, type Arsenal, guarded, killChance } from './arsenal';
import { leaderLoss, nextSpice } from './assets';
import type { Bot } from './profile';
import { traitsOf } from './traits';

/** Some forces, the spice that could support them, and what other battles take from their total. */
export type Army = { seat: Seat; might: number; purse: number; handicap: number };

export type Prospect = {
  chance: number;
  /** The might that the first army loses if it wins. */
  dialed: number;
  /** What it gains on average in leaders, cards and the spice for dead leaders. */
  spoils: number;
};

export type Odds = {
  chance(army: Army, enemy: Army): number;
  prospect(army: Army, enemy: Army): Prospect;
};

/** One way for the weapons to fall: what the leaders then add, and the spice paid for the dead. */
type Fall = { chance: number; edge: number; bounty: number };

type Matchup = {
  falls: Fall[];
  /** The chances of a win by a traitor, either way. */
  calls: number;
  isCalled: number;
  /** What the winner dials, beyond its share of both armies. */
  insurance: number;
  /** What the leaders' deaths, and the cards, come to. */
  always: number;
  ifWon: number;
  ifLost: number;
};

const TIE = 0.4;
/** How far a difference of totals must go to settle a battle, and more so between large armies. */
const SPREAD = 1.3;
const SPREAD_BY_SIZE = 0.12;
/** A winner dials this share of both armies, though it gains nothing by an advantage beyond the second. */
const DIALED = 0.41;
const OVERKILL = 7;
/** A side that expects to lose keeps some of its cards in hand. */
const CARDS_RISKED = 0.7;
/** Even a leader whose Traitor Card is held may not be the one that is played. */
const PLAYED = 0.75;

export function oddsFor(bot: Bot, arsenals: Map<Seat, Arsenal>): Odds {
  const { look, beliefs, weights } = bot;
  const { order } = look.table;
  const matchups: Matchup[] = [];
  const paysSupport = spiceInBattle.of(look);
  const thrift = nextSpice(weights, beliefs.purse(look.me) / 2);
  const cards = (arsenal: Arsenal): number =>
    CARDS_RISKED * (armed(arsenal) * weights.weapon + guarded(arsenal) * weights.defense);

  /** The leader that a side would play, and the chance that it is called. */
  function leadOf(seat: Seat, own: Arsenal, enemy: Seat): { strength: number; risk: number } {
    const riskOf = (leader: LeaderId): number =>
      own.hasKwisatz
        ? 0
        : beliefs.betrayal(leader, enemy) +
          (allyOf(look, enemy) === 'harkonnen' ? beliefs.betrayal(leader, 'harkonnen') : 0);
    const leader = own.leaders.find((id) => seat !== look.me || riskOf(id) < 0.9);
    if (!leader) return { strength: 0, risk: 0 };
    const strength = fightingWorth(look, leader);
    const risk = Math.min(1, riskOf(leader));
    if (enemy !== look.me) return { strength, risk: PLAYED * risk };
    const second = own.leaders[1] ? Math.min(1, riskOf(own.leaders[1])) : 0;
    const hope = weights.firstLeader * risk + weights.secondLeader * second;
    return { strength, risk: hope > 0 ? hope * beliefs.unwary(seat) : 0 };
  }

  function matchupOf(seat: Seat, enemy: Seat): Matchup {
    const own = must(arsenals.get(seat), 'an arsenal');
    const other = must(arsenals.get(enemy), 'an arsenal');
    const [mine, theirs] = [leadOf(seat, own, enemy), leadOf(enemy, other, seat)];
    const [kills, dies] = [killChance(own, other), killChance(other, own)];
    const ownPart = mine.strength + (own.hasKwisatz ? KWISATZ_STRENGTH : 0);
    const otherPart = theirs.strength + (other.hasKwisatz ? KWISATZ_STRENGTH : 0);
    const base = order.indexOf(seat) < order.indexOf(enemy) ? TIE : -TIE;
    const falls = [
      { chance: (1 - kills) * (1 - dies), edge: base + ownPart - otherPart, bounty: 0 },
      { chance: kills * (1 - dies), edge: base + ownPart, bounty: theirs.strength },
      { chance: (1 - kills) * dies, edge: base - otherPart, bounty: mine.strength },
      { chance: kills * dies, edge: base, bounty: mine.strength + theirs.strength },
    ];
    return {
      falls: falls.filter(({ chance }) => chance > 0),
      calls: theirs.risk,
      isCalled: mine.risk,
      insurance: 2 * dies - kills + 0.2 * (otherPart - ownPart) - 0.4,
      always:
        weights.spite * kills * leaderLoss(weights, theirs.strength) -
        dies * leaderLoss(weights, mine.strength),
      ifWon: weights.spite * cards(other),
      ifLost: -cards(own),
    };
  }

  const matchup = (seat: Seat, enemy: Seat): Matchup =>
    (matchups[order.indexOf(seat) * order.length + order.indexOf(enemy)] ??= matchupOf(
      seat,
      enemy,
    ));

  function highestDial({ seat, might, purse }: Army): number {
    const { leverage } = traitsOf(seat);
    if (!paysSupport || leverage === Infinity) return might;
    return (might + Math.min(might, purse * leverage)) / 2;
  }

  /** `paid` weighs each fall by its bounty. */
  function fought(army: Army, enemy: Army, { falls }: Matchup, paid: boolean): number {
    const [own, other] = [highestDial(army), highestDial(enemy)];
    const lead = own - other - army.handicap + enemy.handicap;
    const spread = SPREAD + SPREAD_BY_SIZE * (own + other);
    let against = 1;
    if (army.seat === look.me) against = 1 / weights.confidence;
    if (enemy.seat === look.me) against = weights.confidence;
    let total = 0;
    for (const { chance, edge, bounty } of falls)
      total += (chance * (paid ? bounty : 1)) / (1 + against * Math.exp(-(lead + edge) / spread));
    return total;
  }

  function chance(army: Army, enemy: Army): number {
    const pair = matchup(army.seat, enemy.seat);
    return (1 - pair.isCalled) * (pair.calls + (1 - pair.calls) * fought(army, enemy, pair, false));
  }

  function prospect(army: Army, enemy: Army): Prospect {
    const pair = matchup(army.seat, enemy.seat);
    const won = chance(army, enemy);
    const own = highestDial(army);
    const other = highestDial(enemy);
    const usual = DIALED * (other + Math.min(own, other + OVERKILL)) + pair.insurance;
    const dial = Math.min(own, Math.max(0, usual));
    const bounty = fought(army, enemy, pair, true) * thrift;
    return {
      chance: won,
      dialed: own > 0 ? (dial / own) * army.might * (1 - pair.calls) : 0,
      spoils: pair.always + bounty + won * pair.ifWon + (1 - won) * pair.ifLost,
    };
  }

  return { chance, prospect };
}
