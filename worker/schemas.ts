// Checks all that arrives from outside against the types in protocol.ts.
import { z } from 'zod';
import { isPushService, isWebhook } from './notices/hosts';
import type { ClientMessage, NewRoom, Settings } from './protocol';
import { refuse } from './refusal';

/** Control characters, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

function line(min: number, max: number): z.ZodType<string> {
  const tidied = z.string().transform((text) => printable(text).trim());
  return tidied.pipe(z.string().min(min).max(max));
}

export const MOST_NAME_LENGTH = 24;
export const name = line(1, MOST_NAME_LENGTH);
export const id = z.string().regex(/^[\w.:-]{1,80}$/, 'expected an id');
export const count = z.int().min(0);
const ids = z.array(id).max(24);
const token = z.string().max(100);

export const answer = z
  .record(z.string().max(80), z.union([z.string().max(1000).transform(printable), z.number()]))
  .refine((fields) => Object.keys(fields).length <= 64, 'expected at most 64 fields');

export const settings = z.strictObject({
  mode: z.enum(['basic', 'advanced']),
  cards: ids,
  modules: ids,
  turns: z.int().min(1).max(10),
  seats: z.int().min(2).max(6),
  pool: ids.transform((pool) => [...new Set(pool)]),
  factions: z.enum(['pick', 'deal']),
  pace: z.enum(['live', 'slow']),
  beatSeconds: z.number().min(1).max(30),
  aimedSeconds: z.number().min(1).max(60),
  stopHours: z.number().min(1).max(168),
  clockSeconds: z.int().min(10).max(604_800).nullable(),
  instantBots: z.boolean(),
  hints: z.boolean(),
  openNotebook: z.boolean(),
}) satisfies z.ZodType<Settings>;

const stop = z.enum(['always', 'able', 'never']);
const spice = count.max(999);

function byTopic<T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  const few = (topics: object): boolean => Object.keys(topics).length <= 200;
  return z.record(id, value).refine(few, 'expected at most 200 topics');
}

const preferences = z.strictObject({
  stops: z.strictObject({
    aimed: stop.nullable(),
    other: stop,
    topics: byTopic(stop),
  }),
  armed: z.array(z.strictObject({ topic: id, answer })).max(20),
  orders: z.strictObject({
    bid: z.strictObject({ upTo: spice, for: z.enum(['lot', 'round']) }).nullable(),
    charity: z.boolean(),
    freeRevival: z.boolean(),
    pledge: spice.nullable(),
    always: byTopic(id).optional(),
  }),
  sharing: z.strictObject({ hand: z.boolean(), traitors: z.boolean(), foresight: z.boolean() }),
});

const subscription = z.object({
  endpoint: z.string().max(2000).refine(isPushService, 'expected a known push service'),
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/, 'expected a P-256 key'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'expected a 16-byte secret'),
  }),
});

function message<const T extends string, S extends z.ZodRawShape>(type: T, shape: S) {
  return z.strictObject({ type: z.literal(type), id: z.int().optional(), ...shape });
}

function hasOneTarget(given: object): boolean {
  return ['prompt', 'action', 'ahead'].filter((key) => key in given).length === 1;
}

const target = { prompt: count.optional(), action: id.optional() };
const ahead = z.enum(['movement.turn', 'battle.plan']).optional();

export const clientMessage = z.discriminatedUnion('type', [
  message('hello', { token: token.optional(), log: count.optional() }),
  message('settings', { settings: settings.partial() }),
  message('seat', {
    player: count.optional(),
    name: name.optional(),
    faction: id.nullable().optional(),
    ready: z.boolean().optional(),
  }),
  message('add-bot', { level: id, faction: id.optional() }),
  message('remove', { player: count }),
  message('arrange', { players: z.array(count).max(6) }),
  message('deal', {}),
  message('swap', { with: count.nullable() }),
  message('start', {}),
  message('bot', { player: count, level: id.nullable() }),
  message('link', { player: count }),
  message('host', { player: count }),
  message('pause', { paused: z.boolean() }),
  message('mute', { player: count, muted: z.boolean() }),
  message('webhook', {
    url: z.string().max(300).refine(isWebhook, 'expected a Discord webhook').nullable(),
  }),
  message('push', { subscription: subscription.nullable() }),
  message('chat', {
    text: line(0, 500),
    to: z.union([count, z.literal('ally')]).optional(),
    cell: id.optional(),
  }),
  message('report', { text: line(0, 1000) }),
  message('rematch', {}),
  message('input', { seq: count, answer, ...target }).refine(hasOneTarget, 'expected one target'),
  message('draft', { answer, ...target, ahead }).refine(hasOneTarget, 'expected one target'),
  message('wait', { prompt: count }),
  message('continue', { prompt: count }),
  message('preferences', { preferences: preferences.partial() }),
  message('hint', {}),
  message('notebook', {}),
  message('take-back', {}),
  message('rewind-points', {}),
  message('rewind', { to: count }),
  message('rewind-vote', { agree: z.boolean() }),
  // The type of a target is narrowed by `hasOneTarget`, which zod cannot express.
]) as z.ZodType<ClientMessage>;

export const newRoom = z.strictObject({
  name,
  faction: id.optional(),
  settings: settings.partial().optional(),
  bots: z.array(id).max(5).optional(),
  start: z.boolean().optional(),
  lesson: z.literal(true).optional(),
}) satisfies z.ZodType<NewRoom>;

export const joining = z.strictObject({ name });

export const mySeats = z.strictObject({
  seats: z.array(z.object({ code: z.string().max(200), token })).max(20),
});

export function check<T>(schema: z.ZodType<T>, value: unknown, what = 'message'): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = issue?.path.length ? ` at ${issue.path.map(String).join('.')}` : '';
  return refuse('malformed', printable(`Bad ${what}${where}: ${issue?.message}`).slice(0, 300));
}

function nesting(text: string): number {
  let depth = 0;
  let deepest = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === '{' || character === '[') deepest = Math.max(deepest, ++depth);
    else if (character === '}' || character === ']') depth--;
  }
  return deepest;
}

export function parseJson(text: string, maxDepth: number, what = 'message'): unknown {
  if (nesting(text) > maxDepth) refuse('limit', `A ${what} may nest at most ${maxDepth} deep.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const where = /at position \d+/.exec(String(error))?.[0];
    const cause = where ? `It goes wrong ${where}.` : 'It may be damaged or cut short.';
    return refuse('malformed', `The ${what} is not valid JSON. ${cause}`);
  }
}
