import { type Cell, territoryOf } from '../../data/board';
import { territoryName } from '../../data/names';
import { countOf, presentIn } from '../../core/forces';
import { total } from '../../core/parts';
import { isOnPlanet, isWalled } from '../../core/places';
import { forcesMayJoin } from '../../factions/richese/no-field';
import { RICHESE } from '../../factions/richese/seat';
import type { Look, Seat } from '../../kernel';
import { leaderStrength } from '../../phases/battle/outcome';
import { leadsOf, resolving, theBattle } from '../../phases/battle/state';
import { ordinaryPrice } from '../../phases/movement/shipment';
import { hasBattleBand, hasNormalBand } from './bands';
import { takeSpice } from './board-spice';

function canSmuggle(look: Look, seat: Seat, to: Cell): boolean {
  return (
    hasNormalBand(look, seat, 'smuggler') &&
    isOnPlanet(look, to) &&
    presentIn(look, territoryOf(to)).length === 0
  );
}

export const smugglerHooks = [
  ordinaryPrice.modify(
    'scale',
    'skills.smuggle',
    (parts, look, { seat, troops, to, offPlanet }) => {
      if (!offPlanet || countOf(troops) < 2 || !canSmuggle(look, seat, to)) return parts;
      const each = isWalled(look, territoryOf(to)) ? 1 : 2;
      // One force is always paid for, even where another effect has set the price.
      if (total(parts) < 2 * each) return parts;
      return [
        ...parts,
        { amount: -each, label: 'One force free by the Smuggler', rule: 'SKL-116' },
      ];
    },
  ),
  forcesMayJoin.modify('add', 'skills.smuggle-with-token', (most, look, to) =>
    canSmuggle(look, RICHESE, to) ? Math.max(most, 1) : most,
  ),
  resolving.on('loot', 'skills.loot', (g) => {
    const seat = leadsOf(g).find((lead) => hasBattleBand(g, lead, 'smuggler'));
    if (!seat) return;
    const { territory } = theBattle(g);
    const why = `from ${territoryName(territory)}, through their Smuggler`;
    takeSpice(g, territory, { seat, amount: leaderStrength.of(g, seat), why, rule: 'SKL-121' });
  }),
];
