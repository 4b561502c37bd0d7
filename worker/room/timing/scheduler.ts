// All that a room does by itself. Jobs are worked out afresh from the record each time, so an
// alarm that comes late, early or twice does only what is still wanted.
import type { Input } from '../../../engine';
import { isOutOfQuota } from '../../refusal';
import { adviceFor, FORGETFUL, moveBots } from '../play/bots';
import { allyJobs } from '../chat/bots';
import { draftJobs } from '../draft/jobs';
import { lessonIn } from '../lessons';
import { followScript } from '../lessons/script';
import { newsJobs } from '../notices/news';
import { noticeJobs } from '../notices/notices';
import { disarm } from './armed';
import { pledgeInput } from './orders';
import { MAX_MOVES, play, recordFault } from '../play/play';
import { scheduleJobs } from '../public/schedule';
import { followStints } from '../public/stints';
import type { Wait } from '../record';
import type { Decision, Room, Seated } from '../room';
import { takeBackJobs } from '../history/take-back';
import { voteJobs } from '../votes/votes';
import { makeHost, succession } from '../lobby/seats';
import { answerTime, automaticAnswer } from './answers';
import { timeUp } from './bank';
import { hasTalksLimit, noteStop } from './clock';
import { closingJobs } from './closing';
import { botsAreResting } from './rest';
import { awaitedPeople, isHolding, lastHoldEnd, windowEnd } from './waits';

type Job = {
  at: number;
  /** A bot's turn, which is kept off the path of a person's acknowledgement. */
  thinks?: true;
  /** It is not counted as work, or the point at which the room takes a break would betray it. */
  unseen?: true;
  run(): void;
};

/** The work of one message or alarm is bounded by count, since a deployed clock stands still. */
const JOBS_AT_ONCE = 30;
/** A strong bot's turn counts as this many. */
const STRONG_BOT_COST = 10;

/** The room gives only answers that it has checked, so a refusal is a fault like any other. */
function playForPerson(room: Room, input: Input): boolean {
  const problem = play(room, input, 'room');
  if (problem && problem.code !== 'fault') throw new Error(`Refused: ${problem.text}`);
  return problem === null;
}

function answerFor(room: Room, player: Seated, decision: Decision): void {
  const { prompt } = decision;
  if (room.decision?.prompt !== prompt || !room.decision.awaited.includes(player.faction)) return;
  const answer = automaticAnswer(room, player, decision);
  if (!answer) return;
  disarm(room, player, decision);
  playForPerson(room, { seat: player.faction, prompt, answer });
}

function botsOf(room: Room): Seated[] {
  return room.seated.filter(({ bot }) => bot !== null);
}

function playBots(room: Room, bots: Seated[], decision: Decision): void {
  const lesson = lessonIn(room.record);
  moveBots(room, lesson ? followScript(room, lesson, bots, decision) : bots, decision);
}

/** Everyone's automatic answer is given at the same instant, so none can be told from another. */
function windowJobs(room: Room, wait: Wait, decision: Decision): Job[] {
  const bots = botsOf(room).filter(({ faction }) => decision.awaited.includes(faction));
  const people = awaitedPeople(room, decision);
  const answerable = (): boolean =>
    bots.length > 0 || people.some((player) => automaticAnswer(room, player, decision));
  if (wait.closed && !answerable()) return [];
  const run = (): void => {
    wait.closed = true;
    wait.holds = {};
    playBots(room, bots, decision);
    for (const player of people) answerFor(room, player, decision);
  };
  return [{ at: windowEnd(room, wait, decision), run }];
}

function turnJobs(room: Room, wait: Wait, decision: Decision): Job[] {
  const { record } = room;
  // Outside a window, only a person alone with bots can hold up the others.
  if (room.solo && lastHoldEnd(room, wait) > -Infinity) {
    return [{ at: lastHoldEnd(room, wait), run: () => (wait.holds = {}) }];
  }
  const jobs: Job[] = awaitedPeople(room, decision)
    .filter((player) => !isHolding(room, player) && automaticAnswer(room, player, decision))
    .map((player) => ({
      at: answerTime(room, wait, player),
      run: () => answerFor(room, player, decision),
    }));
  const bots = botsOf(room);
  const awaited = bots.some(({ faction }) => decision.awaited.includes(faction));
  if (bots.length > 0 && !botsAreResting(room) && (awaited || record.botsAt !== null)) {
    const run = (): void => {
      record.botsAt = null;
      playBots(room, bots, decision);
    };
    jobs.push({ at: record.botsAt ?? room.now, thinks: true, run });
  }
  return jobs;
}

function answerLate(room: Room, player: Seated, { prompt }: Decision): boolean {
  const { faction: seat } = player;
  const answer = room.choices(seat).canPass ? { do: 'pass' } : adviceFor(room, player);
  return playForPerson(room, { seat, prompt, answer: answer ?? {} });
}

/** It ends for bots too, and at once, so that no offer is made or accepted after the limit. */
function talksJobs(room: Room, wait: Wait, decision: Decision): Job[] {
  const player = room.seated.find(({ faction }) => decision.awaited.includes(faction));
  if (!player) return [];
  const run = (): void => {
    if (!answerLate(room, player, decision) || room.decision?.prompt === decision.prompt) return;
    room.announce('clock', 'The time for talks ran out.');
  };
  return [{ at: timeUp(room, wait, decision, player) ?? Infinity, run }];
}

function clockJobs(room: Room, wait: Wait, decision: Decision): Job[] {
  if (hasTalksLimit(room, decision)) return talksJobs(room, wait, decision);
  if (decision.window && !wait.closed) return [];
  return awaitedPeople(room, decision).map((player) => ({
    at: timeUp(room, wait, decision, player) ?? Infinity,
    thinks: true,
    run(): void {
      if (!answerLate(room, player, decision)) return;
      // Who was late may be a secret.
      room.announce('clock', 'Your time ran out, so the table answered for you.', [player.faction]);
    },
  }));
}

function pledgeJobs(room: Room, wait: Wait): Job[] {
  return room.seated
    .filter(({ bot }) => !bot)
    .flatMap((player): Job[] => {
      // An order is renewed in each phase, and one that has been dropped is withdrawn.
      const stands = Boolean(player.preferences.orders.pledge);
      const isPledged = player.pledgedIn === wait.stage;
      const input = stands !== isPledged && pledgeInput(room, player);
      if (!input) return [];
      const run = (): void => {
        player.pledgedIn = stands ? wait.stage : null;
        play(room, input, 'room');
      };
      return [{ at: wait.openedAt, unseen: true, run }];
    });
}

function gameJobs(room: Room): Job[] {
  const { decision } = room;
  const { wait, fault } = room.record;
  if (!room.running || !decision || !wait || room.people.length === 0) return [];
  if (room.record.moves >= MAX_MOVES) return [];
  const moves = [
    ...closingJobs(room),
    ...pledgeJobs(room, wait),
    ...(decision.window ? windowJobs : turnJobs)(room, wait, decision),
    ...clockJobs(room, wait, decision),
  ];
  return [
    ...moves.map((job) => ({ ...job, at: Math.max(job.at, fault?.retryAt ?? 0) })),
    ...[...takeBackJobs(room), ...noticeJobs(room, wait, decision)].map((job): Job => ({
      ...job,
      unseen: true,
    })),
  ].filter(({ at }) => at < Infinity);
}

function jobsOf(room: Room): Job[] {
  const next = succession(room);
  const handover = next ? [{ at: next.at, run: () => makeHost(room, next.heir) }] : [];
  const jobs = [
    ...voteJobs(room),
    ...draftJobs(room),
    ...scheduleJobs(room),
    ...allyJobs(room),
    ...gameJobs(room),
    ...newsJobs(room),
    ...handover,
  ];
  return jobs.sort((a, b) => a.at - b.at);
}

/** A view holds only one finished battle, so it must go out before the next one ends. */
function hasUnseenBattle({ fresh: { lines } }: Room): boolean {
  const decided = lines.findIndex(({ type }) => type === 'battle.decided');
  return decided >= 0 && lines.findLastIndex(({ type }) => type === 'battle.began') > decided;
}

function work(room: Room, cause: 'alarm' | 'message'): number | null {
  const strong = botsOf(room).some(({ bot }) => !FORGETFUL.includes(bot ?? ''));
  let done = 0;
  for (;;) {
    const jobs = jobsOf(room);
    const due = jobs.find(({ at, thinks }) => at <= room.now && (cause === 'alarm' || !thinks));
    if (!due || done >= JOBS_AT_ONCE || room.hasSearched || hasUnseenBattle(room))
      return jobs[0]?.at ?? null;
    due.run();
    if (!due.unseen) done += due.thinks && strong ? STRONG_BOT_COST : 1;
  }
}

/** Does what is due, and notes when the room must next wake. */
export function advance(room: Room, cause: 'alarm' | 'message'): void {
  const { record } = room;
  try {
    record.dueAt = work(room, cause);
  } catch (error) {
    if (isOutOfQuota(error)) throw error;
    recordFault(room, `Engine error at ${room.decision?.kind}`, error);
    record.dueAt = record.fault?.retryAt ?? null;
  }
  noteStop(room);
  followStints(room);
}
