// What a referee can do. None of it reads a secret, and the table is told of all of it.
import { awardedTo, logLine } from '../../../engine';
import type { FactionId } from '../../../engine/view/types';
import type { RefereeAct } from '../../protocol';
import { refuse } from '../../refusal';
import { rewindPoints } from '../history/points';
import { gameAfter } from '../history/rebuild';
import { saveGame } from '../history/saves';
import { requireAbandoned } from '../lobby/absence';
import { begin } from '../lobby/lobby';
import { setPaused } from '../lobby/seats';
import { postSummaries } from '../notices/summaries';
import { adopt } from '../play/play';
import { noteAlias } from '../public/aliases';
import type { Referee } from '../record/referee';
import type { Room, Seated } from '../room';
import { propose } from '../votes/votes';
import { sayAsReferee } from './speech';
import { seatSubstitute } from './substitute';

const MOST_ACTS = 1000;
const MOST_VERDICTS = 20;
const REMEMBERED_KEYS = 16;
const MARK_LENGTH = 10;

/** `theirs` and `mine` are whatever holders the substitute and the referee have had here. */
type Substitution = {
  type: 'substitute';
  faction: FactionId;
  name: string;
  holder: string;
  theirs: string[];
  mine: string[];
};

export type Act = RefereeAct | Substitution;

export function requireReferee({ record: { referee } }: Room, tokenHash: string): Referee {
  return referee?.tokenHash === tokenHash
    ? referee
    : refuse('forbidden', 'You are not the referee of this table.');
}

function seatOf(room: Room, faction: FactionId): Seated {
  const seat = room.seated.find((player) => player.faction === faction);
  return seat ?? refuse('not-found', 'That faction is not at this table.');
}

function start(room: Room): void {
  if (room.game) refuse('not-now', 'The game has already started.');
  if (room.seated.length < 2) refuse('not-now', 'A game needs at least two players.');
  begin(room);
  room.announce('referee', 'The referee started the game.');
}

function substitute(room: Room, { faction, name, holder, theirs, mine }: Substitution): void {
  const { stints } = room.record;
  const seat = seatOf(room, faction);
  const present = room.seated.map((player) => ({ ...player, holder: player.tokenHash ?? '' }));
  const isElsewhere = (held: { holder: string; faction: FactionId }): boolean =>
    theirs.includes(held.holder) && held.faction !== faction;
  if ([...present, ...stints].some(isElsewhere)) {
    refuse('not-now', `${name} has had another seat at this table.`);
  }
  if (theirs.includes(seat.tokenHash ?? '')) refuse('not-now', `${name} has that seat already.`);
  if (!room.game) return seatSubstitute(room, seat, name, holder);
  if (!seat.bot) requireAbandoned(room, seat);
  // The referee could be the substitute under another name, so it is for the players to agree.
  const recused = present.find((player) => mine.includes(player.holder))?.id ?? null;
  propose(room, null, { kind: 'substitute', player: seat.id, name, holder, recused });
  noteAlias(room.record, { id: seat.id, name, tokenHash: holder });
}

function rewind(room: Room, point: number): void {
  const to = rewindPoints(room).find(({ id }) => id === point);
  if (!to) refuse('not-found', 'The table cannot go back to that decision.');
  gameAfter(room, to.move);
  propose(room, null, { kind: 'rewind', to });
}

/** WIN-21. */
function award(room: Room, { verdicts }: Referee, act: Act & { type: 'result' }): void {
  const { record } = room;
  if (verdicts.length >= MOST_VERDICTS) {
    refuse('limit', `A game’s result can be changed at most ${MOST_VERDICTS} times.`);
  }
  const winners = [...new Set(act.winners)].map((faction) => seatOf(room, faction).faction);
  if (act.victory === 'alone' && winners.length > 1) {
    refuse('malformed', 'A win alone has one winner.');
  }
  if (act.victory === 'alliance' && winners.length === 1) {
    refuse('malformed', 'A win in alliance has two winners or more.');
  }
  if (!room.game) start(room);
  const what = room.decision ? 'ended the game' : 'corrected the result';
  const victory = winners.length > 0 ? act.victory : null;
  verdicts.push({ at: room.now, by: 'referee', winners, victory, reason: act.reason });

  const before = room.session;
  const { state, log } = awardedTo(before.state, winners);
  room.fresh.moves.push({ n: ++record.moves, line: record.lines, awarded: winners });
  room.announce('referee', `The referee ${what}: ${act.reason}`);
  for (const entry of log) room.log({ ...logLine(entry), to: entry.to });
  for (const player of record.players) player.undo = null;
  Object.assign(record, { paused: null, votes: [] });
  adopt(room, state);
  sayAsReferee(room, `I have ${what}. ${room.session.result?.text} ${act.reason}`);
  postSummaries(room, before, log);
  saveGame(room, { framed: true });
}

/** An act that comes again with the same key is done once. */
export function referee(room: Room, tokenHash: string, act: Act, keyHash: string): void {
  const role = requireReferee(room, tokenHash);
  const mark = keyHash.slice(0, MARK_LENGTH);
  if (role.done.includes(mark)) return;
  if (room.record.status === 'closed') refuse('not-now', 'The operator has closed this table.');
  // A referee who has used them all up can still let the game finish.
  const isFree = act.type === 'result' || (act.type === 'pause' && !act.paused);
  if (!isFree && ++role.acts > MOST_ACTS) {
    refuse('limit', `A referee may act ${MOST_ACTS} times at one table.`);
  }
  role.done = [...role.done, mark].slice(-REMEMBERED_KEYS);
  room.record.activeAt = room.now;
  switch (act.type) {
    case 'say':
      return sayAsReferee(room, act.text);
    case 'start':
      return start(room);
    case 'pause':
      return setPaused(room, 'referee', act.paused);
    case 'substitute':
      return substitute(room, act);
    case 'rewind':
      return rewind(room, act.to);
    case 'result':
      return award(room, role, act);
  }
}
