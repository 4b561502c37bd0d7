import { heldBy } from '../room/lobby/tokens';
import { type Act, referee } from '../room/referee/acts';
import type { LiveRoom } from './live-room';

/** `seated`: the act's substitute has the seat now. */
export type Refereed = { started: boolean; seated: boolean };

/** Writes to D1 before it answers, so that the referee's page shows the change. */
export async function actAsReferee(
  live: LiveRoom,
  tokenHash: string,
  act: Act,
  keyHash: string,
): Promise<Refereed> {
  live.update((room) => referee(room, tokenHash, act, keyHash));
  const room = live.keeper.room();
  const seated = act.type === 'substitute' && heldBy(room.record, act.holder) !== undefined;
  const started = room.game !== null;
  live.sockets.dismissRevoked(room);
  await live.tryCopy();
  return { started, seated };
}
