// The ways in which a room comes to be.
import { newToken } from '../keys';
import type { SeatLink } from '../operator-protocol';
import { refuse } from '../refusal';
import { importGame, readGameFile } from '../room/history/export';
import type { Room } from '../room/room';
import { advance } from '../room/timing/scheduler';
import type { LiveRoom } from './live-room';
import { seatLink } from './operating';

const MOST_SEATS = 6;

/** `repeat`: this token has opened the room already. */
export type Opened = 'new' | 'repeat';

export async function openOnce(
  { keeper }: LiveRoom,
  { code, origin, tokenHash }: { code: string; origin: string; tokenHash: string },
  setUp: (room: Room) => void,
): Promise<Opened> {
  // An archived room has its code too.
  const existing = (await keeper.peek(code)) ?? keeper.local();
  const isReferee = existing?.record.referee?.tokenHash === tokenHash;
  if (isReferee || existing?.holderOf(tokenHash)) return 'repeat';
  if (existing) refuse('not-now', 'That code is taken. Try again.');
  keeper.create(code, origin, (room) => {
    setUp(room);
    advance(room, 'message');
  });
  return 'new';
}

export async function openImported(
  live: LiveRoom,
  code: string,
  origin: string,
  bytes: Uint8Array,
): Promise<SeatLink[]> {
  const tokens = await Promise.all(Array.from({ length: MOST_SEATS }, newToken));
  const hashes = tokens.map(({ tokenHash }) => tokenHash);
  // Nothing holds the parsed file afterwards, since the copy needs as much memory again.
  live.keeper.create(code, origin, (room) => importGame(room, readGameFile(bytes), hashes));
  await live.tryCopy();
  const room = live.keeper.room();
  return tokens.flatMap((key) => seatLink(room, key) ?? []);
}
