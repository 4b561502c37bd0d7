import { botInput, createGame } from '../../engine';
import { without } from '../../engine/kernel';
import { skilled } from '../../engine/modules/leader-skills/bands';
import { ALL_SKILLS } from '../../engine/modules/leader-skills/cards';
import { skillDeck } from '../../engine/modules/leader-skills/deck';
import { phaseClosing } from '../../engine/phases/phase';
import { PHASES } from '../../engine/phases/turn';
import { Table, table } from './table';

export const YES = { do: 'yes' };

/** A game from its very start. */
export function freshGame(factions, more = {}) {
  const { state, log } = createGame({ mode: 'basic', factions, seed: 7, ...more });
  return new Table(state, log);
}

/** Plays one phase to its close and no further, so that its results can be read at leisure. */
export function onePhase(phase, seats, more = {}) {
  const { play } = PHASES.find(({ id }) => id === phase);
  return table({ phase, seats, ...more }, play, phaseClosing.emit(phase));
}

/** Passes through all that is left of `onePhase`. */
export const finish = (t) => t.until('position.idle');

/** Waits for a power's window, and cancels the power there. */
export const cancel = (t, seat, power) => t.until(power).react(seat, 'karama.cancel').passAll();

/** The rule that bars a value of a field, as the form explains it. */
export function barredBy(t, seat, answer, name, value) {
  const field = t.form(seat, answer).fields.find((other) => other.name === name);
  return field.barred.find((option) => option.value === value)?.reason.rule;
}

/** The labels of what a viewer sees at a seat. */
export function exhibits(t, seat, viewer = null) {
  const shown = t.view(viewer).seats.find(({ faction }) => faction === seat);
  return shown.exhibits.map(({ label }) => label);
}

export const logged = (t, type, seat = null) => t.log(seat).filter((line) => line.type === type);

export const actionsOf = (t, seat) => t.view(seat).actions.map(({ id }) => id);

/** For `arrange`: leaves one faction's leader with a skill, and every other leader with none. */
export function teach(g, owner, leader, skill) {
  skilled.set(g, [{ owner, leader, skill }]);
  g.write(skillDeck, without(ALL_SKILLS, [skill]));
}

/** The Battle phase by itself. A seat's `here` is its forces in the cell. */
export function oneBattle(cell, seats, more = {}) {
  const placed = Object.entries(seats).map(([seat, { here, ...place }]) => [
    seat,
    { ...place, forces: { ...(here && { [cell]: here }), ...place.forces } },
  ]);
  return onePhase('battle', Object.fromEntries(placed), more);
}

export const botAnswer = (t, seat) => botInput(t.state, seat, 'easy', 1).answer;
