// For `arrange`: puts the expansions' pieces where a test wants them.
import { corps } from '../../engine/factions/ecaz/ambassadors/tokens';
import { placeTerror, readyToken } from '../../engine/factions/moritani/terror/tokens';
import { without } from '../../engine/kernel';
import { nexusHand, nexusPiles } from '../../engine/modules/nexus-cards/deck';
import { techHolders } from '../../engine/modules/tech-tokens/tokens';

export const SETS = ['ixians-tleilaxu', 'choam-richese', 'ecaz-moritani'];

/** A position's settings for an Advanced game with every card set and these modules. */
export const using = (modules, arrange = () => {}, more = {}) => ({
  mode: 'advanced',
  options: [...SETS, ...modules],
  arrange,
  ...more,
});

export function dealNexusCard(g, seat, card) {
  const { deck, discards } = g.read(nexusPiles);
  g.write(nexusPiles, { deck: without(deck, [card]), discards });
  g.write(nexusHand(seat), [card]);
}

export function postAmbassador(g, token, territory) {
  const { supply, pool, placed } = corps.edit(g);
  Object.assign(corps.edit(g), {
    supply: without(supply, [token]),
    pool: without(pool, [token]),
    placed: { ...placed, [territory]: token },
  });
}

export const hideTerror = (g, token, territory) =>
  g.next(readyToken(token), placeTerror({ territory, rule: 'MOR-5' }));

export const giveTechTokens = (g, seat) =>
  techHolders.set(g, { 'axlotl-tanks': seat, heighliners: seat, 'spice-production': seat });
