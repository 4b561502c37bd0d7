// What a room does with nobody asking: at its alarm, and when the cron trigger visits.
import { termOf } from '../env';
import { hasLettersDue, takeLetters } from '../room/notices/letters';
import { fateOf } from '../room/operating/retention';
import { deliverAll } from './deliver';
import type { LiveRoom } from './live-room';
import type { Rematch } from './rematch';

export async function ring(live: LiveRoom, rematch: Rematch): Promise<void> {
  const { keeper } = live;
  keeper.doubtAlarm();
  if (!keeper.local()) return;
  const letters = live.update(
    (room) => (hasLettersDue(room, room.now) ? takeLetters(room) : []),
    'alarm',
  );
  live.inBackground('notice-failed', deliverAll(live, letters));
  live.inBackground('handover-failed', rematch.passOnHandovers());
  if (keeper.copyIsDue()) live.inBackground('copy-failed', keeper.copy());
  if (keeper.room().thought) await live.think();
}

export async function tend(live: LiveRoom, rematch: Rematch, now: number): Promise<void> {
  const { keeper } = live;
  await rematch.passOnHandovers();
  const { record } = keeper.room();
  const fate = fateOf(record, now);
  if (fate !== 'keep' && live.sockets.all().length === 0) {
    return fate === 'delete' ? keeper.delete(record.code) : keeper.archive();
  }
  keeper.doubtAlarm();
  live.update((room) => {
    if (fate !== 'keep') room.record.activeAt = now;
  }, 'alarm');
  await keeper.copy();
}

/** Deletes the room if it has been idle for the operator's term. D1 may not know of a visit yet. */
export async function expire(live: LiveRoom, code: string, now: number): Promise<void> {
  const room = await live.keeper.peek(code);
  const isIdle = room && now - room.record.activeAt >= termOf(live.env);
  if (isIdle && live.sockets.all().length === 0) await live.keeper.delete(code);
}
