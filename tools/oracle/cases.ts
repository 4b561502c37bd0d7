// The format of the cases: one JSON object a line, either a battle or a move.
import { z } from 'zod';

const count = z.int().nonnegative();
const tokens = z.object({ ordinary: count, elite: count });
const bothSides = <T extends z.ZodType>(each: T) => z.object({ aggressor: each, defender: each });

const side = tokens.extend({
  faction: z.string(),
  dial: z.number().nonnegative(),
  spice: count,
  leader: z.string().nullable(),
  kwisatzHaderach: z.boolean(),
  weapon: z.string().nullable(),
  defense: z.string().nullable(),
  callsTraitor: z.boolean(),
  poisonToothUsed: z.boolean().optional(),
  stoneBurner: z.enum(['kill', 'zero']).optional(),
  undialed: count.optional(),
  lateDefense: z.string().optional(),
});

export const battleCase = bothSides(side).extend({
  id: z.string(),
  mode: z.enum(['basic', 'advanced']),
  territory: z.string(),
  outcome: z.object({
    winner: z.string().nullable(),
    explosion: z.boolean(),
    leadersKilled: z.array(z.string()),
    spiceForLeaders: count,
    spiceSpent: bothSides(count),
    /** Null where the winner has a choice. */
    losses: bothSides(tokens.nullable()),
    oneLegalLoss: tokens.optional(),
  }),
});

export const moveCase = z.object({
  id: z.string(),
  faction: z.string(),
  from: z.string(),
  range: z.int().min(1).max(3),
  storm: z.int().min(1).max(18),
  strongholds: z.record(z.string(), z.array(z.string())),
  destinations: z.array(z.string()),
});

export type Tokens = z.infer<typeof tokens>;
export type SideCase = z.infer<typeof side>;
export type BattleCase = z.infer<typeof battleCase>;
export type MoveCase = z.infer<typeof moveCase>;
