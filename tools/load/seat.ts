// One seat's socket, which checks the server's count of its inputs against its own.
import WebSocket from 'ws';
import { withChanges } from '../../client/src/room/changes';
import type { ClientMessage, Reply, SeatKey, ServerMessage, Table } from '../../worker/protocol';

export type Totals = {
  acknowledged: number;
  lost: number;
  duplicated: number;
  errors: number;
  /** From input to acknowledgement, in milliseconds. */
  latencies: { turn: number; ms: number }[];
  /** The CPU time of the rooms' process while they played. */
  cpuMs: number;
};

export function newTotals(): Totals {
  return { acknowledged: 0, lost: 0, duplicated: 0, errors: 0, latencies: [], cpuMs: 0 };
}

export type InputMessage = ClientMessage & { type: 'input' };

export class Dropped extends Error {}

/** As the page asks. */
const RECENT_LINES = 200;
const TIMEOUT = 30_000;
/** A window may pass by itself, or the game end, while an answer is on its way. */
const OVERTAKEN = ['stale', 'interrupted', 'not-asked', 'over'];

export class Seat {
  table: Table | null = null;
  private socket: WebSocket | null = null;
  private lastId = 0;
  private lines = 0;
  private readonly waiting = new Map<number, (reply: Reply | Error) => void>();
  /** How many of its inputs the game must hold. */
  private seq: number | null = null;
  private unanswered: InputMessage | null = null;

  constructor(
    private readonly key: SeatKey,
    private readonly totals: Totals,
    /** Where it claims to come from, since a room's players are not all behind one address. */
    private readonly address: string,
  ) {}

  get connected(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'table') this.table = message;
    else if (message.type === 'changes') this.table &&= withChanges(this.table, message);
    else if (message.type === 'log') this.lines = message.from + message.lines.length;
    else if ('id' in message && message.id !== undefined) this.waiting.get(message.id)?.(message);
  }

  /** As after a reload, it holds none of the log. */
  forget(): void {
    this.lines = 0;
  }

  async connect(url: string): Promise<void> {
    this.close();
    const target = `${url.replace('http', 'ws')}/api/rooms/${this.key.code}/socket`;
    const socket = new WebSocket(target, {
      headers: { 'CF-Connecting-IP': this.address },
      perMessageDeflate: false,
      handshakeTimeout: TIMEOUT,
    });
    this.socket = socket;
    socket.on('message', (data: Buffer) =>
      this.receive(JSON.parse(data.toString()) as ServerMessage),
    );
    await new Promise((resolve, reject) => {
      socket.on('open', resolve);
      socket.on('error', (error) => reject(new Dropped(error.message)));
      socket.on('close', () => {
        if (this.socket !== socket) return;
        for (const settle of this.waiting.values()) settle(new Dropped('The socket closed'));
      });
    });
    const { token } = this.key;
    const wanted = { log: this.lines, recent: RECENT_LINES, changes: true };
    const greeted = this.demand({ type: 'hello', token, ...wanted });
    // A reply follows the updates before it, so after this one the greeting is complete.
    await Promise.all([greeted, this.ask({ type: 'log-history', before: 0 })]);
    await this.reconcile();
  }

  close(): void {
    this.socket?.terminate();
    this.socket = null;
  }

  ask(message: ClientMessage): Promise<Reply> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply | Error): void => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (reply instanceof Error) reject(reply);
        else resolve(reply);
      };
      const timer = setTimeout(() => settle(new Error(`No reply to ${message.type}`)), TIMEOUT);
      this.waiting.set(id, settle);
      if (this.connected) this.socket?.send(JSON.stringify({ ...message, id }));
      else settle(new Dropped('The socket is closed'));
    });
  }

  async demand(message: ClientMessage): Promise<void> {
    const reply = await this.ask(message);
    if (reply.type === 'error') throw new Error(`${message.type} was refused: ${reply.text}`);
  }

  /** Null if the game moved on first. */
  async attempt(message: ClientMessage): Promise<Reply | null> {
    const reply = await this.ask(message);
    if (reply.type !== 'error') return reply;
    if (OVERTAKEN.includes(reply.code)) return null;
    throw new Error(`${message.type} was refused: ${reply.code}: ${reply.text}`);
  }

  async play(input: InputMessage): Promise<void> {
    const turn = this.table?.view.turn ?? 0;
    const sentAt = performance.now();
    this.unanswered = input;
    const reply = await this.attempt(input);
    this.unanswered = null;
    if (!reply) return;
    this.totals.latencies.push({ turn, ms: performance.now() - sentAt });
    this.totals.acknowledged++;
    this.seq = (this.seq ?? 0) + 1;
  }

  /** Compares the counts, and resends what had no answer, as a real client would. */
  private async reconcile(): Promise<void> {
    const held = this.table?.view.seq ?? 0;
    const { unanswered } = this;
    this.seq ??= held;
    const landed = unanswered !== null && held > this.seq;
    this.totals.lost += Math.max(0, this.seq - held);
    this.totals.duplicated += Math.max(0, held - this.seq - Number(landed));
    this.seq = held;
    if (!unanswered) return;
    const reply = await this.ask(unanswered);
    this.unanswered = null;
    if (reply.type !== 'ack') return;
    this.seq++;
    if (landed) this.totals.duplicated++;
    else this.totals.acknowledged++;
  }
}
