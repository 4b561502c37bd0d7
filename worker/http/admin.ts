// The operator's routes (docs/operating.md). With no ADMIN_SECRET they do not exist.
import { type Context, Hono } from 'hono';
import { audited, auditedEvenIfFull } from '../db/audit';
import { directoryQuery, listRooms, paperworkOf } from '../db/directory';
import { healthOf } from '../db/health';
import { limit } from '../env';
import { newCode } from '../keys';
import { leagueModeration } from '../leagues/moderation';
import type { Inspection, Paperwork } from '../operator-protocol';
import { moderation } from '../players/routes/moderation';
import { unwrap } from '../refusal';
import { operatorAction } from '../room/operating/operator';
import { check } from '../protocol/parse';
import { requireSecret, secretOf } from './admin-secret';
import { announcing } from './announcing';
import { type App, jsonText, originOf, readBody, readBytes, roomOf } from './requests';

/** The client's own page, which draws client/src/admin/ at this address. */
export async function adminPage(c: Context<App>): Promise<Response> {
  secretOf(c);
  const page = await c.env.ASSETS.fetch(new URL('/', c.req.url));
  const rest = "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  c.header('Content-Security-Policy', `default-src 'self'; ${rest}`);
  c.header('X-Robots-Tag', 'noindex');
  return c.html(await page.text());
}

export const admin = new Hono<App>();

admin.use(requireSecret);

admin.get('/health', async (c) => c.json(await healthOf(c.env, Date.now())));

admin.route('/announcement', announcing);

admin.route('/', moderation);

admin.route('/leagues', leagueModeration);

admin.get('/rooms', async (c) =>
  c.json(await listRooms(c.env.DB, check(directoryQuery, c.req.query(), 'query'))),
);

async function showRoom(c: Context<App>, withSecrets: boolean): Promise<Inspection & Paperwork> {
  const { code, room } = roomOf(c);
  const inspection = JSON.parse(unwrap(await room.inspect(code, withSecrets))) as Inspection;
  return { ...inspection, ...(await paperworkOf(c.env.DB, code)) };
}

admin.get('/rooms/:code', async (c) => c.json(await showRoom(c, false)));

admin.post('/rooms/:code/secrets', async (c) => {
  const entry = { room: roomOf(c).code, action: 'secrets' };
  return c.json(await audited(c.env.DB, entry, () => showRoom(c, true)));
});

admin.post('/rooms/:code/export', async (c) => {
  const { code, room } = roomOf(c);
  const act = async (): Promise<string> => unwrap(await room.export(code, 'operator'));
  return jsonText(c, await audited(c.env.DB, { room: code, action: 'export' }, act), code);
});

admin.post('/rooms/:code/actions', async (c) => {
  const { code, room } = roomOf(c);
  const action = await readBody(c, operatorAction);
  // An answer may be a secret of the game.
  const { type, ...detail } = { ...action, answer: undefined };
  const seat = await audited(c.env.DB, { room: code, action: type, detail }, async () =>
    unwrap(await room.operate(code, action, originOf(c))),
  );
  return c.json({ seat });
});

admin.delete('/rooms/:code', async (c) => {
  const { code, room } = roomOf(c);
  await auditedEvenIfFull(c.env.DB, { room: code, action: 'delete' }, async () =>
    unwrap(await room.delete(code)),
  );
  return c.json({});
});

admin.post('/import', async (c) => {
  const bytes = await readBytes(c.req.raw, limit(c.env, 'LIMIT_IMPORT_BYTES'));
  const code = newCode();
  const seats = await audited(c.env.DB, { room: code, action: 'import' }, async () =>
    unwrap(await c.env.ROOM.getByName(code).import(code, originOf(c), bytes)),
  );
  return c.json({ code, seats }, 201);
});
