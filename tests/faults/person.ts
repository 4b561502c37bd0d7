// A person at a page. They know only the protocol, and resend whatever has had no reply.
import { withChanges } from '../../client/src/room/changes';

const RECENT_LINES = 10;

export class Person {
  room = null;
  table = null;
  log = [];
  /** Every input and chat line that the room has acknowledged. */
  readonly acknowledged = [];
  /** The share of their messages that go twice. */
  doubling = 0;
  private link = null;
  private lastId = 0;
  private readonly unanswered = new Map();
  private isActing = false;
  private hasLeft = false;

  constructor(
    private readonly clock,
    private readonly platform,
    readonly token,
  ) {}

  get isConnected() {
    return this.link?.isWelcome ?? false;
  }

  /** In order, after a delay, unless the connection drops first. */
  private carry(link, way, deliver) {
    link[way] = Math.max(link[way], this.clock.now + this.clock.between(5, 200));
    this.clock.at(link[way], () => this.link === link && deliver());
  }

  async connect() {
    this.hasLeft = false;
    const link = (this.link = { up: 0, down: 0, socket: null, isWelcome: false });
    const request = { url: `https://dune.test/${this.platform.code}`, headers: new Map() };
    this.clock.after(10_000, () => this.link === link && !link.isWelcome && this.drop());
    const { webSocket: socket } = await this.platform.call('fetch', request);
    if (this.link !== link) return socket.close();
    link.socket = socket;
    socket.onSend = (text) => this.carry(link, 'down', () => this.receive(JSON.parse(text)));
    socket.onClose = () => this.link === link && this.drop();
    const wanted = { log: this.log.length, recent: RECENT_LINES, changes: this.clock.chance(0.7) };
    this.transmit({ type: 'hello', token: this.token, ...wanted });
  }

  /** Loses whatever is on its way, in both directions. */
  drop() {
    const { link, clock, platform } = this;
    if (!link) return;
    this.link = null;
    const { socket } = link;
    clock.after(clock.between(0, 3000), () => {
      if (socket?.readyState !== WebSocket.OPEN) return;
      socket.close();
      void platform.call('webSocketClose', socket);
    });
    clock.after(clock.between(500, 5000), () => this.hasLeft || this.link || this.connect());
  }

  reload() {
    this.log = [];
    this.drop();
  }

  leave() {
    this.hasLeft = true;
    this.reload();
  }

  private transmit(message) {
    const { link } = this;
    const isDoubled = message.type !== 'hello' && this.clock.chance(this.doubling);
    const deliver = () =>
      this.platform.call('webSocketMessage', link.socket, JSON.stringify(message));
    for (let copy = 0; copy <= Number(isDoubled); copy++) this.carry(link, 'up', deliver);
  }

  ask(command) {
    const id = ++this.lastId;
    const key = `${this.token}-${id}`;
    const message = { ...command, id, ...(command.type !== 'input' && { key }) };
    if (this.isConnected) this.transmit(message);
    return new Promise((resolve) => this.unanswered.set(id, { message, resolve }));
  }

  private receive(message) {
    if (message.type === 'room') this.room = message.room;
    if (message.type === 'table') this.table = message;
    if (message.type === 'changes') this.table = withChanges(this.table, message);
    if (message.type === 'log') this.takeLog(message);
    if (message.type === 'welcome' && !this.link.isWelcome) {
      this.link.isWelcome = true;
      for (const waiting of this.unanswered.values()) this.transmit(waiting.message);
    }
    const asked = this.unanswered.get(message.id);
    this.unanswered.delete(message.id);
    if (asked && message.type === 'ack') this.acknowledged.push(asked.message);
    asked?.resolve(message);
    if (['room', 'table', 'changes'].includes(message.type)) void this.act();
  }

  private takeLog({ from, lines, skipped }) {
    this.log = [...(skipped ? Array(from).fill(null) : this.log.slice(0, from)), ...lines];
    if (skipped) void this.fetchEarlier();
  }

  private async fetchEarlier() {
    const { from, lines } = await this.ask({
      type: 'log-history',
      before: this.log.lastIndexOf(null) + 1,
    });
    if (lines && from + lines.length <= this.log.length)
      this.log.splice(from, lines.length, ...lines);
    if (this.log.includes(null)) await this.fetchEarlier();
  }

  private get vote() {
    return this.room?.votes.find(({ waiting }) => waiting.includes(this.room.me));
  }

  /** Only when the table says that they are needed, so that a table which forgets to stalls. */
  private async act() {
    if (this.isActing) return;
    this.isActing = true;
    while (this.vote || this.table?.myMove) {
      await this.clock.sleep(this.clock.between(200, 8000));
      if (this.vote)
        await this.ask({ type: 'vote', vote: this.vote.id, agree: this.clock.chance(0.8) });
      else if (this.table.myMove) await this.move();
    }
    this.isActing = false;
  }

  private async move() {
    const { seq } = this.table.view;
    const { prompt, form } = await this.ask({ type: 'hint' });
    if (form) await this.ask({ type: 'input', seq, prompt, answer: form.answer });
  }

  say() {
    return this.ask({ type: 'chat', text: `Line ${this.lastId} of ${this.token}` });
  }

  async rewind() {
    const { points } = await this.ask({ type: 'rewind-points' });
    if (points?.length)
      await this.ask({ type: 'rewind', to: this.clock.anyOf(points.slice(0, 3)).id });
  }
}
