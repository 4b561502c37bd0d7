import type { Fill } from '../kernel';

const MAX_WORDS_LENGTH = 200;

/** Asks for a player's own words. They come back as one line with no control character. */
export function askWords(f: Fill, name: string, ask: string): string {
  return f
    .text(name, ask, MAX_WORDS_LENGTH)
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')
    .trim();
}
