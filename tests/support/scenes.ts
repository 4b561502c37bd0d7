// One phase at a time: each table plays the phase's own steps and then comes to rest.
import { createGame } from '../../engine';
import { battle } from '../../engine/phases/battle';
import { total } from '../../engine/core/parts';
import { latestBattle } from '../../engine/phases/battle/state';
import { bidding } from '../../engine/phases/bidding';
import { movement } from '../../engine/phases/movement';
import { revival } from '../../engine/phases/revival';
import { Table, table } from './table';

export const REST = 'position.idle';
export const BASIN = 'imperial-basin:10';
export const ADVANCED = { mode: 'advanced' } as const;

const scene =
  (phase) =>
  (seats, more = {}) =>
    table({ seats, phase: phase.id, ...more }, phase.play);

export const auctions = scene(bidding);
export const revivals = scene(revival);
export const shipments = scene(movement);
export const battles = scene(battle);

/** A real game, from its first decision. */
export function newGame(factions, more = {}) {
  const { state, log } = createGame({ mode: 'basic', factions, seed: 1, ...more });
  return new Table(state, log);
}

/** The first two factions meet in the Imperial Basin, with five forces unless they say otherwise. */
export function duel(seats, more = {}) {
  const placed = Object.entries(seats).map(([seat, place], index) => [
    seat,
    index < 2 ? { forces: { [BASIN]: 5 }, ...place } : place,
  ]);
  return battles(Object.fromEntries(placed), more);
}

/** Passes up to the plans, and seals these in the order given. */
export function seal(t, plans) {
  for (const [seat, plan] of Object.entries(plans)) t.until('battle.plan').answer(seat, plan);
  return t;
}

export const fight = (t, plans) => seal(t, plans).until(REST);

/** Passes up to the traitor calls, where only these factions call. */
export function callTraitor(t, ...callers) {
  for (const seat of t.until('battle.traitor').pending.awaited)
    t.answer(seat, { do: callers.includes(seat) ? 'yes' : 'pass' });
  return t;
}

export const winner = (t) => latestBattle.get(t.look).result.winner;

export const totalOf = (t, seat) =>
  total(latestBattle.get(t.look).sides.find(({ lead }) => lead === seat).total);

/** Passes up to a power's window, and plays a Karama against it. */
export const cancel = (t, power, seat) =>
  t.until(() => t.pending.window && t.pending.topic === power).react(seat, 'karama.cancel');

/** Everyone else passes, and this seat makes the lot's only bid. */
export function winLot(t, seat, amount, more = {}) {
  t.until(() => t.pending.kind === 'bidding.bid' && t.pending.awaited.includes(seat));
  t.answer(seat, { do: 'bid', amount, ...more });
  const sales = () => t.entries.filter(({ type }) => type === 'lot.opened').length;
  const opened = sales();
  while (t.pending.kind === 'bidding.bid' && sales() === opened) t.pass(t.pending.awaited[0]);
  return t;
}

/** Passes up to this seat's turn in a decision. */
export const turnOf = (t, seat, kind = 'movement.turn') =>
  t.until(() => t.pending.kind === kind && t.pending.awaited.includes(seat));

export const logged = (t, type, seat = null) => t.log(seat).filter((line) => line.type === type);

/** All that a seat is sent. */
export const sentTo = (t, seat) => JSON.stringify([t.view(seat), t.log(seat)]);

export const exhibitsOf = (t, seat, viewer = seat) =>
  JSON.stringify(t.view(viewer).seats.find(({ faction }) => faction === seat).exhibits);

export const leadersOf = (t, seat) =>
  t
    .view(seat)
    .seats.find(({ faction }) => faction === seat)
    .leaders.map(({ name, strength }) => `${name} ${strength}`);
