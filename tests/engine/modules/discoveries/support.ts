import { locations } from '../../../../engine/modules/discoveries/locations';

export const MESA = 'pasty-mesa:7';

/** The module, with locations that were revealed on turn 1. `places` maps each to its cell. */
export function explored(places = {}, { options = [], arrange, ...more } = {}) {
  return {
    options: ['discoveries', ...options],
    ...more,
    arrange(g) {
      locations.set(
        g,
        Object.entries(places).map(([id, at]) => ({ id, at, turn: 1 })),
      );
      arrange?.(g);
    },
  };
}
