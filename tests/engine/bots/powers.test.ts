// Fixed positions for the powers of Ecaz and Richese.
import { describe, expect, test } from 'vitest';
import { onePhase } from '../../support/scenes';
import { table } from '../../support/table';
import { stationed, visit } from '../factions/ecaz/support';
import { botPlays, choice, from } from './support';

describe.each(from('easy'))('%s', (level) => {
  test('RIC-43 RIC-48 reveals a No-Field to gather spice, though the storm will take it', () => {
    const cell = 'cielago-south:2';
    const t = table({
      phase: 'movement',
      storm: 1,
      spice: { [cell]: 12 },
      seats: { richese: { spice: 2 }, guild: {} },
    }).answer('richese', { do: 'richese.no-field', token: 5, to: cell });
    t.until('richese.last-reveal');
    expect(choice(t, 'richese', level).answer).toEqual({ do: 'yes' });
  });

  test('AMB-5 stations one weak Ambassador for 1 spice, but no second for 2', () => {
    const arrange = stationed({}, { supply: ['harkonnen', 'atreides'] });
    const t = onePhase('revival', { ecaz: { spice: 10 }, guild: {} }, { arrange });
    t.until('ambassador.place');
    botPlays(t, 'ecaz', level, () => t.pending?.kind !== 'ambassador.place');
    expect(t.spice('ecaz')).toBe(9);
  });

  test('AMB-9 triggers an Ambassador that does nothing, to come nearer a new set', () => {
    expect(choice(visit('choam'), 'ecaz', level).answer).toEqual({ do: 'yes', for: 'ecaz' });
  });
});
