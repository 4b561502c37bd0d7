import { expect, test } from 'vitest';
import { formAlliance } from '../../../engine/core/alliances';
import { table } from '../../support/table';

test('RIC-61 MOR-38: the offer of a No-Field token ends with the alliance', () => {
  const seats = { richese: { ally: 'guild' }, moritani: {}, guild: {} };
  const t = table({ seats, phase: 'movement' }).until('movement.turn');
  t.act('richese', 'richese.offer-token', { token: 3 });
  t.edit((g) => formAlliance(g, 'moritani', 'richese', 'MOR-38'));
  t.pass('richese').until('movement.turn');
  expect(t.options('moritani', 'do')).toContain('ship');
  expect(t.options('moritani', 'do')).not.toContain('richese.ally-token');
});
