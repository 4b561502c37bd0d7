import { expect, test } from 'vitest';
import { pointsAt } from '../../../engine/factions/ixians/stronghold';
import { hiddenNumber } from '../../../engine/factions/richese/token';
import { locations } from '../../../engine/modules/discoveries/locations';
import { stormCard } from '../../../engine/phases/storm';
import { dealNexusCard, giveTechTokens, using } from '../../support/pieces';
import { YES } from '../../support/play';
import { onePhase } from '../../support/scenes';
import { expectOrder } from '../../support/timeline';

const BG = 'bene-gesserit';
const CARTHAG = 'carthag:11';
const KARAMA = { hand: ['karama'] };
const NO_FIELD = { 'no-field': 1 };

const at = (...cells) => ({ forces: Object.fromEntries(cells.map((cell) => [cell, 2])) });

test('ORD-12 ORD-13: the Storm phase', () => {
  const seats = {
    ixians: at('hidden-mobile-stronghold', 'pasty-mesa:7'),
    choam: { ...at('cielago-north:2'), hand: ['jubba-cloak', 'karama'] },
    fremen: at('cielago-north:3'),
    richese: { forces: { 'cielago-south:2': NO_FIELD } },
  };
  const more = using(['discoveries'], (g) => {
    locations.set(g, [{ id: 'ecological-testing-station', at: 'pasty-mesa:7', turn: 1 }]);
    pointsAt.set(g, 'basin:9');
    g.write(stormCard, 2);
  });
  expectOrder(onePhase('storm', seats, more), [
    ['discoveries.move-in', 'ixians', YES],
    '?ixians.move-stronghold',
    'storm.card',
    '?storm.cards',
    '?discoveries.adjust-storm',
    'storm.moved',
    '?choam.storm',
    '?fremen.half-losses',
    'RIC-51',
    'storm.order',
    '?fremen.storm-card',
  ]);
});

test('ORD-14 ORD-15: the Spice Blow phase, and one blow of it', () => {
  const seats = {
    fremen: KARAMA,
    emperor: { ...at('hagga-basin:13'), hand: ['thumper', 'harvester'], ally: 'guild' },
    guild: {},
    harkonnen: {},
  };
  const spiceDeck = ['old-gap', 'great-maker', 'discovery-hagga-basin'];
  const vote = (seat) => ['discoveries.vote', seat, { vote: 'for' }];
  expectOrder(
    onePhase('spice-blow', seats, using(['discoveries', 'nexus-cards'], undefined, { spiceDeck })),
    [
      '?blow.thump',
      '?pause.call-worm',
      '?blow.harvest',
      'spice.blew',
      '?pause.call-worm',
      'worm.appeared',
      '?blow.harvest',
      'forces.lost',
      'spice.blew',
      'discoveries.placed',
      ...Object.keys(seats).map(vote),
      '?nexus.talks',
      '?fremen.ride',
      '?pause.call-worm',
      '?nexus-card.draw',
    ],
  );
});

test('ORD-15 ORD-16: a Cunning is played as its worm appears, and rides last', () => {
  const seats = { fremen: at('basin:9', 'old-gap:10'), emperor: {}, guild: {} };
  const spiceDeck = ['shai-hulud', 'shai-hulud', 'old-gap', 'broken-land'];
  const more = using(['nexus-cards'], (g) => dealNexusCard(g, 'fremen', 'fremen'), { spiceDeck });
  expectOrder(onePhase('spice-blow', seats, more), [
    ['nexus-card.empty-worm', 'fremen', { do: 'nexus.fremen.cunning' }],
    ['fremen.place-worm', 'fremen', { ...YES, territory: 'basin' }],
    '?nexus.talks',
    ['fremen.ride', 'fremen', { ...YES, to: CARTHAG }],
    'fremen.rode',
    '?nexus.fremen.ride',
  ]);
});

test('ORD-16: safety, then the ally’s, then a No-Field shows and the worm devours', () => {
  const seats = {
    fremen: { ...at('red-chasm:7'), ally: 'emperor' },
    emperor: { ...at('red-chasm:7'), ...KARAMA },
    richese: { forces: { 'red-chasm:7': NO_FIELD } },
  };
  const spiceDeck = ['shai-hulud', 'old-gap', 'broken-land'];
  expectOrder(
    onePhase(
      'spice-blow',
      seats,
      using([], (g) => g.write(hiddenNumber, 3), { spiceDeck }),
    ),
    [
      '?fremen.worm-safety',
      ['fremen.protect', 'fremen', YES],
      '?fremen.protection',
      'RIC-51',
      'forces.lost',
    ],
  );
});

test('ORD-17: CHOAM’s income, then a claim with its Karama, its source, its extra and its token', () => {
  const seats = { emperor: { ...KARAMA, spice: 0, tanks: 15 }, [BG]: { tanks: 15 }, choam: {} };
  const t = onePhase(
    'charity',
    seats,
    using(['homeworlds', 'tech-tokens'], (g) => giveTechTokens(g, 'choam')),
  );
  expectOrder(t, [
    '?choam.income',
    ['charity.claim', 'emperor', YES],
    'charity.taken',
    'CHO-6',
    'HOME-11',
    'tech.triggered',
    ['charity.claim', BG, YES],
    '?bene-gesserit.charity',
    'charity.taken',
    'CHO-6',
    'HOME-11',
    '?charity.claim',
  ]);
});

test('ORD-18 ORD-19: the Bidding phase, and one lot of it', () => {
  const seats = {
    emperor: KARAMA,
    richese: { hand: ['kulon'] },
    ixians: { hand: ['shield'] },
    atreides: {},
  };
  expectOrder(onePhase('bidding', seats, using(['homeworlds'])), [
    '?richese.black-market',
    ['richese.announce', 'richese', { do: 'last' }],
    '?ixians.put-back',
    'lots.dealt',
    '?ixians.technology',
    '?atreides.lot-foresight',
    '?bidding.bid',
    'lots.returned',
    '?richese.once-around',
    '?richese.unsold',
    '?homeworlds.discard',
  ]);
});

const BID = { do: 'bid', amount: 3 };
const sold = (t) => t.log().filter(({ type }) => type === 'lot.opened').length > 1;

test('ORD-20: the gift, the way to pay, the Emperor Betrayal, delivery and the bonus card', () => {
  const seats = {
    harkonnen: { ...KARAMA, ally: 'emperor' },
    emperor: {},
    guild: { hand: ['kulon'] },
  };
  const t = onePhase(
    'bidding',
    seats,
    using(['nexus-cards'], (g) => dealNexusCard(g, 'guild', 'emperor')),
  );
  const steps = [
    '?emperor.opportunity',
    '?bidding.pay',
    '?nexus-card.bill',
    'lot.sold',
    'spice.paid',
    '?harkonnen.bonus',
  ];
  expectOrder(t.answer('harkonnen', BID), steps, sold);
});

test('ORD-20: the Ixians’ ally replaces its card before the Harkonnen bonus', () => {
  const t = onePhase(
    'bidding',
    { harkonnen: { ally: 'ixians' }, ixians: {}, guild: {} },
    using([]),
  );
  const steps = ['spice.paid', ['ixians.replace', 'harkonnen', YES], 'cards.discarded', 'HAR-6'];
  expectOrder(t.until('bidding.bid').answer('harkonnen', BID), steps, sold);
});

test('ORD-21: a lot that Kull Wahad leaves unpaid is bid for again, with no second look', () => {
  const seats = { guild: { ...KARAMA, spice: 0 }, choam: { hand: ['kull-wahad'] }, atreides: {} };
  const t = onePhase('bidding', seats, using([], undefined, { deck: ['lasgun'] }));
  const steps = [
    'atreides.lot-seen',
    ['bidding.bid', 'guild', BID],
    ['bidding.pay', 'guild', { do: 'karama.pay' }],
    ['card.play', 'choam', { do: 'choam.kull-wahad' }],
    '?bidding.pay',
    'lot.failed',
    '?bidding.bid',
  ];
  expectOrder(t, steps, () => t.log().some(({ type }) => type === 'lot.failed'));
  expect(t.pending.awaited).toEqual(['guild']);
  expect(t.pass('guild').answer('choam', { do: 'bid' }).until(sold).hand('choam')).toEqual([
    'lasgun',
  ]);
});

test('ORD-22 ORD-23: a grant, then a revival with all that it sets off', () => {
  const seats = {
    fremen: { ...at('basin:9'), tanks: { ordinary: 4, elite: 1 }, spice: 9, ally: 'tleilaxu' },
    tleilaxu: { ...KARAMA, tanks: 1 },
    choam: { hand: ['kulon'] },
  };
  const t = onePhase(
    'revival',
    seats,
    using(['homeworlds', 'tech-tokens'], (g) => giveTechTokens(g, 'choam')),
  );
  t.until('tleilaxu.offer-discount').answer('tleilaxu', YES).until('revival.revive');
  t.act('tleilaxu', 'tleilaxu.raise-limit').passAll().entries.length = 0;
  expectOrder(t.answer('fremen', { do: 'forces', elite: 1, count: 4 }), [
    '?revival',
    '?tleilaxu.ally-price',
    '?tleilaxu.income',
    'spice.paid',
    'tanks.revived',
    '?tleilaxu.fee',
    'tech.triggered',
    '?homeworlds.place-fedaykin',
  ]);
});
