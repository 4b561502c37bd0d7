// Who has played each seat, and how the game ended for them. A person is only a token's hash here.
import { AWARDED, BOT_LEVELS } from '../../../engine';
import type { FactionId } from '../../../engine/view/types';
import type { GameOutcome, VictoryKind } from '../../protocol';
import type { Stint } from '../record/public';
import type { Room } from '../room';

/** Bounds the record, whatever is done with a seat's link. */
const MOST_STINTS = 60;

const KINDS: Record<string, VictoryKind> = {
  'BG-6': 'prediction',
  'FRE-16': 'fremen',
  'GLD-20': 'guild',
  'FRE-18': 'default',
  'WIN-15': 'default',
};

export type Ending = { winners: FactionId[]; victory: VictoryKind };

/** Everything that keeps a record of a game asks this how it ended. */
export function endingOf(room: Room): Ending | null {
  const result = room.game && room.session.result;
  if (!result) return null;
  const { winners, rule } = result;
  const stated = room.record.referee?.verdicts.findLast(
    (verdict) => rule === AWARDED && verdict.winners?.join() === winners.join(),
  );
  if (stated?.victory) return { winners, victory: stated.victory };
  const isAllied = winners.some((seat) => winners.some((to) => room.allyOf(seat)?.faction === to));
  return { winners, victory: KINDS[rule] ?? (isAllied ? 'alliance' : 'alone') };
}

function addNewHolders({ record, seated }: Room, substitute: boolean): void {
  for (const { id, faction, tokenHash: holder, invited } of seated) {
    if (!holder || (substitute && invited) || record.stints.length >= MOST_STINTS) continue;
    if (record.stints.some((stint) => stint.holder === holder)) continue;
    record.stints.push({ holder, player: id, faction, substitute, gone: false, yielded: false });
  }
}

export function openStints(room: Room): void {
  room.record.began = { at: room.now, pace: room.record.settings.pace };
  addNewHolders(room, false);
}

export function followStints(room: Room): void {
  const { record } = room;
  if (!record.began || record.status !== 'playing') return;
  addNewHolders(room, true);
  for (const stint of record.stints) {
    const seat = room.player(stint.player);
    const isHolder = seat.tokenHash === stint.holder;
    stint.gone = !isHolder || seat.bot !== null;
    stint.yielded ||= isHolder && seat.bot !== null && seat.benched === null;
  }
  for (const { bot } of record.players) {
    if (bot && !record.levelsMet.includes(bot)) record.levelsMet.push(bot);
  }
}

export function outcomeOf({ record }: Room, stint: Stint, ending: Ending | null): GameOutcome {
  if (stint.gone || (stint.yielded && record.settings.rated)) return 'left';
  if (!ending) return 'playing';
  return ending.winners.includes(stint.faction) ? 'won' : 'lost';
}

/** The weakest bot that a lone player has met. Null if a bot has played for them too. */
export function levelAgainst({ record }: Room): string | null {
  const [only, other] = record.stints;
  if (!only || other || only.yielded || record.levelsMet.includes('random')) return null;
  return BOT_LEVELS.find(({ id }) => record.levelsMet.includes(id))?.id ?? null;
}
