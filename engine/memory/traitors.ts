// Who holds which Traitor Card, and who evidently does not.
import { truthTold } from '../cards/truthtrance/answer';
import { traitorShown } from '../deals/performance';
import type { LeaderId } from '../data/leaders';
import { traitorSeen } from '../factions/ecaz/ambassadors/card-effects';
import { type Seat, unique } from '../kernel';
import { deckSeen } from '../modules/leader-skills/rihani-decipherer';
import { traitorCalled } from '../phases/battle/calls';
import { battleDecided } from '../phases/battle/outcome';
import { planRevealed } from '../phases/battle/plans';
import { discOf } from '../phases/battle/state';
import { traitorsSeen } from '../phases/setup';
import { type Fold, type Lesson, on } from './fold';

function holds({ traitors, me }: Fold, seat: Seat, leader: LeaderId): void {
  if (seat !== me) traitors[seat] = unique([...(traitors[seat] ?? []), leader]);
}

function sees(fold: Fold, { leaders }: { leaders: LeaderId[] }): void {
  fold.traitorsSeen = unique([...fold.traitorsSeen, ...leaders]);
}

function noteUncalled(fold: Fold): void {
  const { revealed, traitors, uncalled } = fold;
  const called = Object.values(traitors).flat();
  for (const [seat, leader] of Object.entries(revealed)) {
    const opponent = Object.keys(revealed).find((other) => other !== seat);
    if (leader && opponent && opponent !== fold.me && !called.includes(leader))
      uncalled[opponent] = unique([...(uncalled[opponent] ?? []), leader]);
  }
  fold.revealed = {};
}

export const traitorLessons: Lesson[] = [
  on(traitorsSeen, sees),
  on(deckSeen, sees),
  on(traitorCalled, (fold, { seat, leader }) => holds(fold, seat, leader)),
  on(traitorShown, (fold, { seat, leader }) => holds(fold, seat, leader)),
  on(traitorSeen, (fold, { entrant, leader }) => holds(fold, entrant, leader)),
  on(truthTold, (fold, { seat, yes, inquiry: { clauses } }) => {
    const [clause] = clauses;
    if (clauses.length !== 1 || clause?.about !== 'traitor') return;
    if (yes) holds(fold, seat, String(clause.value));
    else fold.denied[seat] = [...(fold.denied[seat] ?? []), String(clause.value)];
  }),
  on(planRevealed, ({ revealed }, { seat, plan }) => {
    // A leader with the Kwisatz Haderach cannot be called, so silence proves nothing.
    revealed[seat] = plan.extras['atreides.kwisatz'] ? null : discOf(plan);
  }),
  on(battleDecided, noteUncalled),
];
