import { faction } from '../../core/plugins';

export const harkonnen = faction(
  'harkonnen',
  {
    summary: 'Keep four traitors, hold eight cards, and draw a free card with each one bought.',
    alliance: "Their traitors, in the ally's battles.",
  },
  [],
);
