// What the rest of the site may ask of a room about the holder of a seat.
import type { Pace, PlayerId, ReportedLine } from '../../protocol';
import { refuse } from '../../refusal';
import { latestLines } from '../chat/threads';
import { distinctName } from '../lobby/names';
import { heldBy } from '../lobby/tokens';
import type { Player } from '../record';
import type { Room } from '../room';
import { noteAlias } from './aliases';

const QUOTED_LINES = 40;

export type Holders = {
  isPublic: boolean;
  pace: Pace;
  seats: { seat: PlayerId; holder: string }[];
};
export type Evidence = { holder: string; name: string; context: ReportedLine[] };

export function holdersOf({ record: { settings, players, waiting } }: Room): Holders {
  return {
    isPublic: settings.listed || settings.rated,
    pace: settings.pace,
    seats: [...players, ...waiting].flatMap(({ id, tokenHash }) =>
      tokenHash ? [{ seat: id, holder: tokenHash }] : [],
    ),
  };
}

/** The table's chat, and the reporter's own with this seat. Leaving does not escape a report. */
export function evidenceOf(room: Room, id: PlayerId, reporters: string[]): Evidence {
  const seat = room.player(id);
  const last = room.record.stints.findLast(({ player }) => player === id);
  const holder = seat.tokenHash ?? last?.holder ?? refuse('not-now', 'That seat is a bot’s.');
  const reporter = room.people.find(({ tokenHash }) => reporters.includes(tokenHash ?? ''));
  const context = latestLines(room, reporter ?? null)
    .filter(({ from, to }) => to === null || to === id || from === id)
    .slice(-QUOTED_LINES)
    .map(({ at, name, text, to }) => ({ at, name, text, private: to !== null }));
  return { holder, name: seat.name, context };
}

export function giveName(room: Room, seat: Player, name: string): void {
  seat.name = distinctName(
    room.record.players.filter((other) => other !== seat),
    name,
  );
}

export function renameHolder(room: Room, holder: string, name: string): void {
  const seat = heldBy(room.record, holder);
  if (!seat || seat.name === name) return;
  noteAlias(room.record, seat);
  giveName(room, seat, name);
  room.announce('operator', `The operator renamed a player, who is now called ${seat.name}.`);
}
