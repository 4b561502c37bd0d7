// The room's hibernating sockets. All that is known of one is in its attachment.
import { type Env, limit, releaseOf } from '../env';
import { logError } from '../log';
import type { CloseCode, PlayerId, ServerMessage } from '../protocol';
import { problemOf, refuse } from '../refusal';
import { bulletinOf, type Cursor, Feed, type Wanted } from '../room/updates/feed';
import type { Entry, Player } from '../room/record';
import { whyNotWatch } from '../room/lobby/door';
import type { Room } from '../room/room';

/** `cursor` is null until the socket has said hello. */
export type Attachment = {
  since: number;
  tokenHash: string | null;
  cursor: Cursor | null;
  /** A socket that an earlier release accepted has none. */
  network?: string;
  /** The address at which it reached the site, and the release that it was last told of. */
  origin?: string;
  release?: string;
};

export type Newcomer = Wanted & { socket: WebSocket };

type Client = Attachment & { socket: WebSocket };

/** Sockets that have yet to say hello. One gives way to each more, so they lock no player out. */
const MAX_STRANGERS = 100;
/** A burst may spend this many seconds' worth of messages at once. */
const BURST_SECONDS = 3;
export const TRY_AGAIN_LATER = 1013;

export function send(socket: WebSocket, message: ServerMessage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

// Reading an attachment back is slow, and is needed only after hibernation.
const attachments = new WeakMap<WebSocket, Attachment>();

export function attachmentOf(socket: WebSocket): Attachment {
  const attachment = attachments.get(socket) ?? (socket.deserializeAttachment() as Attachment);
  attachments.set(socket, attachment);
  return attachment;
}

function attach(socket: WebSocket, attachment: Attachment): void {
  socket.serializeAttachment(attachment);
  attachments.set(socket, attachment);
}

export function dismiss(
  socket: WebSocket,
  code: CloseCode | typeof TRY_AGAIN_LATER,
  why: string,
): void {
  if (socket.readyState === WebSocket.OPEN) socket.close(code, why);
}

/** Why a socket that has said hello may stay no longer. */
function dismissalOf(room: Room, { tokenHash, network }: Attachment): [CloseCode, string] | null {
  if (tokenHash)
    return room.holderOf(tokenHash) ? null : [4401, 'This seat link has been revoked.'];
  const why = whyNotWatch(room.record, network ?? null);
  return why === null ? null : [4403, why];
}

/** The clients of the network that has the most, oldest first. */
function largestCrowd(clients: Client[]): Client[] {
  const crowds = clients.map(({ network }) => clients.filter((peer) => peer.network === network));
  return crowds.reduce((most, crowd) => (crowd.length > most.length ? crowd : most), []);
}

export class Sockets {
  private told: string | null = null;
  private readonly allowances = new WeakMap<WebSocket, { left: number; at: number }>();

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
  ) {}

  /** Oldest first. */
  all(): Client[] {
    return this.ctx
      .getWebSockets()
      .filter((socket) => socket.readyState === WebSocket.OPEN)
      .map((socket) => ({ socket, ...attachmentOf(socket) }))
      .sort((a, b) => a.since - b.since);
  }

  connected(room: Room): Set<PlayerId> {
    const hashes = this.all().flatMap(({ tokenHash }) => tokenHash ?? []);
    return new Set(hashes.flatMap((tokenHash) => room.holderOf(tokenHash)?.id ?? []));
  }

  spectators(clients = this.all()): number {
    return clients.filter(({ cursor }) => cursor?.player === null).length;
  }

  accept(network: string, origin: string): Response {
    const strangers = this.all().filter(({ cursor }) => !cursor);
    const [oldest] = strangers.length >= MAX_STRANGERS ? largestCrowd(strangers) : [];
    if (oldest) dismiss(oldest.socket, TRY_AGAIN_LATER, 'Say hello sooner.');
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    attach(server, { since: Date.now(), tokenHash: null, cursor: null, network, origin });
    return new Response(null, { status: 101, webSocket: client });
  }

  /** A token bucket. It is lost on hibernation, by when it would have filled again. */
  charge(socket: WebSocket): void {
    const rate = limit(this.env, 'LIMIT_MESSAGES_PER_SECOND');
    const at = Date.now();
    const before = this.allowances.get(socket) ?? { left: Infinity, at };
    const left = Math.min(rate * BURST_SECONDS, before.left + ((at - before.at) / 1000) * rate);
    this.allowances.set(socket, { left: left < 1 ? left : left - 1, at });
    if (left < 1) refuse('limit', `Slow down: at most ${rate} messages a second.`);
  }

  /** A full gallery is shared out by network, so that one visitor cannot fill it against others. */
  private makeRoomToWatch(room: Room, network: string | undefined, watching: Client[]): void {
    const why = whyNotWatch(room.record, network ?? null);
    if (why !== null) refuse('forbidden', why);
    const most = limit(this.env, 'LIMIT_SPECTATORS');
    if (watching.length < most) return;
    const full = `At most ${most} people can watch a table.`;
    const crowd = largestCrowd(watching);
    const own = watching.filter((client) => client.network === network);
    const latest = crowd.at(-1);
    if (!latest || crowd.length <= own.length + 1) refuse('limit', full);
    dismiss(latest.socket, TRY_AGAIN_LATER, full);
  }

  /** A seat's oldest socket is most likely a dead one. */
  private makeRoomToPlay(peers: Client[]): void {
    const most = limit(this.env, 'LIMIT_SOCKETS_PER_SEAT');
    for (const peer of peers.slice(0, Math.max(0, peers.length + 1 - most))) {
      dismiss(peer.socket, TRY_AGAIN_LATER, 'This seat is open in too many places.');
    }
  }

  admit(room: Room, socket: WebSocket, player: Player | null, tokenHash: string | null): void {
    const peers = this.all().filter(({ cursor }) => cursor?.player === (player?.id ?? null));
    if (player) this.makeRoomToPlay(peers);
    else this.makeRoomToWatch(room, attachmentOf(socket).network, peers);
    const cursor: Cursor = { player: player?.id ?? null, lines: 0, digests: {} };
    attach(socket, { ...attachmentOf(socket), tokenHash, cursor, release: releaseOf(this.env) });
  }

  /** A hibernating socket outlives a deployment, and would never hear of it. */
  private tellOfRelease(): void {
    const release = releaseOf(this.env);
    this.told = release;
    for (const { socket, ...attachment } of this.all()) {
      if (!attachment.cursor || attachment.release === release) continue;
      send(socket, { type: 'welcome', release });
      attach(socket, { ...attachment, release });
    }
  }

  /** Sends everyone their news, and `newcomer` everything. */
  broadcast(room: Room, entries: Entry[], newcomer?: Newcomer): void {
    if (this.told !== releaseOf(this.env)) this.tellOfRelease();
    const clients = this.all();
    const bulletin = bulletinOf(room, this.spectators(clients));
    for (const { socket, ...attachment } of clients) {
      const sent = attachment.cursor;
      if (!sent || dismissalOf(room, attachment)) continue;
      // A copy, so that a view that fails leaves the cursor where it was.
      const cursor = { ...sent, digests: { ...sent.digests } };
      try {
        const feed = new Feed(room, cursor, bulletin);
        const updates = socket === newcomer?.socket ? feed.greeting(newcomer) : feed.news(entries);
        for (const update of updates) send(socket, update);
        if (updates.length > 0) attach(socket, { ...attachment, cursor });
      } catch (error) {
        logError('view-failed', error, room.record.code);
        attach(socket, { ...attachment, cursor: { ...sent, missed: true } });
        send(socket, { type: 'error', ...problemOf(error) });
      }
    }
  }

  dismissRevoked(room: Room): void {
    for (const client of this.all()) {
      const dismissal = client.cursor && dismissalOf(room, client);
      if (dismissal) dismiss(client.socket, ...dismissal);
    }
  }
}
