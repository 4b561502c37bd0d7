// Short cuts for tests that play one phase.
import { expect } from 'vitest';
import { createGame } from '../../engine';
import { CIRCLES } from '../../engine/data/board';
import { settled } from '../../engine/kernel';
import { PHASES } from '../../engine/phases/turn';
import { Table, table } from './table';

export const ADVANCED = { mode: 'advanced' };

/** Plays one phase's own steps, and comes to rest. */
export function scene(phase, seats, more = {}) {
  const { play } = PHASES.find(({ id }) => id === phase);
  return table({ phase, seats, ...more }, settled.emit(), play);
}

/** A new game, with the factions seated in this order. */
export function newGame(factions, more = {}) {
  const circles = Object.fromEntries(factions.map((seat, index) => [seat, CIRCLES[index]]));
  const { state, log } = createGame({ mode: 'basic', factions, circles, seed: 1, ...more });
  return new Table(state, log);
}

/** Passes other windows until the one about this topic is open. */
export function windowFor(t, topic) {
  while (t.pending.topic !== topic || !t.pending.window) t.passWindow();
  return t;
}

export function cancel(t, seat, power) {
  return windowFor(t, power).react(seat, 'karama.cancel').passAll();
}

/** Everyone before this seat passes, in a phase that is taken in turns. */
export function turnOf(t, seat, kind = 'movement.turn') {
  return t.until(() => t.pending.kind === kind && t.pending.awaited.includes(seat));
}

export const ship = (t, seat, fields) =>
  turnOf(t, seat)
    .answer(seat, { do: 'ship', ...fields })
    .passAll();

export const move = (t, seat, fields) => ship(t, seat, { do: 'move', ...fields });

export const declareRevival = (t, seat, fields) =>
  turnOf(t, seat, 'revival.revive').answer(seat, {
    do: fields.leader ? 'leader' : 'forces',
    ...fields,
  });

export const revive = (t, seat, fields) => declareRevival(t, seat, fields).passAll();

/** One seat bids and the others pass. The table stops before the payment. */
export function winLot(t, seat, amount, more = {}) {
  turnOf(t, seat, 'bidding.bid').answer(seat, { do: 'bid', amount, ...more });
  while (t.pending.kind === 'bidding.bid' && t.view(null).auction.high)
    t.pass(t.pending.awaited[0]);
  return t;
}

/** Seals the plans and makes the calls of `callers`. No later window is passed. */
export function sealPlans(t, plans, callers = []) {
  t.until('battle.plan');
  for (const [seat, plan] of Object.entries(plans)) t.answer(seat, plan);
  if (t.pending.kind !== 'battle.traitor') return t;
  for (const seat of t.pending.awaited)
    t.answer(seat, { do: callers.includes(seat) ? 'yes' : 'pass' });
  return t;
}

export const toRest = (t) => t.until('position.idle');

export function expectRest(t) {
  expect(t.passAll().pending.kind).toBe('position.idle');
}

export const logged = (t, type, seat = null) => t.log(seat).filter((line) => line.type === type);

export const verdict = (t) => logged(t, 'battle.decided').at(-1).data;

/** All that a seat is sent. */
export const seenBy = (t, seat) => JSON.stringify([t.view(seat), t.log(seat)]);

export const actionsOf = (t, seat) => t.view(seat).actions.map(({ id }) => id);
