import { expect, test } from 'vitest';
import { spiceDeck, spicePiles } from '../../../engine/core/spice-deck';
import { SPICE_BLOWS } from '../../../engine/data/board';
import { table } from '../../support/table';

const WORM = 'shai-hulud';
const THREE = { atreides: {}, harkonnen: {}, guild: {} };
const blowOf = (cards, more = {}) =>
  table({ phase: 'spice-blow', seats: THREE, spiceDeck: cards, ...more });
const count = (t, type) => t.log().filter((line) => line.type === type).length;

test('BLOW-1: the deck has six worms and fifteen territories, with 118 spice', () => {
  const cards = table({ seats: THREE }).look.read(spiceDeck);
  expect([cards.filter((card) => card === WORM).length, new Set(cards).size]).toEqual([6, 16]);
  expect(SPICE_BLOWS.reduce((sum, { amount }) => sum + amount, 0)).toBe(118);
});

test('BLOW-2 BLOW-3 BLOW-5 SET-31: one territory card adds its spice and harms nobody', () => {
  const t = blowOf(['old-gap', 'red-chasm'], {
    spice: { 'old-gap:10': 2 },
    seats: { ...THREE, guild: { forces: { 'old-gap:10': 1 } } },
  });
  expect([
    t.view(null).spice,
    t.forces('guild', 'old-gap'),
    t.view(null).decks.lastBlows[0],
  ]).toEqual([{ 'old-gap:10': 8 }, 1, 'old-gap']);
});

test('BLOW-11 BLOW-12 BLOW-C1: on turn 1 worms are set aside and shuffled back', () => {
  const t = blowOf([WORM, WORM, 'red-chasm'], { turn: 1 });
  expect([t.view(null).spice, t.view(null).decks.spice, count(t, 'nexus.opened')]).toEqual([
    { 'red-chasm:7': 8 },
    20,
    0,
  ]);
});

test('BLOW-6 BLOW-7 BLOW-8 BLOW-9 BLOW-10 BLOW-C2: a worm devours the whole territory, and one Nexus follows', () => {
  const t = blowOf([WORM, WORM, 'old-gap'], {
    blows: ['hagga-basin'],
    spice: { 'hagga-basin:13': 4 },
    seats: {
      atreides: { forces: { 'hagga-basin:12': 3 } },
      harkonnen: { forces: { 'hagga-basin:13': 2 } },
      guild: {},
    },
  });
  expect([t.tanks('atreides'), t.tanks('harkonnen'), t.view(null).spice, t.pending.kind]).toEqual([
    3,
    2,
    { 'old-gap:10': 6 },
    'nexus.talks',
  ]);
  expect(
    t
      .until('phase:charity')
      .log()
      .map(({ type }) => type),
  ).toEqual([
    'worm.appeared',
    'spice.destroyed',
    'forces.lost',
    'forces.lost',
    'worm.idle',
    'spice.blew',
    'nexus.opened',
  ]);
});

test('BLOW-4 BLOW-C3: a blow in the storm leaves no spice, but the next worm comes there', () => {
  const forces = { 'habbanya-ridge-flat:17': 2, 'habbanya-sietch:17': 1 };
  const t = blowOf(['habbanya-ridge-flat', WORM, 'old-gap'], {
    storm: 18,
    seats: { ...THREE, guild: { forces } },
  });
  expect(t.view(null).spice).toEqual({});
  t.until('nexus.talks');
  expect([t.forces('guild', 'habbanya-ridge-flat'), t.forces('guild', 'habbanya-sietch')]).toEqual([
    0, 1,
  ]);
});

test('BLOW-13 BLOW-15 BLOW-C4: a worm of the second blow looks only at its own pile', () => {
  const t = blowOf(['south-mesa', WORM, 'funeral-plain'], {
    mode: 'advanced',
    blows: ['red-chasm', 'old-gap'],
    spice: { 'old-gap:10': 6 },
  });
  expect([t.view(null).spice, t.pending.kind]).toEqual([
    { 'south-mesa:5': 10, 'funeral-plain:15': 6 },
    'nexus.talks',
  ]);
});

test('BLOW-14 BLOW-16 BLOW-C5: each blow has its own first worm and its own Nexus', () => {
  const spice = { 'red-chasm:7': 1, 'old-gap:10': 1 };
  const t = blowOf([WORM, 'broken-land', WORM, 'cielago-north'], {
    mode: 'advanced',
    blows: ['red-chasm', 'old-gap'],
    spice,
  });
  expect(t.view(null).spice).toEqual({ 'old-gap:10': 1, 'broken-land:12': 8 });
  t.until('phase:charity');
  expect([t.view(null).spice, count(t, 'nexus.opened')]).toEqual([
    { 'broken-land:12': 8, 'cielago-north:3': 8 },
    2,
  ]);
});

test('BLOW-17: worms of turn 1 stay out until both blows are done', () => {
  const t = blowOf([WORM, 'red-chasm', 'old-gap'], { mode: 'advanced', turn: 1 });
  expect([t.view(null).spice, t.view(null).decks.spice]).toEqual([
    { 'red-chasm:7': 8, 'old-gap:10': 6 },
    19,
  ]);
});

test('BLOW-18 BLOW-19: an empty deck is rebuilt, and the pile remembers its territory', () => {
  const emptyDeck = (g) => {
    g.write(spiceDeck, []);
    spicePiles.edit(g)[0].cards = [WORM, WORM, WORM, WORM, WORM, WORM, 'old-gap'];
  };
  const t = blowOf([], { blows: ['basin'], arrange: emptyDeck, seed: 2 });
  expect(count(t, 'spice-deck.reshuffled')).toBe(1);
  expect(t.log().find(({ type }) => type === 'worm.appeared').data.territory).toBe('basin');
  expect(t.view(null).spice).toEqual({ 'old-gap:10': 6 });
});
