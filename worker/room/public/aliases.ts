// The names that a table has known people by, so that it can forget them once they have gone.
import type { Player, RoomRecord } from '../record';

const MOST_ALIASES = 100;

/** Call it before a seat changes its name or its holder. */
export function noteAlias(
  record: RoomRecord,
  { id: player, name, tokenHash: holder }: Pick<Player, 'id' | 'name' | 'tokenHash'>,
): void {
  if (!holder || record.aliases.some((one) => one.holder === holder && one.name === name)) return;
  record.aliases = [...record.aliases, { holder, player, name }].slice(-MOST_ALIASES);
}
