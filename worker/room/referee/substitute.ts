import { factionName } from '../../../engine';
import { distinctName } from '../lobby/names';
import { changeHolder, setBot } from '../lobby/seats';
import type { Room, Seated } from '../room';
import { sayAsReferee } from './speech';

/** As at the opening of the table, the seat is given no token that the referee could learn. */
export function seatSubstitute(room: Room, seat: Seated, name: string, holder: string): void {
  const former = seat.name;
  const others = room.record.players.filter(({ id }) => id !== seat.id);
  changeHolder(room, seat, holder);
  Object.assign(seat, { name: distinctName(others, name), revoked: true });
  room.record.host ??= seat.id;
  const text = `${seat.name} takes over from ${former}, as ${factionName(seat.faction)}.`;
  if (!room.game) return sayAsReferee(room, text);
  room.announce('referee', `The referee has seated a substitute: ${text}`);
  setBot(room, seat, null, { announced: true });
}
