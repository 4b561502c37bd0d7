// A quick estimate of a battle that has not begun.
import { withAlly } from '../../core/alliances';
import { handSize } from '../../core/cards';
import { heldLeaders } from '../../core/leaders';
import { isAdvanced } from '../../core/plugins';
import { type Card, cardOf } from '../../data/cards';
import { must, type Seat } from '../../kernel';
import { bestFirst, leaderWorth } from '../worth';
import type { Mind } from './temper';
import { traitsOf } from './traits';

/** Some forces, and the spice that could support them. */
export type Army = { seat: Seat; might: number; purse: number };

/** `dialed` is the might that the first army loses if it wins. */
export type Prospect = { chance: number; dialed: number };

export type Odds = (army: Army, enemy: Army) => Prospect;

/** The chances that a faction plays each kind of card, and who leads it. */
type Profile = {
  leader: string | undefined;
  projectile: number;
  poison: number;
  unstoppable: number;
  shield: number;
  snooper: number;
  cunning: number;
};

const isUnstoppable = ({ type, weapon }: Card): boolean =>
  type === 'weapon' && (weapon === 'blade' || weapon === 'lasgun');
const stopsProjectiles = ({ defenses }: Card): boolean => defenses?.includes('shield') ?? false;
const stopsPoison = ({ defenses }: Card): boolean =>
  defenses?.some((type) => type === 'snooper' || type === 'chemistry') ?? false;

function profileOf({ look, intel }: Mind, seat: Seat): Profile {
  const known = intel.cards(seat).map(cardOf);
  const unseen = intel.unseen.map(cardOf);
  const unknown = Math.max(0, handSize(look, seat) - known.length);
  const holds = (test: (card: Card) => boolean): number =>
    known.some(test) ? 1 : 1 - (1 - unseen.filter(test).length / (unseen.length || 1)) ** unknown;
  const projectile = holds(({ weapon }) => weapon === 'projectile');
  const poison = holds(({ type, weapon }) => type === 'weapon' && weapon === 'poison');
  const [shield, snooper] = [holds(stopsProjectiles), holds(stopsPoison)];
  return {
    leader: bestFirst(heldLeaders(look, seat), leaderWorth)[0],
    projectile: projectile * (1 - poison / 2),
    poison: poison * (1 - projectile / 2),
    unstoppable: 0.7 * holds(isUnstoppable),
    shield: shield * (1 - snooper / 2),
    snooper: snooper * (1 - shield / 2),
    cunning: Math.max(...withAlly(look, seat).map((member) => traitsOf(member).cunning)),
  };
}

function killChance(killer: Profile, victim: Profile): number {
  if (!killer.leader) return 0;
  const plain = killer.projectile * (1 - victim.shield) + killer.poison * (1 - victim.snooper);
  return killer.unstoppable + (1 - killer.unstoppable) * plain;
}

function leadership(own: Profile, enemy: Profile): number {
  return own.leader ? leaderWorth(own.leader) * (1 - killChance(enemy, own)) + own.cunning : 0;
}

/** How far leaders, cards and powers favour one faction, and its chances by a traitor either way. */
type Matchup = { edge: number; calls: number; isCalled: number };

export function oddsFor(mind: Mind): Odds {
  const { look, intel, weights } = mind;
  const profiles = new Map(look.config.seats.map((seat) => [seat, profileOf(mind, seat)]));
  const matchups = new Map<Seat, Map<Seat, Matchup>>();

  function matchupOf(seat: Seat, enemy: Seat): Matchup {
    const own = must(profiles.get(seat), 'a profile');
    const other = must(profiles.get(enemy), 'a profile');
    const caution = weights.caution * (Number(enemy === look.me) - Number(seat === look.me));
    // A leader that is known to be a traitor would not be played.
    const calls = ({ leader }: Profile, caller: Seat): number =>
      leader ? Math.min(caller === look.me ? 0.7 : 0.3, intel.betrayal(leader, caller)) : 0;
    return {
      edge: leadership(own, other) - leadership(other, own) + caution,
      calls: calls(other, seat),
      isCalled: calls(own, enemy),
    };
  }
  for (const seat of look.config.seats)
    matchups.set(seat, new Map(look.config.seats.map((enemy) => [enemy, matchupOf(seat, enemy)])));

  const paysSupport = (seat: Seat): boolean => isAdvanced(look) && !traitsOf(seat).selfSupporting;
  const highestDial = ({ seat, might, purse }: Army): number =>
    paysSupport(seat) ? (might + Math.min(might, purse)) / 2 : might;

  return (army, enemy) => {
    const { edge, calls, isCalled } = must(matchups.get(army.seat)?.get(enemy.seat), 'a matchup');
    const [own, other] = [highestDial(army), highestDial(enemy)];
    const fought = 1 / (1 + Math.exp((other - own - edge) / (1.6 + 0.08 * (own + other))));
    const dial = Math.min(own, Math.max(0, 0.85 * other - edge / 2));
    return {
      chance: (1 - isCalled) * (calls + (1 - calls) * fought),
      dialed: own > 0 ? (dial / own) * army.might * (1 - calls) : 0,
    };
  };
}
