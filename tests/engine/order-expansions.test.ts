import { expect, test } from 'vitest';
import { handLimit } from '../../engine/core/cards';
import { sendToReserves, troopsAt } from '../../engine/core/forces';
import { waitingSpice } from '../../engine/core/spice';
import { advisors } from '../../engine/factions/bene-gesserit/advisors';
import { prediction } from '../../engine/factions/bene-gesserit/prediction';
import { inflation } from '../../engine/factions/choam/inflation';
import { ambassadorIn } from '../../engine/factions/ecaz/ambassadors/tokens';
import { pointsAt } from '../../engine/factions/ixians/stronghold';
import { extortionDue } from '../../engine/factions/moritani/terror/extortion';
import { revealedTerror, terrorSupply } from '../../engine/factions/moritani/terror/tokens';
import { hiddenNumber } from '../../engine/factions/richese/token';
import { settled, without } from '../../engine/kernel';
import { locations } from '../../engine/modules/discoveries/locations';
import { placeToken, supply } from '../../engine/modules/discoveries/tokens';
import { stormCard } from '../../engine/phases/storm';
import { playPhase } from '../../engine/phases/turn';
import { checkVictory } from '../../engine/phases/victory';
import {
  dealNexusCard,
  giveTechTokens,
  hideTerror,
  postAmbassador,
  SETS,
  using,
} from '../support/expansions';
import { freshGame, onePhase, teach, YES } from '../support/shorthand';
import { table } from '../support/table';
import { expectOrder } from '../support/timeline';

const BG = 'bene-gesserit';
const CARTHAG = 'carthag:11';
const KARAMA = { hand: ['karama'] };
const NO_FIELD = { 'no-field': 1 };

const at = (...cells) => ({ forces: Object.fromEntries(cells.map((cell) => [cell, 2])) });
const ship = (to, count) => ({ do: 'ship', to, count });
const reaches = (topic) => (t) => t.pending.topic === topic;

test('ORD-1: Karama may answer an advantage before a Betrayal does', () => {
  const seats = { fremen: at('red-chasm:7'), emperor: {}, harkonnen: KARAMA };
  const t = onePhase(
    'movement',
    seats,
    using(['nexus-cards'], (g) => dealNexusCard(g, 'emperor', 'fremen')),
  );
  t.answer('fremen', { do: 'move', to: 'shield-wall:8' }).until('fremen.range');
  t.react('emperor', 'nexus.fremen.betrayal-range');
  expect(t.forces('fremen', 'red-chasm')).toBe(2);

  const both = onePhase(
    'movement',
    seats,
    using(['nexus-cards'], (g) => dealNexusCard(g, 'emperor', 'fremen')),
  );
  both.answer('fremen', { do: 'move', to: 'shield-wall:8' }).until('fremen.range');
  both.send({
    seat: 'emperor',
    prompt: both.pending.prompt,
    answer: { do: 'nexus.fremen.betrayal-range' },
  });
  both.react('harkonnen', 'karama.cancel').passAll();
  expect(both.log().map(({ type }) => type)).not.toContain('nexus-card.played');
  expect(both.discards).toEqual(['karama']);
});

test('ORD-2: Kull Wahad, then Karama against a Worthless card, the discard and the effect', () => {
  const seats = {
    emperor: KARAMA,
    [BG]: { hand: ['baliset'] },
    choam: { hand: ['kull-wahad'] },
    guild: {},
  };
  const t = onePhase('movement', seats, using([]))
    .until('movement.turn')
    .answer('emperor', ship(CARTHAG, 2));
  t.until('guild.income').react(BG, 'karama.cancel');
  const steps = ['?card.play', '?bene-gesserit.worthless', 'cards.discarded', 'power.cancelled'];
  expectOrder(t, steps, reaches('bene-gesserit.escort'));
});

test('ORD-3: a discard pays high Ecaz, then meets Semuta Drug, and only then is replaced', () => {
  const seats = { emperor: {}, ecaz: { hand: ['chaumas'] }, richese: { hand: ['semuta-drug'] } };
  const t = onePhase(
    'movement',
    seats,
    using(['homeworlds'], (g) => postAmbassador(g, 'ixians', 'carthag')),
  );
  t.answer('emperor', ship(CARTHAG, 1)).answer('ecaz', YES).answer('ecaz', { card: 'chaumas' });
  expectOrder(t, ['cards.discarded', 'HOME-112', '?discard', 'cards.received']);
});

/** The Harkonnen occupy Junction, and the Emperor is about to pay 9 to ship. */
function fare(skill, seats = {}, arrange = () => {}) {
  const all = {
    emperor: {},
    guild: { tanks: 20, spice: 0 },
    harkonnen: { ...at('junction'), spice: 0 },
    fremen: KARAMA,
    ...seats,
  };
  const more = using(['homeworlds', 'leader-skills', 'nexus-cards'], (g) => {
    teach(g, 'fremen', 'jamis', skill);
    arrange(g);
  });
  return onePhase('movement', all, more).until('movement.turn').answer('emperor', ship(CARTHAG, 9));
}

test('ORD-4: a payment meets Karama, Betrayal, the Bureaucrat and the halving, and is then passed on', () => {
  const t = fare('bureaucrat', { atreides: { ally: 'harkonnen' } }, (g) =>
    dealNexusCard(g, 'fremen', 'guild'),
  );
  expectOrder(t, [
    '?guild.income',
    '?nexus-card.fare',
    ['skills.levy', 'fremen', YES],
    'homeworlds.halved',
    'spice.paid',
    '?homeworlds.share',
    'forces.shipped',
  ]);
});

test('ORD-C2: a fare to an occupied Junction, with a Bureaucrat or with the income cancelled', () => {
  const t = fare('bureaucrat').answer('fremen', YES).passAll();
  expect([t.spice('guild'), t.spice('harkonnen')]).toEqual([4, 3]);
  const cancelled = fare('spice-banker')
    .until('guild.income')
    .react('fremen', 'karama.cancel')
    .passAll();
  expect([cancelled.spice('guild'), cancelled.spice('harkonnen')]).toEqual([0, 4]);
  expect(waitingSpice.get(cancelled.look, 'fremen')).toBe(1);
});

test('ORD-5: lone advisors flip, then occupation is reviewed, then hands are fitted', () => {
  const hand = ['shield', 'snooper', 'kulon', 'baliset', 'lasgun'];
  const seats = {
    emperor: { ...at('tupile', 'basin:9'), hand },
    choam: { tanks: 20 },
    [BG]: at('basin:9'),
  };
  const t = table({ seats, ...using(['homeworlds'], (g) => advisors.add(g, 'basin')) });
  expect(handLimit.of(t.look, 'emperor')).toBe(5);
  t.entries.length = 0;
  t.edit((g) => {
    sendToReserves(g, 'emperor', troopsAt(g, 'emperor', ['tupile', 'basin:9']));
    g.next(settled.emit());
  });
  expectOrder(t, ['BG-43', 'homeworlds.freed', '?homeworlds.shed']);
});

const MODULES = ['tech-tokens', 'leader-skills', 'homeworlds', 'nexus-cards', 'discoveries'];
const newGame = (factions, modules) =>
  freshGame(factions, { mode: 'advanced', cards: SETS, modules });

test('ORD-6 ORD-7 ORD-8: components, the prediction, cards and skills, traitors, then forces', () => {
  const t = newGame(['ecaz', 'moritani', BG, 'fremen', 'tleilaxu', 'ixians'], MODULES);
  const steps = [
    'TECH-2',
    'AMB-2',
    '?bene-gesserit.predict',
    '?ixians.draft',
    '?skills.choose',
    'ECZ-4',
    '?setup.traitor',
    'TLX-4',
    '?fremen.setup',
    '?bene-gesserit.setup',
    '?moritani.setup',
  ];
  expectOrder(t, steps, reaches('storm.dial'));
  expect([t.forces('ecaz', 'imperial-basin'), t.forces('ecaz', 'planet-ecaz')]).toEqual([6, 14]);
});

test('ORD-7 ORD-9: without skills, the Ixians deal after the forces, and the Harkonnen draw last', () => {
  const t = newGame(['harkonnen', 'ixians', 'moritani'], []);
  expectOrder(
    t,
    ['?setup.traitor', '?moritani.setup', '?ixians.draft', 'HAR-5'],
    reaches('storm.dial'),
  );
  expect(['harkonnen', 'ixians', 'moritani'].map((seat) => t.hand(seat).length)).toEqual([2, 1, 1]);
});

test('ORD-10 ORD-11: Revival opens with Amal, and closes with sales, Tech income and Ambassadors', () => {
  const seats = { emperor: { tanks: 1, hand: ['amal'] }, choam: { hand: ['kulon'] }, ecaz: {} };
  const t = table(
    { phase: 'revival', seats, ...using(['tech-tokens'], (g) => giveTechTokens(g, 'ecaz')) },
    playPhase('revival'),
  );
  const steps = [
    '?pause.opening',
    ['revival.revive', 'emperor', { do: 'forces', count: 1 }],
    '?choam.market',
    'TECH-7',
    '?ambassador.place',
  ];
  expectOrder(t, steps, reaches('ambassador.place'));
});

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

test('ORD-13: on turn 1, Tech Tokens are dealt in the new order before the mobile stronghold is placed', () => {
  const t = newGame(['ixians', 'fremen', 'emperor'], ['tech-tokens']);
  const steps = ['?storm.dial', 'storm.order', 'TECH-3', '?ixians.place-stronghold', 'FRE-24'];
  expectOrder(t, steps, reaches('charity.claim'));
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

test('ORD-24: the phase of Shipment and Movement', () => {
  const both = at(CARTHAG, 'arrakeen:10');
  const seats = {
    atreides: { ...both, hand: ['kulon'] },
    [BG]: { ...at('sietch-tabr:14'), ...KARAMA },
    guild: { ...at('sietch-tabr:14') },
    richese: { forces: { 'basin:9': NO_FIELD } },
    moritani: both,
  };
  expectOrder(
    onePhase(
      'movement',
      seats,
      using([], (g) => advisors.add(g, 'sietch-tabr')),
    ),
    [
      '?atreides.spice-foresight',
      '?bene-gesserit.take-up-arms',
      ...Array.from({ length: 3 }, () => ['?guild.when', '?movement.turn']).flat(),
      '?richese.last-reveal',
      '?moritani.duke',
    ],
  );
});

test('ORD-25: a shipment meets the special Karama, its right, its rate and its payment, then reveals the old token', () => {
  const seats = {
    richese: { forces: { 'basin:9': NO_FIELD }, ally: 'guild' },
    guild: KARAMA,
    emperor: { hand: ['kulon'] },
  };
  const t = onePhase('movement', seats, using([])).until('movement.turn');
  expectOrder(t.answer('richese', { do: 'richese.no-field', to: 'old-gap:10', token: 3 }), [
    '?shipment',
    '?richese.no-field',
    '?guild.half-price',
    '?guild.income',
    'spice.paid',
    'RIC-39',
    'forces.shipped',
  ]);
});

test('ORD-25: a move meets Baliset before Karama against its range', () => {
  const seats = { fremen: at('red-chasm:7'), choam: { ...at('shield-wall:8'), hand: ['baliset'] } };
  const t = onePhase('movement', seats, using([])).answer('fremen', {
    do: 'move',
    to: 'shield-wall:8',
  });
  expectOrder(t, ['?move', '?fremen.range', 'forces.moved']);
});

/** The Harkonnen ship to Carthag, which holds fighters, the Emperor Ambassador and Atomics. */
function ambush(owners) {
  const seats = { harkonnen: {}, [BG]: at(CARTHAG), ...owners };
  const more = using(['tech-tokens'], (g) => {
    giveTechTokens(g, BG);
    postAmbassador(g, 'emperor', 'carthag');
    hideTerror(g, 'atomics', 'carthag');
  });
  return onePhase('movement', seats, more).answer('harkonnen', ship(CARTHAG, 4));
}

test('ORD-C1 ORD-26: Heighliners, the flip, the tokens in storm order, and last the free force', () => {
  const yields = ['bene-gesserit.intrusion', BG, YES];
  const atomics = ['terror.trigger', 'moritani', { do: 'reveal' }];
  const escort = reaches('bene-gesserit.escort');
  const t = expectOrder(
    ambush({ ecaz: { spice: 0 }, moritani: {} }),
    ['forces.shipped', 'tech.triggered', yields, ['ambassador.trigger', 'ecaz', YES], atomics],
    escort,
  );
  expect([t.spice('ecaz'), t.tanks(BG) + t.tanks('harkonnen')]).toEqual([5, 6]);
  expect(t.options(BG, 'to', YES)).toEqual(['polar-sink']);

  const early = expectOrder(
    ambush({ moritani: {}, ecaz: { spice: 0 } }),
    [yields, atomics],
    escort,
  );
  expect([early.spice('ecaz'), ambassadorIn(early.look, 'carthag')]).toEqual([0, null]);
});

test('ORD-27: an Ambassador’s arrival is settled before Terror’s offer, Karama, answer and effect', () => {
  const seats = { harkonnen: KARAMA, ecaz: {}, moritani: {} };
  const more = using([], (g) => {
    postAmbassador(g, 'guild', 'carthag');
    hideTerror(g, 'robbery', 'carthag');
  });
  const t = onePhase('movement', seats, more).answer('harkonnen', ship(CARTHAG, 1));
  t.entries.length = 0;
  expectOrder(t, [
    ['ambassador.trigger', 'ecaz', YES],
    ['ambassador.guild', 'ecaz', { ...YES, to: 'basin:9', count: 4 }],
    'forces.shipped',
    ['terror.trigger', 'moritani', { do: 'offer' }],
    '?moritani.alliance',
    '?terror.alliance',
    '?terror.robbery',
  ]);
});

test('ORD-38: Spice Collection', () => {
  const seats = {
    ecaz: { ...at('red-chasm:7', CARTHAG), ally: 'harkonnen' },
    harkonnen: at('red-chasm:7', 'cistern', 'pasty-mesa:5'),
    guild: at('orgiz-processing-station', 'southern-hemisphere', 'tupile'),
    fremen: { ...at('basin:9'), tanks: { ordinary: 15, elite: 3 } },
    moritani: {},
    choam: { tanks: 20 },
  };
  const arrange = (g) => {
    locations.set(g, [
      { id: 'cistern', at: 'meridian:1', turn: 1 },
      { id: 'orgiz-processing-station', at: 'plastic-basin:13', turn: 1 },
    ]);
    g.write(supply('smuggler'), ['spice-stash']);
    placeToken(g, { type: 'smuggler', cell: 'pasty-mesa:7' });
    hideTerror(g, 'robbery', 'arrakeen');
    g.next(settled.emit());
  };
  const spice = { 'red-chasm:7': 8, 'basin:9': 4 };
  expectOrder(
    onePhase('collection', seats, using(['discoveries', 'homeworlds'], arrange, { spice })),
    [
      'DIS-49',
      '?ecaz.divide',
      'COL-8',
      'DIS-41',
      'HOME-55',
      'homeworlds.tribute',
      'HOME-63',
      '?discoveries.reveal',
      '?homeworlds.grumman',
    ],
  );
});

test('ORD-39 ORD-40: the Mentat Pause', () => {
  const seats = {
    choam: { hand: ['trip-to-gamont'] },
    tleilaxu: { traitors: ['blin'] },
    moritani: at(CARTHAG),
    emperor: {},
  };
  const more = using(['nexus-cards', 'stronghold-cards'], (g) => {
    inflation.set(g, { face: 'double', turned: false });
    waitingSpice.set(g, 'emperor', 2);
    dealNexusCard(g, 'emperor', 'harkonnen');
    g.write(terrorSupply, without(g.read(terrorSupply), ['extortion']));
    revealedTerror.set(g, ['extortion']);
    extortionDue.add(g);
  });
  const steps = [
    'CHO-10',
    'ALLY-37',
    '?tleilaxu.exchange',
    '?nexus-card.new-traitors',
    '?terror.mentat',
    'MOR-26',
    '?terror.extortion',
    '?choam.market',
    '?pause.victory',
    'STR-4',
    'turn.began',
  ];
  expectOrder(
    table({ phase: 'mentat', seats, ...more }),
    steps,
    ({ state }) => state.table.turn === 3,
  );
});

test('ORD-41: every side that qualifies wins, unless a prediction replaces them all', () => {
  const three = at(CARTHAG, 'arrakeen:10', 'sietch-tabr:14');
  const seats = {
    ecaz: { ...three, ally: 'guild' },
    guild: three,
    ixians: at('hidden-mobile-stronghold', 'jacurutu-sietch'),
    [BG]: {},
  };
  const winners = (turn) => {
    const more = using(['discoveries', 'tech-tokens'], (g) => {
      locations.set(g, [{ id: 'jacurutu-sietch', at: 'meridian:1', turn: 1 }]);
      pointsAt.set(g, 'basin:9');
      giveTechTokens(g, 'ixians');
      g.write(prediction, { faction: 'guild', turn });
    });
    return table({ seats, ...more }, checkVictory()).result.winners.toSorted();
  };
  expect([3, 2].map(winners)).toEqual([['ecaz', 'guild', 'ixians'], [BG]]);
});

test('ORD-42: on the last turn, the Fremen, the Guild, the Fremen again, and the most strongholds', () => {
  const winners = (seats) => {
    const more = using([], (g) => g.write(prediction, { faction: 'richese', turn: 10 }), {
      turn: 10,
    });
    return table({ seats: { [BG]: {}, richese: {}, ...seats }, ...more }, checkVictory()).result
      .winners;
  };
  const richese = at('tueks-sietch:5');
  const guests = { fremen: { ...at('sietch-tabr:14'), ally: 'ecaz' }, ecaz: at('sietch-tabr:14') };
  expect(winners({ ...guests, guild: {} })).toEqual(['fremen', 'ecaz']);
  expect(winners({ fremen: {}, guild: {}, richese })).toEqual(['guild']);
  expect(winners({ fremen: {}, richese })).toEqual(['fremen']);
  expect(winners({ richese })).toEqual([BG]);
});
