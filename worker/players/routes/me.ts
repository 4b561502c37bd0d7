// A player's own account.
import { and, eq } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/d1';
import { Hono } from 'hono';
import { forgetBrowser } from '../../http/browser';
import { type App, jsonText, readBody } from '../../http/requests';
import { liftPauses } from '../../leagues/refereeing';
import { leagues } from '../../leagues/schema';
import { profileChanges } from '../../protocol/players';
import { refuse } from '../../refusal';
import { requireVisible } from '../../room/lobby/names';
import { dataOf, meOf } from '../data';
import { endOtherSession, erasePlayer } from '../erase';
import { players, sessions } from '../schema';
import { askerOf, askerOrGuest, dropSession, requireAsker, requireGoodStanding } from '../session';
import { offersDiscord } from './discord';

export const me = new Hono<App>();

me.get('/me', async (c) => {
  const asker = await askerOf(c);
  return c.json({ me: asker && (await meOf(c.env.DB, asker)), discord: offersDiscord(c.env) });
});

me.post('/me', async (c) => {
  const changes = await readBody(c, profileChanges);
  if (changes.name !== undefined) requireVisible(changes.name);
  const asker = await askerOrGuest(c, changes.name);
  const { name = asker.player.name, published = asker.player.published } = changes;
  if (name !== asker.player.name || changes.published) requireGoodStanding(asker);
  const { id } = asker.player;
  await drizzle(c.env.DB).update(players).set({ name, published }).where(eq(players.id, id));
  const player = { ...asker.player, name, published };
  return c.json({ me: await meOf(c.env.DB, { ...asker, player }) });
});

me.get('/me/data', async (c) => {
  const data = await dataOf(c.env.DB, await requireAsker(c));
  return jsonText(c, JSON.stringify(data, null, 2), 'my-data');
});

me.delete('/me', async (c) => {
  const { player } = await requireAsker(c);
  await liftPauses(c.env, eq(leagues.organiser, player.id));
  const codes = await erasePlayer(c.env.DB, player.id);
  // One at a time, since rooms may share their memory. The cron trigger makes up for a failure.
  async function tellRooms(): Promise<void> {
    for (const code of codes) await c.env.ROOM.getByName(code).forgetDeleted(code);
  }
  c.executionCtx.waitUntil(tellRooms());
  forgetBrowser(c);
  return c.json({});
});

me.delete('/me/sessions/:id', async (c) => {
  const { player, browser } = await requireAsker(c);
  const id = c.req.param('id');
  if (id === browser) {
    await dropSession(c.env.DB, browser);
    forgetBrowser(c);
    return c.json({});
  }
  const mine = and(eq(sessions.browser, id), eq(sessions.player, player.id));
  if (!(await drizzle(c.env.DB).$count(sessions, mine))) {
    refuse('not-found', 'That device is not signed in as you.');
  }
  await endOtherSession(c.env, player.id, id);
  return c.json({});
});
