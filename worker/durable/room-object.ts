// The Durable Object: turns sockets, calls and the alarm into changes of one room.
import { DurableObject } from 'cloudflare:workers';
import { compact } from '../db/compact';
import type { Env } from '../env';
import { logError } from '../log';
import { networkAt } from '../network';
import type { SeatLink } from '../operator-protocol';
import type {
  Announcement,
  Joining,
  MyGame,
  NewRoom,
  PlayerId,
  PlayOn,
  RewindPoint,
  RoomView,
  SigningUp,
} from '../protocol';
import type { Outcome } from '../refusal';
import { writeGameFile } from '../room/history/export';
import { movesOf, openPlayOn, type Source } from '../room/history/play-on';
import { takeVacantSeat, vacantSeats } from '../room/lobby/vacant';
import type { Room } from '../room/room';
import { join, open } from '../room/lobby/lobby';
import { addSpare } from '../room/lobby/tokens';
import {
  type Evidence,
  evidenceOf,
  type Holders,
  holdersOf,
  renameHolder,
} from '../room/public/holders';
import { signUp, waiterWith, withdraw } from '../room/public/schedule';
import { followHandovers, type Handover, openRematch } from '../room/rematch/rematch';
import { inspect, type OperatorAction } from '../room/operating/operator';
import { readRecord } from '../room/record';
import { publicPoint, rewindPoints } from '../room/history/points';
import { type Act, requireReferee } from '../room/referee/acts';
import { type Fixture, openRefereed } from '../room/referee/table';
import { botsAreResting, glance } from '../room/timing/rest';
import { MINUTE } from '../room/timing/time';
import { myGame } from '../room/updates/my-game';
import { replayOf, requireLaidOpen, roomView } from '../room/updates/views';
import { forgetDeleted, revokeOnwards } from './holders';
import { LiveRoom } from './live-room';
import { Messages } from './messages';
import { type Opened, openImported, openOnce } from './opening';
import { actAsOperator } from './operating';
import { actAsReferee, type Refereed } from './refereeing';
import { Rematch } from './rematch';
import { attachmentOf, dismiss, send } from './sockets';
import { expire, ring, tend } from './upkeep';

export type HeldGame = MyGame & { holder: string };

export class RoomObject extends DurableObject<Env> {
  private readonly live = new LiveRoom(this.ctx, this.env);
  private readonly rematch = new Rematch(this.live);
  private readonly messages = new Messages(this.live, this.rematch);

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair('ping', 'pong'));
  }

  // Calls from the worker. Large results go as JSON text, which is how they leave it anyway.

  create(
    code: string,
    origin: string,
    request: NewRoom,
    tokenHash: string,
  ): Promise<Outcome<Opened>> {
    return this.openOnce(code, origin, tokenHash, (room) => open(room, request, tokenHash));
  }

  /** `moves` is what the finished room's `moves` gave. */
  playOn(
    code: string,
    origin: string,
    moves: string,
    request: PlayOn,
    tokenHash: string,
  ): Promise<Outcome<Opened>> {
    return this.openOnce(code, origin, tokenHash, (room) =>
      openPlayOn(room, JSON.parse(moves) as Source, request, tokenHash),
    );
  }

  createRefereed(
    code: string,
    origin: string,
    fixture: Fixture,
    tokenHash: string,
  ): Promise<Outcome<Opened>> {
    return this.openOnce(code, origin, tokenHash, (room) => openRefereed(room, fixture, tokenHash));
  }

  referee(code: string, tokenHash: string, act: Act, keyHash: string): Promise<Outcome<Refereed>> {
    return this.live.visit(code, () => actAsReferee(this.live, tokenHash, act, keyHash));
  }

  rewindPoints(code: string, tokenHash: string): Promise<Outcome<RewindPoint[]>> {
    return this.live.visit(code, (room) => {
      requireReferee(room, tokenHash);
      return rewindPoints(room).map(publicPoint);
    });
  }

  private openOnce(
    code: string,
    origin: string,
    tokenHash: string,
    setUp: (room: Room) => void,
  ): Promise<Outcome<Opened>> {
    return this.live.outcome(() => openOnce(this.live, { code, origin, tokenHash }, setUp));
  }

  createRematch(code: string, earlier: string, host: PlayerId): Promise<Outcome<void>> {
    const record = readRecord(earlier);
    return this.live.outcome(() => {
      if (this.live.keeper.local()) return;
      this.live.keeper.create(code, record.origin, (room) => openRematch(room, record, host));
    });
  }

  /** The game before this one has revoked tokens. */
  handOver(code: string, handovers: Handover[]): Promise<Outcome<void>> {
    return this.live.visit(code, async () => {
      this.live.update((room) => followHandovers(room, handovers));
      this.live.sockets.dismissRevoked(this.live.keeper.room());
      await this.rematch.passOnHandovers();
    });
  }

  import(code: string, origin: string, bytes: Uint8Array): Promise<Outcome<SeatLink[]>> {
    return this.live.outcome(() => openImported(this.live, code, origin, bytes));
  }

  join(code: string, request: Joining, tokenHash: string, network: string): Promise<Outcome<void>> {
    return this.live.visit(code, (found) => {
      if (found.holderOf(tokenHash)) return;
      this.live.update((room) => {
        if (vacantSeats(room).length > 0) takeVacantSeat(room, { ...request, tokenHash, network });
        else join(room, request.name, tokenHash, network);
      });
    });
  }

  summary(code: string): Promise<Outcome<RoomView>> {
    return this.live.visit(code, (room) => {
      if (botsAreResting(room, Date.now())) this.live.update(glance);
      return roomView(room, this.live.sockets.spectators());
    });
  }

  /** Does not reopen an archived room: a visit to the home page is no reason to. */
  myGames(code: string, tokenHashes: string[]): Promise<Outcome<(HeldGame | null)[]>> {
    return this.live.outcome(async () => {
      const room = await this.live.keeper.peek(code);
      return tokenHashes.map((tokenHash) => {
        const player = room && (room.holderOf(tokenHash) ?? waiterWith(room.record, tokenHash));
        return player?.tokenHash && room
          ? { ...myGame(room, player), holder: player.tokenHash }
          : null;
      });
    });
  }

  addSpareToken(code: string, holder: string, tokenHash: string): Promise<Outcome<void>> {
    return this.live.visit(code, () =>
      this.live.update(({ record }) => addSpare(record, holder, tokenHash)),
    );
  }

  revokeToken(code: string, tokenHash: string): Promise<Outcome<void>> {
    return this.live.visit(code, () => revokeOnwards(this.live, tokenHash));
  }

  holders(code: string): Promise<Outcome<Holders>> {
    return this.live.visit(code, holdersOf);
  }

  evidence(code: string, seat: PlayerId, reporters: string[]): Promise<Outcome<Evidence>> {
    return this.live.visit(code, (room) => evidenceOf(room, seat, reporters));
  }

  renameHolder(code: string, holder: string, name: string): Promise<Outcome<void>> {
    return this.live.visit(code, () =>
      this.live.update((room) => renameHolder(room, holder, name)),
    );
  }

  forgetDeleted(code: string, carried: string[] = []): Promise<Outcome<void>> {
    return this.live.visit(code, () => forgetDeleted(this.live, code, carried));
  }

  signUp(
    code: string,
    request: SigningUp,
    tokenHash: string,
    network: string,
  ): Promise<Outcome<void>> {
    return this.live.visit(code, () =>
      this.live.update((room) => signUp(room, request, tokenHash, network)),
    );
  }

  withdraw(code: string, tokenHash: string): Promise<Outcome<void>> {
    return this.live.visit(code, () => this.live.update((room) => withdraw(room, tokenHash)));
  }

  replay(code: string): Promise<Outcome<string>> {
    return this.live.visit(code, (room) => JSON.stringify(replayOf(room)));
  }

  moves(code: string): Promise<Outcome<string>> {
    return this.live.visit(code, (room) => JSON.stringify(movesOf(room)));
  }

  export(code: string, asker: 'player' | 'operator'): Promise<Outcome<string>> {
    return this.live.visit(code, (room) => {
      if (asker === 'player') requireLaidOpen(room);
      return writeGameFile(room);
    });
  }

  inspect(code: string, withSecrets: boolean): Promise<Outcome<string>> {
    return this.live.visit(code, async () => {
      await this.live.tryCopy();
      return JSON.stringify(inspect(this.live.keeper.room(), Date.now(), withSecrets));
    });
  }

  operate(code: string, action: OperatorAction, origin: string): Promise<Outcome<SeatLink | null>> {
    return this.live.visit(code, () => actAsOperator(this.live, this.rematch, action, origin));
  }

  /** Needs no readable room, so that a damaged one can be deleted too. */
  delete(code: string): Promise<Outcome<void>> {
    return this.live.outcome(async () => {
      await this.live.keeper.delete(code);
      for (const { socket } of this.live.sockets.all())
        dismiss(socket, 4404, 'This table was deleted.');
    });
  }

  /** The cron trigger's visit. */
  tend(code: string, now: number): Promise<Outcome<void>> {
    return this.live.visit(code, () => tend(this.live, this.rematch, now));
  }

  /** Runs here for the CPU time that a room is allowed, and leaves an archived room closed. */
  compact(code: string): Promise<Outcome<void>> {
    return this.live.outcome(() => compact(this.env.DB, code));
  }

  expire(code: string, now: number): Promise<Outcome<void>> {
    return this.live.outcome(() => expire(this.live, code, now));
  }

  /** Reads and writes nothing: a page that comes later asks the Worker. */
  announce(announcement: Announcement | null): void {
    for (const { socket, cursor } of this.live.sockets.all()) {
      if (cursor) send(socket, { type: 'announcement', announcement });
    }
  }

  /** Writes to D1 now, ahead of a backup. */
  flush(): Promise<Outcome<void>> {
    return this.live.outcome(async () => {
      if (this.live.keeper.local()) await this.live.keeper.copy();
    });
  }

  // Sockets

  /** The worker has checked the request, and passes the room's code as the path. */
  override async fetch(request: Request): Promise<Response> {
    const { origin, pathname } = new URL(request.url);
    const code = pathname.slice(1);
    const network = await networkAt(code, request);
    const found = await this.live.visit(code, () => null);
    if (found.ok) return this.live.sockets.accept(network, origin);
    // A browser cannot read the status of a failed upgrade, so it is told over a socket.
    const { 0: client, 1: server } = new WebSocketPair();
    server.accept();
    send(server, { type: 'error', ...found.problem });
    dismiss(server, found.problem.code === 'not-found' ? 4404 : 1013, found.problem.code);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    return this.messages.receive(socket, data);
  }

  override async webSocketClose(socket: WebSocket): Promise<void> {
    const { cursor } = attachmentOf(socket);
    socket.close(1000);
    if (cursor)
      await this.live.outcome(() => this.live.keeper.local() && this.live.update(() => null));
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }

  // The alarm

  override async alarm(): Promise<void> {
    try {
      await ring(this.live, this.rematch);
    } catch (error) {
      // The platform would give up after six tries.
      logError('alarm-failed', error, this.ctx.id.name);
      await this.ctx.storage.setAlarm(Date.now() + MINUTE);
    }
  }
}
