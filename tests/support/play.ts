// Plays a table on.
import { expect } from 'vitest';
import { botInput } from '../../engine';

export const REST = 'position.idle';
export const YES = { do: 'yes' };

/** Passes through all that is left of a scene. */
export const finish = (t) => t.until(REST);

export function expectRest(t) {
  expect(t.passAll().pending.kind).toBe(REST);
}

/** Passes other windows until the one about this topic is open. */
export function windowFor(t, topic) {
  while (t.pending.topic !== topic || !t.pending.window) t.passWindow();
  return t;
}

/** Passes up to a power's window, cancels the power with Karama, and passes the windows after. */
export const cancel = (t, seat, power) =>
  t
    .until(({ pending }) => pending.window && pending.topic === power)
    .react(seat, 'karama.cancel')
    .passAll();

/** Passes up to this seat's turn in a decision. */
export const turnOf = (t, seat, kind = 'movement.turn') =>
  t.until(() => t.pending.kind === kind && t.pending.awaited.includes(seat));

/** Everyone else passes, and this seat makes the lot's only bid. */
export function winLot(t, seat, amount, more = {}) {
  t.until(() => t.pending.kind === 'bidding.bid' && t.pending.awaited.includes(seat));
  t.answer(seat, { do: 'bid', amount, ...more });
  const sales = () => t.entries.filter(({ type }) => type === 'lot.opened').length;
  const opened = sales();
  while (t.pending.kind === 'bidding.bid' && sales() === opened) t.pass(t.pending.awaited[0]);
  return t;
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

/** Easy bots play every seat until the table comes to rest. */
export function botsPlay(t) {
  for (let inputs = 0; t.pending.kind !== REST; inputs++) {
    expect(inputs).toBeLessThan(200);
    const wishes = t.state.config.seats.map((seat) => botInput(t.state, seat, 'easy', inputs));
    t.send(wishes.find((wish) => wish?.action) ?? wishes.find(Boolean));
  }
  return t;
}

export const botAnswer = (t, seat) => botInput(t.state, seat, 'easy', 1).answer;
