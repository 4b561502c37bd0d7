// What a room does when a player ends a session, or is deleted.
import { toForget, unquote } from '../players/erase';
import { unwrap } from '../refusal';
import { revokeToken } from '../room/lobby/tokens';
import { forgetHolder, ownNamesOf } from '../room/public/forget';
import type { LiveRoom } from './live-room';

/** Its rematch has the same tokens. */
export async function revokeOnwards(live: LiveRoom, tokenHash: string): Promise<void> {
  live.update(({ record }) => revokeToken(record, tokenHash));
  live.sockets.dismissRevoked(live.keeper.room());
  const { rematch } = live.keeper.room().record;
  const told = rematch && (await live.env.ROOM.getByName(rematch).revokeToken(rematch, tokenHash));
  if (told && !told.ok && told.problem.code !== 'not-found') unwrap(told);
}

/** `carried` are holders of the game before this one, who may never have claimed their seats here. */
export async function forgetDeleted(
  live: LiveRoom,
  code: string,
  carried: string[],
): Promise<void> {
  const { holders: claimed, done } = await toForget(live.env.DB, code);
  const holders = [...claimed, ...carried];
  // First, since a retry would find the names gone from the room.
  const names = holders.flatMap((holder) => ownNamesOf(live.keeper.room(), holder));
  await unquote(live.env.DB, code, names);
  for (const holder of holders) {
    const scrub = live.update((room) => forgetHolder(room, holder));
    if (scrub) live.keeper.rewriteJournal(scrub);
  }
  live.sockets.dismissRevoked(live.keeper.room());
  await live.keeper.copy();
  const { rematch } = live.keeper.room().record;
  const told = rematch && (await live.env.ROOM.getByName(rematch).forgetDeleted(rematch, holders));
  if (told && !told.ok && told.problem.code !== 'not-found') unwrap(told);
  await done();
}
