import {
  placedTerror,
  terrorFace,
  terrorSupply,
} from '../../../../engine/factions/moritani/terror/tokens';
import { onePhase } from '../../../support/scenes';
import { CARTHAG, ship, together } from '../ecaz/support';

/** Hides these tokens: one for each territory, or a list. */
export const hidden = (places) => (g) => {
  for (const [territory, faces] of Object.entries(places)) {
    for (const face of [faces].flat()) {
      const id = g.newId();
      g.write(
        terrorSupply,
        g.read(terrorSupply).filter((other) => other !== face),
      );
      g.hide(terrorFace(id), face, ['moritani']);
      placedTerror.edit(g).push({ id, territory });
    }
  }
};

export const supplyOf = (t) => t.look.read(terrorSupply);

export const hideouts = (t) => placedTerror.get(t.look).map(({ territory }) => territory);

/** The first seat has shipped `count` forces to Carthag, where this token lies. */
export function ambush(token, seats, { count = 3, arrange, ...more } = {}) {
  const start = together(hidden({ carthag: token }), arrange);
  const t = onePhase(
    'movement',
    { ...seats, moritani: seats.moritani ?? {} },
    { ...more, arrange: start },
  );
  return ship(t, Object.keys(seats)[0], CARTHAG, count);
}

export const revealed = (token, seats, more = {}) =>
  ambush(token, seats, more).until('terror.trigger').answer('moritani', { do: 'reveal' }).passAll();
