import { expect, test } from 'vitest';
import { createGame } from '../../../engine';
import { inputBy } from '../../../engine/bots';
import { ownLogOf } from '../../../engine/bots/own-log';
import { worldOf } from '../../../engine/world';

const line = (type, to = null) => ({ type, data: null, turn: 1, phase: 'storm', to });
const typesFor = (log, seat) => ownLogOf(log, seat).map(({ type }) => type);

test("a bot's log holds only what its seat may read, as the log grows or is rewritten", () => {
  const log = [line('a'), line('b', ['guild'])];
  const earlier = ownLogOf(log, 'guild');
  expect(typesFor(log, 'fremen')).toEqual(['a']);
  log.push(line('c', ['fremen']), line('d'));
  expect(typesFor(log, 'guild')).toEqual(['a', 'b', 'd']);
  expect(typesFor(log, 'fremen')).toEqual(['a', 'c', 'd']);
  expect(earlier).toHaveLength(2);
  log.splice(1, 3, line('e'));
  expect(typesFor(log, 'guild')).toEqual(['a', 'e']);
});

test('the latest entry that a bot can find is one that its seat may read', () => {
  const { state } = createGame({ mode: 'basic', factions: ['guild', 'fremen'], seed: 1 });
  const log = [line('a'), line('b', ['guild']), line('c', ['fremen'])];
  function latestFor(seat, passes) {
    let found;
    inputBy(({ latest }) => void (found = latest(passes)), worldOf(state), seat, 1, log);
    return found?.type;
  }
  expect(latestFor('guild', () => true)).toBe('b');
  expect(latestFor('fremen', ({ type }) => type !== 'c')).toBe('a');
  expect(latestFor('guild', ({ type }) => type === 'c')).toBeUndefined();
});
