import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../engine';
import { csvOf, messageOf } from '../../worker/leagues/formats';
import { seatRound } from '../../worker/leagues/seating';
import { DEFAULT_SCORING, standingsOf } from '../../worker/leagues/standings';

const FACTIONS = catalogue().factions.map(({ id }) => id);
const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

function season({ size, seats, factions, rounds, seed }) {
  const [members, pool, earlier] = [upTo(size), FACTIONS.slice(0, factions), []];
  for (const round of upTo(rounds))
    earlier.push(seatRound({ members, seats, pool, earlier, seed: seed + round }));
  const sat = members.map((one) => earlier.flat().filter((at) => at.some((s) => s.member === one)));
  const company = sat.map((tables) => tables.flat());
  const tablesOf = (member) => sat[member - 1];
  const times = (member, isIt) => company[member - 1].filter(isIt).length;
  return {
    members,
    pool,
    earlier,
    tablesOf,
    met: (one) => members.filter((m) => m !== one).map((m) => times(one, (s) => s.member === m)),
    played: (one) => pool.map((f) => times(one, (s) => s.member === one && s.faction === f)),
  };
}

describe('seating', () => {
  test.each(upTo(60).slice(1))('a roster of %i is seated fairly', (size) => {
    const draws = fc.record({
      seats: fc.integer({ min: 2, max: 6 }),
      factions: fc.constantFrom(6, 8, 12),
      rounds: fc.integer({ min: 2, max: 8 }),
      seed: fc.nat(),
    });
    const holds = (draw) => {
      const { members, pool, earlier, tablesOf, met, played } = season({ size, ...draw });
      const seated = draw.seats === 2 ? size - (size % 2) : size;
      for (const tables of earlier) {
        const sizes = tables.map(({ length }) => length);
        expect(new Set(tables.flat().map(({ member }) => member)).size).toBe(seated);
        expect(tables.flat().length).toBe(seated);
        expect(tables.length).toBe(Math.ceil(seated / draw.seats));
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2);
        expect(spread(sizes)).toBeLessThanOrEqual(1);
        const dealt = (table) => pool.filter((id) => table.some(({ faction }) => faction === id));
        expect(tables.map((table) => dealt(table).length)).toEqual(sizes);
      }
      const worst = (measure) => Math.max(...members.map(measure));
      const isSmall = ({ length }) => length < seated / earlier[0].length;
      expect(spread(members.map((member) => tablesOf(member).length))).toBeLessThanOrEqual(1);
      expect(
        spread(members.map((one) => tablesOf(one).filter(isSmall).length)),
      ).toBeLessThanOrEqual(1);
      expect(worst((member) => spread(played(member)))).toBeLessThanOrEqual(2);
      const fairShare = (member) => met(member).reduce((a, b) => a + b) / (size - 1);
      const excess = (member) => Math.max(...met(member)) - Math.ceil(fairShare(member));
      expect(worst(excess)).toBeLessThanOrEqual(2);
      if (draw.factions - draw.rounds >= draw.seats - 1)
        expect(worst((member) => Math.max(...played(member)))).toBe(1);
    };
    fc.assert(fc.property(draws, holds), { seed: size, numRuns: 3 });
  });

  test('one table of six plays each of six factions once in six rounds', () => {
    const { members, played } = season({ size: 6, seats: 6, factions: 6, rounds: 6, seed: 1 });
    expect(members.flatMap(played)).toEqual(Array(36).fill(1));
  });

  test('nobody in a roster of 60 meets anyone twice in three rounds', () => {
    const { members, met } = season({ size: 60, seats: 6, factions: 12, rounds: 3, seed: 1 });
    expect(Math.max(...members.flatMap(met))).toBe(1);
  });
});

describe('standings', () => {
  const members = upTo(4).map((id) => ({ id, name: 'ABCD'[id - 1], status: 'playing' }));
  const game = (round, room, victory, outcomes) =>
    Object.entries(outcomes).map(([name, outcome]) => ({
      round,
      room,
      victory,
      outcome,
      member: 'ABCD'.indexOf(name) + 1,
    }));
  const order = (parts, tieBreaks, points = DEFAULT_SCORING.points) =>
    standingsOf(members, parts.flat(), { points, tieBreaks })
      .map(({ rank, name, points: total }) => `${rank}${name}${total}`)
      .join(' ');

  test('each tie-break parts only those who are still level', () => {
    const parts = [
      game(1, 'a', 'alone', { A: 'lost', B: 'won' }),
      game(1, 'b', 'alone', { C: 'won', D: 'lost' }),
      game(2, 'c', 'alone', { A: 'won', D: 'lost' }),
      game(2, 'd', 'default', { B: 'lost', C: 'won' }),
    ];
    expect(order(parts, [])).toBe('1C9 2A7 2B7 4D2');
    expect(order(parts, ['wins', 'fewest-left'])).toBe('1C9 2A7 2B7 4D2');
    expect(order(parts, ['head-to-head'])).toBe('1C9 2B7 3A7 4D2');
    expect(order(parts, ['opponents'])).toBe('1C9 2B7 3A7 4D2');
  });

  test('wins, unshared wins and games left each break a tie', () => {
    const none = Object.fromEntries(Object.keys(DEFAULT_SCORING.points).map((kind) => [kind, 0]));
    const parts = [
      game(1, 'a', 'alliance', { A: 'left', B: 'won', C: 'won', D: 'lost' }),
      game(2, 'b', 'guild', { A: 'lost', B: 'lost', C: 'lost', D: 'won' }),
    ];
    expect(order(parts, ['wins'], none)).toBe('1B0 1C0 1D0 4A0');
    expect(order(parts, ['solo-wins', 'fewest-left'], none)).toBe('1D0 2B0 2C0 4A0');
  });

  test('a second table in one round, a game left and a game under way score nothing', () => {
    const parts = [
      game(1, 'a', 'alone', { A: 'won', B: 'lost' }),
      game(1, 'b', 'alone', { C: 'lost', D: 'left', B: 'won' }),
      game(2, 'c', null, { A: 'playing', B: 'left' }),
    ];
    expect(order(parts, [])).toBe('1A6 2B1 2C1 4D0');
  });

  test('names stay text in a spreadsheet, and the longest standings fit a message', () => {
    const names = ['=1+1', '+1', '@A1', '007', 'May 4', 'true', 'a";=1', 'Müller, K'];
    const roster = names.map((name, id) => ({ id, name, status: 'playing' }));
    const [head, ...rows] = csvOf(standingsOf(roster, [], DEFAULT_SCORING)).split('\r\n');
    expect(head).toBe('\uFEFFname,rank,points,played,wins,soloWins,left,opponents');
    expect(rows.map((row) => row.replace(',1,0,0,0,0,0,0', ''))).toEqual([
      ...names.slice(0, 6).map((name) => `"'${name}"`),
      '"a"";=1"',
      '"Müller, K"',
      '',
    ]);
    const longest = upTo(120).map((rank) => ({ rank, name: '*'.repeat(24), points: 3000 }));
    const escaped = messageOf(longest, 30).replace(/[*#:]/g, '\\$&');
    expect(escaped).toContain('And 100 more.');
    expect(escaped.length).toBeLessThan(1700);
  });
});

test('a win is shared even if the ally has left, and a bot won in their place', () => {
  const members = [1, 2].map((id) => ({ id, name: `${id}`, status: 'playing' }));
  const game = { round: 1, room: 'A', victory: 'alliance' };
  const parts = ['won', 'left'].map((outcome, at) => ({ ...game, member: at + 1, outcome }));
  expect(standingsOf(members, parts, DEFAULT_SCORING)[0]).toMatchObject({ wins: 1, soloWins: 0 });
});
