// A finished game's next table, where its seat tokens work too.
import type { PlayerId } from '../../protocol';
import { refuse } from '../../refusal';
import type { Prepared } from '../handler';
import { issueLink, remove } from '../lobby/seats';
import { heldBy } from '../lobby/tokens';
import { UNANNOUNCED } from '../public/listing';
import { newPlayer, type Player, type RoomRecord } from '../record';
import type { Room } from '../room';

/** A seat's token has been replaced, or with null given up. Both are hashes. */
export type Handover = { from: string; to: string | null };

export function announceRematch({ record, people }: Room, code: string): void {
  if (record.status !== 'over') refuse('not-now', 'The game is not over yet.');
  if (record.rematch) return;
  record.rematch = code;
  // One that carried now would hand over a seat at the rematch.
  record.votes = [];
  for (const player of people) player.rematchHash = player.tokenHash;
}

/** One token now holds two seats, and this table has no say over the one at the other. */
export function requireOwnSeat({ record }: Room, asker: Player, command: Prepared): void {
  const reseats = command.type === 'link' || command.type === 'remove';
  if (record.rematch && reseats && command.player !== asker.id) {
    refuse('not-now', 'That seat has moved on to the rematch. Change it there.');
  }
}

export function handoversDue({ players }: RoomRecord): Handover[] {
  return players.flatMap(({ rematchHash: from, tokenHash: to }) =>
    from !== null && from !== to ? [{ from, to }] : [],
  );
}

export function settleHandovers({ players }: RoomRecord, handovers: Handover[]): void {
  for (const { from, to } of handovers) {
    for (const player of players) if (player.rematchHash === from) player.rematchHash = to;
  }
}

/** In the rematch. A seat that has had a token of its own since is left alone. */
export function followHandovers(room: Room, handovers: Handover[]): void {
  for (const { from, to } of handovers) {
    const seat = heldBy(room.record, from);
    if (seat && to) issueLink(room, seat, to, 'The last table');
    else if (seat) remove(room, seat);
  }
}

/** The same people, bots and settings, with the factions to choose again. Whoever asked is the host. */
export function openRematch(room: Room, earlier: RoomRecord, host: PlayerId): void {
  const { record } = room;
  record.settings = { ...earlier.settings, ...UNANNOUNCED, closesAt: null };
  record.webhook = earlier.webhook;
  // It has no creator, whose seat would be kept: an absent one would hold up everyone else.
  record.host = host;
  record.watchable = earlier.watchable;
  record.spectatorsTalk = earlier.spectatorsTalk;
  record.barred = earlier.barred;
  record.lastId = earlier.lastId;
  record.aliases = earlier.aliases;
  const staying = earlier.players.filter(({ tokenHash }) => tokenHash || !record.settings.rated);
  record.players = staying.map(
    ({ id, name, tokenHash, revoked, spares, bot, muted, mutedByOperator, push, discord }) => ({
      ...newPlayer(id, name, room.now),
      tokenHash,
      revoked,
      spares,
      bot: tokenHash ? null : bot,
      muted,
      mutedByOperator,
      push,
      discord,
    }),
  );
}
