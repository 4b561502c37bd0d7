import { clone, type Json } from './json';
import { must, unique } from './lists';
import { PrivateLook, PublicLook, type World } from './look';
import { shuffled } from './random';
import { spanOfSlice } from './slice';
import type {
  Attempt,
  Call,
  Game,
  LogEntry,
  Look,
  Seat,
  SeatLook,
  Secret,
  SecretCell,
  Span,
  State,
} from './types';

/** What a step is given. Values are copied on the way in, so that nothing in a state is shared. */
export class RunningGame extends PublicLook implements Game {
  readonly entries: LogEntry[] = [];
  readonly state: State;
  private readonly queued: Call[] = [];

  constructor(readonly world: World) {
    super(world);
    this.state = world.state;
  }

  override knows(secret: Secret<unknown>): boolean {
    return this.exists(secret);
  }

  next(...calls: Call[]): void {
    for (const call of calls) this.queued.push({ step: call.step, args: clone(call.args) });
  }

  /** Puts what the last step queued on the stack, first call on top. */
  flush(): void {
    for (let call = this.queued.pop(); call; call = this.queued.pop()) this.state.stack.push(call);
  }

  private cell(secret: string): SecretCell {
    return must(this.state.secrets[secret], `the secret ${secret}`);
  }

  hide<T extends Json>(secret: Secret<T>, value: T, knownTo: Seat[], lasts?: Span): void {
    this.state.secrets[secret] = { knownTo: unique(knownTo), ...(lasts && { lasts }) };
    this.write(secret, value);
  }

  write<T extends Json>(secret: Secret<T>, value: T): void {
    const cell = this.cell(secret);
    cell.value = clone(value);
    if (Array.isArray(value)) cell.size = value.length;
  }

  show(secret: Secret<unknown>, to: Seat[]): void {
    const cell = this.cell(secret);
    cell.knownTo = unique([...cell.knownTo, ...to]);
  }

  forget(secret: Secret<unknown>): void {
    delete this.state.secrets[secret];
  }

  expire(span: Span): Record<string, Json> {
    const { secrets, table } = this.state;
    const expired: Record<string, Json> = {};
    for (const id in table.slices) {
      if (spanOfSlice(id) !== span) continue;
      expired[id] = table.slices[id] ?? null;
      delete table.slices[id];
    }
    for (const key in secrets) if (secrets[key]?.lasts === span) delete secrets[key];
    return expired;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return shuffled(this.state.random, items);
  }

  newId(): number {
    return ++this.state.lastId;
  }

  log(type: string, data: Json, to: Seat[] | null): void {
    const { turn, phase } = this.table;
    this.entries.push({ type, data: clone(data), turn, phase, to: to && unique(to) });
  }

  seatLook(seat: Seat): SeatLook {
    return new PrivateLook(this.world, seat);
  }

  publicLook(): Look {
    return new PublicLook(this.world);
  }

  openAttempt(attempt: Attempt): void {
    this.state.attempts.push(clone(attempt));
  }

  closeAttempt(id: number): Attempt {
    const attempt = this.state.attempts.pop();
    if (attempt?.id !== id) throw new Error('Attempts must close from the latest back');
    return attempt;
  }

  endGame(): void {
    this.state.stack.length = 0;
    this.state.attempts.length = 0;
    this.queued.length = 0;
    for (const cell of Object.values(this.state.secrets)) cell.knownTo = [...this.config.seats];
  }
}
