// Blocking and reporting another player.
import { and, eq, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/d1';
import { type Context, Hono } from 'hono';
import { type App, readBody } from '../../http/requests';
import { hashToken, readCode } from '../../keys';
import type { ReportedLine, Subject } from '../../protocol';
import { blocking, reporting } from '../../protocol/players';
import { refuse, unwrap } from '../../refusal';
import { blocks, claims, playerReports, players } from '../schema';
import { requireAsker, requireGoodStanding } from '../session';

const MOST_BLOCKS = 200;
const MOST_OPEN_REPORTS = 10;

type Found = { player: string | null; name: string; room: string | null; context: ReportedLine[] };

export const safety = new Hono<App>();

async function findSeat(
  c: Context<App>,
  asker: string,
  code: string,
  seat: number,
): Promise<Found> {
  const claimed = await drizzle(c.env.DB).select().from(claims).where(eq(claims.room, code));
  const mine = claimed.filter(({ player }) => player === asker).map(({ holder }) => holder);
  const { holder, name, context } = unwrap(
    await c.env.ROOM.getByName(code).evidence(code, seat, mine),
  );
  const player = claimed.find((claim) => claim.holder === holder)?.player ?? null;
  return { player, name, room: code, context };
}

async function findProfile(c: Context<App>, id: string): Promise<Found> {
  const isThere = and(eq(players.id, id), eq(players.published, true));
  const { name } =
    (await drizzle(c.env.DB).select().from(players).where(isThere).get()) ??
    refuse('not-found', 'There is no such profile, or it is private.');
  return { player: id, name, room: null, context: [] };
}

async function find(c: Context<App>, asker: string, subject: Subject): Promise<Found> {
  const found = await ('id' in subject
    ? findProfile(c, subject.id)
    : findSeat(c, asker, readCode(subject.code), subject.seat));
  return found.player === asker ? refuse('not-now', 'That is you.') : found;
}

safety.post('/me/blocks', async (c) => {
  const { id: player } = (await requireAsker(c)).player;
  const { player: blocked, name } = await find(c, player, (await readBody(c, blocking)).subject);
  if (!blocked) refuse('not-now', `${name} plays by link alone, so there is nobody to block.`);
  const db = drizzle(c.env.DB);
  if ((await db.$count(blocks, eq(blocks.player, player))) >= MOST_BLOCKS) {
    refuse('limit', `You may block ${MOST_BLOCKS} players.`);
  }
  await db.insert(blocks).values({ player, blocked, name }).onConflictDoNothing();
  return c.json({});
});

safety.delete('/me/blocks/:id', async (c) => {
  const { player } = await requireAsker(c);
  await drizzle(c.env.DB)
    .delete(blocks)
    .where(and(eq(blocks.player, player.id), sql`rowid = ${c.req.param('id')}`));
  return c.json({});
});

safety.post('/me/reports', async (c) => {
  const asker = await requireAsker(c);
  requireGoodStanding(asker);
  const reporter = asker.player.id;
  const { subject, text } = await readBody(c, reporting);
  const { player, ...found } = await find(c, reporter, subject);
  const db = drizzle(c.env.DB);
  const mine = eq(playerReports.reporter, reporter);
  // Once a report is closed, the same words are a new complaint.
  const answered = and(mine, eq(playerReports.text, text), eq(playerReports.closed, true));
  const earlier = await db.$count(playerReports, answered);
  const id = await hashToken(JSON.stringify([reporter, subject, text, earlier]));
  if (await db.$count(playerReports, eq(playerReports.id, id))) return c.json({});
  const open = and(mine, eq(playerReports.closed, false));
  if ((await db.$count(playerReports, open)) >= MOST_OPEN_REPORTS) {
    refuse('limit', `You have ${MOST_OPEN_REPORTS} reports that the operator has yet to read.`);
  }
  const report = { id, at: Date.now(), reporter, subject: player, text, ...found };
  await db.insert(playerReports).values(report).onConflictDoNothing();
  return c.json({});
});
