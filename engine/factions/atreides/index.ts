import { faction } from '../../core/plugins';

export const atreides = faction(
  'atreides',
  {
    summary:
      "Foresee each card at auction, the next spice blow, and one part of an opponent's plan.",
    alliance: "Prescience in the ally's battles.",
  },
  [],
);
