// Short cuts for tests that play one phase.
import { expect } from 'vitest';
import { botInput } from '../../engine';
import { pauseFor } from '../../engine/core/pause';
import { settled } from '../../engine/kernel';
import { PHASES } from '../../engine/phases/turn';
import { logged, turnOf } from './scenes';
import { table } from './table';

/** Plays one phase's own steps, and comes to rest. */
export function scene(phase, seats, more = {}) {
  const { play } = PHASES.find(({ id }) => id === phase);
  return table({ phase, seats, ...more }, settled.emit(), play);
}

/** As `scene`, with the pause before the phase and the one before the victory check. */
export function pausedScene(phase, seats, more = {}) {
  const { play } = PHASES.find(({ id }) => id === phase);
  const [opening, victory] = ['opening', 'victory'].map((point) =>
    pauseFor(point, point, 'SET-35'),
  );
  return table({ phase, seats, ...more }, opening, play, victory);
}

/** Passes other windows until the one about this topic is open. */
export function windowFor(t, topic) {
  while (t.pending.topic !== topic || !t.pending.window) t.passWindow();
  return t;
}

export function cancel(t, seat, power) {
  return windowFor(t, power).react(seat, 'karama.cancel').passAll();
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

export const verdict = (t) => logged(t, 'battle.decided').at(-1).data;

export const actionsOf = (t, seat) => t.view(seat).actions.map(({ id }) => id);

/** Easy bots play every seat until the table comes to rest. */
export function botsPlay(t) {
  for (let inputs = 0; t.pending.kind !== 'position.idle'; inputs++) {
    expect(inputs).toBeLessThan(200);
    const wishes = t.state.config.seats.map((seat) => botInput(t.state, seat, 'easy', inputs));
    t.send(wishes.find((wish) => wish?.action) ?? wishes.find(Boolean));
  }
  return t;
}
