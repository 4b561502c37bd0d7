// The seats that this browser holds. Safari may clear its storage, so the server has them too.
import type { MyGame, SeatKey } from '../../worker/protocol';
import { call } from './api';
import { forgetAbout, stored } from './ui/storage';

/** The most seats that the server looks up at once. */
const SEATS_AT_ONCE = 20;

/** `new` has yet to reach the server, and `gone` no longer works. */
export type Held = SeatKey & { state?: 'new' | 'gone'; ended?: boolean };

/** One for each table, latest first. */
const held = stored<Held[]>('seats', []);

export function mySeats(): Held[] {
  return held.value.filter(({ state }) => state !== 'gone');
}

export function tokenFor(code: string): string | undefined {
  return mySeats().find((seat) => seat.code === code)?.token;
}

function amend({ code, token }: SeatKey, changes: Partial<Held>): void {
  held.value = held.value.map((seat) =>
    seat.code === code && seat.token === token ? { ...seat, ...changes } : seat,
  );
}

/** Remembered as gone, or the server's copy would bring it back. */
export function forgetSeat(code: string): void {
  const token = tokenFor(code);
  if (token) amend({ code, token }, { state: 'gone' });
}

/** With whatever the browser has stored about those tables, such as notes. */
export function forgetAllSeats(): void {
  for (const { code } of held.value) forgetAbout(code);
  held.value = [];
}

export function inBatches(seats: SeatKey[]): SeatKey[][] {
  const keys = seats.map(({ code, token }) => ({ code, token }));
  return Array.from({ length: Math.ceil(keys.length / SEATS_AT_ONCE) }, (_, index) =>
    keys.slice(index * SEATS_AT_ONCE, (index + 1) * SEATS_AT_ONCE),
  );
}

export function hasEnded({ status }: MyGame): boolean {
  return status === 'over' || status === 'closed';
}

/** What the server has for this browser wins, but for a change that it has not heard of. */
function merge(kept: Held[]): void {
  const merged = kept.map((theirs) => {
    const ours = held.value.find(({ code }) => code === theirs.code);
    const stands = ours?.state === 'new' || (ours?.state === 'gone' && ours.token === theirs.token);
    return stands ? ours : theirs;
  });
  const others = held.value.filter((ours) => kept.every(({ code }) => code !== ours.code));
  const isNew = ({ state }: Held): boolean => state === 'new';
  held.value = [...others.filter(isNew), ...merged, ...others.filter((ours) => !isNew(ours))];
}

async function exchange(): Promise<void> {
  const { seats: kept, more } = await call('GET /api/my-seats', {});
  merge(kept);
  // A list that was cut short does not show what the server lacks.
  const unsaved = mySeats().filter(
    (ours) => ours.state === 'new' || (!more && kept.every(({ code }) => code !== ours.code)),
  );
  // One at a time, since the first brings the cookie. A table that is broken holds up no other.
  const failures: unknown[] = [];
  for (const seats of inBatches(unsaved)) await save(seats).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

async function save(seats: SeatKey[]): Promise<void> {
  const { games } = await call('POST /api/my-seats', { body: { seats } });
  for (const seat of seats) {
    const game = games.find(({ code }) => code === seat.code);
    amend(seat, game ? { state: undefined, ended: hasEnded(game) } : { state: 'gone' });
  }
}

let exchanges: Promise<unknown> = Promise.resolve();

/** Fetches the seats that this browser has lost, and sends those that the server lacks. */
export function syncSeats(): Promise<void> {
  const done = exchanges.then(exchange);
  exchanges = done.catch(() => undefined);
  return done;
}

/** Replaces the seat held at that table. If the server is out of reach, the next visit tells it. */
export function keepSeat({ code, token }: SeatKey): void {
  held.value = [{ code, token, state: 'new' }, ...held.value.filter((seat) => seat.code !== code)];
  syncSeats().catch(() => undefined);
}

/** A finished game's token holds a seat at its rematch too. Returns those that are news. */
export function keepRematches(games: MyGame[]): SeatKey[] {
  const found = games.flatMap(({ code, rematch }) => {
    const token = tokenFor(code);
    const known = held.value.some((seat) => seat.code === rematch);
    return rematch && token && !known ? [{ code: rematch, token }] : [];
  });
  for (const seat of found) keepSeat(seat);
  return found;
}
