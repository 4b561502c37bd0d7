// A room's own SQLite. Every call is synchronous, so nothing can come between a read and a commit.
import type { State } from '../../engine';
import type { SaveRow, StoredRoom } from '../db/copy';
import type { Frame } from '../protocol';
import type { Archive, Entry, LogPage, RoomRecord, Save } from '../room/record';
import type { Change } from '../room/room';
import { ChatIndex } from './chat-index';
import { LogIndex } from './log-index';

/** What D1 is known to hold, and when it is next to be brought up to date. */
export type Outbox = { revision: number; roster: string; dueAt: number | null; failures: number };

export type Head = { record: string; state: string | null; outbox: string };

// Integer primary keys need no index, and each index entry would be billed as a row.
const SCHEMA = `
  create table if not exists head (id integer primary key, record text not null, state text, outbox text not null);
  create table if not exists journal (revision integer primary key, entry text not null);
  create table if not exists saves (move integer primary key, revision integer not null,
    turn integer not null, phase text not null, state text, frame text);`;

function json(value: object | null): string | null {
  return value && JSON.stringify(value);
}

export class Store implements Archive {
  private readonly sql: SqlStorage;
  private readonly log: LogIndex;
  readonly chat: ChatIndex;

  constructor(private readonly storage: DurableObjectStorage) {
    this.sql = storage.sql;
    this.log = new LogIndex(storage);
    this.chat = new ChatIndex(storage, () => this.entries(0));
  }

  /** Null if there is no room here. Asking after a wrong code must write nothing. */
  head(): Head | null {
    if (!this.exists()) return null;
    return this.sql.exec<Head>('select record, state, outbox from head').toArray()[0] ?? null;
  }

  create({ record, state, entries, saves }: StoredRoom, outbox: Outbox): void {
    this.storage.transactionSync(() => {
      this.sql.exec(SCHEMA);
      this.sql.exec('insert into head values (1, ?, ?, ?)', record, state, json(outbox));
      this.append(entries, saves);
    });
  }

  commit(record: RoomRecord, game: State | null, change: Change, outbox: Outbox): void {
    const earlier = (change.entries[0]?.revision ?? record.revision) - 1;
    this.storage.transactionSync(() => {
      if (earlier === 0 && !this.exists()) {
        this.create({ record: '', state: null, entries: [], saves: [] }, outbox);
      }
      const state = change.gameChanged ? json(game) : null;
      const update = 'update head set record = ?, state = coalesce(?, state), outbox = ?';
      this.sql.exec(update, json(record), state, json(outbox));
      const saves = change.saves.map((save) => ({
        ...save,
        state: json(save.state),
        frame: json(save.frame),
      }));
      this.append(change.entries, saves);
      this.chat.add(change.entries);
      this.log.follow(earlier, record.revision);
      if (record.status === 'over' && change.gameChanged) this.thin();
    });
  }

  private exists(): boolean {
    return this.sql.exec(`select 1 from sqlite_master where name = 'head'`).toArray().length > 0;
  }

  private append(entries: Entry[], saves: SaveRow[]): void {
    for (const entry of entries) {
      this.sql.exec('insert or ignore into journal values (?, ?)', entry.revision, json(entry));
    }
    for (const { move, revision, turn, phase, state, frame } of saves) {
      const insert = 'insert or ignore into saves values (?, ?, ?, ?, ?, ?)';
      this.sql.exec(insert, move, revision, turn, phase, state, frame);
    }
  }

  /** A finished game keeps its last state, its inputs and the frames of its replay. */
  private thin(): void {
    this.sql.exec('delete from saves where frame is null');
    this.sql.exec('update saves set state = null where state is not null');
  }

  rewrite(change: (entry: Entry) => Entry): void {
    this.storage.transactionSync(() => {
      for (const entry of this.entries(0)) {
        const text = json(change(entry));
        if (text === json(entry)) continue;
        this.sql.exec('update journal set entry = ? where revision = ?', text, entry.revision);
      }
      this.chat.drop();
      this.log.drop();
    });
  }

  setOutbox(outbox: Outbox): void {
    this.sql.exec('update head set outbox = ?', json(outbox));
  }

  entries(fromRevision: number): Entry[] {
    const query = 'select entry from journal where revision >= ? order by revision';
    const rows = this.sql.exec<{ entry: string }>(query, fromRevision).toArray();
    return rows.map(({ entry }) => JSON.parse(entry) as Entry);
  }

  logPages(): Iterable<LogPage> {
    return this.log.pages();
  }

  saveBefore(move: number): Save | null {
    return this.firstSave('move <= ? order by move desc', move);
  }

  saveAfter(move: number): Save | null {
    return this.firstSave('move >= ? order by move', move);
  }

  private firstSave(among: string, move: number): Save | null {
    const query = `select * from saves where state is not null and ${among} limit 1`;
    const [row] = this.sql.exec<SaveRow>(query, move).toArray();
    return row?.state ? { ...row, state: JSON.parse(row.state) as State, frame: null } : null;
  }

  savesAfter(revision: number): SaveRow[] {
    return this.sql.exec<SaveRow>('select * from saves where revision > ?', revision).toArray();
  }

  frames(): Frame[] {
    const query = 'select frame from saves where frame is not null order by move';
    const rows = this.sql.exec<{ frame: string }>(query).toArray();
    return rows.map(({ frame }) => JSON.parse(frame) as Frame);
  }
}
