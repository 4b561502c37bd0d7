import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apply, botInput, load, pending, result } from '../../engine';
import { asking } from '../../tools/saves/asking';

test.each(readdirSync('tests/saves'))(
  '%s opens at the same decision with the same choices, and bots finish it',
  (name) => {
    const saved = JSON.parse(readFileSync(`tests/saves/${name}`, 'utf8'));
    const loaded = load(saved.state);
    expect(loaded.problem).toBeUndefined();
    let { state } = loaded;
    expect(asking(state)).toEqual(saved.asking);
    for (let seed = 0; pending(state); seed++) {
      state = apply(state, botInput(state, pending(state).awaited[0], 'easy', seed)).state;
    }
    expect(result(state).winners).not.toEqual([]);
  },
);
