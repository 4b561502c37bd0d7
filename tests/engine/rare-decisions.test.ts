// Decisions that are put to a player only in an unusual position. Elsewhere they answer themselves.
import { expect, test } from 'vitest';
import { declareRevival, finish } from '../support/play';
import { onePhase, shipments } from '../support/scenes';
import { cardOf, withNexus } from './modules/nexus-cards/support';
import { fight } from './phases/battle/support';

test('ALLY-23 a faction with forces in two sectors chooses where the excess is lost', () => {
  const t = shipments({
    atreides: { ally: 'harkonnen', forces: { 'pasty-mesa:5': 4 } },
    harkonnen: { forces: { 'pasty-mesa:8': 3 } },
    emperor: {},
  });
  t.answer('atreides', { do: 'ship', to: 'pasty-mesa:6', count: 2 }).pass('atreides');
  expect(t.passAll().pending.kind).toBe('movement.lose-excess');
  expect(t.view('atreides').decision.title).toBe(
    'Lose 2 forces for joining your ally in Pasty Mesa',
  );
  t.answer('atreides', { 'count@pasty-mesa:5': 2, 'count@pasty-mesa:6': 0 }).passAll();
  const left = ['pasty-mesa:5', 'pasty-mesa:6'].map((cell) => t.forces('atreides', cell));
  expect([left, t.tanks('atreides')]).toEqual([[2, 2], 2]);
});

test('ECZ-19 Ecaz chooses the sectors from which its half is lost', () => {
  const t = onePhase('battle', {
    ecaz: { ally: 'guild', forces: { 'hagga-basin:12': 2, 'hagga-basin:13': 3 } },
    emperor: { forces: { 'hagga-basin:13': 2 } },
    guild: { forces: { 'hagga-basin:13': 4 } },
  });
  t.until('ecaz.lead').answer('ecaz', { lead: 'ecaz' });
  fight(t, { ecaz: { leader: 'sanya-ecaz', dial: 2 }, emperor: { leader: 'caid', dial: 0 } });
  expect(t.until('ecaz.losses').view('ecaz').decision.title).toBe(
    'Choose the 3 forces that you lose',
  );
  t.answer('ecaz', { 'count@hagga-basin:12': 0, 'count@hagga-basin:13': 3 });
  finish(t);
  const left = ['hagga-basin:12', 'hagga-basin:13'].map((cell) => t.forces('ecaz', cell));
  expect([left, t.tanks('ecaz')]).toEqual([[2, 0], 3]);
});

test('NEX-77 CHO-34 as La La La, the Nexus card stops a free revival as it is declared', () => {
  const t = withNexus('revival', {
    choam: { nexus: 'choam', hand: ['shield'] },
    atreides: { tanks: 5 },
  });
  declareRevival(t, 'atreides', { count: 2 }).react('choam', 'nexus.choam.la-la-la-now').passAll();
  expect([t.tanks('atreides'), t.discards, cardOf(t, 'choam')]).toEqual([5, ['shield'], null]);
});
