import { faction } from '../../core/plugins';

export const emperor = faction(
  'emperor',
  {
    summary: 'Collect what everyone else pays for Treachery Cards.',
    alliance: 'Gifts of spice, and up to three extra revivals.',
  },
  [],
);
