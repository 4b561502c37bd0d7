import { expect, test } from 'vitest';
import { table } from '../../support/table';

/** The Guild has paid for a revival, and the Tleilaxu's income awaits Karama. */
function paidFor(guild, answer) {
  const seats = { guild: { ...guild, hand: ['tleilaxu-ghola'] }, tleilaxu: {}, emperor: {} };
  return table({ seats, phase: 'revival' }).answer('guild', answer).until('tleilaxu.income');
}

test.each([
  { tanks: 3, ghola: 3, reserves: 20 },
  { tanks: 4, ghola: 2, reserves: 20 },
  { tanks: 9, ghola: 5, reserves: 19 },
])(
  'CARD-5 CARD-14: a paid revival of 3 out of $tanks returns what a Ghola for $ghola has left',
  ({ tanks, ghola, reserves }) => {
    const t = paidFor({ tanks }, { do: 'forces', count: 3 });
    t.act('guild', 'tleilaxu-ghola', { what: 'forces', count: ghola }).passAll();
    expect(t.pending.window).toBe(false);
    expect(t.reserves('guild')).toBe(reserves);
  },
);

test('CARD-5 CARD-14: a leader that a Ghola returns during the payment is revived only once', () => {
  const dead = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-representative'];
  const t = paidFor({ dead }, { do: 'leader', leader: 'master-bewt' });
  t.act('guild', 'tleilaxu-ghola', { what: 'leader', leader: 'master-bewt' }).passAll();
  expect(t.log().filter(({ type }) => type === 'tanks.revived')).toHaveLength(1);
});
