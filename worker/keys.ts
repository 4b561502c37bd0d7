// Room codes and seat tokens.
import { refuse } from './refusal';

/** No 0, 1, I or O, which are misread. Thirty-two, so that a random byte picks evenly. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const CODE_LENGTH = 8;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

function randomBytes(length: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(length));
}

export function random32(): number {
  return new DataView(randomBytes(4).buffer).getUint32(0);
}

export function newCode(): string {
  return Array.from(randomBytes(CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** Accepts a code in any letter case, with spaces or dashes, or as a whole link. */
export function tidyCode(typed: string): string {
  const code = /\/t\/([^/?#]+)/i.exec(typed)?.[1] ?? typed;
  return code.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
}

export function readCode(typed: string): string {
  const code = tidyCode(typed);
  return CODE.test(code)
    ? code
    : refuse('not-found', 'A table’s code has eight letters and digits.');
}

export function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export async function sha256(text: string): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)));
}

export async function hashToken(token: string): Promise<string> {
  return toBase64Url(await sha256(token));
}

export async function newToken(): Promise<{ token: string; tokenHash: string }> {
  const token = toBase64Url(randomBytes(24));
  return { token, tokenHash: await hashToken(token) };
}
