import { expect, test } from 'vitest';
import { spiceAt } from '../../../../engine/core/spice';
import { spiceDeck, topSpiceCard } from '../../../../engine/core/spice-deck';
import { advisors } from '../../../../engine/factions/bene-gesserit/advisors';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { hiddenNumber } from '../../../../engine/factions/richese/token';
import { supply } from '../../../../engine/modules/discoveries/tokens';
import { spiceBlowPhase } from '../../../../engine/phases/spice-blow';
import { cancel, finish, YES } from '../../../support/play';
import { barredBy, logged } from '../../../support/readings';
import { newGame, onePhase } from '../../../support/scenes';
import { explored } from './support';

const HAGGA = 'hagga-basin:13';
const CARD = 'discovery-hagga-basin';
const MAKER = 'great-maker';
const WORM = 'shai-hulud';
const IX_CARDS = { options: ['ixians-tleilaxu'] };

const blow = (spiceDeck, seats = {}, more = {}) =>
  onePhase(
    'spice-blow',
    { fremen: {}, emperor: {}, guild: {}, ...seats },
    explored({}, { spiceDeck, ...more }),
  );
const tokens = (t, viewer = null) =>
  t.view(viewer).markers.map(({ cell, label }) => `${cell} ${label}`);
const nexuses = (t) => logged(t, 'nexus.opened').length;

test('DIS-1 DIS-2: seven cards join the Spice Deck, and eight tokens wait unseen', () => {
  const { look } = newGame(['emperor', 'guild'], { modules: ['discoveries'] });
  expect(look.read(spiceDeck)).toHaveLength(21 + 7);
  expect(look.read(spiceDeck)).toEqual(expect.arrayContaining(['hagga-basin', CARD, MAKER]));
  expect(look.read(supply('hiereg')).toSorted()).toEqual([
    'cistern',
    'ecological-testing-station',
    'jacurutu-sietch',
    'shrine',
  ]);
  expect(look.size(supply('smuggler'))).toBe(4);
  expect(look.seatLook('guild').knows(supply('smuggler'))).toBe(false);
});

test.each([
  ['hagga-basin:13', 'gara-kulon:8 Hiereg token'],
  ['rock-outcroppings:14', 'meridian:1 Hiereg token'],
  ['sihaya-ridge:9', 'cielago-east:3 Hiereg token'],
  ['funeral-plain:15', 'pasty-mesa:7 Smuggler token'],
  ['old-gap:10', 'false-wall-west:17 Smuggler token'],
  ['wind-pass-north:17', 'plastic-basin:13 Smuggler token'],
])('DIS-3 DIS-6: on turn 1 too, the card of %s leaves 6 spice and places %s', (cell, token) => {
  const t = blow(
    [`discovery-${cell.split(':')[0]}`],
    { emperor: { forces: { [cell]: 1 } } },
    { turn: 1 },
  );
  expect([spiceAt(t.look, cell), t.tanks('emperor'), tokens(t)]).toEqual([6, 1, [token]]);
});

test('DIS-C1 DIS-4 DIS-6 DIS-8: the blow kills Fremen and old spice, and Harvester doubles it', () => {
  const fremen = { forces: { [HAGGA]: 2, 'hagga-basin:12': 2, 'gara-kulon:8': 1 } };
  const start = () =>
    blow(
      [CARD],
      { fremen, guild: { hand: ['harvester'] } },
      { spice: { [HAGGA]: 6 }, ...IX_CARDS },
    ).until('blow.harvest');
  const t = finish(start());
  expect([t.tanks('fremen'), spiceAt(t.look, HAGGA), nexuses(t)]).toEqual([4, 6, 0]);
  expect(spiceAt(finish(start().react('guild', 'harvester')).look, HAGGA)).toBe(12);
});

test('DIS-5: allies, advisors and a No-Field die, and the mobile stronghold is unharmed', () => {
  const here = { forces: { [HAGGA]: 1 } };
  const seats = {
    emperor: { ...here, ally: 'fremen' },
    'bene-gesserit': here,
    richese: { forces: { [HAGGA]: { 'no-field': 1 } } },
    ixians: { forces: { 'hidden-mobile-stronghold': 2 } },
  };
  const arrange = (g) => {
    advisors.add(g, 'hagga-basin');
    g.write(hiddenNumber, 3);
    pointsAt.set(g, HAGGA);
  };
  const t = finish(blow([CARD, 'old-gap'], seats, { mode: 'advanced', arrange }));
  expect(Object.keys(seats).map((seat) => t.tanks(seat))).toEqual([1, 1, 3, 0]);
});

test('DIS-7: under the storm it leaves no spice, but destroys and places its token', () => {
  const t = blow(
    [CARD],
    { emperor: { forces: { 'hagga-basin:12': 1 } } },
    { storm: 13, spice: { [HAGGA]: 2 } },
  );
  expect([spiceAt(t.look, HAGGA), t.tanks('emperor'), tokens(t).length]).toEqual([0, 1, 1]);
  expect(tokens(blow([CARD], {}, { storm: 8 }))).toHaveLength(1);
});

test('DIS-8 DIS-23: the next worm comes to its spice territory, and no worm takes a token', () => {
  const t = blow([CARD, WORM, 'old-gap']).edit((g) => g.next(spiceBlowPhase.emit()));
  expect(logged(t, 'worm.appeared')[0].data.territory).toBe('hagga-basin');
  const struck = finish(
    blow([CARD, WORM, 'old-gap'], {}, { mode: 'advanced', blows: ['basin', 'gara-kulon'] }),
  );
  expect(logged(struck, 'worm.appeared')[0].data.territory).toBe('gara-kulon');
  expect(tokens(struck)).toHaveLength(1);
});

test('DIS-9: a rebuilt deck has the Great Maker and no Discovery card', () => {
  const t = finish(blow([MAKER, CARD]));
  t.edit((g) => {
    g.write(spiceDeck, []);
    topSpiceCard(g);
  });
  expect(t.look.read(spiceDeck)).toEqual([MAKER]);
});

test('DIS-19: the Fremen see Hiereg tokens and the Guild Smuggler tokens, and nobody else', () => {
  const t = finish(blow([CARD, 'discovery-old-gap'], {}, { mode: 'advanced' }));
  const known = (viewer) => tokens(t, viewer).map((label) => label.includes('token: '));
  expect(['fremen', 'guild', 'emperor'].map(known)).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
  expect(logged(t, 'discoveries.seen', 'emperor')).toEqual([]);
});

const ON_THE_PILE = { forces: { 'red-chasm:7': 2 } };

function vote(t, ayes) {
  t.state.table.order.forEach((seat, place) => {
    expect(t.passAll().pending.awaited).toEqual([seat]);
    t.answer(seat, { vote: place < ayes ? 'for' : 'against' });
  });
  return t;
}

test('DIS-C2 DIS-11 DIS-13: a tied vote brings no Nexus, and the Fremen still ride from reserves', () => {
  const t = vote(blow([MAKER, 'old-gap'], { atreides: {}, harkonnen: {}, 'bene-gesserit': {} }), 3);
  t.answer('fremen', { ...YES, to: 'arrakeen:10', count: 8 });
  expect([nexuses(t), t.forces('fremen', 'arrakeen'), t.reserves('fremen')]).toEqual([0, 8, 12]);
  expect(t.pending.kind).toBe('position.idle');
});

test('DIS-10 DIS-11 DIS-12 DIS-14: it devours, a majority brings a Nexus, and those it spared stay put', () => {
  const t = blow(
    [MAKER, 'old-gap'],
    { fremen: ON_THE_PILE, emperor: ON_THE_PILE },
    { spice: { 'red-chasm:7': 8 } },
  );
  expect([t.tanks('emperor'), t.tanks('fremen'), spiceAt(t.look, 'red-chasm:7')]).toEqual([
    2, 0, 0,
  ]);
  t.refused('fremen', { do: 'pass' });
  expect(vote(t, 2).pending.kind).toBe('nexus.talks');
  finish(t.until('fremen.ride').answer('fremen', { ...YES, to: 'carthag:11' }));
  expect([t.forces('fremen', 'carthag'), t.forces('fremen', 'red-chasm')]).toEqual([18, 2]);
});

test('DIS-12: there is no vote beside a Shai-Hulud', () => {
  const t = finish(blow([MAKER, WORM, 'old-gap']));
  expect([nexuses(t), logged(t, 'discoveries.voted')]).toEqual([1, []]);
});

test('DIS-15: Fremen devoured by Karama still ride from reserves, for nothing', () => {
  const t = blow([MAKER, 'old-gap'], { fremen: ON_THE_PILE, emperor: { hand: ['karama'] } });
  vote(cancel(t, 'emperor', 'fremen.worm-safety'), 0);
  expect(barredBy(t, 'fremen', YES, 'to', 'meridian:1')).toBe('STM-19');
  t.answer('fremen', { ...YES, to: 'carthag:11', count: 3 });
  expect([t.tanks('fremen'), t.forces('fremen', 'carthag'), t.spice('fremen')]).toEqual([2, 3, 3]);
});

test('DIS-16: the ride is an intrusion, brings no free force and reaches no homeworld', () => {
  const seats = { 'bene-gesserit': { forces: { 'carthag:11': 1 } } };
  const t = blow([MAKER, 'old-gap', 'red-chasm'], seats, {
    mode: 'advanced',
    options: ['homeworlds'],
  }).until('fremen.ride');
  t.refused('fremen', { ...YES, to: 'kaitain' });
  expect(t.answer('fremen', { ...YES, to: 'carthag:11' }).pending.kind).toBe(
    'bene-gesserit.intrusion',
  );
  expect(t.pass('bene-gesserit').pending.kind).toBe('position.idle');
});

test('DIS-17: turn 1 and Sandtrout leave no vote and no ride', () => {
  const first = blow([MAKER, 'old-gap'], {}, { turn: 1 });
  expect([first.pending.kind, first.look.read(spiceDeck).includes(MAKER)]).toEqual([
    'position.idle',
    true,
  ]);
  const t = blow(['sandtrout', MAKER, CARD], {}, IX_CARDS);
  expect([t.pending.kind, spiceAt(t.look, HAGGA)]).toEqual(['position.idle', 12]);
});

test('DIS-18: as a further worm the Fremen place it, and still ride from reserves', () => {
  const t = blow(
    [WORM, MAKER, 'old-gap', 'red-chasm'],
    { emperor: { forces: { 'basin:9': 2 } } },
    { mode: 'advanced' },
  );
  t.answer('fremen', { ...YES, territory: 'basin' }).until('fremen.ride');
  t.answer('fremen', { ...YES, to: 'carthag:11', count: 4, elite: 0 });
  expect([t.tanks('emperor'), t.reserves('fremen')]).toEqual([2, 16]);
});
