// Which lines of the log are news, and to whom.
import type { FactionId, LogLine } from '../../../engine/view/types';

/** The table shows these by itself, or they change nothing. */
const ROUTINE = new Set([
  'atreides.lot-seen',
  'bid.made',
  'bid.passed',
  'lot.opened',
  'lots.dealt',
  'nexus.offered',
  'plan.sealed',
  'pledge.made',
  'revival.finished',
  'storm.order',
  'traitors.dealt',
  'turn.began',
]);
/** When the seat is mine, these only repeat what I chose or have just been shown. */
const ECHOES = new Set([
  'battle.began',
  'battle.cards-kept',
  'charity.taken',
  'forces.moved',
  'forces.shipped',
  'lot.sold',
  'plan.revealed',
  'prescience.asked',
  'tanks.revived',
  'tleilaxu.dancer-revealed',
  'tleilaxu.replaced',
  'traitor.called',
  'traitors.kept',
]);
const LOSSES = new Set(['forces.lost', 'leader.killed', 'power.cancelled', 'terror.robbed']);
/** The fields of a line's data that name a faction on the receiving end, and in any other part. */
const VICTIMS = ['target', 'entrant', 'from'];
const PARTIES = ['seat', 'opponent', 'ally', 'other', 'to', 'owner', ...VICTIMS];

function fieldOf({ data }: LogLine, name: string): unknown {
  return typeof data === 'object' && data !== null ? Reflect.get(data, name) : undefined;
}

/** The faction that a line is mainly about. */
export function subjectOf(line: LogLine): FactionId | null {
  const seat = fieldOf(line, 'seat') ?? fieldOf(line, 'payer') ?? fieldOf(line, 'winner');
  return typeof seat === 'string' ? seat : null;
}

export function involves(line: LogLine, faction: FactionId): boolean {
  return (
    subjectOf(line) === faction ||
    ['winner', ...PARTIES].some((name) => fieldOf(line, name) === faction)
  );
}

export function isNews({ type }: LogLine): boolean {
  return !ROUTINE.has(type);
}

/** Whether it is something that happened to me, as opposed to something that I did. */
export function befell(line: LogLine, me: FactionId | null): boolean {
  if (!me || !isNews(line) || (ECHOES.has(line.type) && subjectOf(line) === me)) return false;
  if (line.private || isBlow(line, me)) return true;
  return PARTIES.some((name) => fieldOf(line, name) === me);
}

export function isBlow(line: LogLine, me: FactionId | null): boolean {
  if (!me || !isNews(line)) return false;
  if (subjectOf(line) === me) return LOSSES.has(line.type);
  return VICTIMS.some((name) => fieldOf(line, name) === me);
}
