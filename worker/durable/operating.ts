// What the operator does to a room.
import { newToken } from '../keys';
import type { SeatLink } from '../operator-protocol';
import { operate, type OperatorAction } from '../room/operating/operator';
import { followSite } from '../room/operating/origin';
import type { Room } from '../room/room';
import type { LiveRoom } from './live-room';
import type { Rematch } from './rematch';

/** Null if the token was given to no seat. */
export function seatLink(room: Room, key: { token: string; tokenHash: string }): SeatLink | null {
  const holder = room.holderOf(key.tokenHash);
  if (!holder) return null;
  const { origin, code } = room.record;
  const { id, name, faction } = holder;
  return { player: id, name, faction, link: `${origin}/t/${code}#seat=${key.token}` };
}

export async function actAsOperator(
  live: LiveRoom,
  rematch: Rematch,
  action: OperatorAction,
  origin: string,
): Promise<SeatLink | null> {
  const key = await newToken();
  live.keeper.doubtAlarm();
  live.update((room) => {
    followSite(room.record, origin);
    operate(room, action, key.tokenHash);
  });
  live.sockets.dismissRevoked(live.keeper.room());
  const link = seatLink(live.keeper.room(), key);
  await rematch.passOnHandovers();
  await live.tryCopy();
  return link;
}
