import { expect, test } from 'vitest';
import { withChanges } from '../../client/src/room/changes';
import { catalogue, createGame, Session } from '../../engine';
import { deepFreeze } from '../../engine/kernel/json';
import { compare } from '../../worker/room/updates/changes';

/** Each state is frozen, since the next one shares its secrets. */
function* tablesOf(factions) {
  const modules = catalogue().modules.map(({ id }) => id);
  let session = new Session(
    createGame({ mode: 'advanced', factions, modules, turns: 2, seed: 8 }).state,
  );
  for (let seed = 0; session.pending; seed++) {
    deepFreeze(session.state);
    yield { view: session.view(factions[0]), myMove: session.awaited.includes(factions[0]) };
    ({ session } = session.apply(session.botInput(session.pending.awaited[0], 'random', seed)));
  }
}

test('changes add up to the whole table, come only when it differs, and survive hibernation', () => {
  let [held, before] = [null, []];
  const kinds = new Set();
  for (const table of tablesOf(['atreides', 'ixians', 'richese'])) {
    const { digests, changes } = compare(table, before);
    expect(compare(table, [...before])).toEqual({ digests, changes });
    expect(changes === 'none').toBe(JSON.stringify(table) === JSON.stringify(held?.table));
    if (typeof changes === 'object')
      expect(withChanges(held.table, JSON.parse(JSON.stringify(changes)))).toEqual(table);
    kinds.add(typeof changes === 'object' ? 'some' : changes);
    [held, before] = [{ table }, digests];
  }
  expect(kinds).toEqual(new Set(['all', 'some', 'none']));
});

test('a list of the record that changes in place is noticed', () => {
  const [first] = tablesOf(['atreides', 'ixians']);
  const table = { ...first, stoppedFor: [] };
  const { digests } = compare(table, []);
  table.stoppedFor.push('storm');
  expect(compare(table, digests).changes).toMatchObject({ stoppedFor: ['storm'], view: {} });
});
