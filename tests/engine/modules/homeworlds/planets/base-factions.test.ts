// The worlds of the six factions of the base game. Junction is in shipping.test.ts.
import { expect, test } from 'vitest';
import { pointsAt } from '../../../../../engine/factions/ixians/stronghold';
import { sealPlans } from '../../../../support/battles';
import { cancel, expectRest, revive, ship, winLot } from '../../../../support/play';
import { logged } from '../../../../support/readings';
import { ADVANCED } from '../../../../support/scenes';
import { FIELD, home, left, on, purses } from '../support';

const FULL = ['shield', 'shield', 'snooper', 'snooper'];

test('HOME-58 HOME-59: high Caladan sends a force to survivors, before any Face Dancer', () => {
  const won = (atreides, dial) => {
    const t = home('battle', {
      atreides: on(FIELD, 2, atreides),
      guild: on(FIELD),
      tleilaxu: { traitors: ['blin'] },
      'bene-gesserit': {},
    });
    return sealPlans(t, {
      atreides: { leader: 'thufir-hawat', dial },
      guild: { leader: 'esmar-tuek' },
    });
  };
  const t = won({}, 1).answer('atreides', { do: 'yes' });
  expect([t.forces('atreides', FIELD), t.spice('atreides'), t.pending.kind]).toEqual([
    2,
    10,
    'tleilaxu.face-dancer',
  ]);
  expect([won({}, 2).pending.kind, won({ tanks: 13 }, 1).pending.kind]).toEqual([
    'tleilaxu.face-dancer',
    'tleilaxu.face-dancer',
  ]);
});

test('HOME-60: low Caladan has no look at the spice deck', () => {
  const looks = (count) =>
    logged(
      home('movement', { atreides: left(count), guild: {} }),
      'atreides.spice-seen',
      'atreides',
    ).length;
  expect([looks(6), looks(5)]).toEqual([1, 0]);
});

test('HOME-61 HOME-62: Caladan’s occupier sees each lot, whatever Karama does to the Atreides', () => {
  const start = () =>
    home(
      'bidding',
      {
        atreides: left(0),
        emperor: on('caladan', 1, { ally: 'guild' }),
        guild: { hand: ['karama'] },
      },
      { deck: ['lasgun'] },
    );
  const sees = (t) => ['atreides', 'emperor', 'guild'].map((seat) => t.view(seat).auction.card?.id);
  expect(sees(start().passAll())).toEqual(['lasgun', 'lasgun', undefined]);
  expect(sees(cancel(start(), 'guild', 'atreides.lot-foresight'))).toEqual([
    undefined,
    'lasgun',
    undefined,
  ]);
});

test('HOME-63 HOME-64: high Giedi Prime adds 2 once for sand, and low it costs nothing', () => {
  const spice = { [FIELD]: 2, 'old-gap:10': 2 };
  const gain = (harkonnen) =>
    home(
      'collection',
      { harkonnen: { spice: 0, ...harkonnen }, guild: {} },
      { ...ADVANCED, spice },
    ).spice('harkonnen');
  const forces = { [FIELD]: 1, 'old-gap:10': 1 };
  expect([gain({ forces }), gain({ forces, tanks: 12 }), gain(on('carthag:11'))]).toEqual([
    6, 4, 2,
  ]);
});

test('HOME-65 HOME-66: the bonus card goes to the occupier’s side, if it has room', () => {
  const bought = (emperor, guild, hand = []) => {
    const seats = {
      harkonnen: left(0, { hand }),
      emperor: on('giedi-prime', 1, { ally: 'guild', hand: emperor }),
      guild: { hand: guild },
    };
    return winLot(home('bidding', seats), 'harkonnen', 1).passAll();
  };
  const sizes = (t) => ['harkonnen', 'emperor', 'guild'].map((seat) => t.hand(seat).length);
  expect(sizes(bought([], []).answer('emperor', { faction: 'guild' }))).toEqual([1, 0, 1]);
  expect(sizes(bought(FULL, [], [...FULL, 'kulon', 'hajr', 'baliset']))).toEqual([8, 4, 1]);
  expect(sizes(bought(FULL, FULL))).toEqual([1, 4, 4]);
});

test('HOME-67 HOME-68 HOME-69: revived Fedaykin, counted at home, may join Fremen out of the storm', () => {
  const fremen = {
    tanks: { ordinary: 14, elite: 3 },
    forces: { 'meridian:1': 1, 'hidden-mobile-stronghold': 1 },
  };
  const start = () =>
    home('revival', { fremen, ixians: {} }, { arrange: (g) => pointsAt.set(g, FIELD) });
  const t = revive(start(), 'fremen', { elite: 2, count: 0 });
  expect(t.options('fremen', 'to', { do: 'yes' })).toEqual(['meridian:2']);
  expect(t.answer('fremen', { do: 'yes' }).forces('fremen', 'meridian:2', 'elite')).toBe(2);
  expect(revive(start(), 'fremen', { elite: 1, count: 0 }).pending.kind).toBe('revival.revive');
});

test('HOME-68 HOME-70: in Basic starred Fremen fight as one, and a low world costs them nothing', () => {
  const t = home('battle', {
    fremen: { forces: { [FIELD]: { elite: 2 } }, tanks: 17 },
    guild: on(FIELD),
  }).until('battle.plan');
  expect(t.options('fremen', 'dial', { leader: 'chani' })).toEqual([0, 1, 2]);
  const low = home(
    'collection',
    { fremen: on(FIELD, { ordinary: 17, elite: 3 }), guild: {} },
    { spice: { [FIELD]: 6 } },
  );
  expect(low.spice('fremen')).toBe(9);
});

test('HOME-71 HOME-72 HOME-C8: the occupier takes half of the Fremen’s whole collection', () => {
  const fremen = { spice: 0, forces: { [FIELD]: 17, 'old-gap:10': { elite: 3 } } };
  const t = home(
    'collection',
    { fremen, guild: on('southern-hemisphere') },
    { spice: { [FIELD]: 5, 'old-gap:10': 3 } },
  );
  expect(purses(t, 'fremen', 'guild')).toEqual([4, 9]);
});

test('HOME-73: high Kaitain pays to discard after Bidding', () => {
  const start = (count) =>
    home('bidding', {
      emperor: left(count, { hand: ['kulon', 'baliset', 'hajr', 'lasgun'] }),
      guild: { hand: FULL },
    });
  const t = start(5)
    .answer('emperor', { do: 'yes', card: 'kulon' })
    .answer('emperor', { do: 'yes', card: 'hajr' });
  expectRest(t.pass('emperor'));
  expect([t.spice('emperor'), t.hand('emperor')]).toEqual([6, ['baliset', 'lasgun']]);
  expectRest(start(4));
});

test('HOME-57 HOME-74 HOME-75 HOME-C5: a low Emperor has half of a price, halved once', () => {
  const sale = (seats, amount) => winLot(home('bidding', seats), 'guild', amount).passAll();
  expect(sale({ guild: {}, emperor: left(4) }, 5).spice('emperor')).toBe(13);
  expect(purses(sale({ guild: on('kaitain'), emperor: left(0) }, 5), 'emperor', 'guild')).toEqual([
    13, 2,
  ]);
  const t = home('bidding', { guild: { ally: 'fremen' }, fremen: {}, emperor: left(4) }).act(
    'fremen',
    'pledge',
    { amount: 3 },
  );
  expect(winLot(t, 'guild', 6, { allyShare: 3 }).passAll().spice('emperor')).toBe(13);
  const own = winLot(
    home('bidding', { emperor: left(0), guild: on('kaitain') }),
    'emperor',
    4,
  ).passAll();
  expect(purses(own, 'emperor', 'guild')).toEqual([6, 5]);
});

test('HOME-76 HOME-80: Sardaukar need no spice while Salusa is high, and are ordinary while it is occupied', () => {
  const best = (dead, guild = {}) => {
    const emperor = { spice: 0, forces: { [FIELD]: { elite: 2 } }, tanks: { elite: dead } };
    const t = home(
      'battle',
      { emperor, guild: { forces: { [FIELD]: 1, ...guild } } },
      ADVANCED,
    ).until('battle.plan');
    return t.options('emperor', 'dial', { leader: 'caid' }).at(-1);
  };
  expect([best(1), best(2), best(3, { 'salusa-secundus': 1 })]).toEqual([4, 2, 1]);
});

test('HOME-13 HOME-128: Karama makes Sardaukar ordinary, and high Salusa still pays for them', () => {
  const seats = {
    emperor: on(FIELD, { elite: 2 }, { spice: 0 }),
    guild: on(FIELD, 1, { hand: ['karama'] }),
  };
  const t = cancel(home('battle', seats, ADVANCED), 'guild', 'emperor.sardaukar');
  expect(t.options('emperor', 'dial', { leader: 'caid' })).toEqual([0, 1, 2]);
});

test('HOME-78 HOME-79: while Salusa is low a Sardaukar is paid for, unless a card revives it', () => {
  const start = (elite) =>
    home(
      'revival',
      { emperor: { tanks: { elite, ordinary: 1 }, hand: ['tleilaxu-ghola'] }, guild: {} },
      ADVANCED,
    );
  const price = (elite, count) =>
    10 - revive(start(elite), 'emperor', { elite: 1, count }).spice('emperor');
  expect([price(3, 0), price(4, 0), price(4, 1)]).toEqual([0, 2, 2]);
  const t = start(4)
    .act('emperor', 'tleilaxu-ghola', { what: 'forces', elite: 1, count: 0 })
    .passAll();
  expect([t.spice('emperor'), t.tanks('emperor', 'elite')]).toEqual([10, 3]);
});

test('HOME-87 HOME-88: high Wallach sends two to the Polar Sink, and low it sends none', () => {
  const shipped = (count) =>
    ship(home('movement', { emperor: {}, 'bene-gesserit': left(count) }, ADVANCED), 'emperor', {
      to: 'carthag:11',
      count: 1,
    });
  const t = shipped(11);
  expect(t.options('bene-gesserit', 'count', { do: 'yes', to: 'carthag:11' })).toEqual([1]);
  expect(
    t
      .answer('bene-gesserit', { do: 'yes', to: 'polar-sink', count: 2 })
      .forces('bene-gesserit', 'polar-sink'),
  ).toBe(2);
  const low = shipped(10);
  expect(low.pending.kind).toBe('movement.turn');
  expect(ship(low, 'bene-gesserit', { to: FIELD, count: 1 }).forces('bene-gesserit', FIELD)).toBe(
    1,
  );
});

test('HOME-89: the Voice fails against the ally of Wallach’s occupier', () => {
  const first = (ally) =>
    home('battle', {
      'bene-gesserit': on(FIELD, 20),
      guild: on(FIELD, 2, { ally }),
      emperor: on('wallach-ix'),
    }).passAll().pending.kind;
  expect([first(undefined), first('emperor')]).toEqual(['bene-gesserit.voice', 'battle.plan']);
});
