import { expect, test } from 'vitest';
import { table } from '../../support/table';

const GIFT = { to: 'guild', give: 'kulon' };

function silentAuction() {
  const seats = {
    richese: {},
    guild: { hand: ['shield', 'shield', 'snooper'] },
    emperor: { hand: ['distrans', 'kulon'] },
  };
  return table({ seats, phase: 'bidding' })
    .answer('richese', { do: 'first' })
    .answer('richese', { card: 'karama', auction: 'silent' })
    .passAll();
}

test('RCC-13: Distrans may be played before the first Silent bid', () => {
  expect(silentAuction().act('emperor', 'distrans', GIFT).hand('guild')).toContain('kulon');
});

test('RCC-13: Distrans cannot fill a hand once a Silent bid is in', () => {
  const t = silentAuction().answer('guild', { do: 'bid', amount: 4 });
  expect(t.refused('emperor', GIFT, 'distrans').code).toBe('illegal');
});
