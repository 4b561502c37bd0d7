// The operator's routes for a league (docs/operating.md).
import { and, eq, ne } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/d1';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { audited } from '../db/audit';
import { type App, readBody } from '../http/requests';
import { tidyCode } from '../keys';
import type { KnownLeague } from '../operator-protocol';
import { players } from '../players/schema';
import { count } from '../protocol/fields';
import { deleteLeague, findLeague, type LeagueRow, successor } from './league';
import { liftPauses } from './refereeing';
import { leagueMembers, leagues } from './schema';

export const leagueModeration = new Hono<App>();

function leagueOf(c: Context<App>): Promise<LeagueRow> {
  return findLeague(drizzle(c.env.DB), tidyCode(c.req.param('code') ?? ''));
}

leagueModeration.get('/:code', async (c) => {
  const { code, title, organiser } = await leagueOf(c);
  const db = drizzle(c.env.DB);
  const player = { id: players.id, name: players.name, suspended: players.suspended };
  const [[found], members] = await Promise.all([
    db
      .select(player)
      .from(players)
      .where(eq(players.id, organiser ?? '')),
    db
      .select({ id: leagueMembers.id, name: leagueMembers.name, player })
      .from(leagueMembers)
      .innerJoin(players, eq(players.id, leagueMembers.player))
      .where(and(eq(leagueMembers.league, code), ne(leagueMembers.status, 'gone')))
      .orderBy(leagueMembers.id),
  ]);
  return c.json({ code, title, organiser: found ?? null, members } satisfies KnownLeague);
});

leagueModeration.post('/:code', async (c) => {
  const { code } = await leagueOf(c);
  const { organiser } = await readBody(c, z.strictObject({ organiser: count }));
  const db = drizzle(c.env.DB);
  const entry = { room: '', action: 'hand-over-league', detail: { code, organiser } };
  await audited(c.env.DB, entry, async () => {
    const heir = await successor(db, code, organiser);
    await db.update(leagues).set(heir).where(eq(leagues.code, code));
  });
  return c.json({});
});

leagueModeration.delete('/:code', async (c) => {
  const { code } = await leagueOf(c);
  await audited(c.env.DB, { room: '', action: 'delete-league', detail: { code } }, async () => {
    await liftPauses(c.env, eq(leagues.code, code));
    await deleteLeague(drizzle(c.env.DB), code);
  });
  return c.json({});
});
