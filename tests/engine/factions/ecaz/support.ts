import { botInput } from '../../../../engine';
import { tenure } from '../../../../engine/core/duke';
import { killLeader, updateLeader } from '../../../../engine/core/leaders';
import { expire } from '../../../../engine/core/marks';
import { AMBASSADORS, corps } from '../../../../engine/factions/ecaz/ambassadors/tokens';
import { locations } from '../../../../engine/modules/discoveries/locations';
import { supply as discoveries } from '../../../../engine/modules/discoveries/tokens';
import { phaseClosing } from '../../../../engine/phases/phase';
import { PHASES } from '../../../../engine/phases/turn';
import { finish, turnOf } from '../../../support/play';
import { onePhase } from '../../../support/scenes';

export const MODES = ['basic', 'advanced'];
export const DUKE = 'duke-prad-vidal';
export const CARTHAG = 'carthag:11';
export const ARRAKEEN = 'arrakeen:10';
export const TABR = 'sietch-tabr:14';
export const TUEKS = 'tueks-sietch:5';
export const SAND = 'hagga-basin:13';
export const ECAZ_FIVE = [
  'sanya-ecaz',
  'whitmore-bludd',
  'ilesa-ecaz',
  'rivvy-dinari',
  'bindikk-narvi',
];

/** Several `arrange` functions as one. */
export const together =
  (...changes) =>
  (g) =>
    changes.forEach((change) => change?.(g));

/** Puts these Ambassadors on the map. The rest of the set is `supply` and `setAside`. */
export const stationed =
  (placed, { supply = ['ecaz', 'choam'], setAside = [], gone = [] } = {}) =>
  (g) => {
    const held = supply.filter((token) => !Object.values(placed).includes(token));
    const used = [...Object.values(placed), ...held, ...setAside, ...gone];
    const pool = Object.keys(AMBASSADORS).filter((token) => !used.includes(token));
    corps.set(g, { placed, supply: held, setAside, pool });
  };

export const dukeWith =
  (seat, until = 'battle') =>
  (g) =>
    tenure.set(g, { seat, until });

export const diedTwice = (leader) => (g) => {
  killLeader(g, leader, 'earlier', 'REV-9');
  updateLeader(g, leader, { deaths: 2 });
};

/** Passes through what is left of a `onePhase`, and plays another phase of the same turn. */
export function playOn(t, phase) {
  const { play } = PHASES.find(({ id }) => id === phase);
  return finish(t).edit((g) => {
    g.expire('phase');
    g.table.phase = phase;
    g.next(play, phaseClosing.emit(phase));
  });
}

export function nextTurn(t) {
  return finish(t).edit((g) => {
    g.table.turn++;
    g.next(expire('turn'));
  });
}

export const ship = (t, seat, to, count) =>
  turnOf(t, seat).answer(seat, { do: 'ship', to, count }).passAll();

/** The Harkonnen have shipped 2 forces to Carthag, where this Ambassador waits. */
export function visit(token, seats = {}, { arrange, ...more } = {}) {
  const t = onePhase(
    'movement',
    { harkonnen: {}, ecaz: {}, ...seats },
    { ...more, arrange: together(stationed({ carthag: token }), arrange) },
  );
  return ship(t, 'harkonnen', CARTHAG, 2);
}

export const trigger = (t, seat = 'ecaz') => t.answer('ecaz', { do: 'yes', for: seat }).passAll();

/** As `visit`, and Ecaz has triggered it for itself or, if it has one, for its ally. */
export function triggered(token, seats = {}, more = {}) {
  const t = visit(token, seats, more);
  return trigger(t, t.ally('ecaz') ?? 'ecaz');
}

/** The Harkonnen draw the only leader that `from` has, and keep or execute it. */
export function capture(t, fate) {
  return t
    .until('harkonnen.capture')
    .answer('harkonnen', { do: 'yes' })
    .answer('harkonnen', { do: fate });
}

export function withJacurutu(g) {
  const id = 'jacurutu-sietch';
  locations.set(g, [{ id, at: 'meridian:2', turn: 1 }]);
  g.write(
    discoveries('hiereg'),
    g.read(discoveries('hiereg')).filter((other) => other !== id),
  );
}

/** Easy bots play every seat to the end of a `onePhase`. */
export function playedByBots(t) {
  for (let seed = 1; t.pending.kind !== 'position.idle'; seed++)
    t.send(botInput(t.state, t.pending.awaited[0], 'easy', seed));
  return t;
}
