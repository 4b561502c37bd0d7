// Six people who play at random, knowing only the protocol.
import type { Answer, FieldView, FormView, Value } from '../../engine/view/types';
import type { NewRoom, SeatKey } from '../../worker/protocol';
import { Dropped, Seat, type Totals } from './seat';

const PEOPLE = 6;

function anyOf<T>(items: T[]): T | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

function anyValue(field: FieldView): Value {
  if (field.type === 'text') return 'Why?';
  return (field.type === 'one' ? anyOf(field.options)?.value : anyOf(field.values)) ?? 0;
}

async function post(url: string, body: object): Promise<SeatKey> {
  const request = {
    method: 'POST',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  };
  const response = await fetch(url, request).catch(() => {
    throw new Dropped('The request failed');
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as SeatKey;
}

export class Game {
  private constructor(private readonly seats: Seat[]) {}

  static async start(url: string, totals: Totals): Promise<Game> {
    const request: NewRoom = { name: 'Player 1', settings: { mode: 'advanced' } };
    const keys = [await post(`${url}/api/rooms`, request)];
    while (keys.length < PEOPLE) {
      const name = `Player ${keys.length + 1}`;
      keys.push(await post(`${url}/api/rooms/${keys[0]?.code}/join`, { name }));
    }
    const game = new Game(keys.map((key) => new Seat(key, totals)));
    await game.connect(url);
    for (const seat of game.seats) await seat.demand({ type: 'seat', ready: true });
    await game.seats[0]?.demand({ type: 'start' });
    return game;
  }

  get over(): boolean {
    return this.seats.some(({ table }) => table?.view.result);
  }

  get connected(): boolean {
    return this.seats.every((seat) => seat.connected);
  }

  async connect(url: string): Promise<void> {
    for (const seat of this.seats) await seat.connect(url);
  }

  close(): void {
    for (const seat of this.seats) seat.close();
  }

  /** One of those who are awaited fills in their form, a draft for each field, and sends it. */
  async move(): Promise<void> {
    const seat = anyOf(this.seats.filter(({ table }) => table?.view.decision?.form));
    const view = seat?.table?.view;
    if (!seat || !view?.decision?.form) return;
    const { prompt } = view.decision;
    let form: FormView = view.decision.form;
    for (let field = form.fields.at(-1); field && !form.complete; field = form.fields.at(-1)) {
      const answer: Answer = { ...form.answer, [field.name]: anyValue(field) };
      const reply = await seat.attempt({ type: 'draft', prompt, answer });
      if (reply?.type !== 'form') return;
      form = reply.form;
    }
    await seat.play({ type: 'input', seq: view.seq, prompt, answer: form.answer });
  }
}
