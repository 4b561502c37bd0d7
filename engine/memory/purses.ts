// How much spice each faction has, by the payments that were made in the open.
import { cardPlayed } from '../core/card-play';
import { spicePaid } from '../core/payments';
import { spiceEarned } from '../core/spice';
import { giftCounted } from '../factions/emperor/gift';
import { spiceRobbed } from '../factions/moritani/terror/effects';
import type { Seat } from '../kernel';
import { charityTaken } from '../phases/charity';
import { type Fold, type Lesson, on } from './fold';

/** A payment beyond the estimate shows that the estimate was too low. */
function add({ purses }: Fold, seat: Seat, amount: number): void {
  purses[seat] = Math.max(0, (purses[seat] ?? 0) + amount);
}

function transfer(fold: Fold, from: Seat, to: Seat | null, amount: number): void {
  add(fold, from, -amount);
  if (to) add(fold, to, amount);
}

export const purseLessons: Lesson[] = [
  on(spiceEarned, (fold, { seat, amount }) => add(fold, seat, amount)),
  on(spicePaid, (fold, { kind, shares }) => {
    // A bribe is earned later, when it is collected.
    for (const { from, to, amount } of shares)
      transfer(fold, from, kind === 'bribe' ? null : to, amount);
  }),
  on(charityTaken, (fold, { seat, amount }) => {
    if (seat !== 'bene-gesserit') fold.purses[seat] = Math.min(1, fold.purses[seat] ?? 0);
    add(fold, seat, amount);
    if (seat !== 'choam' && 'choam' in fold.purses) add(fold, 'choam', -amount);
  }),
  on(giftCounted, (fold, { seat, to, amount }) => transfer(fold, seat, to, amount)),
  on(spiceRobbed, (fold, { seat, amount }) => transfer(fold, seat, 'moritani', amount)),
  on(cardPlayed, ({ purses }, { role }) => {
    if (role !== 'amal') return;
    for (const [seat, purse] of Object.entries(purses)) purses[seat] = Math.floor(purse / 2);
  }),
];
