import { expect, test } from 'vitest';
import { ownLogOf } from '../../../engine/bots/own-log';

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
