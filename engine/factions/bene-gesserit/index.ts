import { faction } from '../../core/plugins';

export const beneGesserit = faction(
  'bene-gesserit',
  {
    summary: 'Command opponents with the Voice, and win alone by predicting who wins and when.',
    alliance: "The Voice in the ally's battles.",
  },
  [],
);
