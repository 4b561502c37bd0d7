import { expect, test } from 'vitest';
import { cancel, finish } from '../../../support/play';
import { logged } from '../../../support/readings';
import { CARTHAG, SAND, TUEKS } from '../../factions/ecaz/support';
import { cardOf, everOffered, use, withNexus } from './support';

const CHASM = 'red-chasm:7';
const MAKER = { spiceDeck: ['great-maker', 'old-gap'], options: ['discoveries'] };
const worm = (seats, more) =>
  withNexus('spice-blow', seats, { spiceDeck: ['shai-hulud', 'old-gap'], ...more });

test('NEX-38 NEX-39 an announced ride is stopped, and so is any later one that turn', () => {
  const seats = {
    fremen: { forces: { [CHASM]: 3, 'south-mesa:5': 2 } },
    guild: { nexus: 'fremen' },
  };
  const t = worm(seats, {
    mode: 'advanced',
    spiceDeck: ['shai-hulud', 'old-gap', 'shai-hulud', 'funeral-plain'],
  });
  use(
    t.until('fremen.ride').answer('fremen', { do: 'yes', to: CARTHAG }),
    'guild',
    'nexus.fremen.betrayal-ride',
  );
  expect(() => t.until('fremen.ride')).toThrow('never reached');
  expect([t.forces('fremen', CHASM), t.tanks('fremen'), logged(t, 'worm.appeared').length]).toEqual(
    [3, 0, 2],
  );
});

test('NEX-39 a ride from reserves on the Great Maker is stopped too', () => {
  const t = worm({ fremen: {}, guild: { nexus: 'fremen' } }, MAKER)
    .until('fremen.ride')
    .answer('fremen', { do: 'yes', to: CARTHAG, count: 4 });
  expect(finish(use(t, 'guild', 'nexus.fremen.betrayal-ride')).reserves('fremen')).toBe(20);
});

const FAR = {
  fremen: { nexus: 'fremen', forces: { [SAND]: 4, [TUEKS]: 1 } },
  guild: { hand: ['karama'] },
  emperor: {},
};
const summoned = (more) => use(worm(FAR, more), 'fremen', 'nexus.fremen.cunning');
const ride = (t) =>
  t.until('nexus.fremen.ride').answer('fremen', { do: 'yes', count: 3, to: CARTHAG });

test('NEX-42 NEX-43 a worm in an empty territory is ridden from any sand, after the Nexus', () => {
  const t = summoned();
  expect(t.passAll().pending.kind).toBe('nexus.talks');
  expect(t.until('nexus.fremen.ride').options('fremen', 'from', { do: 'yes' })).toEqual([
    'hagga-basin',
  ]);
  expect([finish(ride(t)).forces('fremen', CARTHAG), t.forces('fremen', SAND)]).toEqual([3, 1]);
  const stopped = finish(cancel(ride(summoned()), 'guild', 'nexus.fremen.far-ride'));
  expect([stopped.forces('fremen', SAND), cardOf(stopped, 'fremen')]).toEqual([4, null]);
});

test('NEX-43 with the Great Maker it replaces the ride from reserves', () => {
  const t = summoned(MAKER);
  t.until(() => ['fremen.ride', 'nexus.fremen.ride'].includes(t.pending.kind));
  expect(t.pending.kind).toBe('nexus.fremen.ride');
});

test('NEX-C7 a territory that the worm has emptied gives no Cunning', () => {
  const t = worm({ ...FAR, emperor: { forces: { [CHASM]: 2 } } });
  expect([everOffered(t, 'fremen', 'nexus.fremen.cunning'), t.tanks('emperor')]).toEqual([
    false,
    2,
  ]);
});

test('NEX-44 the holder alone is spared, and does not ride', () => {
  const forces = { [CHASM]: 2 };
  const t = finish(
    use(
      worm({ guild: { forces, nexus: 'fremen' }, emperor: { forces } }, { spice: { [CHASM]: 8 } }),
      'guild',
      'nexus.fremen.ally-worm',
    ),
  );
  expect([t.forces('guild', CHASM), t.tanks('emperor'), t.view(null).spice[CHASM]]).toEqual([
    2,
    2,
    undefined,
  ]);
});
