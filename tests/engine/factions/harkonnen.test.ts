import { describe, expect, test } from 'vitest';
import { handLimit } from '../../../engine/core/cards';
import { foughtIn, killLeader, revivalCycle } from '../../../engine/core/leaders';
import { calledTraitors, traitorsOf } from '../../../engine/core/traitors';
import { fiveLeadersOf } from '../../../engine/data/leaders';
import { prisoner } from '../../../engine/factions/harkonnen/capture';
import { revival } from '../../../engine/phases/revival';
import { freeRate } from '../../../engine/phases/revival/terms';
import { callTraitor, fight, seal, winner } from '../../support/battles';
import { cancel, REST, winLot } from '../../support/play';
import { leadersOf, logged, sentTo } from '../../support/readings';
import { ADVANCED, auctions, BASIN, duel, newGame } from '../../support/scenes';

const FILLER = ['shield', 'shield', 'shield', 'snooper', 'snooper', 'snooper', 'snooper'];
const FEYD = { leader: 'feyd-rautha' };

test('HAR-1 HAR-2 HAR-3 HAR-4 HAR-5 the start', () => {
  const t = newGame(['harkonnen', 'guild']);
  expect(t.pending.seats).toEqual(['guild']);
  t.until('storm.dial');
  expect([t.spice('harkonnen'), t.forces('harkonnen', 'carthag'), t.reserves('harkonnen')]).toEqual(
    [10, 10, 10],
  );
  expect([traitorsOf(t.look, 'harkonnen').length, t.hand('harkonnen').length]).toEqual([4, 2]);
  expect([freeRate.of(t.look, 'harkonnen'), handLimit.of(t.look, 'harkonnen')]).toEqual([2, 8]);
  expect(leadersOf(t, 'harkonnen')).toEqual([
    'Feyd-Rautha 6',
    'Beast Rabban 4',
    'Piter de Vries 3',
    'Captain Iakin Nefud 2',
    'Umman Kudu 1',
  ]);
});

describe('the bonus card', () => {
  const deck = ['lasgun', 'kulon', 'hajr'];

  test('HAR-6 HAR-8 it comes unseen from the deck, unless Karama stops it', () => {
    const start = () =>
      winLot(auctions({ harkonnen: {}, atreides: { hand: ['karama'] } }, { deck }), 'harkonnen', 1);
    const t = start().until('bidding.bid');
    expect(t.hand('harkonnen')).toEqual(['lasgun', 'hajr']);
    expect(sentTo(t, 'atreides')).not.toMatch(/hajr/i);
    expect(
      cancel(start(), 'atreides', 'harkonnen.bonus').until('bidding.bid').hand('harkonnen'),
    ).toEqual(['lasgun']);
  });

  test.each([6, 7])('HAR-C1 HAR-7 from %i cards a purchase makes 8', (held) => {
    const t = winLot(
      auctions({ harkonnen: { hand: FILLER.slice(0, held) }, guild: {} }),
      'harkonnen',
      1,
    ).until(REST);
    expect([t.hand('harkonnen').length, logged(t, 'harkonnen.bonus-drawn').length]).toEqual([
      8,
      7 - held,
    ]);
  });

  test('HAR-C2 HAR-8 a lot taken with Karama earns it', () => {
    const t = auctions({ harkonnen: { hand: ['karama', ...FILLER.slice(1)] }, emperor: {} });
    t.answer('harkonnen', { do: 'karama.take-lot' }).until(REST);
    expect([t.hand('harkonnen').length, t.spice('harkonnen'), t.spice('emperor')]).toEqual([
      8, 10, 10,
    ]);
  });
});

describe("traitors in an ally's battle", () => {
  const start = (harkonnen, fremen = {}) =>
    seal(duel({ emperor: { ally: 'harkonnen' }, fremen, harkonnen }, ADVANCED), {
      emperor: { leader: 'bashar', dial: 1 },
      fremen: { leader: 'stilgar' },
    });
  const holding = { traitors: ['stilgar'] };

  test('HAR-C3 HAR-9 HAR-10 the ally wins as by its own call', () => {
    const t = start(holding).until('battle.traitor');
    t.refused('emperor', { do: 'yes' });
    callTraitor(t, 'harkonnen').passAll();
    expect([winner(t), t.tanks('emperor'), t.spice('emperor'), t.spice('harkonnen')]).toEqual([
      'emperor',
      0,
      17,
      10,
    ]);
    expect(t.pending.kind).toBe(REST);
  });

  test('HAR-9 Karama voids the call, and the card stays known', () => {
    const t = cancel(
      callTraitor(start(holding, { hand: ['karama'] }), 'harkonnen'),
      'fremen',
      'harkonnen.ally-traitor',
    ).until(REST);
    expect([winner(t), t.leader('stilgar').dead]).toEqual(['fremen', false]);
    expect(calledTraitors.get(t.look)).toEqual([{ seat: 'harkonnen', leader: 'stilgar' }]);
  });

  test("HAR-10 with the opponent's call it is a double traitor", () => {
    const t = callTraitor(start(holding, { traitors: ['bashar'] }), 'harkonnen', 'fremen').until(
      REST,
    );
    expect([winner(t), t.tanks('emperor'), t.tanks('fremen')]).toEqual([null, 5, 5]);
  });

  test('HAR-11 they are asked without the card too', () => {
    expect(start({}).until('battle.traitor').pending.seats).toContain('harkonnen');
  });

  test('HAR-4 their own call opens no Karama window', () => {
    const t = seal(duel({ harkonnen: holding, fremen: { hand: ['karama'] } }), {
      harkonnen: FEYD,
      fremen: { leader: 'stilgar' },
    });
    expect(winner(callTraitor(t, 'harkonnen'))).toBe('harkonnen');
  });
});

describe('captured leaders', () => {
  const allBut = (faction, ...living) =>
    fiveLeadersOf(faction).filter((id) => !living.includes(id));
  const take = (t, fate) =>
    t
      .until('harkonnen.capture')
      .answer('harkonnen', { do: 'yes' })
      .answer('harkonnen', { do: fate });
  const beat = (atreides, more = {}, others = {}) =>
    seal(duel({ harkonnen: {}, atreides, guild: {}, ...others }, { ...ADVANCED, ...more }), {
      harkonnen: FEYD,
      atreides: { leader: 'duncan-idaho' },
    });

  /** The Harkonnen keep Duncan Idaho, and a battle with the Guild in Old Gap is to follow. */
  function withCaptive({ harkonnen = {}, guild = {} } = {}) {
    const front = { forces: { 'old-gap:10': 2 } };
    const atreides = { dead: allBut('atreides', 'duncan-idaho'), hand: ['cheap-hero'] };
    const t = duel(
      {
        harkonnen: { forces: { [BASIN]: 5, ...front.forces }, ...harkonnen },
        atreides,
        guild: { ...front, ...guild },
      },
      ADVANCED,
    );
    t.until('battle.choose').answer('harkonnen', { territory: 'imperial-basin' });
    return take(seal(t, { harkonnen: FEYD, atreides: { leader: 'cheap-hero' } }), 'keep');
  }
  const DUNCAN = { leader: 'duncan-idaho' };
  const BEWT = { leader: 'master-bewt' };

  test('HAR-C4 HAR-13 the draw is among the living who did not fight elsewhere', () => {
    const arrange = (g) => (foughtIn.edit(g)['thufir-hawat'] = 'arrakeen');
    const drawn = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => {
      const t = beat({ dead: ['dr-wellington-yueh'] }, { seed, arrange }).until(
        'harkonnen.capture',
      );
      return t.answer('harkonnen', { do: 'yes' }).passAll().look.read(prisoner);
    });
    expect(new Set(drawn)).toEqual(new Set(['duncan-idaho', 'lady-jessica', 'gurney-halleck']));
  });

  test('HAR-12 Karama stops the capture', () => {
    const t = beat({ hand: ['karama'] })
      .until('harkonnen.capture')
      .answer('harkonnen', { do: 'yes' });
    expect(cancel(t, 'atreides', 'harkonnen.capture').passAll().pending.kind).toBe(REST);
  });

  test.each(['keep', 'execute'])(
    'HAR-14 HAR-15 outsiders cannot tell which leader was taken: %s',
    (fate) => {
      const games = [1, 2, 3, 4].map((seed) => take(beat({}, { seed }), fate).until(REST));
      const taken = games.map((t) => logged(t, 'harkonnen.drew-leader', 'atreides')[0].data.leader);
      expect(new Set(taken).size).toBeGreaterThan(1);
      for (const outsider of ['guild', null]) {
        const sent = games.map((t) =>
          JSON.stringify([t.view(outsider), logged(t, 'harkonnen.captured')]),
        );
        expect(new Set(sent).size).toBe(1);
      }
      expect(logged(games[0], 'harkonnen.drew-leader', 'guild')).toEqual([]);
      const { status } = games[0]
        .view('atreides')
        .seats[1].leaders.find(({ id }) => id === taken[0]);
      expect(status).toBe(fate === 'keep' ? 'away' : 'face-down');
    },
  );

  test('HAR-C5 HAR-16 HAR-17 an executed leader pays 2 and misses the first cycle', () => {
    const atreides = { dead: allBut('atreides', 'lady-jessica'), hand: ['cheap-hero'] };
    const t = seal(duel({ harkonnen: {}, atreides }, ADVANCED), {
      harkonnen: FEYD,
      atreides: { leader: 'cheap-hero' },
    });
    take(t, 'execute').until(REST);
    expect([
      t.spice('harkonnen'),
      t.leader('lady-jessica').deaths,
      revivalCycle.get(t.look, 'atreides'),
    ]).toEqual([12, 2, 1]);
    t.edit((g) => g.next(revival.play)).until(() => t.pending.awaited.includes('atreides'));
    expect(t.options('atreides', 'leader', { do: 'leader' })).toEqual(atreides.dead);
  });

  test('HAR-18 HAR-19 a captive fights once, and goes home tied to that territory', () => {
    const t = withCaptive();
    expect(t.leader('duncan-idaho').holder).toBe('harkonnen');
    fight(t, { harkonnen: DUNCAN, guild: BEWT });
    expect([t.leader('duncan-idaho').holder, foughtIn.get(t.look)['duncan-idaho']]).toEqual([
      'atreides',
      'old-gap',
    ]);
  });

  test('HAR-20 HAR-12 a win by a traitor keeps the captive, and allows a capture', () => {
    const t = callTraitor(
      seal(withCaptive({ harkonnen: { traitors: ['master-bewt'] } }), {
        harkonnen: DUNCAN,
        guild: BEWT,
      }),
      'harkonnen',
    );
    t.until('harkonnen.capture').until(REST);
    expect(t.leader('duncan-idaho').holder).toBe('harkonnen');
    expect(t.view('guild').seats[0].leaders.map(({ id }) => id)).toContain('duncan-idaho');
  });

  test("HAR-21 HAR-22 a captive can be a traitor, and dies as its owner's", () => {
    const t = callTraitor(
      seal(withCaptive({ guild: { traitors: ['duncan-idaho'] } }), {
        harkonnen: DUNCAN,
        guild: BEWT,
      }),
      'guild',
    ).until(REST);
    expect(t.leader('duncan-idaho')).toEqual({
      owner: 'atreides',
      holder: null,
      dead: true,
      deaths: 1,
    });
    expect(t.spice('guild')).toBe(7);
  });

  test('HAR-23 captives go home, unnamed, when the last Harkonnen leader dies', () => {
    const t = withCaptive({ harkonnen: { dead: allBut('harkonnen', 'feyd-rautha') } }).until(
      'battle.plan',
    );
    t.edit((g) => killLeader(g, 'feyd-rautha', 'by poison', 'RCC-57'));
    expect(t.leader('duncan-idaho').holder).toBe('atreides');
    expect(logged(t, 'harkonnen.released')[0].text).toMatch(/^A captive returned to Atreides/);
  });

  test('HAR-12 there is no capture in Basic', () => {
    const t = fight(duel({ harkonnen: {}, guild: {} }), { harkonnen: FEYD, guild: BEWT });
    expect(fiveLeadersOf('guild').map((id) => t.leader(id).holder)).not.toContain('harkonnen');
    expect(() =>
      seal(duel({ harkonnen: {}, guild: {} }), { harkonnen: FEYD, guild: BEWT }).until(
        'harkonnen.capture',
      ),
    ).toThrow('never reached');
  });
});

describe('the special Karama', () => {
  const guild = { hand: ['lasgun', 'kulon', 'hajr', 'truthtrance'] };
  const start = () =>
    auctions(
      { harkonnen: { hand: ['karama', ...FILLER.slice(1)] }, guild, fremen: {} },
      ADVANCED,
    ).until('bidding.bid');

  test('HAR-C6 HAR-24 HAR-25 HAR-26 HAR-27 four cards go each way, in secret, and the auction resumes', () => {
    const t = start();
    const { prompt } = t.pending;
    t.refused('harkonnen', { target: 'guild', count: 5 }, 'harkonnen.special');
    t.act('harkonnen', 'harkonnen.special', { target: 'guild', count: 4 }).passAll();
    expect(t.hand('harkonnen')).toHaveLength(10);
    t.answer('harkonnen', { card1: 'kulon', card2: 'shield', card3: 'shield', card4: 'hajr' });
    expect([t.hand('harkonnen').length, t.hand('guild')]).toEqual([
      6,
      ['kulon', 'shield', 'shield', 'hajr'],
    ]);
    expect(sentTo(t, 'fremen')).not.toMatch(/kulon|lasgun/i);
    expect(sentTo(t, 'fremen')).toContain('4 cards from Guild');
    expect(t.pending.prompt).toBe(prompt);
  });

  test('HAR-25 no card can be played before the cards are given back', () => {
    const t = start()
      .act('harkonnen', 'harkonnen.special', { target: 'guild', count: 4 })
      .passAll();
    expect(t.view('harkonnen').actions.map(({ id }) => id)).not.toContain('truthtrance');
  });
});
