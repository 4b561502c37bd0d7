// Every name at a table can be seen, and told from the others.
import { MOST_NAME_LENGTH } from '../../protocol/fields';
import { refuse } from '../../refusal';
import { noteAlias } from '../public/aliases';
import type { Player } from '../record';
import type { Room } from '../room';

/** U+2800 is the blank Braille pattern. */
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** Names that read alike have the same look. */
function lookOf(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

export function requireVisible(name: string): void {
  if (/^\p{M}*$/u.test(lookOf(name)))
    refuse('malformed', 'A name must have something to see in it.');
}

export function isNameTaken(players: { name: string }[], name: string): boolean {
  return players.some((player) => lookOf(player.name) === lookOf(name));
}

/** Two people who leave their names blank must still be told apart. */
export function distinctName(players: { name: string }[], wanted: string): string {
  requireVisible(wanted);
  let name = wanted;
  for (let number = 2; isNameTaken(players, name); number++) {
    name = `${wanted.slice(0, MOST_NAME_LENGTH - 2).replace(/\p{Cs}$/u, '')} ${number}`;
  }
  return name;
}

export function rename(room: Room, seat: Player, name: string): void {
  requireVisible(name);
  const others = room.record.players.filter(({ id }) => id !== seat.id);
  if (isNameTaken(others, name)) refuse('not-now', 'Someone at this table already has that name.');
  room.announce('name', `${seat.name} is now called ${name}.`);
  noteAlias(room.record, seat);
  seat.name = name;
}
