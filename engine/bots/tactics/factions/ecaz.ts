import { allyOf, withAlly } from '../../../core/alliances';
import { hand, handOf, hasRoom } from '../../../core/cards';
import { DUKE, dukeBar, dukeHolder } from '../../../core/duke';
import { countOf, occupantsOf, reservesOf, tanksOf, troopsIn } from '../../../core/forces';
import { heldLeaders } from '../../../core/leaders';
import { planetCells } from '../../../core/places';
import { spendable } from '../../../core/spice';
import { CITIES, type TerritoryId } from '../../../data/board';
import { cardOf } from '../../../data/cards';
import type { LeaderId } from '../../../data/leaders';
import {
  ANY_DISTANCE,
  leadersOnOffer,
  MOST_FORCES,
} from '../../../factions/ecaz/ambassadors/force-effects';
import { nextPrice } from '../../../factions/ecaz/ambassadors/placement';
import { type Ambassador, corps } from '../../../factions/ecaz/ambassadors/tokens';
import type { Reception } from '../../../factions/ecaz/ambassadors/trigger';
import { type Division, evenShare, type Pot } from '../../../factions/ecaz/collection';
import { ECAZ } from '../../../factions/ecaz/seat';
import { type Answer, type Look, type Seat, type SeatLook, without } from '../../../kernel';
import { firstPossible, moves } from '../../easy/movement';
import { bestLandings } from '../../places';
import { tactic } from '../../tactic';
import { bestFirst, cardWorth, leaderWorth } from '../../worth';

const SPICE_TO_KEEP = 2;
/** An Ambassador may wait long for a visitor, so it must be worth this many times its price. */
const RETURN = 2.5;
const DEAREST_POSTING = 2;
/** A city draws as many visitors as so many fewer defenders would. */
const CITY = 8;

/** Roughly in spice, to this seat as things stand. */
function effectWorth(look: SeatLook, token: Ambassador): number {
  const { me } = look;
  const junk = handOf(look, me).filter((card) => cardWorth(card) === 0).length;
  const worths: Record<Ambassador, number> = {
    ecaz: dukeHolder.of(look) === me || dukeBar.of(look) ? 1 : 6,
    atreides: 2,
    'bene-gesserit': 5,
    choam: 3 * junk,
    emperor: 5,
    fremen: 2,
    harkonnen: 1,
    ixians: junk > 0 ? 3 : 0,
    richese: hasRoom(look, me) && spendable(look) >= 3 ? 2 : 0,
    guild: 1.5 * Math.min(MOST_FORCES, countOf(reservesOf(look, me))),
    tleilaxu: 2 * Math.min(MOST_FORCES, countOf(tanksOf(look, me))),
  };
  return worths[token];
}

/** How likely a rival is to come, against the other strongholds. */
export function traffic(look: SeatLook, territory: TerritoryId): number {
  const rivals = without(occupantsOf(look, territory), withAlly(look, look.me));
  const defenders = countOf(rivals.flatMap((seat) => troopsIn(look, seat, territory)));
  return (CITIES.includes(territory) ? CITY : 0) - defenders;
}

function readiness(look: Look, seat: Seat): number {
  return Math.max(0, ...heldLeaders(look, seat).map(leaderWorth)) + look.size(hand(seat));
}

const ambassadorTactics = [
  tactic('ambassador.place', (look, _, { options }) => {
    const price = nextPrice(look);
    if (price > DEAREST_POSTING || spendable(look) < price + SPICE_TO_KEEP) return null;
    const [token] = bestFirst(corps.get(look).supply, (held) => effectWorth(look, held));
    // The cheap first posting is always made, since only a spent set brings new Ambassadors.
    if (!token || (price > 1 && effectWorth(look, token) < RETURN * price)) return null;
    const places = options<TerritoryId>('territory', { do: 'yes', token });
    return bestFirst(places, (place) => traffic(look, place)).map((territory) => ({
      do: 'yes',
      token,
      territory,
    }));
  }),
  tactic<Reception>('ambassador.trigger', (look, { token }) => {
    const ally = allyOf(look, ECAZ);
    const isForAlly = ally && token === 'tleilaxu' && effectWorth(look, token) === 0;
    return { do: 'yes', for: isForAlly ? ally : ECAZ };
  }),
  tactic('ambassador.ecaz', (look) => ({
    do: effectWorth(look, 'ecaz') > 1 && look.table.turn < 3 ? 'duke' : 'alliance',
  })),
  tactic('ambassador.alliance', () => ({ do: 'yes' })),
  tactic('ambassador.lend-duke', (look) => (dukeHolder.of(look) === ECAZ ? null : { do: 'yes' })),
  tactic('ambassador.bene-gesserit', (look) =>
    bestFirst(corps.get(look).pool, (token) => effectWorth(look, token)).map((token) => ({
      token,
    })),
  ),
  tactic('ambassador.choam', (look) =>
    Object.fromEntries(
      handOf(look, look.me)
        .filter((card) => cardWorth(card) < 3)
        .map((card, index) => [`card${index + 1}`, card]),
    ),
  ),
  tactic('ambassador.ixians', (look) =>
    bestFirst(handOf(look, look.me), (card) => -cardWorth(card)).map((card) => ({ card })),
  ),
  tactic('ambassador.fremen', (look, _, helpers) => {
    const trips = moves(look, ANY_DISTANCE).map((move) => ({
      ...move,
      given: { ...move.given, do: 'yes' },
    }));
    return firstPossible(look, helpers, trips);
  }),
  tactic('ambassador.guild', (look) => {
    const most = Math.min(MOST_FORCES, countOf(reservesOf(look, look.me), 'ordinary'));
    if (most === 0) return null;
    return bestLandings(look, planetCells(look), most)
      .filter(({ gain }) => gain > 0)
      .map(({ to, count }) => ({ do: 'yes', to, count }));
  }),
  tactic('ambassador.tleilaxu', (look): Answer => {
    const worth = (leader: LeaderId): number => (leader === DUKE ? 2 : leaderWorth(leader));
    const [leader] = bestFirst(leadersOnOffer(look, look.me), worth);
    return leader && worth(leader) > effectWorth(look, 'tleilaxu')
      ? { what: 'leader', leader }
      : { what: 'forces' };
  }),
];

export const ecazTactics = [
  ...ambassadorTactics,
  tactic('ecaz.lead', (look) => {
    const allies = withAlly(look, ECAZ);
    const sign = allies.includes(look.me) ? 1 : -1;
    return bestFirst(allies, (seat) => sign * readiness(look, seat)).map((lead) => ({ lead }));
  }),
  tactic('ecaz.special-karama', (look) => {
    const armed = handOf(look, ECAZ).some((card) =>
      ['weapon', 'defense'].includes(cardOf(card).type),
    );
    return armed ? null : { do: 'yes' };
  }),
  tactic<Pot>('ecaz.divide', (_, pot) => ({ keep: evenShare(pot) })),
  tactic<Division>('ecaz.accept-division', (_, division) =>
    division.keep <= evenShare(division) ? { do: 'yes' } : null,
  ),
];
