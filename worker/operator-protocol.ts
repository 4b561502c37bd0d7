// What the operator's routes answer with (docs/operating.md).
import type { FormView, TableView } from '../engine/view/types';
import type { Announcement, PlayerId, ReportedLine, RoomStatus, RoomView } from './protocol';
import type { Fault, Line } from './room/record';

export type Listing = {
  code: string;
  status: RoomStatus;
  archived: boolean;
  mode: string;
  pace: string;
  turn: number;
  phase: string;
  players: string[];
  activeAt: number;
  stuck: string | null;
};

export type Directory = { rooms: Listing[]; next: string | null };

/** From the room itself. */
export type Inspection = {
  room: RoomView;
  revision: number;
  moves: number;
  release: string | null;
  stuck: string | null;
  /** Its `detail` may quote a secret. */
  fault: (Omit<Fault, 'detail'> & { detail?: string }) | null;
  table: TableView | null;
  log: Line[];
  /** Null until they are asked for. */
  secrets: { forms: Record<string, FormView>; state: unknown } | null;
};

/** From D1. */
export type Paperwork = {
  saves: { move: number; turn: number; phase: string }[];
  incidents: { at: number; kind: string; text: string }[];
  audit: { at: number; action: string; detail: string; outcome: string }[];
};

export type KnownPlayer = { id: string; name: string; suspended: boolean };

export type PlayerReport = {
  id: string;
  at: number;
  reporter: string | null;
  /** What the reported player was called, and who they are, if the seat was claimed. */
  name: string;
  subject: KnownPlayer | null;
  room: string | null;
  text: string;
  context: ReportedLine[];
};

export type KnownLeague = {
  code: string;
  title: string;
  /** Null once that player has been deleted. */
  organiser: KnownPlayer | null;
  /** Without those who have gone. */
  members: { id: number; name: string; player: KnownPlayer }[];
};

export type SeatLink = { player: PlayerId; name: string; faction: string | null; link: string };

/** The size of D1, and `LIMIT_DATABASE_BYTES`. */
export type StorageUse = { bytes: number; most: number; nearlyFull: boolean };

export type Health = {
  release: string;
  /** `active` had a person's move or word in the last quarter of an hour. None is archived but `unpacked`. */
  rooms: { active: number; playing: number; lobbies: number; stuck: number; unpacked: number };
  /** Two weeks, today first. `day` is its first instant in UTC. */
  days: { day: number; opened: number; finished: number }[];
  reports: { room: string; at: number; kind: string; text: string }[];
  /** In those two weeks. `status` is 0 where the service did not answer. */
  failedNotices: { service: string; status: number; count: number }[];
  storage: StorageUse;
  announcement: Announcement | null;
};

/** While there is a `next`, post it to `/announcement/tell` to reach more of the open pages. */
export type Told = { next: string | null };
