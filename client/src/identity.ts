import type { SeatKey, Settings } from '../../worker/protocol';
import { stored } from './ui/storage';

export const MOST_NAME_LENGTH = 24;

export const myName = stored('name', '');

/** The seats that this browser holds, latest first. */
export const seatKeys = stored<SeatKey[]>('seats', []);

/** What I last chose as a host. */
export const lastSettings = stored<Partial<Settings>>('settings', {});

export function nameToShow(): string {
  return myName.value.trim() || 'Traveller';
}

export function tokenFor(code: string): string | undefined {
  return seatKeys.value.find((key) => key.code === code)?.token;
}

export function forgetSeat(code: string): void {
  seatKeys.value = seatKeys.value.filter((key) => key.code !== code);
}

export function keepSeat({ code, token }: SeatKey): void {
  seatKeys.value = [{ code, token }, ...seatKeys.value.filter((key) => key.code !== code)];
}
