// What Cloudflare does for one Durable Object, and the ways in which it lets it down.
import { createHash } from 'node:crypto';
import { RoomObject } from '../../worker/durable/room-object';
import { FakeD1, Sqlite } from './databases';

const [OPEN, CLOSED] = [1, 3];

/** The room's end of a socket. */
class Socket {
  readyState = OPEN;
  onSend;
  onClose;
  private attachment;

  serializeAttachment = (value) => (this.attachment = JSON.stringify(value));
  deserializeAttachment = () => JSON.parse(this.attachment);
  accept() {}

  send(text) {
    this.onSend?.(text);
  }

  close() {
    if (this.readyState !== OPEN) return;
    this.readyState = CLOSED;
    this.onClose?.();
  }
}

/** The globals of workerd that a room uses. */
export function globalsOf(clock, platform) {
  return {
    WebSocket: { OPEN },
    WebSocketPair: function () {
      const socket = new Socket();
      return [socket, socket];
    },
    WebSocketRequestResponsePair: Object,
    Response: function (_, { webSocket }) {
      return { webSocket };
    },
    scheduler: { wait: (delay) => platform.stayAwake(delay) },
    crypto: {
      getRandomValues: (bytes) => bytes.map(() => clock.between(0, 256)),
      subtle: { digest: async (_, bytes) => createHash('sha256').update(bytes).digest() },
    },
  };
}

export class Platform {
  readonly d1: FakeD1;
  sqlite = new Sqlite();
  release = 1;
  hasLostAlarm = false;
  /** Each counts down the next so many to go wrong. */
  readonly faults = {
    commits: 0,
    alarmsLost: 0,
    alarmsDoubled: 0,
    alarmsLate: 0,
    alarmsRefused: 0,
  };
  private sockets = [];
  private alarm = null;
  private life = null;

  constructor(
    private readonly clock,
    readonly code,
  ) {
    this.d1 = new FakeD1(clock);
  }

  private strikes(fault) {
    return this.faults[fault] > 0 && this.faults[fault]-- > 0;
  }

  env(isAlive?) {
    const stub = new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) =>
            this.call(method, ...args),
      },
    );
    const ROOM = { getByName: () => stub };
    return { DB: this.d1.binding(isAlive), RELEASE: `release ${this.release}`, ROOM };
  }

  private storageOf(isAlive) {
    const alive =
      (work) =>
      (...args) => {
        if (!isAlive()) throw new Error('The object was reset: exceeded allowed time');
        return work(...args);
      };
    const exec = (query, ...values) => {
      const rows = this.sqlite.objects(query, values);
      return Object.assign(rows, { toArray: () => rows });
    };
    const commit = (work) => () => {
      const value = work();
      if (this.strikes('commits')) throw new Error('Exceeded allowed rows written');
      return value;
    };
    return {
      sql: { exec: alive(exec) },
      transactionSync: alive((work) => this.sqlite.transaction(commit(work))),
      setAlarm: alive(async (at) => {
        if (this.strikes('alarmsRefused')) throw new Error('Exceeded allowed rows written');
        this.setAlarm(at);
      }),
      deleteAll: alive(async () => {
        this.sqlite.close();
        this.sqlite = new Sqlite();
        this.alarm = null;
      }),
    };
  }

  private setAlarm(at) {
    const alarm = (this.alarm = {});
    const lateness = this.strikes('alarmsLate') ? this.clock.between(0, 60_000) : 0;
    this.clock.at(at + lateness, () => {
      if (this.alarm !== alarm) return;
      if (this.life?.isRinging) return this.setAlarm(this.clock.now + 10);
      this.alarm = null;
      if (this.strikes('alarmsLost')) return void (this.hasLostAlarm = true);
      void this.ring();
      if (this.strikes('alarmsDoubled')) this.clock.after(this.clock.between(0, 3000), this.ring);
    });
  }

  private readonly ring = async () => {
    const life = this.wake();
    life.isRinging = true;
    const hasFailed = await this.call('alarm').then(
      () => false,
      () => true,
    );
    life.isRinging = false;
    if (hasFailed && !this.alarm) this.setAlarm(this.clock.now + 2000);
  };

  private wake() {
    if (this.life) return this.life;
    const life = (this.life = { busy: 0, isRinging: false, object: null });
    const isAlive = () => this.life === life;
    const ctx = {
      id: { name: this.code },
      storage: this.storageOf(isAlive),
      acceptWebSocket: (socket) => this.sockets.push(socket),
      getWebSockets: () =>
        (this.sockets = this.sockets.filter(({ readyState }) => readyState === OPEN)),
      setWebSocketAutoResponse() {},
      waitUntil(work) {
        life.busy++;
        void work.finally(() => life.busy--);
      },
    };
    life.object = new RoomObject(ctx as never, this.env(isAlive) as never);
    return life;
  }

  async call(method, ...args) {
    const life = this.wake();
    life.busy++;
    try {
      return await life.object[method](...args);
    } finally {
      life.busy--;
    }
  }

  /** An object does not hibernate while it has a timer running. */
  async stayAwake(delay) {
    const life = this.life ?? { busy: 0 };
    life.busy++;
    await this.clock.sleep(delay);
    life.busy--;
  }

  /** Memory goes, and the sockets stay. */
  hibernate() {
    if (this.life?.busy === 0) this.life = null;
  }

  crash() {
    if (this.life?.isRinging && !this.alarm) this.setAlarm(this.clock.now + 2000);
    this.life = null;
    for (const socket of this.sockets) socket.close();
  }

  deploy() {
    this.release++;
    this.hibernate();
    if (this.life) this.crash();
  }

  journal() {
    const rows = this.sqlite.objects('select entry from journal order by revision');
    return rows.map(({ entry }) => JSON.parse(entry));
  }

  close() {
    this.life = null;
    this.sqlite.close();
    this.d1.sqlite.close();
  }
}
