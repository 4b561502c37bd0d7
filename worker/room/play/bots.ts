// Asking bots for their moves. A bot that fails must not stop the game.
import { type Input, searches } from '../../../engine';
import type { Answer } from '../../../engine/view/types';
import { isOutOfQuota } from '../../refusal';
import { keepingWord } from '../chat/bots';
import { play, RECORDED_FAULTS, recordFault } from './play';
import { Thought } from './thought';
import { isBarred, withoutGift } from './stand-in';
import type { Mover } from '../record';
import type { Decision, Room, Seated } from '../room';

/** Deals and offers cost nothing, so a bot could make them for ever. */
const FREE_MOVES_PER_DECISION = 12;

/** The bot that stands in for a person, or for a stronger bot that has failed. */
export const STAND_IN = 'easy';
/** These never read the log, which is then not loaded. */
export const FORGETFUL = [STAND_IN, 'random'];

function seedFor({ record }: Room, { faction }: Seated): number {
  const { botSeed, wait } = record;
  return (botSeed + (wait?.prompt ?? 0) * 64 + (wait?.clock.botMoves[faction] ?? 0)) >>> 0;
}

function thoughtOf(room: Room, seat: Seated, level: string): Thought {
  if (room.thought?.seat === seat.faction) return room.thought;
  const game = room.started();
  const log = FORGETFUL.includes(level) ? [] : room.standingLog();
  const thinking = room.services.bot(game, seat.faction, level, seedFor(room, seat), log);
  return new Thought(game, seat.faction, thinking);
}

/** Null also while it is still thinking, which leaves `room.thought` set. */
function askBot(room: Room, seat: Seated, level: string): Input | null {
  const thought = thoughtOf(room, seat, level);
  room.thought = thought.goOn() ? thought : null;
  const input = thought.input();
  const seed = seedFor(room, seat);
  if (!input || seat.tokenHash === null) return keepingWord(room, seat, input);
  if (!('action' in input && isBarred(input.action))) return withoutGift(room, input);
  const prompt = room.decision?.prompt;
  const answer = room.session.advice(seat.faction, level, seed);
  if (!answer || prompt === undefined) return null;
  return withoutGift(room, { seat: seat.faction, prompt, answer });
}

/** What a bot would answer in a person's place, if they are awaited. */
export function adviceFor(room: Room, seat: Seated): Answer | null {
  return room.session.advice(seat.faction, STAND_IN, seedFor(room, seat));
}

function isStillPending(room: Room, decision: Decision): boolean {
  return room.decision?.prompt === decision.prompt;
}

function isAwaited(room: Room, { faction }: Seated): boolean {
  return room.decision?.awaited.includes(faction) ?? false;
}

/** Returns the input that the bot played, if any. */
function tryBot(room: Room, seat: Seated, level: string): Input | null {
  const { wait } = room.record;
  let input: Input | null = null;
  try {
    input = askBot(room, seat, level);
  } catch (error) {
    if (isOutOfQuota(error)) throw error;
    const text = `The ${level} bot threw at ${room.decision?.kind}`;
    if (room.record.botFaults++ < RECORDED_FAULTS)
      room.fresh.incidents.push({ kind: 'fault', text });
  }
  if (wait && input)
    wait.clock.botMoves[seat.faction] = (wait.clock.botMoves[seat.faction] ?? 0) + 1;
  return input && play(room, input, 'bot') === null ? input : null;
}

export function passFor(room: Room, { faction: seat }: Seated, by: Mover): boolean {
  const prompt = room.decision?.prompt;
  if (prompt === undefined || !room.choices(seat).canPass) return false;
  return play(room, { seat, prompt, answer: { do: 'pass' } }, by) === null;
}

/** The last resort. It only answers: the random bot would also give away the seat's spice. */
function answerAtRandom(room: Room, seat: Seated, { prompt }: Decision): boolean {
  const answer = room.session.advice(seat.faction, 'random', seedFor(room, seat));
  return answer !== null && play(room, { seat: seat.faction, prompt, answer }, 'bot') === null;
}

/** A bot would sell a look at a traitor, and a person's secrets are not their stand-in's to sell. */
function declineDeals(room: Room, { faction: seat }: Seated): void {
  for (const { id: deal, to, status } of room.session.view(seat).deals) {
    if (to !== seat || status !== 'offered') continue;
    play(room, { seat, action: 'deal.decline', answer: { deal } }, 'bot');
  }
}

/** Lets a bot act until it has answered once, or has nothing more to do. */
function moveBot(room: Room, seat: Seated, level: string, decision: Decision): void {
  const faults = room.record.fault?.count;
  const moves = (): number => room.record.wait?.clock.botMoves[seat.faction] ?? 0;
  while (isStillPending(room, decision) && moves() < FREE_MOVES_PER_DECISION) {
    const input = tryBot(room, seat, level);
    if (room.thought) return;
    if (!input) break;
    if ('prompt' in input) return;
  }
  if (!isStillPending(room, decision) || !isAwaited(room, seat)) return;
  if (!FORGETFUL.includes(level) && moves() < FREE_MOVES_PER_DECISION) {
    return moveBot(room, seat, level === 'brutal' ? 'hard' : STAND_IN, decision);
  }
  if (passFor(room, seat, 'bot') || answerAtRandom(room, seat, decision)) return;
  if (room.record.fault?.count === faults) {
    recordFault(room, `No legal answer to ${decision.kind}`, new Error(`${seat.faction} has none`));
  }
}

/** Asks each of these bots once, unless the decision moves on first, or one of them searches. */
export function moveBots(room: Room, bots: Seated[], decision: Decision): void {
  // One search is all that an alarm has time for, so those who need none go first.
  const thinker = bots.find(({ faction }) => faction === room.thought?.seat);
  const place = ({ bot }: Seated): number => Number(searches(bot ?? '', decision.kind));
  for (const seat of thinker ? [thinker] : bots.toSorted((a, b) => place(a) - place(b))) {
    if (!seat.bot || !isStillPending(room, decision) || room.hasSearched) continue;
    room.hasSearched = searches(seat.bot, decision.kind) && isAwaited(room, seat);
    if (seat.tokenHash !== null) declineDeals(room, seat);
    moveBot(room, seat, seat.bot, decision);
  }
}
