// Plays many rooms against a server of its own, which it may kill and restart.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../scripts/server.mjs';
import { Game } from './game';
import { Dropped, type Totals } from './seat';

export type Plan = { rooms: number; seconds: number; kills: number; pause: number };

const AT_ONCE = 8;
const SHOWN_ERRORS = 10;

async function forEach<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  const left = [...items];
  const worker = async (): Promise<void> => {
    for (let item = left.shift(); item !== undefined; item = left.shift()) await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

export async function runLoad(plan: Plan, tell: (line: string) => void): Promise<Totals> {
  const totals: Totals = { acknowledged: 0, lost: 0, duplicated: 0, errors: 0, latencies: [] };
  const stateDir = mkdtempSync(join(tmpdir(), 'dune-load-'));
  const removeState = (): void => rmSync(stateDir, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', removeState);
  const hurried = plan.pause < 500 && { LIMIT_MESSAGES_PER_SECOND: 10_000 };
  const vars = { LIMIT_ROOMS_PER_HOUR: 1_000_000, ...hurried };
  const fail = (error: unknown): void => {
    if (++totals.errors <= SHOWN_ERRORS) tell(`Error: ${String(error)}`);
  };
  const onOutput = (text: string): void => {
    for (const line of text.match(/\{"event":"(fault|[\w-]+-(failed|error))".*/g) ?? []) fail(line);
  };
  let server = await startServer({ stateDir, vars, onOutput });
  const slots = Array.from({ length: plan.rooms }, (): { game?: Game } => ({}));
  const reconnect = (): Promise<void> =>
    forEach(slots, async ({ game }) => game?.connect(server.url).catch(fail));

  async function keepPlaying(slot: { game?: Game }, stop: AbortSignal): Promise<void> {
    let pause = Math.random() * plan.pause;
    while (await sleep(pause, true, { signal: stop }).catch(() => false)) {
      pause = (0.5 + Math.random()) * plan.pause;
      try {
        if (slot.game && (slot.game.over || !slot.game.connected))
          await slot.game.connect(server.url);
        if (!slot.game || slot.game.over) {
          slot.game?.close();
          slot.game = undefined;
          slot.game = await Game.start(server.url, totals);
        }
        await slot.game.move();
      } catch (error) {
        if (!(error instanceof Dropped && stop.aborted && plan.kills > 0)) fail(error);
      }
    }
  }

  try {
    await forEach(slots, async (slot) => void (slot.game = await Game.start(server.url, totals)));
    tell(`${plan.rooms} rooms are playing on ${server.url}`);
    for (let spell = 0; spell <= plan.kills; spell++) {
      const stop = new AbortController();
      setMaxListeners(plan.rooms + 1, stop.signal);
      const playing = Promise.all(slots.map((slot) => keepPlaying(slot, stop.signal)));
      await sleep((plan.seconds * 1000) / (plan.kills + 1));
      stop.abort();
      const killing = spell < plan.kills;
      await Promise.all([playing, killing && server.stop('SIGKILL')]);
      if (killing) {
        server = await startServer({ stateDir, vars, onOutput, migrate: false });
        tell(`Kill ${spell + 1} of ${plan.kills}, after ${totals.acknowledged} inputs`);
      }
      await reconnect();
    }
  } finally {
    await server.stop();
    for (const { game } of slots) game?.close();
  }
  return totals;
}
