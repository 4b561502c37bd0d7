// What a room stores for the public list, for a later start, and for people's records.
import { z } from 'zod';
import { count, faction, flag, list, maybe, playerId, time } from './fields';
import { storedPlayer } from './player';

/** One person's time in one seat. It stands still once the game is over. */
const stint = z.strictObject({
  /** The hash of the seat's token at the time. */
  holder: z.string(),
  player: playerId,
  faction,
  substitute: flag(),
  /** A bot or somebody else has the seat. */
  gone: flag(),
  /** They have let a bot play it by their own choice, if only for a while. */
  yielded: flag(),
});

export type Stint = z.infer<typeof stint>;

export const roomPublic = {
  /** Null where the game is in nobody's record, as a lesson is. */
  began: maybe(z.strictObject({ at: time, pace: z.enum(['live', 'slow']) })),
  stints: list(stint),
  /** Names that people here no longer have, because they changed them or left. */
  aliases: list(z.strictObject({ holder: z.string(), player: playerId, name: z.string() })),
  /** Every level of bot that has had a seat. */
  levelsMet: list(z.string()),
  unlistedByOperator: flag(),
  /** Who is next for a seat at a scheduled table, in order. */
  waiting: list(storedPlayer),
  /** The start time that people have been reminded of. */
  remindedOf: maybe(time),
  /** The revision at which a deleted player was last taken out of the journal. */
  rewrittenAt: count.default(0),
};
