/** 128 bits for xoshiro128**. Thirty-two could be recovered from the cards a player has seen. */
export type RandomState = [number, number, number, number];

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** A number in [0, 1). Advances `state` in place. */
export function nextRandom(state: RandomState): number {
  const result = Math.imul(rotate(Math.imul(state[1], 5), 7), 9);
  const shifted = state[1] << 9;
  state[2] ^= state[0];
  state[3] ^= state[1];
  state[1] ^= state[2];
  state[0] ^= state[3];
  state[2] ^= shifted;
  state[3] = rotate(state[3], 11);
  return (result >>> 0) / 2 ** 32;
}

/** Spreads a small seed over the whole state, for tests and simulations. */
export function seeded(seed: number): RandomState {
  let counter = seed | 0;
  const splitMix = (): number => {
    counter = (counter + 0x9e3779b9) | 0;
    let word = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return word ^ (word >>> 15);
  };
  return [splitMix(), splitMix(), splitMix(), splitMix()];
}

export function shuffled<T>(state: RandomState, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(nextRandom(state) * (last + 1));
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
