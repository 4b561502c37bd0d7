import { expect, test } from 'vitest';
import { advisors } from '../../../../engine/factions/bene-gesserit/advisors';
import { ornithopter } from '../../../../engine/modules/discoveries/stashes';
import { placeToken, supply } from '../../../../engine/modules/discoveries/tokens';
import { collectionPhase } from '../../../../engine/phases/collection';
import { finish, YES } from '../../../support/play';
import { exhibits, logged } from '../../../support/readings';
import { onePhase } from '../../../support/scenes';
import { explored, MESA } from './support';

const NEARBY = { forces: { 'pasty-mesa:5': 1 } };

function search(discovery, seats, { arrange, places, ...more } = {}) {
  const bury = (g) => {
    g.write(supply('smuggler'), [discovery]);
    placeToken(g, { type: 'smuggler', cell: MESA });
    arrange?.(g);
  };
  return onePhase(
    'collection',
    { ...seats, guild: {} },
    explored(places, { arrange: bury, ...more }),
  );
}

test('DIS-19 DIS-20 DIS-21: whoever stands there looks in private, and may leave it for later', () => {
  const t = search('spice-stash', { emperor: NEARBY, harkonnen: {} });
  expect(t.form('emperor').fields[0].options[0].label).toBe('Reveal Spice Stash');
  expect(JSON.stringify([t.view('harkonnen'), t.log('harkonnen')])).not.toMatch(/stash/i);
  expect(t.pass('emperor').pending.kind).toBe('position.idle');
  expect([t.spice('emperor'), t.view(null).markers.length]).toEqual([10, 1]);
  t.edit((g) => g.next(collectionPhase.emit())).answer('emperor', YES);
  expect([t.spice('emperor'), t.view(null).markers.length]).toEqual([17, 0]);
});

test('DIS-20: advisors find nothing', () => {
  const more = { mode: 'advanced', arrange: (g) => advisors.add(g, 'pasty-mesa') };
  const t = search('spice-stash', { 'bene-gesserit': NEARBY, emperor: NEARBY }, more);
  expect(t.pending.awaited).toEqual(['emperor']);
});

test('DIS-22 DIS-23 DIS-56: after collection, in storm order, the first to reveal gains, storm or no', () => {
  const seats = {
    emperor: { forces: { [MESA]: 1, 'basin:9': 1 }, circle: 8 },
    richese: { forces: { [MESA]: { 'no-field': 1 } }, circle: 11 },
    harkonnen: { ...NEARBY, hand: ['karama'], circle: 14 },
  };
  const t = onePhase(
    'collection',
    seats,
    explored(
      {},
      {
        storm: 7,
        spice: { 'basin:9': 2 },
        arrange(g) {
          g.write(supply('smuggler'), ['spice-stash']);
          placeToken(g, { type: 'smuggler', cell: MESA });
        },
      },
    ),
  );
  expect(t.spice('emperor')).toBe(12);
  t.pass('emperor').answer('richese', YES);
  expect([t.spice('richese'), t.pending.kind]).toEqual([12, 'position.idle']);
  expect(logged(t, 'discoveries.seen', 'harkonnen')).toEqual([]);
});

test('DIS-24: a revealed location is a new, empty place', () => {
  const t = search('orgiz-processing-station', { emperor: NEARBY }).answer('emperor', YES);
  const { places, forces, exhibits: shown } = t.view(null);
  expect(places).toMatchObject([{ id: 'orgiz-processing-station', type: 'location', at: MESA }]);
  expect(Object.keys(forces)).toEqual(['pasty-mesa:5']);
  expect(shown[0].label).toBe('Orgiz Processing Station, in Pasty Mesa');
});

test('DIS-54: the Card Stash gives a card, and a full hand then discards any one', () => {
  const hand = ['shield', 'snooper', 'kulon', 'baliset'];
  const t = search('card-stash', { emperor: { ...NEARBY, hand } }, { deck: ['lasgun'] }).answer(
    'emperor',
    YES,
  );
  expect(t.options('emperor', 'card')).toEqual([...hand, 'lasgun']);
  expect(t.answer('emperor', { card: 'kulon' }).hand('emperor')).toEqual([
    'shield',
    'snooper',
    'baliset',
    'lasgun',
  ]);
});

test('DIS-55: that card is not bought', () => {
  const t = search(
    'card-stash',
    { harkonnen: NEARBY, emperor: {}, atreides: {} },
    { deck: ['lasgun'] },
  );
  finish(t.answer('harkonnen', YES));
  expect([t.hand('harkonnen'), t.spice('harkonnen'), t.spice('emperor')]).toEqual([
    ['lasgun'],
    10,
    10,
  ]);
  expect(JSON.stringify(t.log('atreides'))).not.toMatch(/lasgun/i);
});

test('DIS-51 DIS-57: the Spice Stash is no collection for Orgiz or the Southern Hemisphere', () => {
  const seats = {
    fremen: { ...NEARBY, tanks: { ordinary: 16, elite: 3 } },
    emperor: { forces: { 'orgiz-processing-station': 1, 'southern-hemisphere': 1 } },
  };
  const more = {
    options: ['homeworlds'],
    places: { 'orgiz-processing-station': 'plastic-basin:13' },
  };
  const t = finish(search('spice-stash', seats, more).answer('fremen', YES));
  expect([t.spice('fremen'), t.spice('emperor')]).toEqual([10, 10]);
});

const FLY = { do: 'discoveries.fly', from: 'red-chasm' };

function airborne(turn, seat = 'emperor') {
  const seats = { [seat]: { forces: { 'red-chasm:7': 2 } }, guild: {} };
  const arrange = (g) => ornithopter.set(g, { seat, turn });
  return onePhase('movement', seats, explored({}, { arrange }));
}

test('DIS-58: the Ornithopter is kept in public, and gives one move of three on a later turn', () => {
  const found = search('ornithopter', { emperor: NEARBY }).answer('emperor', YES);
  expect(exhibits(found, 'emperor')).toContain('Ornithopter token');
  airborne(2).refused('emperor', { ...FLY, to: 'imperial-basin:9' });
  const t = airborne(1).answer('emperor', { ...FLY, to: 'imperial-basin:9' });
  expect([t.forces('emperor', 'imperial-basin'), exhibits(t, 'emperor')]).toEqual([2, []]);
});

test('DIS-59: it is no extra move, and nothing adds to its range', () => {
  const t = airborne(1, 'fremen');
  t.refused('fremen', { ...FLY, to: 'carthag:11' });
  t.answer('fremen', { do: 'move', to: 'south-mesa:6' });
  t.refused('fremen', { ...FLY, from: 'south-mesa', to: 'red-chasm:7' });
  expect(exhibits(t, 'fremen')).toContain('Ornithopter token');
});
