import type { ErrorCode, Problem } from './protocol';

/** Thrown to turn a request down. Whatever it had changed is discarded. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.text);
  }
}

export function refuse(code: ErrorCode, text: string): never {
  throw new Refusal({ code, text });
}

/** An error's class does not survive a call to a Durable Object, so its problem travels as data. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; problem: Problem };

export function unwrap<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Refusal(outcome.problem);
  return outcome.value;
}

const FULL = /maximum (DB size|account storage)|SQLITE_FULL|disk is full/i;
const QUOTA = /free tier|daily (row|limit)|exceeded (allowed|maximum)/i;

/** An error's message and those of its causes. They may quote secrets, so never log or send them. */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? `${describe(error.cause)}; ${error.message}` : error.message;
}

/** Unlike a daily quota, this lasts until the operator makes room. */
export function isFull(error: unknown): boolean {
  return FULL.test(describe(error));
}

/** Storage was refused, which is no fault of the code that needed it. */
export function isOutOfQuota(error: unknown): boolean {
  return problemOf(error).code === 'quota';
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  if (isFull(error)) {
    return {
      code: 'quota',
      text: 'This site has no room left to store that. No game has been lost. Please tell its operator that the database is full.',
    };
  }
  if (QUOTA.test(describe(error))) {
    return {
      code: 'quota',
      text: 'This site has used up its hosting quota. Nothing is lost: try again after 00:00 UTC, or tell its operator.',
    };
  }
  return { code: 'fault', text: 'Something went wrong on the server, and nothing was changed.' };
}
