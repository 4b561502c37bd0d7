import { problemOf } from './refusal';

/** One structured line. Pass only what the whole table may know. */
export function log(event: string, facts: Record<string, string | number | null> = {}): void {
  console.log(JSON.stringify({ event, ...facts }));
}

/** An error's message may quote a query or a hand, so only its class and place are logged. */
export function logError(event: string, error: unknown, room: string | null = null): void {
  const { name, stack = '', message } = error instanceof Error ? error : new Error();
  const at = /^\s+at (.+)$/m.exec(stack.replace(message, ''))?.[1] ?? null;
  log(event, { room, error: name, code: problemOf(error).code, at });
}
