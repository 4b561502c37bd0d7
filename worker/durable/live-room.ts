// A room with its storage and its sockets: the one way in which anything changes it.
import type { Env } from '../env';
import { logError } from '../log';
import type { Problem } from '../protocol';
import { type Outcome, problemOf, Refusal } from '../refusal';
import { attend } from '../room/lobby/seats';
import type { Room } from '../room/room';
import { advance } from '../room/timing/scheduler';
import { Keeper } from './keeper';
import { type Newcomer, Sockets } from './sockets';

/** Between two slices of a search, in milliseconds, for this and other rooms to hear their people. */
const BREAK = 10;

export class LiveRoom {
  readonly keeper: Keeper;
  readonly sockets: Sockets;

  constructor(
    private readonly ctx: DurableObjectState,
    readonly env: Env,
  ) {
    this.keeper = new Keeper(ctx.storage, env);
    this.sockets = new Sockets(ctx, env);
  }

  /** Changes the room, does whatever that makes due, commits, and only then tells everyone. */
  update<T>(
    work: (room: Room) => T,
    cause: 'alarm' | 'message' = 'message',
    newcomer?: Newcomer,
  ): T {
    const { value, change } = this.keeper.change((room) => {
      attend(room, this.sockets.connected(room), this.sockets.spectators());
      const done = work(room);
      advance(room, cause);
      return done;
    });
    if (change || cause === 'message') {
      this.sockets.broadcast(this.keeper.room(), change?.entries ?? [], newcomer);
    }
    return value;
  }

  /** Takes a bot's search to its end. Its answer is played by the next alarm, which is already set. */
  async think(): Promise<void> {
    // A slice that was an alarm of its own would be billed as a request and a row.
    do await scheduler.wait(BREAK);
    while (this.keeper.local()?.thought?.goOn());
  }

  /** For a caller who will next look in D1. If that fails, the alarm tries again. */
  async tryCopy(): Promise<void> {
    await this.keeper
      .copy()
      .catch((error: unknown) => logError('copy-failed', error, this.ctx.id.name));
  }

  problem(error: unknown): Problem {
    if (!(error instanceof Refusal)) logError('room-error', error, this.ctx.id.name);
    return problemOf(error);
  }

  async outcome<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
    try {
      return { ok: true, value: await work() };
    } catch (error) {
      return { ok: false, problem: this.problem(error) };
    }
  }

  visit<T>(code: string, work: (room: Room) => T | Promise<T>): Promise<Outcome<T>> {
    return this.outcome(async () => work(await this.keeper.find(code)));
  }

  /** Not awaited: a slow service must never hold up play. */
  inBackground(event: string, work: Promise<unknown>): void {
    this.ctx.waitUntil(work.catch((error: unknown) => logError(event, error, this.ctx.id.name)));
  }
}
