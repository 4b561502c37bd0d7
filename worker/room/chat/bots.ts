// What a bot says to a person who is its ally, and how the room holds it to that.
import { BotAlly, type Input, type Reply } from '../../../engine';
import type { AllyRequest } from '../../../engine/view/types';
import { isOutOfQuota } from '../../refusal';
import { play, RECORDED_FAULTS } from '../play/play';
import type { Room, Seated } from '../room';
import { speak } from './chat';
import { answerRequest, requestsOf } from './requests';

type Word = NonNullable<Seated['word']>;
/** None of it may count as work, or the point at which the room takes a break would betray it. */
type Job = { at: number; unseen: true; run(): void };

/** The same for every request, since any real answer would tell of the person's purse and cards. */
const STANDING_IN: Reply = {
  agree: false,
  reason: 'I only mind this seat, and promise nothing for its player.',
};
const AT_A_LOSS: Reply = { agree: false, reason: 'I cannot work that out.' };

const isStandIn = ({ tokenHash }: Seated): boolean => tokenHash !== null;

const askedOf = (room: Room, bot: Seated): AllyRequest[] =>
  requestsOf(room, bot).filter(({ to }) => to === bot.faction);

const agreedBy = (room: Room, bot: Seated): AllyRequest[] =>
  isStandIn(bot) ? [] : askedOf(room, bot).filter(({ answer }) => answer?.agree);

function wordOf(room: Room, { word }: Seated): Word {
  const { turn } = room.started().table;
  return word?.turn === turn ? word : { turn, reserve: null, pledged: [], briefedAt: null };
}

/** A fault here is the bot's own, and must neither stop the table nor show to it. */
function consult<T>(room: Room, bot: Seated, ask: (ally: BotAlly) => T, otherwise: T): T {
  const level = bot.bot ?? 'easy';
  try {
    return ask(
      new BotAlly(room.started(), {
        seat: bot.faction,
        level,
        seed: (room.record.botSeed + room.record.moves) >>> 0,
        log: ['hard', 'brutal'].includes(level) ? room.standingLog() : [],
        agreed: agreedBy(room, bot),
        pledged: wordOf(room, bot).pledged,
      }),
    );
  } catch (error) {
    if (isOutOfQuota(error)) throw error;
    if (room.record.botFaults++ < RECORDED_FAULTS)
      room.fresh.incidents.push({ kind: 'fault', text: `The ${level} bot threw as an ally` });
    return otherwise;
  }
}

function reply(room: Room, bot: Seated, { id, ask }: AllyRequest): void {
  if (isStandIn(bot)) return answerRequest(room, bot, id, STANDING_IN, 'bot');
  const word = wordOf(room, bot);
  const decide = (ally: BotAlly): Reply => {
    const reserve = word.reserve ?? ally.reserve;
    const answer = ally.answer(ask, reserve);
    if (answer.agree && ask.kind === 'lend') bot.word = { ...word, reserve };
    return answer;
  };
  answerRequest(room, bot, id, consult(room, bot, decide, AT_A_LOSS), 'bot');
}

function retract(room: Room, bot: Seated): void {
  for (const { id, reason } of consult(room, bot, (ally) => ally.retractions(), []))
    answerRequest(room, bot, id, { agree: false, reason }, 'bot');
}

function lend(room: Room, bot: Seated, id: number, amount: number): void {
  const word = wordOf(room, bot);
  const answer = consult(room, bot, (ally) => ally.pledgeFor(amount), AT_A_LOSS);
  bot.word = { ...word, pledged: [...word.pledged, id] };
  if (!answer) return;
  if ('reason' in answer)
    answerRequest(room, bot, id, { agree: false, reason: answer.reason }, 'bot');
  else play(room, { seat: bot.faction, action: 'pledge', answer }, 'bot');
}

function loanDue(room: Room, bot: Seated): (() => void) | null {
  const { pledged } = wordOf(room, bot);
  for (const { id, ask } of agreedBy(room, bot)) {
    if (ask.kind !== 'lend' || pledged.includes(id)) continue;
    const mayPledge = room.session.actions(bot.faction).some((action) => action.id === 'pledge');
    if (mayPledge) return () => lend(room, bot, id, ask.amount);
  }
  return null;
}

/** It says its plan as the phase opens, and looks over its word as each player's turn comes. */
function briefingDue(room: Room, bot: Seated, ally: Seated): (() => void) | null {
  const word = wordOf(room, bot);
  const mover = room.decision?.kind === 'movement.turn' ? room.decision.seats[0] : undefined;
  if (!mover || mover === word.briefedAt) return null;
  return () => {
    bot.word = { ...word, briefedAt: mover };
    if (agreedBy(room, bot).length > 0) retract(room, bot);
    // One who moves first shows its plan soon enough, and a lesson's bots follow its script.
    if (word.briefedAt !== null || mover === bot.faction || room.record.lesson) return;
    const intention = consult(room, bot, (own) => own.intention(), null);
    if (intention) speak(room, bot, ally.id, intention, 'bot');
  };
}

function nextTask(room: Room, bot: Seated): (() => void) | null {
  const ally = room.allyOf(bot.faction);
  if (!ally || ally.tokenHash === null) return null;
  const open = askedOf(room, bot).find(({ answer }) => answer === null);
  if (open) return () => reply(room, bot, open);
  if (isStandIn(bot) || !room.running) return null;
  // A pledge would make a bot begin its search again, which the table could time.
  return (room.thought ? null : loanDue(room, bot)) ?? briefingDue(room, bot, ally);
}

export function allyJobs(room: Room): Job[] {
  if (room.record.status !== 'playing') return [];
  return room.seated.flatMap((seat): Job[] => {
    const run = seat.bot && nextTask(room, seat);
    return run ? [{ at: room.now, unseen: true, run }] : [];
  });
}

/** A bot's input, changed as far as its word requires. */
export function keepingWord(room: Room, bot: Seated, input: Input | null): Input | null {
  if (!input || 'action' in input || agreedBy(room, bot).length === 0) return input;
  const { answer } = input;
  if (room.decision?.kind === 'movement.turn') {
    retract(room, bot);
    return { ...input, answer: consult(room, bot, (ally) => ally.step(answer), answer) };
  }
  if (room.decision?.kind === 'revival.revive') {
    return { ...input, answer: consult(room, bot, (ally) => ally.revival(answer), answer) };
  }
  if (answer.do !== 'bid' || !room.choices(bot.faction).canPass) return input;
  const price = Number(answer.amount) - Number(answer.allyShare ?? 0);
  const canPay = consult(room, bot, (ally) => ally.canSpend(price), true);
  return canPay ? input : { ...input, answer: { do: 'pass' } };
}
