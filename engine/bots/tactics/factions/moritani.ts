import { allyOf, withAlly } from '../../../core/alliances';
import { handOf, hasRoom } from '../../../core/cards';
import { countOf, occupantsOf, troopsIn } from '../../../core/forces';
import { isExposed, strongholds } from '../../../core/places';
import { spendable } from '../../../core/spice';
import {
  type Cell,
  CELLS,
  cellsOf,
  CITIES,
  type TerritoryId,
  territoryOf,
} from '../../../data/board';
import type { LeaderId } from '../../../data/leaders';
import { MORITANI } from '../../../factions/moritani/seat';
import { MOST_ATTACKERS } from '../../../factions/moritani/terror/effects';
import {
  type Ambush,
  type Terror,
  terrorFace,
  terrorIn,
  terrorSupply,
} from '../../../factions/moritani/terror/tokens';
import type { Chance } from '../../../factions/moritani/terror/trigger';
import { type Answer, type Seat, type SeatLook, without } from '../../../kernel';
import { keepableCards } from '../../../phases/battle/cards';
import { holdings } from '../../../phases/victory';
import { drawn } from '../../chance';
import { couldWinBy } from '../../footholds';
import { enemiesIn } from '../../places';
import { type Helpers, tactic } from '../../tactic';
import { bestFirst, cardWorth, leaderWorth } from '../../worth';

/** How often each token is chosen, against the others. */
const LIKING: Record<Terror, number> = {
  extortion: 6,
  assassination: 4,
  robbery: 6,
  sabotage: 2,
  'sneak-attack': 2,
  atomics: 1.5,
};

/** How many more forces the rivals have there than Moritani's side. */
function rivalsLead(look: SeatLook, territory: TerritoryId): number {
  const side = withAlly(look, MORITANI);
  const count = (seats: Seat[]): number =>
    countOf(seats.flatMap((seat) => troopsIn(look, seat, territory)));
  return count(without(look.table.order, side)) - count(side);
}

const isAtStake = (look: SeatLook, territory: TerritoryId): boolean =>
  enemiesIn(look, territory).some((seat) => couldWinBy(look, seat, territory));

/** Whether a Sneak Attack has a fair chance there, or must be tried. */
const invitesAttack = (look: SeatLook, territory: TerritoryId): boolean =>
  rivalsLead(look, territory) <= MOST_ATTACKERS || isAtStake(look, territory);

function isWorthRevealing(look: SeatLook, token: Terror, territory: TerritoryId): boolean {
  if (token === 'atomics')
    return rivalsLead(look, territory) >= (isAtStake(look, territory) ? 1 : 6);
  if (token !== 'sneak-attack') return true;
  const full = without(occupantsOf(look, territory), [MORITANI]).length > 1;
  return !full && invitesAttack(look, territory);
}

/** A token of the supply, for each of these places in turn, the busiest first. */
export function placements(
  look: SeatLook,
  places: readonly TerritoryId[],
  { random }: Helpers,
): Answer[] {
  const token = drawn(look.read(terrorSupply), (face) => LIKING[face], random());
  const traffic = (place: TerritoryId): number =>
    Number(CITIES.includes(place)) + Number(rivalsLead(look, place) > 0) + random();
  return token ? bestFirst(places, traffic).map((territory) => ({ token, territory })) : [];
}

/** The loser's best card, if it is worth keeping. */
export function bestKeepable(look: SeatLook): Answer | null {
  const [card] = bestFirst(keepableCards(look, look.me), cardWorth);
  return card && cardWorth(card) > 0 ? { card } : null;
}

const terrorTactics = [
  tactic('terror.hide', (look, _, helpers) => placements(look, strongholds(look), helpers)),
  // A token under Moritani's own garrison is seldom met.
  tactic('terror.move', (look) =>
    strongholds(look)
      .filter((place) => rivalsLead(look, place) < -MOST_ATTACKERS)
      .flatMap((place) => terrorIn(look, place))
      .map(({ id }) => ({ token: look.read(terrorFace(id)) })),
  ),
  tactic<Chance>('terror.trigger', (look, { entrant, territory, mayOffer }) => {
    const token = terrorIn(look, territory)
      .map(({ id }) => look.read(terrorFace(id)))
      .find((face) => isWorthRevealing(look, face, territory));
    if (!token) return null;
    const courts = mayOffer && !allyOf(look, MORITANI) && holdings.of(look, entrant).length > 1;
    return { do: courts ? 'offer' : 'reveal', token };
  }),
  tactic('terror.alliance', (look) => (allyOf(look, look.me) ? null : { do: 'yes' })),
  tactic<Ambush>('terror.robbery', (look, { entrant }) => ({
    do:
      hasRoom(look, MORITANI) && !['emperor', 'guild', 'choam'].includes(entrant)
        ? 'card'
        : 'spice',
  })),
  tactic('terror.discard', (look) =>
    bestFirst(handOf(look, MORITANI), (card) => -cardWorth(card)).map((card) => ({ card })),
  ),
  tactic('terror.give-card', (look) =>
    handOf(look, MORITANI)
      .filter((card) => cardWorth(card) === 0)
      .map((card) => ({ do: 'yes', card })),
  ),
  tactic<Ambush>('terror.sneak-attack', (look, { territory }) =>
    invitesAttack(look, territory) ? null : { count: 0 },
  ),
  tactic('terror.extortion', (look) =>
    spendable(look) >= 15 && allyOf(look, look.me) !== MORITANI ? { do: 'yes' } : null,
  ),
];

export const moritaniTactics = [
  ...terrorTactics,
  tactic('moritani.setup', (look) => {
    const worth = (cell: Cell): number => Number(CITIES.includes(territoryOf(cell)));
    const cells = strongholds(look).flatMap((territory) => cellsOf(territory));
    const sheltered = CELLS.filter((cell) => !isExposed(look, cell));
    return [...bestFirst(cells, worth), ...sheltered].map((to) => ({ to }));
  }),
  tactic('moritani.assassinate', (_, __, { options }) =>
    bestFirst(options<LeaderId>('leader', { do: 'yes' }), leaderWorth).map((leader) => ({
      do: 'yes',
      leader,
    })),
  ),
  tactic('moritani.retain', (look) => {
    const kept = bestKeepable(look);
    return kept && { do: 'yes', ...kept };
  }),
  tactic<Seat>('moritani.special-karama', (look, winner) => {
    const cards = keepableCards(look, winner);
    if (cards.filter((card) => cardWorth(card) > 0).length < 2) return null;
    return { do: 'yes', ...Object.fromEntries(cards.map((card) => [card, 'discard'])) };
  }),
];
