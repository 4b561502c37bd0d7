import { expect, test } from 'vitest';
import { MOBILE_STRONGHOLD as HMS } from '../../../../engine/data/board';
import { traitorDeck, traitorsOf } from '../../../../engine/core/traitors';
import { pointsAt } from '../../../../engine/factions/ixians/stronghold';
import { revealedDancers } from '../../../../engine/factions/tleilaxu/face-dancers';
import { awakened } from '../../../../engine/factions/atreides/kwisatz-haderach';
import { sealPlans, verdict } from '../../../support/battles';
import { cancel, expectRest, finish } from '../../../support/play';
import { logged, sentTo } from '../../../support/readings';
import { ADVANCED, newGame, scene } from '../../../support/scenes';

const FIELD = 'hagga-basin:13';
const DANCERS = ['burseg', 'esmar-tuek', 'wykk'];
const PLANS = { emperor: { leader: 'burseg' }, guild: { leader: 'guild-representative' } };

const battle = ({ emperor = {}, guild = {}, tleilaxu = {}, cell = FIELD, ...more } = {}) =>
  scene(
    'battle',
    {
      emperor: { forces: { [cell]: 4 }, ...emperor },
      guild: { forces: { [cell]: 2 }, ...guild },
      tleilaxu: { traitors: DANCERS, ...tleilaxu },
    },
    more,
  );
const reveal = (t) => t.until('tleilaxu.face-dancer').answer('tleilaxu', { do: 'yes' });
const hidden = (t) => traitorsOf(t.look, 'tleilaxu');

test('TLX-1 TLX-2 TLX-3 TLX-4: the Tleilaxu draw three Face Dancers once the others have chosen', () => {
  const t = newGame(['tleilaxu', 'guild', 'emperor']);
  expect([t.pending.awaited, hidden(t)]).toEqual([['guild', 'emperor'], []]);
  t.until('storm.dial');
  expect([
    hidden(t).length,
    t.look.size(traitorDeck),
    t.spice('tleilaxu'),
    t.reserves('tleilaxu'),
  ]).toEqual([3, 10, 5, 20]);
  const seat = t.view('guild').seats.find(({ faction }) => faction === 'tleilaxu');
  expect([seat.traitors, seat.handLimit]).toEqual([undefined, 4]);
  expect(seat.leaders.map(({ strength }) => strength)).toEqual([null, 4, 3, 2, 1]);
});

test('TLX-5 TLX-6 TLX-9 TLX-10 TLX-11 TLX-C1: the winner keeps its spice, and loses its leader and its ground', () => {
  const seats = {
    emperor: { forces: { 'carthag:11': { ordinary: 3, elite: 2 } }, hand: ['stunner'] },
    harkonnen: { forces: { 'carthag:11': 2 }, hand: ['karama'] },
    tleilaxu: { traitors: ['burseg'] },
  };
  const t = scene('battle', seats, ADVANCED);
  reveal(
    sealPlans(t, {
      emperor: { leader: 'burseg', weapon: 'stunner' },
      harkonnen: { leader: 'beast-rabban' },
    }),
  );
  expect(t.pending.kind).toBe('tleilaxu.replace');
  expect([
    t.spice('emperor'),
    t.hand('emperor'),
    t.reserves('emperor'),
    t.leader('burseg').dead,
  ]).toEqual([14, ['stunner'], 20, true]);
  expect(t.options('tleilaxu', 'count', { do: 'yes' }).at(-1)).toBe(5);
  expectRest(t.answer('tleilaxu', { do: 'yes' }));
  expect([t.forces('tleilaxu', 'carthag'), t.spice('tleilaxu'), verdict(t).winner]).toEqual([
    5,
    5,
    'emperor',
  ]);
});

test('TLX-5: the table sees the same pause whether or not the winner is a Face Dancer', () => {
  const [held, not] = [DANCERS, ['caid', 'bashar', 'wykk']].map((traitors) =>
    sealPlans(battle({ tleilaxu: { traitors } }), PLANS),
  );
  expect(held.pending.kind).toBe('tleilaxu.face-dancer');
  expect(sentTo(held, 'emperor')).toBe(sentTo(not, 'emperor'));
  not.refused('tleilaxu', { do: 'yes' });
});

test('TLX-7 TLX-9 TLX-11: it works after a traitor or the leader’s death, and with no replacement', () => {
  const betrayed = sealPlans(battle({ emperor: { traitors: ['guild-representative'] } }), PLANS, [
    'emperor',
  ]);
  expect(reveal(betrayed).pass('tleilaxu').forces('emperor', FIELD)).toBe(0);
  const killed = battle({ guild: { hand: ['stunner'] } });
  sealPlans(killed, {
    emperor: { leader: 'burseg', dial: 2 },
    guild: { ...PLANS.guild, weapon: 'stunner' },
  });
  expect([reveal(killed).leader('burseg').deaths, killed.reserves('emperor')]).toEqual([1, 18]);
});

test('TLX-7: there is no chance without a winner, or against a winner with no leader', () => {
  const blast = battle({ emperor: { hand: ['lasgun', 'shield'] } });
  expectRest(
    sealPlans(blast, {
      ...PLANS,
      emperor: { leader: 'burseg', weapon: 'lasgun', defense: 'shield' },
    }),
  );
  const dead = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
  const t = sealPlans(battle({ emperor: { dead } }), {
    ...PLANS,
    emperor: { leader: 'none', dial: 2 },
  });
  expectRest(t);
  expect(verdict(t).winner).toBe('emperor');
});

function againstHaderach(plan, tleilaxu = {}, atreides = {}) {
  const seats = {
    atreides: { forces: { [FIELD]: 3 }, ...atreides },
    tleilaxu: { forces: { [FIELD]: 3 }, ...tleilaxu },
  };
  const arrange = (g) => awakened.add(g);
  const t = scene('battle', seats, { ...ADVANCED, arrange });
  return sealPlans(t, {
    atreides: { leader: 'lady-jessica', kwisatz: 'yes', ...plan },
    tleilaxu: { leader: 'zoal' },
  });
}

test('TLX-5 TLX-8: the defeated Tleilaxu unmask a leader whom the Kwisatz Haderach accompanies', () => {
  const t = reveal(againstHaderach({}, { traitors: ['lady-jessica'] }));
  expect([t.leader('lady-jessica').dead, t.leader('kwisatz-haderach').dead]).toEqual([true, false]);
});

test('TLX-19 TLX-20 TLX-C4: Zoal copies the printed strength, and is paid for at it', () => {
  expect(verdict(againstHaderach({})).totals).toEqual([7, 5]);
  const t = againstHaderach({ weapon: 'stunner' }, {}, { hand: ['stunner'] });
  expect([t.leader('zoal').dead, t.spice('atreides')]).toEqual([true, 15]);
});

test('TLX-19 TLX-20: Zoal copies a dead leader, is 0 against a Cheap Hero, and is paid for as a traitor', () => {
  const duel = (emperor, zoal, callers) => {
    const seats = {
      tleilaxu: { forces: { [FIELD]: 1 }, hand: ['stunner'] },
      emperor: { forces: { [FIELD]: 1 }, hand: ['cheap-hero'], traitors: ['zoal'] },
    };
    return sealPlans(
      scene('battle', seats),
      { tleilaxu: { leader: 'zoal', ...zoal }, emperor: { leader: emperor } },
      callers,
    );
  };
  expect(verdict(duel('hasimir-fenring', { weapon: 'stunner' })).totals).toEqual([6, 0]);
  expect(verdict(duel('cheap-hero')).totals).toEqual([0, 0]);
  expect(duel('hasimir-fenring', {}, ['emperor']).spice('emperor')).toBe(16);
});

test('TLX-11 TLX-12 TLX-13: replacements come from the storm too, free, and even into the mobile stronghold', () => {
  const seats = {
    ixians: { forces: { [HMS]: 3 } },
    guild: { forces: { [HMS]: 1 } },
    tleilaxu: { traitors: ['ctair-pilru'], forces: { 'meridian:1': 1 } },
    'bene-gesserit': {},
  };
  const t = scene('battle', seats, { arrange: (g) => pointsAt.set(g, FIELD) });
  reveal(sealPlans(t, { ixians: { leader: 'ctair-pilru' }, guild: PLANS.guild }));
  t.answer('tleilaxu', { do: 'yes', from: 'meridian:1' });
  expectRest(t.answer('tleilaxu', { do: 'yes', from: 'reserves' }));
  expect([
    t.forces('tleilaxu', HMS),
    t.reserves('tleilaxu'),
    t.spice('tleilaxu'),
    t.spice('guild'),
  ]).toEqual([3, 17, 5, 5]);
});

test('TLX-12: they go only where survivors stood, and forces beyond the storm stay', () => {
  const emperor = { forces: { 'pasty-mesa:7': 1, 'pasty-mesa:8': 1, 'pasty-mesa:5': 3 } };
  const t = reveal(sealPlans(battle({ cell: 'pasty-mesa:7', emperor, storm: 6 }), PLANS));
  expect(t.options('tleilaxu', 'to', { do: 'yes' })).toEqual(['pasty-mesa:7', 'pasty-mesa:8']);
  expect(t.forces('emperor', 'pasty-mesa')).toBe(3);
});

test('TLX-14: later battles follow the new position', () => {
  const seats = {
    emperor: { forces: { [FIELD]: 4 } },
    guild: { forces: { [FIELD]: 2 } },
    fremen: { forces: { [FIELD]: 1, 'old-gap:10': 1 } },
    tleilaxu: { traitors: ['burseg'], forces: { 'old-gap:10': 2 } },
  };
  const t = scene('battle', seats).answer('emperor', { opponent: 'guild' });
  reveal(sealPlans(t, PLANS))
    .answer('tleilaxu', { do: 'yes', from: 'old-gap:10' })
    .pass('tleilaxu');
  const { territory, sides } = t.view(null).battle;
  expect([territory, sides.map(({ faction }) => faction)]).toEqual([
    'hagga-basin',
    ['fremen', 'tleilaxu'],
  ]);
});

test('TLX-15: the Cheap Hero card matches a Cheap Heroine', () => {
  const t = battle({
    options: ['ixians-tleilaxu'],
    emperor: { hand: ['cheap-heroine'] },
    tleilaxu: { traitors: ['cheap-hero'] },
  });
  reveal(sealPlans(t, { ...PLANS, emperor: { leader: 'cheap-heroine', dial: 2 } }));
  expect(t.forces('emperor', FIELD)).toBe(0);
});

test('TLX-16: a Face Dancer is no traitor, and is not revealed against the Tleilaxu', () => {
  const t = battle({ guild: { forces: {} }, tleilaxu: { forces: { [FIELD]: 5 } } }).until(
    'battle.plan',
  );
  t.answer('emperor', PLANS.emperor).answer('tleilaxu', { leader: 'wykk', dial: 3 });
  expect(t.pending.awaited).toEqual(['emperor']);
  expectRest(t.pass('emperor'));
  expect(verdict(t).winner).toBe('tleilaxu');
});

test('TLX-17: a revealed Face Dancer is spent, and the third brings three new ones', () => {
  const once = finish(reveal(sealPlans(battle(), PLANS)));
  expect(hidden(once)).toEqual(['esmar-tuek', 'wykk']);
  expect(sentTo(once, 'guild')).toContain('Revealed: Burseg');
  const arrange = (g) => {
    revealedDancers.set(g, ['caid', 'blin']);
    g.write(
      traitorDeck,
      g.read(traitorDeck).filter((card) => card !== 'caid' && card !== 'blin'),
    );
  };
  const t = finish(
    reveal(sealPlans(battle({ tleilaxu: { traitors: ['burseg'] }, arrange }), PLANS)),
  );
  expect([hidden(t).length, revealedDancers.get(t.look), t.look.size(traitorDeck)]).toEqual([
    3,
    [],
    12,
  ]);
});

test('TLX-18: one Face Dancer is exchanged in private, unless Karama stops it', () => {
  const declared = () =>
    scene('mentat', {
      tleilaxu: { traitors: DANCERS },
      guild: { hand: ['karama'] },
      emperor: {},
    }).answer('tleilaxu', { do: 'yes', leader: 'burseg' });
  const t = declared();
  expectRest(t);
  expect(hidden(t)).toEqual([
    'esmar-tuek',
    'wykk',
    ...logged(t, 'tleilaxu.dancers-drawn', 'tleilaxu')[0].data.leaders,
  ]);
  expect(t.log('guild').map(({ text }) => text)).toEqual(['Tleilaxu exchanged one Face Dancer.']);
  const stopped = cancel(declared(), 'guild', 'tleilaxu.exchange');
  expectRest(stopped);
  expect(hidden(stopped)).toEqual(DANCERS);
});

test('TLX-5: the view calls their Traitor Cards Face Dancers', () => {
  const { seats } = newGame(['tleilaxu', 'guild']).view(null);
  const titles = Object.fromEntries(seats.map((seat) => [seat.faction, seat.traitorsTitle]));
  expect(titles).toEqual({ tleilaxu: 'Face Dancers', guild: 'Traitors' });
});
