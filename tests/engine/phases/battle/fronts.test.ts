import { expect, test } from 'vitest';
import { battle, fight } from './support';

const fought = (t) =>
  t
    .until('storm.dial')
    .log()
    .filter(({ type }) => type === 'battle.began').length;

test('BAT-1 BAT-2 BAT-3: enemies fight across sectors, but not in the Polar Sink, the storm or across it', () => {
  const battles = (one, other, storm = 1) =>
    fought(
      battle({ guild: { forces: { [one]: 1 } }, emperor: { forces: { [other]: 1 } } }, { storm }),
    );
  expect(battles('pasty-mesa:5', 'pasty-mesa:8')).toBe(1);
  expect(battles('polar-sink', 'polar-sink')).toBe(0);
  expect(battles('carthag:11', 'carthag:11', 11)).toBe(0);
  expect(battles('pasty-mesa:5', 'pasty-mesa:8', 6)).toBe(0);
});

test('BAT-4 BAT-C9: forces beyond the storm are neither dialed nor lost', () => {
  const t = battle(
    { atreides: { here: 4, forces: { 'the-minor-erg:5': 2 } }, guild: { here: 3 } },
    { cell: 'the-minor-erg:8', storm: 6 },
  ).until('battle.plan');
  expect(t.options('atreides', 'dial', { leader: 'duncan-idaho' }).at(-1)).toBe(4);
  fight(t, { atreides: { leader: 'duncan-idaho' }, guild: { leader: 'staban-tuek' } });
  expect([t.forces('atreides', 'the-minor-erg:5'), t.tanks('atreides')]).toEqual([2, 4]);
});

test('BAT-5 BAT-6 BAT-7 BAT-8 ORD-28 BAT-C7: the first in storm order must choose, and battles are then worked out afresh', () => {
  const t = battle(
    { fremen: { here: 2 }, guild: { here: 1 }, emperor: { here: 1 } },
    { cell: 'imperial-basin:10' },
  );
  expect([t.pending.awaited, t.options('fremen', 'opponent')]).toEqual([
    ['fremen'],
    ['guild', 'emperor'],
  ]);
  t.refused('fremen', { do: 'pass' });
  fight(t.answer('fremen', { opponent: 'emperor' }), {
    fremen: { leader: 'stilgar', dial: 2 },
    emperor: { leader: 'caid' },
  });
  expect([fought(t), t.forces('guild', 'imperial-basin')]).toEqual([1, 1]);
});

test('BAT-24 BAT-46: a leader may fight again where it fought, and nowhere else until the next turn', () => {
  const t = battle({
    emperor: { here: 3, forces: { 'carthag:11': 1 } },
    guild: { here: 1, forces: { 'carthag:11': 1 } },
    fremen: { here: 1 },
  });
  fight(t.answer('emperor', { territory: 'hagga-basin', opponent: 'guild' }), {
    emperor: { leader: 'hasimir-fenring' },
    guild: { leader: 'soo-soo-sook' },
  });
  fight(t.answer('emperor', { territory: 'hagga-basin' }), {
    emperor: { leader: 'hasimir-fenring' },
    fremen: { leader: 'jamis' },
  });
  expect(t.until('battle.plan').refused('emperor', { leader: 'hasimir-fenring' }).rule).toBe(
    'BAT-24',
  );
  expect(t.until('storm.dial').view(null).seats[0].leaders[0].status).toBe('ready');
});
