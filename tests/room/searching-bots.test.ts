import { expect, test } from 'vitest';
import { botInput, pending } from '../../engine';
import { searches } from '../../engine/bots';
import { holdNexus } from '../../engine/phases/spice-blow/nexus';
import { seatsAt } from './support';

test('each alarm lets one Brutal bot search, so that people are heard in between', () => {
  let searchers = [];
  // Easy stands in for the search: it is the room's pacing that is tested.
  const bot = (state, seat, level, seed) => {
    const { kind, awaited } = pending(state);
    if (searches(level, kind) && awaited.includes(seat)) searchers.push(seat);
    return botInput(state, seat, 'easy', seed);
  };
  const seats = { atreides: {}, emperor: {}, guild: {}, harkonnen: {} };
  const table = seatsAt({ seats }, { people: ['atreides'], bot, calls: [holdNexus()] });
  for (const player of table.room.seated) if (player.bot) player.bot = 'brutal';

  const perAlarm = [];
  for (searchers = []; table.ring(table.now + 60_000); searchers = [])
    perAlarm.push(new Set(searchers).size);
  expect(Math.max(...perAlarm)).toBe(1);
  expect(table.decision.awaited).toEqual(['atreides']);
});
