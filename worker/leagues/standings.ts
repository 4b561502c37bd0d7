// Points and tie-breaks. Nothing of them is stored, so a changed result changes them at once.
import type { GameOutcome, Member, Scoring, Standing, TieBreak, VictoryKind } from '../protocol';

export const DEFAULT_SCORING: Scoring = {
  points: { alone: 6, prediction: 6, alliance: 4, fremen: 4, guild: 4, default: 3, lost: 1 },
  tieBreaks: ['wins', 'head-to-head', 'opponents'],
};

/** One member's part in one game. */
export type Part = {
  round: number;
  room: string;
  member: number;
  outcome: GameOutcome;
  /** Null until the game is over. */
  victory: VictoryKind | null;
};

type Tally = Omit<Standing, 'rank'> & { beaten: number[]; faced: number[] };

function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Only a member's first table of a round scores. One who came back to it has their later part. */
function scored(parts: Part[]): Set<Part> {
  const first = new Map<string, Part>();
  for (const part of parts) {
    const key = `${part.round} ${part.member}`;
    if ((first.get(key) ?? part).room === part.room) first.set(key, part);
  }
  return new Set(first.values());
}

function talliesOf(members: Member[], parts: Part[], { points }: Scoring): Map<number, Tally> {
  const blank = { points: 0, played: 0, wins: 0, soloWins: 0, left: 0, opponents: 0 };
  const tallies = new Map<number, Tally>(
    members.map(({ id, name }) => [id, { member: id, name, ...blank, beaten: [], faced: [] }]),
  );
  const games = groupBy(parts, ({ room }) => room);
  for (const { room, member, outcome, victory } of scored(parts)) {
    const tally = tallies.get(member);
    if (!tally || !victory) continue;
    const others = games.get(room)?.filter((part) => part.member !== member) ?? [];
    tally.played++;
    tally.faced.push(...others.map((part) => part.member));
    if (outcome === 'left') tally.left++;
    else tally.points += points[outcome === 'won' ? victory : 'lost'];
    if (outcome !== 'won') continue;
    const losers = others.filter((part) => part.outcome !== 'won');
    tally.wins++;
    // An ally who left has no win, though their faction does.
    if (losers.length === others.length && victory !== 'alliance') tally.soloWins++;
    tally.beaten.push(...losers.map((part) => part.member));
  }
  for (const tally of tallies.values()) {
    const total = tally.faced.reduce((sum, other) => sum + (tallies.get(other)?.points ?? 0), 0);
    tally.opponents = Math.round((100 * total) / (tally.faced.length || 1)) / 100;
  }
  return tallies;
}

/** More is better. `level` are those whom nothing earlier has parted. */
const MEASURES: Record<TieBreak | 'points', (tally: Tally, level: Set<number>) => number> = {
  points: ({ points }) => points,
  wins: ({ wins }) => wins,
  'solo-wins': ({ soloWins }) => soloWins,
  'head-to-head': ({ beaten }, level) => beaten.filter((member) => level.has(member)).length,
  opponents: ({ opponents }) => opponents,
  'fewest-left': ({ left }) => -left,
};

function parted(tallies: Tally[], [measure, ...rest]: (keyof typeof MEASURES)[]): Tally[][] {
  if (!measure || tallies.length < 2) return [tallies];
  const level = new Set(tallies.map(({ member }) => member));
  return [...groupBy(tallies, (tally) => MEASURES[measure](tally, level))]
    .sort(([a], [b]) => b - a)
    .flatMap(([, group]) => parted(group, rest));
}

/** `parts` are in the order in which the seats were given. Reserves appear once they have played. */
export function standingsOf(members: Member[], parts: Part[], scoring: Scoring): Standing[] {
  const tallies = talliesOf(members, parts, scoring);
  const shown = members.flatMap(({ id, status }) => {
    const tally = tallies.get(id);
    return tally && (status === 'playing' || tally.played > 0) ? tally : [];
  });
  const standings: Standing[] = [];
  for (const group of parted(shown, ['points', ...scoring.tieBreaks])) {
    const rank = standings.length + 1;
    for (const { beaten: _beaten, faced: _faced, ...row } of group)
      standings.push({ rank, ...row });
  }
  return standings;
}
