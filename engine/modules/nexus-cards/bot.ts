// What the cards' own tactics share. Each card's file holds the rest.
import { tactic } from '../../bots/tactic';
import { isAdvanced, isPlaying } from '../../core/plugins';
import type { Answer, Hook } from '../../kernel';
import { nexusCardOf } from './deck';

/** For an effect that is worth the card whenever it can be played. */
export const always = (id: string): Hook => tactic(id, () => ({}));

export const wishIf = (condition: boolean): Answer | null => (condition ? {} : null);

export const drawTactic = tactic('nexus-card.draw', (look) => {
  const card = nexusCardOf(look, look.me);
  const deadInBasic = !isAdvanced(look) && ['bene-gesserit', 'emperor'].includes(look.me);
  // A Secret Ally waits on no other faction, so it is sure to find a use.
  const worthKeeping = card !== null && !isPlaying(look, card);
  return worthKeeping ? null : { do: 'yes', own: deadInBasic ? 'redraw' : 'keep' };
});
