// Allies, spice, Karama and the last turn, each from the lowest level that must get it right.
import { describe, expect, test } from 'vitest';
import { turnOf } from '../../support/play';
import { table } from '../../support/table';
import { botPlays, choice, from, movesOnce } from './support';

const TABR = 'sietch-tabr:14';
const HABBANYA = 'habbanya-sietch:17';
const CARTHAG = 'carthag:11';
const ARRAKEEN = 'arrakeen:10';
const TUEKS = 'tueks-sietch:5';
const SEEDS = [1, 2, 3, 4];

const nexus = (seats) =>
  table({
    phase: 'spice-blow',
    seats,
    blows: ['red-chasm'],
    spiceDeck: ['shai-hulud', 'old-gap'],
  }).until('nexus.talks');

const RUINED = { spice: 0, tanks: 20, dead: ['master-zaaf', 'hidar-fen-ajidica', 'zoal'] };
const STRONG = { spice: 15, forces: { [CARTHAG]: 10 }, hand: ['chaumas', 'shield'] };

describe.each(from('easy'))('%s', (level) => {
  test('keeps out of battle the leader that Truthtrance showed to be a traitor', () => {
    const t = table({
      phase: 'battle',
      seats: {
        emperor: { forces: { [CARTHAG]: 6 }, hand: ['truthtrance', 'truthtrance'] },
        guild: { forces: { [CARTHAG]: 6 }, traitors: ['hasimir-fenring'] },
      },
    }).until('battle.plan');
    t.send(choice(t, 'emperor', level)).until('battle.plan');
    for (const seed of SEEDS) {
      const { action, answer } = choice(t, 'emperor', level, seed);
      expect(action).toBeUndefined();
      expect(answer.leader).not.toBe('hasimir-fenring');
    }
  });

  test('bids what a card is worth in a Silent auction, and leaves its own card to others', () => {
    const t = table({
      phase: 'bidding',
      seats: { emperor: { spice: 20 }, richese: { spice: 20 } },
    });
    t.until('richese.cache-lot')
      .answer('richese', { card: 'stone-burner', auction: 'silent' })
      .until('richese.silent');
    expect(choice(t, 'emperor', level).answer.amount).toBeGreaterThan(3);
    expect(choice(t, 'richese', level).answer).toEqual({ do: 'pass' });
  });
});

describe.each(from('medium'))('%s', (level) => {
  test('courts the strong, and lets the offer of the ruined lie', () => {
    const t = nexus({
      tleilaxu: RUINED,
      emperor: { forces: { [ARRAKEEN]: 10 } },
      harkonnen: STRONG,
    });
    t.answer('tleilaxu', { do: 'offer', with: 'emperor' });
    expect(choice(t, 'emperor', level).answer).toEqual({ do: 'offer', with: 'harkonnen' });
  });

  test('leaves a ruined ally for a strong one, but not to be left alone', () => {
    const emperor = { ...STRONG, forces: { [ARRAKEEN]: 10 }, ally: 'tleilaxu' };
    const free = nexus({ emperor, tleilaxu: RUINED, harkonnen: STRONG });
    expect(choice(free, 'emperor', level).answer.do).toBe('break');
    const taken = nexus({
      emperor,
      tleilaxu: RUINED,
      harkonnen: { ...STRONG, ally: 'ecaz' },
      ecaz: {},
    });
    expect(choice(taken, 'emperor', level).answer.do).toBe('pass');
  });

  test('does not leave its ally for one whom another is courting', () => {
    const emperor = { ...STRONG, forces: { [ARRAKEEN]: 10 }, ally: 'tleilaxu' };
    const t = nexus({ emperor, tleilaxu: RUINED, harkonnen: STRONG, choam: RUINED });
    expect(choice(t, 'emperor', level).answer.do).toBe('break');
    t.answer('choam', { do: 'offer', with: 'harkonnen' });
    expect(choice(t, 'emperor', level).answer.do).toBe('pass');
  });

  test('once it has moved, pledges all its spice to the ally who has not', () => {
    const t = table({
      phase: 'movement',
      seats: { emperor: { spice: 4, ally: 'harkonnen' }, harkonnen: { spice: 0 }, atreides: {} },
    }).until('movement.turn');
    t.pass('emperor').until('movement.turn');
    expect(choice(t, 'emperor', level)).toMatchObject({ action: 'pledge', answer: { amount: 4 } });
  });

  test("takes its side's fourth stronghold with its ally's spice", () => {
    const t = table({
      phase: 'movement',
      seats: {
        moritani: { spice: 0, tanks: 10, forces: { [ARRAKEEN]: 10 } },
        harkonnen: { spice: 9, forces: { [TABR]: 4, [CARTHAG]: 4 } },
        atreides: { spice: 0, ally: 'harkonnen', forces: { [TUEKS]: 1 } },
      },
    });
    turnOf(t, 'atreides');
    t.act('harkonnen', 'pledge', { amount: 9 });
    movesOnce(t, 'atreides', level);
    expect([t.forces('atreides', TUEKS) > 0, t.forces('atreides', HABBANYA) > 0]).toEqual([
      true,
      true,
    ]);
  });

  test('as Ecaz, joins its ally in a third stronghold to win', () => {
    const t = table({
      phase: 'movement',
      seats: {
        atreides: { spice: 0, forces: { [ARRAKEEN]: 10, [CARTHAG]: 10 } },
        ecaz: { spice: 3, ally: 'emperor', forces: { [TABR]: 1, [HABBANYA]: 1 } },
        emperor: { spice: 0, forces: { [TABR]: 5, [HABBANYA]: 5, [TUEKS]: 5 } },
      },
    });
    botPlays(t, 'ecaz', level, () => !t.pending || t.state.table.turn > 2);
    expect(t.result.rule).toBe('ECZ-31');
  });

  test('as the Fremen on the last turn, clears the sietch that would give the Guild the game', () => {
    const t = table({
      phase: 'movement',
      turn: 10,
      seats: {
        guild: { spice: 0, forces: { [TUEKS]: 20 } },
        moritani: { spice: 0, forces: { [TABR]: 3, [CARTHAG]: 1 } },
        fremen: {},
      },
    });
    movesOnce(t, 'fremen', level);
    expect(t.forces('fremen', TABR)).toBeGreaterThan(6);
  });

  test('takes a lot with Karama when it is unarmed and cannot pay', () => {
    const t = table({
      phase: 'bidding',
      seats: { guild: {}, moritani: { spice: 2, hand: ['karama'] } },
    }).answer('guild', { do: 'bid', amount: 4 });
    expect(choice(t.until('bidding.bid'), 'moritani', level).answer.do).toBe('karama.take-lot');
  });

  test('halves with Karama the shipment that must stop a rival', () => {
    const t = table({
      phase: 'movement',
      seats: {
        moritani: { spice: 5, hand: ['karama'] },
        emperor: { spice: 0, forces: { [TUEKS]: 7, [TABR]: 7, [HABBANYA]: 6 } },
        atreides: { spice: 0 },
      },
    });
    movesOnce(t, 'moritani', level);
    expect(t.reserves('moritani')).toBeLessThan(15);
  });

  test.each([
    [8, 'karama.cancel'],
    [1, 'pass'],
  ])('with %i forces at stake, meets the Voice with %s', (forces, expected) => {
    const t = table({
      phase: 'battle',
      seats: {
        'bene-gesserit': { forces: { [CARTHAG]: 6 } },
        emperor: { forces: { [CARTHAG]: forces }, hand: ['karama'] },
      },
    });
    t.answer('bene-gesserit', { do: 'yes', command: 'refrain', kind: 'poison-weapon' });
    expect(choice(t, 'emperor', level).answer.do).toBe(expected);
  });

  test('risks neither its best leader nor its weapon on a hopeless battle', () => {
    const t = table({
      phase: 'battle',
      seats: {
        guild: { forces: { [CARTHAG]: 18 }, hand: ['chaumas', 'shield', 'snooper'] },
        emperor: { forces: { [CARTHAG]: 1 }, hand: ['stunner'] },
      },
    }).until('battle.plan');
    for (const seed of SEEDS) {
      const { leader, weapon } = choice(t, 'emperor', level, seed).answer;
      expect([leader === 'hasimir-fenring', weapon]).toEqual([false, 'none']);
    }
  });
});

describe.each(from('hard'))('%s', (level) => {
  test('bids on where Atreides showed interest, and drops out where they showed none', () => {
    const after = (opening) => {
      const t = table({
        phase: 'bidding',
        seats: { atreides: {}, guild: { spice: 20 }, moritani: {} },
      }).until('bidding.bid');
      t.answer('atreides', opening).answer('guild', { do: 'bid', amount: 6 });
      return choice(t.until('bidding.bid'), 'moritani', level).answer.do;
    };
    expect([after({ do: 'bid', amount: 3 }), after({ do: 'pass' })]).toEqual(['bid', 'pass']);
  });

  test('pays little for a card that Richese would part with, whatever they call it', () => {
    const t = table({
      mode: 'advanced',
      phase: 'bidding',
      seats: { moritani: { spice: 12 }, richese: { hand: ['kulon'] } },
    }).until('richese.black-market');
    t.answer('richese', { do: 'yes', card: 'kulon', auction: 'silent', claim: 'lasgun' });
    expect(choice(t.until('richese.silent'), 'moritani', level).answer.amount ?? 0).toBeLessThan(3);
  });
});
