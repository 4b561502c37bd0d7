// The routes of leagues (docs/protocol.md). The link lets anyone read; every change asks who it is.
import { and, eq } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/d1';
import { type Context, Hono } from 'hono';
import { tally } from '../db/tallies';
import { type App, jsonText, keyOf, originOf, readBody } from '../http/requests';
import { codeFrom, newToken, tidyCode } from '../keys';
import { askerOf, askerOrGuest, requireAsker, requireGoodStanding } from '../players/session';
import type { Asker } from '../players/session';
import {
  enrolment,
  leagueAct,
  leagueChanges,
  memberChange,
  newLeague,
  newRound,
} from '../protocol/leagues';
import { refuse } from '../refusal';
import { distinctName } from '../room/lobby/names';
import { requireFitTime } from '../room/public/schedule';
import { postStandings } from './discord';
import { csvOf } from './formats';
import {
  deleteLeague,
  findLeague,
  hasNoRound,
  type LeagueRow,
  leaguesOf,
  leagueView,
  membersOf,
  playable,
  requireNoGame,
  successor,
} from './league';
import { actAt, rewindPointsAt } from './refereeing';
import { readRound, readRounds, readStandings } from './results';
import { enrol, setStatus } from './roster';
import { drawRound, openRound } from './rounds';
import { leagues } from './schema';
import { DEFAULT_SCORING } from './standings';

export const leagueRoutes = new Hono<App>();

/** For one address. */
const PER_HOUR = { leagues: 20, enrolments: 240, rounds: 30, posts: 30 };

async function spend(c: Context<App>, what: keyof typeof PER_HOUR): Promise<void> {
  const { count } = await tally(c.env.DB, `league ${what}`, c.req.raw);
  if (count <= PER_HOUR[what]) return;
  refuse('limit', `One address may make ${PER_HOUR[what]} ${what} an hour. Try again later.`);
}

function leagueOf(c: Context<App>): Promise<LeagueRow> {
  return findLeague(drizzle(c.env.DB), tidyCode(c.req.param('code') ?? ''));
}

async function organised(c: Context<App>): Promise<{ league: LeagueRow; asker: Asker }> {
  const asker = await requireAsker(c);
  const league = await leagueOf(c);
  if (league.organiser !== asker.player.id) refuse('forbidden', 'Only the organiser can do that.');
  requireGoodStanding(asker);
  return { league, asker };
}

async function shown(c: Context<App>, league: LeagueRow, asker: Asker | null): Promise<Response> {
  return c.json(await leagueView(drizzle(c.env.DB), league, asker?.player));
}

leagueRoutes.get('/', async (c) => {
  const asker = await askerOf(c);
  const after = c.req.query('after') ?? '';
  const page = asker && (await leaguesOf(drizzle(c.env.DB), asker.player.id, after));
  return c.json({ leagues: [], next: null, ...page, scoring: DEFAULT_SCORING });
});

leagueRoutes.post('/', async (c) => {
  const { title, name, scoring = DEFAULT_SCORING, ...request } = await readBody(c, newLeague);
  const settings = playable(request.settings);
  const organiserName = distinctName([], name);
  const key = await keyOf(c);
  await spend(c, 'leagues');
  const asker = await askerOrGuest(c, name);
  requireGoodStanding(asker);
  const db = drizzle(c.env.DB);
  const organiser = asker.player.id;
  const [code, { token }] = await Promise.all([codeFrom(`league ${organiser} ${key}`), newToken()]);
  const terms = { title, settings, scoring, open: true };
  await db
    .insert(leagues)
    .values({ code, organiser, organiserName, token, ...terms, createdAt: Date.now() })
    .onConflictDoNothing();
  const league = await findLeague(db, code);
  if (league.organiser !== organiser) refuse('not-now', 'That code is taken. Try again.');
  c.status(201);
  return shown(c, league, asker);
});

leagueRoutes.get('/:code', async (c) => shown(c, await leagueOf(c), await askerOf(c)));

leagueRoutes.patch('/:code', async (c) => {
  const { league, asker } = await organised(c);
  const { organiser, ...changes } = await readBody(c, leagueChanges);
  const db = drizzle(c.env.DB);
  const heir = organiser === undefined ? {} : await successor(db, league.code, organiser);
  const settings = changes.settings && playable(changes.settings);
  const isUnlocked = settings || changes.scoring ? hasNoRound(db, league.code) : undefined;
  const [changed] = await db
    .update(leagues)
    .set({ code: league.code, ...changes, ...heir, settings })
    .where(and(eq(leagues.code, league.code), isUnlocked))
    .returning();
  if (!changed) refuse('not-now', 'The rules and points were locked by the first round.');
  return shown(c, changed, asker);
});

leagueRoutes.delete('/:code', async (c) => {
  const { code } = (await organised(c)).league;
  await requireNoGame(drizzle(c.env.DB), code);
  await deleteLeague(drizzle(c.env.DB), code);
  return c.json({});
});

leagueRoutes.post('/:code/members', async (c) => {
  const league = await leagueOf(c);
  const { name } = await readBody(c, enrolment);
  await spend(c, 'enrolments');
  const asker = await askerOrGuest(c, distinctName([], name));
  requireGoodStanding(asker);
  await enrol(drizzle(c.env.DB), league, asker.player.id, name);
  return shown(c, league, asker);
});

leagueRoutes.patch('/:code/members/:id', async (c) => {
  const asker = await requireAsker(c);
  const league = await leagueOf(c);
  const db = drizzle(c.env.DB);
  const member = (await membersOf(db, league.code)).find(({ id }) => `${id}` === c.req.param('id'));
  if (![league.organiser, member?.player].includes(asker.player.id)) {
    refuse('forbidden', 'Only that member or the organiser can do that.');
  }
  const { status } = await readBody(c, memberChange);
  if (member) await setStatus(db, member, status);
  else if (status !== 'gone') refuse('not-found', 'There is no such member.');
  return shown(c, league, asker);
});

leagueRoutes.post('/:code/rounds', async (c) => {
  const { league } = await organised(c);
  const { round, startsAt = null } = await readBody(c, newRound);
  requireFitTime(startsAt, Date.now());
  await spend(c, 'rounds');
  const db = drizzle(c.env.DB);
  await drawRound(db, league, round, startsAt);
  await openRound(c.env, originOf(c), league, round);
  return c.json(await readRound(db, league.code, round), 201);
});

leagueRoutes.get('/:code/rounds/:id', async (c) => {
  const { code } = await leagueOf(c);
  return c.json(await readRound(drizzle(c.env.DB), code, Number(c.req.param('id')) || 0));
});

leagueRoutes.get('/:code/standings', async (c) =>
  c.json({ standings: await readStandings(drizzle(c.env.DB), await leagueOf(c)) }),
);

leagueRoutes.get('/:code/standings.csv', async (c) => {
  const league = await leagueOf(c);
  const csv = csvOf(await readStandings(drizzle(c.env.DB), league));
  c.header('Content-Disposition', `attachment; filename="dune-league-${league.code}.csv"`);
  return c.body(csv, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
});

leagueRoutes.get('/:code/standings.json', async (c) => {
  const league = await leagueOf(c);
  const { code, title, settings, scoring } = league;
  const db = drizzle(c.env.DB);
  const [standings, rounds] = await Promise.all([readStandings(db, league), readRounds(db, code)]);
  const file = { code, title, settings, scoring, standings, rounds };
  return jsonText(c, JSON.stringify(file), `league-${code}`);
});

leagueRoutes.post('/:code/discord', async (c) => {
  const { league } = await organised(c);
  await spend(c, 'posts');
  await postStandings(drizzle(c.env.DB), league, originOf(c), await keyOf(c));
  return c.json({});
});

leagueRoutes.post('/:code/tables/:id/acts', async (c) => {
  const { league } = await organised(c);
  const act = await readBody(c, leagueAct);
  await actAt(c.env, league, tidyCode(c.req.param('id')), act, await keyOf(c));
  return c.json({});
});

leagueRoutes.get('/:code/tables/:id/rewind-points', async (c) => {
  const { league } = await organised(c);
  return c.json({ points: await rewindPointsAt(c.env, league, tidyCode(c.req.param('id'))) });
});
