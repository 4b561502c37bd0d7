// What comes of one place this turn, for each force that the bot might leave there.
import { allyBlocks } from '../../core/entry';
import { holdsCity, occupantsOf, troopsIn } from '../../core/forces';
import { inStorm, strongholds, terrainOf } from '../../core/places';
import { isAdvanced } from '../../core/plugins';
import { spiceAt } from '../../core/spice';
import { type Cell, CITIES, POLAR_SINK, STRONGHOLD_INCOME, territoryOf } from '../../data/board';
import { type Seat, sum } from '../../kernel';
import { mightOf, remoteness, stormRisk } from '../places';
import { isFriend } from '../worth';
import type { Army, Odds } from './odds';
import type { Side } from './sides';
import type { Mind } from './temper';

export type Forecast = {
  /** In spice, victory aside. */
  worth: number;
  /** For each side, at a stronghold: the chance that it is in control after the battles. */
  control: number[];
  /** For each side: that chance if it also raids the place before then. */
  raided: number[];
};

export type Ground = {
  isStronghold: boolean;
  forecast(might: number, purse: number): Forecast;
};

/** `gone` leaves a faction's forces out, as if it had lost its battle there. */
export type Survey = { mind: Mind; odds: Odds; sides: readonly Side[]; gone?: Seat[] };

const LOCATION = 4;
const NOWHERE: number[] = [];
/** Spice left on the ground may be collected next turn, if the storm and the worms allow. */
const LEFTOVERS = 0.3;

type Fate = { chance: number; left: number };

/** An army's chance to beat all its enemies in turn, and what it then has left. */
function fateOf(odds: Odds, army: Army, enemies: readonly Army[]): Fate {
  let { might } = army;
  let chance = 1;
  for (const enemy of enemies) {
    const prospect = odds({ ...army, might }, enemy);
    chance *= prospect.chance;
    might = Math.max(Math.min(1, might), might - prospect.dialed);
  }
  return { chance, left: might };
}

function wallsWorth({ look, weights }: Mind, cell: Cell, isStronghold: boolean): number {
  const territory = territoryOf(cell);
  if (!isStronghold) return terrainOf(look, territory) === 'location' ? LOCATION : 0;
  const income = isAdvanced(look) ? (STRONGHOLD_INCOME[territory] ?? 0) : 0;
  return weights.stronghold + (CITIES.includes(territory) ? weights.city : 0) + 2 * income;
}

export function groundAt({ mind, odds, sides, gone = [] }: Survey, cell: Cell): Ground {
  const { look, intel, weights } = mind;
  const territory = territoryOf(cell);
  const isStronghold = strongholds(look).includes(territory);
  const others = (territory === POLAR_SINK ? [] : occupantsOf(look, territory))
    .filter((seat) => seat !== look.me && !gone.includes(seat))
    .map((seat) => ({
      seat,
      might: mightOf(troopsIn(look, seat, territory)),
      purse: intel.purse(seat),
    }));
  const enemies = others.filter(({ seat }) => !isFriend(look, seat));
  const enemyMight = sum(enemies.map(({ might }) => might));
  const besideAlly = allyBlocks(look, look.me, territory);
  const heldByAlly = others.length > enemies.length;
  const rivals = sides.filter(({ members }) => enemies.some(({ seat }) => members.includes(seat)));
  const denial = isStronghold ? weights.denial * sum(rivals.map(({ footholds }) => footholds)) : 0;
  const walls = wallsWorth(mind, cell, isStronghold);
  const spice = spiceAt(look, cell);
  const carried = spice > 0 && holdsCity(look, look.me) ? 3 : 2;
  const risk = stormRisk(look, cell);
  const stormed = inStorm(look, cell);
  const standing = weights.deployed * (1 - remoteness(cell));
  const wormRisk = spice > 0 ? 0.15 : 0;
  const lossRisk = risk + (1 - risk) * wormRisk;

  function worthOf(army: Army): number {
    const { might } = army;
    if (might === 0) return 0;
    if (besideAlly) return -might * weights.force;
    const { chance, left } = stormed ? { chance: 1, left: might } : fateOf(odds, army, enemies);
    const garrison = 1 - Math.exp(-left / weights.garrison);
    const gathered = Math.min(spice, left * carried);
    const harvest = gathered + LEFTOVERS * (1 - risk) * Math.min(spice - gathered, gathered);
    const held =
      walls * (heldByAlly ? 0.2 * garrison : 0.4 + 0.6 * garrison) +
      harvest +
      left * (standing - lossRisk * (weights.force + standing));
    if (enemies.length === 0 || stormed) return held;
    const spoils = enemyMight * weights.kill + denial;
    const lost = might - chance * left;
    const support = isAdvanced(look) ? Math.min(army.purse, might - left) * weights.thrift : 0;
    return (
      chance * (held + spoils) - lost * weights.force - support - (1.5 - chance) * weights.battle
    );
  }

  function controlBy({ members }: Side, armies: readonly Army[]): number {
    const own = armies.find(({ seat }) => members.includes(seat));
    if (!own) return 0;
    const hostile = armies.filter(({ seat }) => !members.includes(seat));
    if (stormed) return Number(hostile.length === 0);
    return fateOf(odds, own, hostile).chance;
  }

  function raidBy(side: Side, armies: readonly Army[]): number {
    const own = armies.find(({ seat }) => side.members.includes(seat));
    if (stormed || (!own && armies.length >= 2)) return 0;
    const hostile = armies.filter((army) => army !== own);
    let best = 0;
    for (const raid of side.raids) {
      if (raid.might < 1 || (own && own.seat !== raid.seat)) continue;
      const joined = { ...raid, might: raid.might + (own?.might ?? 0) };
      best = Math.max(best, fateOf(odds, joined, hostile).chance);
    }
    return best;
  }

  function forecastOf(might: number, purse: number): Forecast {
    const army = { seat: look.me, might, purse };
    const worth = worthOf(army);
    if (!isStronghold) return { worth, control: NOWHERE, raided: NOWHERE };
    const armies = might > 0 && !besideAlly ? [army, ...others] : others;
    return {
      worth,
      control: sides.map((side) => controlBy(side, armies)),
      raided: sides.map((side) => raidBy(side, armies)),
    };
  }

  const known = new Map<number, Forecast>();
  return {
    isStronghold,
    forecast(might, purse) {
      // Spice matters only as support, and no more of it than there are forces.
      const support = isAdvanced(look) ? Math.min(might, Math.max(0, Math.floor(purse))) : 0;
      const key = might * 100 + support;
      let forecast = known.get(key);
      if (!forecast) known.set(key, (forecast = forecastOf(might, support)));
      return forecast;
    },
  };
}
