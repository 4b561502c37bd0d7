// Who may win at the end of this turn.
import type { Forecast } from './ground';
import type { Side } from './sides';

/** The chance that at least `needed` of these independent events happen. */
export function chanceOfAtLeast(needed: number, chances: readonly number[]): number {
  if (needed <= 0) return 1;
  if (chances.length < needed) return 0;
  // `short[k]` is the chance of exactly k so far, while that is still too few.
  const short = [1];
  let enough = 0;
  for (const chance of chances) {
    enough += (short[needed - 1] ?? 0) * chance;
    for (let k = Math.min(short.length, needed - 1); k >= 0; k--)
      short[k] = (short[k] ?? 0) * (1 - chance) + (k > 0 ? (short[k - 1] ?? 0) * chance : 0);
  }
  return enough;
}

/** A second stronghold in one turn needs a move as well as a shipment. */
const SECOND_RAID = 0.6;

/** The chance of each stronghold, once the side has made its best raids. */
function chancesOf(side: Side, index: number, forecasts: readonly Forecast[]): number[] {
  const chances = forecasts.map(({ control }) => control[index] ?? 0);
  const raids = side.raids.length;
  for (let raid = 0; raids > 0 && raid <= raids; raid++) {
    const odds = raid < raids ? 1 : SECOND_RAID;
    let [target, best] = [-1, 0];
    forecasts.forEach(({ raided }, place) => {
      const gain = odds * (raided[index] ?? 0) - (chances[place] ?? 0);
      if (gain > best) [target, best] = [place, gain];
    });
    if (target >= 0) chances[target] = (chances[target] ?? 0) + best;
  }
  return chances;
}

/** The chance that a side wins this turn, though each rival yet to move may strike its weakest point. */
export function winChance(
  sides: readonly Side[],
  index: number,
  forecasts: readonly Forecast[],
  vigilance: number,
): number {
  const side = sides[index];
  if (!side) return 0;
  const chances = chancesOf(side, index, forecasts);
  const open = chances.filter((chance) => chance > 0);
  let chance = chanceOfAtLeast(side.needed, open);
  if (chance === 0) return 0;
  sides.forEach(({ raids }, rival) => {
    if (rival === index || raids.length === 0) return;
    let weakest = 0;
    forecasts.forEach(({ raided }, place) => {
      if ((chances[place] ?? 0) > 0) weakest = Math.max(weakest, raided[rival] ?? 0);
    });
    chance *= (1 - vigilance * weakest) ** raids.length;
  });
  return chance;
}
