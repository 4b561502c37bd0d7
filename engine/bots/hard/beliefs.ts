// Beliefs that draw on all that the seat has seen.
import { handOf, handSize } from '../../core/cards';
import { othersThan } from '../../core/plugins';
import { purse, spiceOf } from '../../core/spice';
import {
  callableTraitors,
  callableWithoutCard,
  keepsAllTraitors,
  traitors,
  traitorsOf,
  traitorsSetAside,
} from '../../core/traitors';
import type { CardId } from '../../data/cards';
import { printedFaction, type TraitorCard } from '../../data/leaders';
import { type LogEntry, type Seat, type SeatLook, sum, without } from '../../kernel';
import { type Memory, remember } from '../../memory';
import { battleEnded } from '../../phases/battle/report';
import { type Beliefs, beliefsFromTable, traitorCards, unseenCards } from '../medium/beliefs';
import type { Helpers } from '../tactic';
import { leaderWorth } from '../worth';

/** The chance that a card was kept in hand though it could have been played. */
const HELD_BACK = 0.3;

/** After each battle with the bot, a rival has either kept its traitor out of it, or has met it. */
const STILL_UNWARY = 0.4;

function battlesBetween(log: readonly LogEntry[], ...seats: Seat[]): number {
  const ended = log.filter((entry) => battleEnded.is(entry));
  return ended.filter(({ data }) => data.sides.every(({ lead }) => seats.includes(lead))).length;
}

function betrayalsBy(look: SeatLook, memory: Memory): Beliefs['betrayal'] {
  const placed = new Set([
    ...memory.traitorsSeen,
    ...traitorsOf(look, look.me),
    ...traitorsSetAside.of(look),
    ...Object.values(memory.traitors).flat(),
  ]);
  const atLarge = traitorCards(look).filter((card) => !placed.has(card));
  const totals = new Map<Seat, number>();
  return (leader, holder) => {
    if (callableWithoutCard.of(look, { seat: holder, leader })) return 1;
    if (holder === look.me) return Number(callableTraitors.of(look, holder).includes(leader));
    // Face Dancers are never called as traitors.
    if (holder === 'tleilaxu') return 0;
    const known = memory.traitors[holder] ?? [];
    if (known.includes(leader)) return 1;
    const uncalled = [...(memory.uncalled[holder] ?? []), ...(memory.denied[holder] ?? [])];
    if (!atLarge.includes(leader) || uncalled.includes(leader)) return 0;
    const keepsAll = keepsAllTraitors.of(look, holder);
    // A faction that chose one of four kept the strongest that is not its own.
    const appeal = (card: TraitorCard): number => {
      if (keepsAll) return 1;
      return printedFaction(card) === holder ? 0.1 : 1 + leaderWorth(card) ** 2;
    };
    const unknown = Math.max(0, look.size(traitors(holder)) - known.length);
    const total = totals.get(holder) ?? sum(without(atLarge, uncalled).map(appeal));
    totals.set(holder, total);
    return Math.min(1, (unknown * appeal(leader)) / total);
  };
}

export function beliefsFromMemory(look: SeatLook, helpers: Pick<Helpers, 'log'>): Beliefs {
  const log = helpers.log();
  if (log.length === 0) return beliefsFromTable(look);
  const memory = remember(look, look.me, log);
  const cards = (seat: Seat): readonly CardId[] =>
    seat === look.me
      ? handOf(look, seat)
      : (memory.cards[seat] ?? []).slice(0, handSize(look, seat));
  const unseen = without(unseenCards(look), othersThan(look, look.me).flatMap(cards));
  return {
    purse: (seat) => (look.knows(purse(seat)) ? spiceOf(look, seat) : (memory.purses[seat] ?? 0)),
    cards,
    unknown(seat, type) {
      const rest = handSize(look, seat) - cards(seat).length;
      const isSlot = type === 'weapon' || type === 'defense';
      const fresh = Math.min(rest, (isSlot ? memory.boughtSince[type][seat] : undefined) ?? rest);
      return fresh + HELD_BACK * (rest - fresh);
    },
    unseen,
    betrayal: betrayalsBy(look, memory),
    unwary: (seat) => STILL_UNWARY ** battlesBetween(log, look.me, seat),
  };
}
