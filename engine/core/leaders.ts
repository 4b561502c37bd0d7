import type { TerritoryId } from '../data/board';
import { fiveLeadersOf, type LeaderId, leaderOf, LEADERS } from '../data/leaders';
import { leaderName } from '../data/names';
import {
  cached,
  cachedInPublic,
  entry,
  event,
  type Game,
  type Look,
  must,
  query,
  type RuleId,
  type Seat,
  seatSlice,
  settled,
  slice,
} from '../kernel';
import { problems } from './invariants';

export type LeaderState = {
  /** Whose it is, and so who revives it. */
  owner: Seat | null;
  /** Who may play it; null while it is dead or set aside. */
  holder: Seat | null;
  dead: boolean;
  deaths: number;
};

const leaders = slice<Record<LeaderId, LeaderState>>('leaders', {});
export const foughtIn = slice<Record<LeaderId, TerritoryId>>('leaders.fought-in', {}, 'phase');
export const revivalCycle = seatSlice<number>('leaders.cycle', 0);

/** Read leaders only through this: a secret may override the public record for those who know it. */
export const leaderState = query<LeaderId, Readonly<LeaderState>>('leaders.state', (look, id) =>
  must(leaders.get(look)[id], `the leader ${id}`),
);

/** Its price, and its worth to whoever kills it outside a battle. */
export const leaderValue = query<LeaderId, number>(
  'leaders.value',
  (_, id) => leaderOf(id).strength ?? 0,
);

/** Whether a dead leader must wait for a later cycle, having died before (REV-14). */
export const liesFaceDown = query<LeaderId, boolean>('leaders.face-down', (look, id) => {
  const { dead, deaths, owner } = leaderState.of(look, id);
  return dead && deaths >= 2 && deaths > revivalCycle.get(look, owner ?? leaderOf(id).faction);
});

export function enlist(g: Game, id: LeaderId, owner: Seat | null, holder = owner): void {
  leaders.edit(g)[id] = { owner, holder, dead: false, deaths: 0 };
}

export const leadersInGame = cachedInPublic((look): readonly LeaderId[] =>
  Object.keys(leaders.get(look)),
);

/** Every leader's state as this viewer knows it. */
const roll = cached((look) =>
  leadersInGame(look).map((id) => ({ id, state: leaderState.of(look, id) })),
);

function leadersWho(look: Look, test: (state: LeaderState) => boolean): LeaderId[] {
  const found: LeaderId[] = [];
  for (const { id, state } of roll(look)) if (test(state)) found.push(id);
  return found;
}

/** The living discs that a faction holds. */
export function heldLeaders(look: Look, seat: Seat): LeaderId[] {
  return leadersWho(look, ({ holder }) => holder === seat).filter(
    (id) => leaderOf(id).extra !== 'token',
  );
}

const deadOf = cached((look, seat: Seat) =>
  leadersWho(look, ({ dead, owner }) => dead && owner === seat),
);

export function deadLeaders(look: Look, seat: Seat): LeaderId[] {
  return [...deadOf(look, seat)];
}

export function isFreeToFight(look: Look, id: LeaderId, territory: TerritoryId): boolean {
  return (foughtIn.get(look)[id] ?? territory) === territory;
}

/** BAT-24. */
export function availableLeaders(look: Look, seat: Seat, territory: TerritoryId): LeaderId[] {
  return heldLeaders(look, seat).filter((id) => isFreeToFight(look, id, territory));
}

/** The public record of this leader is now the whole truth, so any secret about it must go. */
export const leaderShown = event<LeaderId>()('leaders.shown', ['forget']);

/** Makes the leader's true state public, with these changes. */
export function updateLeader(g: Game, id: LeaderId, changes: Partial<LeaderState> = {}): void {
  leaders.edit(g)[id] = { ...leaderState.of(g, id), ...changes };
  g.next(leaderShown.emit(id));
}

/** `seat` held it. `how` finishes the sentence: "by Chaumas". */
export type Death = { leader: LeaderId; seat: Seat | null; how: string; rule: RuleId };

export const leaderDied = event<Death>()('leaders.died', ['effects']);
export const leaderKilled = entry<Death>(
  'leader.killed',
  (d) => d.rule,
  (d) => `${leaderName(d.leader)} was killed ${d.how}.`,
);

export function killLeader(g: Game, leader: LeaderId, how: string, rule: RuleId): void {
  const { holder, dead, deaths } = leaderState.of(g, leader);
  if (dead) return;
  updateLeader(g, leader, { dead: true, holder: null, deaths: deaths + 1 });
  const death = { leader, seat: holder, how, rule };
  leaderKilled(g, death);
  g.next(leaderDied.emit(death));
}

/** REV-11. A leader that has become another faction's is left out (TLX-46). */
function advanceCycle(g: Game, seat: Seat): void {
  const five = fiveLeadersOf(seat);
  if (five.some((id) => leaderState.of(g, id).holder === seat)) return;
  const deaths = five
    .map((id) => leaderState.of(g, id))
    .filter(({ dead, owner }) => dead && owner === seat)
    .map((leader) => leader.deaths);
  if (deaths.length > 0)
    revivalCycle.set(g, seat, Math.max(revivalCycle.get(g, seat), Math.min(...deaths)));
}

export const leaderHooks = [
  settled.on('cycles', 'leaders.advance-cycles', (g) => {
    if (g.table.turn > 0) for (const seat of g.config.seats) advanceCycle(g, seat);
  }),
  problems.add('leaders.conserved', (look) => {
    const known = leadersInGame(look);
    const missing = look.config.seats.flatMap(fiveLeadersOf).filter((id) => !known.includes(id));
    const impossible = known.filter((id) => {
      const { dead, holder } = leaderState.of(look, id);
      return !(id in LEADERS) || (holder !== null && (dead || !look.config.seats.includes(holder)));
    });
    return [
      ...missing.map((id) => `the leader ${id} is missing`),
      ...impossible.map((id) => `the leader ${id} is in an impossible state`),
    ];
  }),
];
