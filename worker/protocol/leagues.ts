// Leagues (docs/leagues.md, and the routes in docs/protocol.md).
import { z } from 'zod';
import type { FactionId } from '../../engine/view/types';
import { isWebhook } from '../notices/hosts';
import { count, faction, line, name } from './fields';
import type { RewindPoint } from './history';
import type { GameOutcome, VictoryKind } from './players';
import { refereeActs, type Verdict, victoryKind } from './referee';
import type { RoomStatus } from './room';
import { type RuleSetView, settings } from './settings';

export const MOST_MEMBERS = 120;
export const MOST_ROUNDS = 30;

const tieBreak = z.enum(['wins', 'solo-wins', 'head-to-head', 'opponents', 'fewest-left']);
export type TieBreak = z.infer<typeof tieBreak>;

const scoring = z.strictObject({
  /** For each winner by the kind of victory, and for playing a game to its end and losing. */
  points: z.record(z.enum([...victoryKind.options, 'lost']), z.int().min(0).max(100)),
  /** In the order in which they apply. */
  tieBreaks: z
    .array(tieBreak)
    .refine((all) => new Set(all).size === all.length, 'expected each tie-break at most once'),
});
export type Scoring = z.infer<typeof scoring>;

/** The league itself deals the factions and times each round, and its tables are private. */
const leagueSettings = settings
  .omit({ factions: true, bans: true, rated: true, listed: true, startsAt: true, closesAt: true })
  .partial();
export type LeagueSettings = z.infer<typeof leagueSettings>;

const title = line(1, 60);

/** `name` is the organiser's. */
export const newLeague = z.strictObject({
  title,
  name,
  settings: leagueSettings.optional(),
  scoring: scoring.optional(),
});

export const leagueChanges = z
  .strictObject({
    title,
    /** Whether anyone with the link may join. */
    open: z.boolean(),
    webhook: z.string().max(300).refine(isWebhook, 'expected a Discord webhook').nullable(),
    settings: leagueSettings,
    scoring,
    /** The member to hand the league to. */
    organiser: count,
  })
  .partial();

export const enrolment = z.strictObject({ name });

/** A `reserve` sits rounds out, and can be a substitute. Someone `gone` keeps their results. */
export const memberChange = z.strictObject({ status: z.enum(['playing', 'reserve', 'gone']) });
export type MemberStatus = z.infer<typeof memberChange>['status'];

/** Naming the round makes a repeat harmless. */
export const newRound = z.strictObject({
  round: z.int().min(1),
  startsAt: settings.shape.startsAt.optional(),
});

export const leagueAct = z.discriminatedUnion('type', [
  ...refereeActs,
  z.strictObject({ type: z.literal('substitute'), faction, member: count }),
]);
export type LeagueAct = z.infer<typeof leagueAct>;

export type Member = { id: number; name: string; status: MemberStatus };

export type Standing = {
  /** Those whom no tie-break parts share a rank. */
  rank: number;
  member: number;
  name: string;
  points: number;
  played: number;
  wins: number;
  soloWins: number;
  left: number;
  /** The mean points of everyone whom they have faced. */
  opponents: number;
};

export type LeagueSeat = {
  member: number;
  name: string;
  faction: FactionId;
  substitute: boolean;
  /** Null before the start, and in a void game. */
  outcome: GameOutcome | null;
  victory: VictoryKind | null;
};

export type LeagueTable = {
  code: string;
  number: number;
  /** Null until its room has been opened, and once the operator has deleted it. */
  status: RoomStatus | null;
  turn: number;
  seats: LeagueSeat[];
  history: Verdict[];
};

export type Round = {
  round: number;
  startsAt: number | null;
  /** False while some of its tables are not open. Asking for it again opens more. */
  opened: boolean;
  tables: LeagueTable[];
};

export type League = RuleSetView & {
  code: string;
  title: string;
  organiser: string;
  open: boolean;
  scoring: Scoring;
  /** How many have been seated. From the first, the settings and scoring are locked. */
  rounds: number;
  members: Member[];
  /** Whether it has a Discord webhook. Its address is never sent. */
  webhook: boolean;
  me: { organiser: boolean; member: number | null; guest: boolean };
};

export type MyLeagues = {
  leagues: { code: string; title: string; organiser: boolean }[];
  /** Pass it as `after` for the next page. */
  next: string | null;
  /** What a new league has unless its organiser chooses otherwise. */
  scoring: Scoring;
};

export type LeagueRoutes = {
  'GET /api/leagues': { response: MyLeagues };
  'POST /api/leagues': { body: z.infer<typeof newLeague>; response: League };
  'GET /api/leagues/:code': { response: League };
  'PATCH /api/leagues/:code': { body: z.infer<typeof leagueChanges>; response: League };
  'DELETE /api/leagues/:code': { response: object };
  'POST /api/leagues/:code/members': { body: z.infer<typeof enrolment>; response: League };
  'PATCH /api/leagues/:code/members/:id': { body: z.infer<typeof memberChange>; response: League };
  'POST /api/leagues/:code/rounds': { body: z.infer<typeof newRound>; response: Round };
  'GET /api/leagues/:code/rounds/:id': { response: Round };
  'GET /api/leagues/:code/standings': { response: { standings: Standing[] } };
  'POST /api/leagues/:code/discord': { response: object };
  'POST /api/leagues/:code/tables/:id/acts': { body: LeagueAct; response: object };
  'GET /api/leagues/:code/tables/:id/rewind-points': { response: { points: RewindPoint[] } };
};
