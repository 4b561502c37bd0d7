// Ecaz and Moritani need not wait for a Nexus to find an ally.
import { allyOf } from '../../core/alliances';
import type { TerritoryId } from '../../data/board';
import { corps, type Visit } from '../../factions/ecaz/ambassadors/tokens';
import { terrorFace, terrorIn } from '../../factions/moritani/terror/tokens';
import type { Chance } from '../../factions/moritani/terror/trigger';
import { PASS, type Seat, type SeatLook } from '../../kernel';
import { byId, type Helpers, type Tactic, tactic } from '../tactic';
import { ecazTactics, traffic } from '../tactics/factions/ecaz';
import { moritaniTactics } from '../tactics/factions/moritani';
import { bestFirst } from '../worth';
import { type Bot, botOf, type Profile } from './profile';

const USUAL = byId([...ecazTactics, ...moritaniTactics]);

/** What a Terror token costs its victim, in spice. */
const TERROR = 4;
/** A token that it would not reveal is no threat to back an offer with. */
const DOUBLE_EDGED = ['atomics'];

/** `gainByTaking` is what the bot gains by an ally, over things as they are. */
export function earlyAllianceTactics(
  profile: Profile,
  gainByTaking: (bot: Bot, other: Seat) => number,
): Tactic[] {
  const gain = (look: SeatLook, helpers: Helpers, other: Seat): number =>
    gainByTaking(botOf(profile, look, helpers), other);
  return [
    tactic('ambassador.place', (look, facts, helpers) => {
      if (allyOf(look, look.me) || !corps.get(look).supply.includes('ecaz'))
        return USUAL.get('ambassador.place')?.choose(look, facts, helpers) ?? null;
      const envoy = { do: 'yes', token: 'ecaz' };
      const places = helpers.options<TerritoryId>('territory', envoy);
      return bestFirst(places, (place) => traffic(look, place)).map((territory) => ({
        ...envoy,
        territory,
      }));
    }),
    tactic<Visit>('ambassador.ecaz', (look, { entrant }, helpers) => [
      ...(gain(look, helpers, entrant) > 0 ? [{ do: 'alliance' }] : []),
      { do: 'duke' },
    ]),
    tactic('ambassador.alliance', (look, _, helpers) => ({
      do: gain(look, helpers, 'ecaz') > 0 ? 'yes' : PASS,
    })),
    tactic<Chance>('terror.trigger', (look, chance, helpers) => {
      const usual = [USUAL.get('terror.trigger')?.choose(look, chance, helpers) ?? []].flat();
      const token = terrorIn(look, chance.territory)
        .map(({ id }) => look.read(terrorFace(id)))
        .find((face) => !DOUBLE_EDGED.includes(face));
      const courts = chance.mayOffer && gain(look, helpers, chance.entrant) > 0;
      if (courts && token) return { do: 'offer', token };
      return usual.map((wish) => ({ ...wish, do: 'reveal' }));
    }),
    tactic('terror.alliance', (look, _, helpers) => ({
      do: gain(look, helpers, 'moritani') > -TERROR ? 'yes' : PASS,
    })),
  ];
}
