// Seats of a running game that are kept for whoever comes by the invitation. A bot minds each.
import { factionName } from '../../../engine';
import type { FactionId } from '../../../engine/view/types';
import { refuse } from '../../refusal';
import type { Player } from '../record';
import type { Room, Seated } from '../room';
import { requireMaySit } from './door';
import { distinctName } from './names';
import { changeHolder, remove, setBot, setPaused } from './seats';

export function vacantSeats({ record, seated }: Room): Seated[] {
  return record.status === 'playing' ? seated.filter(({ vacant }) => vacant) : [];
}

export function offerSeat(room: Room, seat: Player): void {
  if (seat.tokenHash) remove(room, seat);
  seat.vacant = true;
  room.announce('seat', `The seat of ${seat.name} is on offer to anyone who comes.`);
}

type Visitor = { name: string; faction?: FactionId; tokenHash: string; network: string | null };

export function takeVacantSeat(room: Room, { name, faction, tokenHash, network }: Visitor): void {
  const { record } = room;
  requireMaySit(record, network);
  const seat =
    vacantSeats(room).find((one) => !faction || one.faction === faction) ??
    refuse('not-now', 'That seat is not free.');
  changeHolder(room, seat, tokenHash);
  seat.name = distinctName(record.players, name);
  record.activeAt = room.now;
  room.announce('seat', `${seat.name} has taken the seat of ${factionName(seat.faction)}.`);
  setBot(room, seat, null, { announced: true });
  if (record.paused === 'host' && vacantSeats(room).length === 0) setPaused(room, 'host', false);
}
