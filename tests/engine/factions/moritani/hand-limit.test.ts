import { expect, test } from 'vitest';
import { atomicsAftermath } from '../../../../engine/factions/moritani/terror/atomics';
import { table } from '../../../support/table';

test('MOR-24 HAR-25: a card played during an exchange does not shed the hand that is over its limit', () => {
  const t = table({
    mode: 'advanced',
    phase: 'bidding',
    arrange: (g) => atomicsAftermath.set(g, 'carthag'),
    seats: {
      guild: { hand: ['tleilaxu-ghola'], tanks: 1 },
      harkonnen: {
        ally: 'moritani',
        hand: ['karama', 'shield', 'shield', 'shield', 'snooper', 'snooper', 'snooper'],
      },
      emperor: { hand: ['kulon', 'baliset', 'stunner'] },
      moritani: {},
    },
  });
  t.passAll().act('harkonnen', 'harkonnen.special', { target: 'emperor', count: 3 }).passAll();
  t.act('guild', 'tleilaxu-ghola', { what: 'forces', count: 1 }).passAll();
  expect([t.tanks('guild'), t.hand('harkonnen').length]).toEqual([0, 9]);
});
