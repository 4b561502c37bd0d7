// The routes for the seats that one browser or program holds.
import { type Context, Hono } from 'hono';
import { type Finished, finishedGames } from '../db/finished';
import { type HeldSeat, readSeats } from '../db/kept-seats';
import type { HeldGame } from '../durable/room-object';
import { hashToken, isCode, tidyCode } from '../keys';
import { followSeats, holdSeats } from '../players/claims';
import { askerOf, askerOrGuest } from '../players/session';
import type { MyGame, SeatKey } from '../protocol';
import { mySeats } from '../protocol/http';
import { unwrap } from '../refusal';
import { opens } from '../room/lobby/tokens';
import { gameLine } from '../room/updates/my-game';
import { charge } from './limits';
import { type App, readBody } from './requests';

export const myGames = new Hono<App>();

type Found = { seat: HeldSeat; game: MyGame };

function heldIn(game: Finished, tokenHash: string): HeldGame | null {
  const player = game.record.players.find((seat) => opens(seat, tokenHash));
  if (!player?.tokenHash || game.record.votes.length > 0) return null;
  return { ...gameLine(game.record, player, game, null), holder: player.tokenHash };
}

/** Only the room can say that a token holds no seat, since D1 may not have heard of it yet. */
async function findAt(
  c: Context<App>,
  code: string,
  seats: SeatKey[],
  finished?: Finished,
): Promise<(HeldGame | null)[]> {
  const hashes = await Promise.all(seats.map(({ token }) => hashToken(token)));
  const known = finished && hashes.map((hash) => heldIn(finished, hash));
  if (known?.every(Boolean)) return known;
  await charge(c, 'light', 'rooms asked');
  return unwrap(await c.env.ROOM.getByName(code).myGames(code, hashes));
}

/**
 * Asks each room once, and keeps the order. What is left out is taken to be gone for good, so a
 * passing failure must fail the whole list.
 */
async function find(
  c: Context<App>,
  given: SeatKey[],
  finishedOnes = new Map<string, Finished>(),
): Promise<Found[]> {
  const seats = given
    .map(({ code, token }) => ({ code: tidyCode(code), token }))
    .filter(({ code }) => isCode(code));
  const games = new Map<SeatKey, HeldGame | null>();
  await Promise.all(
    [...new Set(seats.map(({ code }) => code))].map(async (code) => {
      const here = seats.filter((seat) => seat.code === code);
      const found = await findAt(c, code, here, finishedOnes.get(code));
      for (const [index, seat] of here.entries()) games.set(seat, found[index] ?? null);
    }),
  );
  return seats.flatMap((seat) => {
    const held = games.get(seat);
    if (!held) return [];
    const { holder, ...game } = held;
    return { seat: { ...seat, holder }, game };
  });
}

myGames.post('/my-games', async (c) => {
  const { seats } = await readBody(c, mySeats);
  const codes = seats.map(({ code }) => tidyCode(code));
  // While D1 is down, the rooms can still answer.
  const finished = await finishedGames(c.env.DB, codes, Date.now()).catch(() => undefined);
  const found = await find(c, seats, finished);
  return c.json({ games: found.map(({ game }) => game) });
});

myGames.get('/my-seats', async (c) => {
  const asker = await askerOf(c);
  if (asker) await followSeats(c.env, asker);
  return c.json(asker ? await readSeats(c.env.DB, asker.secret) : { seats: [], more: false });
});

myGames.post('/my-seats', async (c) => {
  const found = await find(c, (await readBody(c, mySeats)).seats);
  const seats = found.map(({ seat }) => seat);
  if (found[0]) await holdSeats(c.env.DB, await askerOrGuest(c, found[0].game.name), seats);
  return c.json({ games: found.map(({ game }) => game) });
});
