// Reads what a socket sends, carries it out and replies.
import { limit, rateScaleOf, releaseOf } from '../env';
import { hashToken, newToken, tokenFrom } from '../keys';
import { vapidOf } from '../notices/send';
import type { ClientMessage, Command, Hello, Reply } from '../protocol';
import { refuse } from '../refusal';
import { sayAsSpectator } from '../room/chat/spectators';
import { history } from '../room/chat/threads';
import { isQuestion, obey } from '../room/commands';
import type { Prepared } from '../room/handler';
import { arrive } from '../room/lobby/seats';
import { obeyOnce } from '../room/once';
import { followSite } from '../room/operating/origin';
import { charged } from '../room/rates';
import type { Player } from '../room/record';
import { logHistory } from '../room/updates/log';
import { check, parseJson } from '../protocol/parse';
import { clientMessage } from '../protocol/socket';
import type { LiveRoom } from './live-room';
import type { Rematch } from './rematch';
import { attachmentOf, dismiss, send, TRY_AGAIN_LATER } from './sockets';

/** Lets even a malformed message be answered by its number. */
function idOf(message: unknown): { id?: number } {
  const id = (message as { id?: unknown } | null)?.id;
  return Number.isSafeInteger(id) ? { id: id as number } : {};
}

export class Messages {
  /** Some commands await a hash or another room, and a socket's next must not overtake them. */
  private readonly latest = new WeakMap<WebSocket, Promise<void>>();

  constructor(
    private readonly live: LiveRoom,
    private readonly rematch: Rematch,
  ) {}

  private read(data: string | ArrayBuffer): unknown {
    const most = limit(this.live.env, 'LIMIT_MESSAGE_BYTES');
    if (typeof data !== 'string') refuse('malformed', 'Send JSON as text, not as binary.');
    if (data.length > most || new TextEncoder().encode(data).length > most) {
      refuse('limit', `A message may have at most ${most} bytes.`);
    }
    return parseJson(data, limit(this.live.env, 'LIMIT_MESSAGE_DEPTH'));
  }

  async receive(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    let id = {};
    let isHello = false;
    try {
      let json: unknown;
      try {
        json = this.read(data);
        id = idOf(json);
      } finally {
        // An unreadable message counts too. Reading comes first so that a refusal has its `id`.
        this.live.sockets.charge(socket);
      }
      const message = check(clientMessage, json);
      isHello = message.type === 'hello';
      const handled = (this.latest.get(socket) ?? Promise.resolve()).then(() =>
        this.handle(socket, message, id),
      );
      this.latest.set(
        socket,
        handled.catch(() => undefined),
      );
      await handled;
    } catch (error) {
      const problem = this.live.problem(error);
      send(socket, { type: 'error', ...problem, ...id });
      if (problem.code === 'bad-token') dismiss(socket, 4401, 'That seat link is not valid.');
      if (isHello && problem.code === 'limit') dismiss(socket, TRY_AGAIN_LATER, problem.text);
      if (problem.code === 'forbidden' && !attachmentOf(socket).cursor) {
        dismiss(socket, 4403, problem.text);
      }
    }
  }

  private async handle(socket: WebSocket, message: ClientMessage, id: object): Promise<void> {
    if (message.type === 'hello') return this.greet(socket, message, id);
    send(socket, { ...(await this.command(socket, message)), ...id });
    this.live.sockets.dismissRevoked(this.live.keeper.room());
  }

  private holder(tokenHash: string): Player {
    const player = this.live.keeper.room().holderOf(tokenHash);
    return player ?? refuse('bad-token', 'That seat link is not valid, or has been replaced.');
  }

  private charge(player: Player, type: ClientMessage['type']): Player['paidUntil'] {
    return charged(player, type, Date.now(), rateScaleOf(this.live.env));
  }

  private async greet(socket: WebSocket, hello: Hello, id: object): Promise<void> {
    const { token, log, recent, changes } = hello;
    const tokenHash = token === undefined ? null : await hashToken(token);
    if (attachmentOf(socket).cursor) refuse('not-now', 'This socket has already said hello.');
    const player = tokenHash === null ? null : this.holder(tokenHash);
    const paidUntil = player ? this.charge(player, 'hello') : {};
    this.live.sockets.admit(this.live.keeper.room(), socket, player, tokenHash);
    send(socket, { type: 'welcome', release: releaseOf(this.live.env), ...id });
    this.live.keeper.doubtAlarm();
    const newcomer = { socket, log, recent, changes };
    try {
      this.live.update(
        (room) => {
          if (!tokenHash) return;
          followSite(room.record, attachmentOf(socket).origin);
          this.holder(tokenHash).paidUntil = paidUntil;
          arrive(room, this.holder(tokenHash));
        },
        'message',
        newcomer,
      );
    } catch (error) {
      // The table can still be shown, but the arrival has not been stored, so it must come again.
      const problem = this.live.problem(error);
      this.live.sockets.broadcast(this.live.keeper.room(), [], newcomer);
      send(socket, { type: 'error', ...problem });
      dismiss(socket, TRY_AGAIN_LATER, problem.code);
    }
  }

  private async prepare(command: Command, tokenHash: string): Promise<Prepared> {
    if (command.type === 'link') {
      const { key } = command;
      return { ...command, ...(await (key ? tokenFrom(key, tokenHash) : newToken())) };
    }
    if (command.type === 'push' && command.subscription && !vapidOf(this.live.env)) {
      refuse('not-now', 'This site does not offer push notices.');
    }
    if (command.type !== 'rematch') return command;
    return { type: 'rematch', code: await this.rematch.open(this.holder(tokenHash).id) };
  }

  private async spectate(socket: WebSocket, command: Command): Promise<Reply> {
    if (command.type === 'chat-history') return history(this.live.keeper.room(), null, command);
    if (command.type === 'log-history')
      return logHistory(this.live.keeper.room(), null, command.before);
    if (command.type !== 'chat') refuse('forbidden', 'Spectators can only watch.');
    const { network = '' } = attachmentOf(socket);
    const keyHash = command.key && (await hashToken(command.key));
    this.live.update((room) => sayAsSpectator(room, network, command, keyHash));
    return { type: 'ack' };
  }

  private async command(socket: WebSocket, given: Command): Promise<Reply> {
    const { tokenHash, cursor } = attachmentOf(socket);
    if (!cursor) refuse('not-now', 'Say hello first.');
    if (!tokenHash) return this.spectate(socket, given);
    const command = await this.prepare(given, tokenHash);
    if (isQuestion(command)) return obey(this.live.keeper.room(), this.holder(tokenHash), command);
    const keyHash = given.key && (await hashToken(given.key));
    const reply = this.live.update((room) => {
      const player = this.holder(tokenHash);
      player.paidUntil = this.charge(player, given.type);
      return keyHash ? obeyOnce(room, player, command, keyHash) : obey(room, player, command);
    });
    await this.rematch.passOnHandovers();
    return reply;
  }
}
