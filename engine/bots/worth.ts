// Rough values that every tactic may share.
import { type CardId, cardOf } from '../data/cards';
import { type LeaderId, LEADERS } from '../data/leaders';
import { allyOf } from '../core/alliances';
import type { SeatLook, Seat } from '../kernel';

/** In spice, to a bot that does not hold one already. */
export function cardWorth(card: CardId): number {
  const { type } = cardOf(card);
  if (type === 'worthless') return 0;
  if (type !== 'special') return 5;
  return card === 'karama' || card === 'tleilaxu-ghola' ? 4 : 2;
}

const STRENGTHS = new Map(Object.entries(LEADERS).map(([id, { strength }]) => [id, strength ?? 3]));

export function leaderWorth(leader: LeaderId): number {
  return STRENGTHS.get(leader) ?? 0;
}

/** Highest score first. */
export function bestFirst<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, points: score(item) }))
    .sort((a, b) => b.points - a.points)
    .map(({ item }) => item);
}

export function isFriend(look: SeatLook, seat: Seat): boolean {
  return seat === look.me || seat === allyOf(look, look.me);
}
