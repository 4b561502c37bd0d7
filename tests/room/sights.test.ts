import { expect, test } from 'vitest';
import { botInput, choices, createGame, tableView } from '../../engine';
import { applyTo, choicesOf, decisionOf, viewOf } from '../../worker/room/sights';

test('a view that is carried over is the view that the engine would give', () => {
  const factions = ['atreides', 'harkonnen', 'guild'];
  let { state } = createGame({ mode: 'advanced', factions, turns: 2, seed: 5 });
  let carried = 0;
  for (let seed = 0; decisionOf(state); seed++) {
    const seen = factions.map((seat) => viewOf(state, seat));
    for (const [index, seat] of factions.entries()) {
      expect(seen[index]).toEqual(tableView(state, seat));
      expect(choicesOf(state, seat)).toEqual(choices(state, seat));
    }
    const input = botInput(state, decisionOf(state).awaited[0], 'random', seed);
    const next = applyTo(state, input).state;
    carried += factions.filter((seat, index) => viewOf(next, seat) === seen[index]).length;
    state = next;
  }
  expect(carried).toBeGreaterThan(0);
});
