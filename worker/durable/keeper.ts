// Keeps one room: loads it, commits each change, sets the alarm and writes the copy in D1.
import { botThinking } from '../../engine';
import { compact } from '../db/compact';
import { type Copy, deleteCopy, readCopy, readLatest, revisionOf, writeCopy } from '../db/copy';
import { type Env, releaseOf } from '../env';
import { random32 } from '../keys';
import { log, logError } from '../log';
import { refuse } from '../refusal';
import { type Entry, newRecord, readRecord, type RoomRecord } from '../room/record';
import { type Change, Room } from '../room/room';
import { loadGame, upgradeGame } from '../room/history/saves';
import { listingOf } from '../room/public/listing';
import { MINUTE, SECOND } from '../room/timing/time';
import { digestOf } from '../room/updates/digest';
import { roomRow, rosterOf } from './rows';
import { type Head, type Outbox, Store } from './store';

/** Long, to batch many inputs, and spread, so that rooms do not all write at once. */
function copyDelay(): number {
  return 15 * SECOND + (random32() % (30 * SECOND));
}

/** An alarm that is later than this is taken to be lost, and the next change sets it again. */
const ALARM_GRACE = 5 * SECOND;

const ALARM_RETRY = 10 * SECOND;
const ALARM_RETRIES = 6;

const EMPTY_OUTBOX: Outbox = { revision: 0, roster: '', dueAt: null, failures: 0 };

export class Keeper {
  private readonly store: Store;
  /** Only a cache: the object may be evicted between any two events. */
  private cached: Room | null = null;
  private outbox = EMPTY_OUTBOX;
  private alarmAt: number | null = null;
  private deleted = false;
  private readonly writes = new Set<Promise<unknown>>();

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly env: Env,
  ) {
    this.store = new Store(storage);
  }

  private roomOf(record: RoomRecord, game: Room['game']): Room {
    const release = releaseOf(this.env);
    return new Room(record, game, {
      archive: this.store,
      release,
      random: random32,
      bot: botThinking,
    });
  }

  private read(stored: Omit<Head, 'outbox'>, open = upgradeGame): Room {
    const record = readRecord(stored.record);
    return this.roomOf(record, stored.state === null ? null : open(JSON.parse(stored.state)));
  }

  /** The room, if its own storage holds it. */
  local(): Room | null {
    if (this.deleted) return null;
    const head = this.cached ? null : this.store.head();
    if (head) {
      this.cached = this.read(head);
      this.outbox = JSON.parse(head.outbox) as Outbox;
    }
    return this.cached;
  }

  room(): Room {
    return this.local() ?? refuse('not-found', 'There is no table with that code.');
  }

  /** The room to look at, which if it comes from D1 is not kept. */
  async peek(code: string): Promise<Room | null> {
    const stored = this.local() ? null : await readLatest(this.env.DB, code);
    return this.local() ?? (stored && this.read(stored));
  }

  /** Brings the room back from D1 if its own storage lacks it. */
  async find(code: string): Promise<Room> {
    if (this.local() || this.deleted) return this.room();
    const stored = await readCopy(this.env.DB, code);
    if (!stored || this.local() || this.deleted) return this.room();
    const { revision, archived, status } = this.read(stored, loadGame).record;
    this.store.create(stored, { ...EMPTY_OUTBOX, revision });
    log(archived ? 'reopened' : 'restored', { room: code, revision });
    this.change((room) => {
      room.record.archived = false;
      room.record.mayHaveMoved = true;
      room.record.activeAt = room.now;
      if (archived || status === 'over') return;
      room.record.restored = true;
      const lost = 'Any moves after this point were lost, and must be made again.';
      room.announce('restored', `This table was restored from its last save. ${lost}`);
    });
    return this.room();
  }

  /** Makes a room. Nothing is stored if `work` throws. */
  create<T>(code: string, origin: string, work: (room: Room) => T): T {
    if (this.local()) refuse('not-now', 'That code is taken. Try again.');
    this.cached = this.roomOf(newRecord(code, origin, Date.now()), null);
    this.outbox = EMPTY_OUTBOX;
    try {
      return this.change(work).value;
    } catch (error) {
      this.cached = null;
      throw error;
    }
  }

  /** Runs `work` and commits what it did, with nothing awaited in between. */
  change<T>(work: (room: Room) => T): { value: T; change: Change | null } {
    const room = this.room();
    const { status, revision } = room.record;
    const listing = JSON.stringify(listingOf(room));
    const done = room.transact(Date.now(), () => work(room));
    if (done.change) {
      const incidents = done.change.entries.flatMap((entry) => entry.incidents);
      const isNews = room.record.status !== status || JSON.stringify(listingOf(room)) !== listing;
      const urgent = revision === 0 || isNews || incidents.length > 0;
      const dueAt = urgent ? room.now : (this.outbox.dueAt ?? room.now + copyDelay());
      const outbox = { ...this.outbox, dueAt };
      try {
        this.store.commit(room.record, room.game, done.change, outbox);
      } catch (error) {
        this.cached = null;
        throw error;
      }
      this.outbox = outbox;
      for (const { kind } of incidents)
        log(kind, { room: room.record.code, move: room.record.moves });
    }
    this.arm();
    return done;
  }

  /** The one exception to a journal that only grows. The next copy replaces all that D1 has of it. */
  rewriteJournal(change: (entry: Entry) => Entry): void {
    this.store.rewrite(change);
    this.change(({ record }) => (record.rewrittenAt = record.revision + 1));
    this.cached = null;
  }

  /** Forgets which alarm is set, so that the next change sets it again. */
  doubtAlarm(): void {
    this.alarmAt = null;
  }

  /** An alarm that is already set earlier is left, since each setting is billed as a write. */
  private arm(retries = ALARM_RETRIES): void {
    const { dueAt, letters } = this.room().record;
    const times = [dueAt, this.outbox.dueAt, ...letters.map((letter) => letter.dueAt)];
    const at = Math.min(...times.filter((time) => time !== null));
    if (this.alarmAt !== null && this.alarmAt < Date.now() - ALARM_GRACE) this.doubtAlarm();
    if (at >= (this.alarmAt ?? Infinity)) return;
    this.alarmAt = at;
    // The runtime drops an alarm that is set for the very instant of the one that is running.
    this.storage
      .setAlarm(Math.max(at, Date.now() + 1))
      .catch(async (error: unknown) => {
        this.alarmAt = null;
        logError('alarm-not-set', error, this.cached?.record.code);
        // Nobody may send another command, and D1 does not yet know that anything is due.
        if (retries === 0) return;
        await scheduler.wait(ALARM_RETRY);
        if (this.local()) this.arm(retries - 1);
      })
      .catch((error: unknown) => logError('alarm-not-set', error));
  }

  private setOutbox(outbox: Outbox): void {
    this.store.setOutbox(outbox);
    this.outbox = outbox;
    this.arm();
  }

  copyIsDue(): boolean {
    return this.outbox.dueAt !== null && this.outbox.dueAt <= Date.now();
  }

  /** Brings D1 up to date. The retry is booked first, in case this write fails or never ends. */
  async copy(): Promise<void> {
    const { code, revision: present } = this.room().record;
    const { failures, revision: copied } = this.outbox;
    if (copied === present) return this.setOutbox({ ...this.outbox, dueAt: null });
    const retryAt = Date.now() + Math.min(5 * MINUTE, 15 * SECOND * 2 ** failures);
    this.setOutbox({ ...this.outbox, dueAt: retryAt, failures: failures + 1 });

    // D1 holds less than it was sent if it has been restored from a backup.
    const held = Math.min(copied, await revisionOf(this.env.DB, code));
    const room = this.room();
    const { revision } = room.record;
    const roster = rosterOf(room);
    const signature = String(digestOf(roster));
    // A write that seemed to fail may have changed the roster.
    const isSure = failures === 0 && held === copied;
    const afresh = room.record.rewrittenAt > held;
    const from = afresh ? 0 : held;
    const copy: Copy = {
      afresh,
      room: roomRow(room, Date.now()),
      roster: isSure && signature === this.outbox.roster ? null : roster,
      entries: this.store.entries(from + 1),
      saves: this.store.savesAfter(from),
    };
    const write = writeCopy(this.env.DB, copy);
    this.writes.add(write);
    await write.finally(() => this.writes.delete(write));

    const latest = this.local()?.record.revision;
    if (latest === undefined || revision <= this.outbox.revision) return;
    const next = Math.min(this.outbox.dueAt ?? Infinity, Date.now() + copyDelay());
    const dueAt = latest === revision ? null : next;
    this.setOutbox({ revision, roster: signature, dueAt, failures: 0 });

    // The cron trigger packs whatever this does not, such as the talk after a game.
    if (copy.room.status === 'over' && copy.entries.some(({ moves }) => moves.length > 0)) {
      await compact(this.env.DB, code).catch((error: unknown) =>
        logError('not-packed', error, code),
      );
    }
  }

  private async erase(): Promise<void> {
    this.cached = null;
    this.alarmAt = null;
    await this.storage.deleteAll();
  }

  /** Frees the room's own storage once D1 holds all of it, unless somebody came meanwhile. */
  async archive(): Promise<void> {
    this.change(({ record }) =>
      Object.assign(record, { archived: true, dueAt: null, letters: [] }),
    );
    const { revision, code } = this.room().record;
    try {
      await this.copy();
    } finally {
      if (this.outbox.revision !== revision || this.room().record.revision !== revision) {
        this.change(({ record }) => (record.archived = false));
      }
    }
    if (!this.room().record.archived) return;
    await this.erase();
    log('archived', { room: code });
  }

  async delete(code: string): Promise<void> {
    this.deleted = true;
    try {
      // A copy that landed afterwards would bring the room back.
      await Promise.allSettled(this.writes);
      await deleteCopy(this.env.DB, code);
      await this.erase();
    } catch (error) {
      this.deleted = false;
      throw error;
    }
    log('deleted', { room: code });
  }
}
