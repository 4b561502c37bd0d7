import { type LeaderId, LEADERS } from '../../data/leaders';
import { type Aids, tactic } from '../../bots/tactic';
import { bestFirst, isFriend, leaderWorth } from '../../bots/worth';
import { countOf, tanksOf } from '../../core/forces';
import { leaderState } from '../../core/leaders';
import { spendable } from '../../core/spice';
import { traitorsOf } from '../../core/traitors';
import type { Answer, Seat, SeatLook } from '../../kernel';
import { nowReviving } from '../../phases/revival';
import { ordinaryLimit, type Revival } from '../../phases/revival/terms';
import { requestOf } from './early-revival';
import { GHOLA } from './gholas';
import type { Unmasking } from './unmask';

const GOOD_LEADER = 4;
const SPICE_KEPT = 3;

function goodLeaders({ options }: Aids): LeaderId[] {
  const leaders = options('leader').map(String);
  return bestFirst(leaders, leaderWorth).filter((id) => leaderWorth(id) >= GOOD_LEADER);
}

function quote(look: SeatLook, seat: Seat): Answer | null {
  const open = requestOf(look, seat);
  if (open?.reply !== null) return null;
  return { reply: 'price', price: isFriend(look, seat) ? 0 : leaderWorth(open.leader) + 1 };
}

/** A Face Dancer is idle if its leader is dead, weak or a friend's. */
function isIdle(look: SeatLook, card: LeaderId): boolean {
  if (!(card in LEADERS)) return true;
  const { holder } = leaderState.of(look, card);
  return !holder || isFriend(look, holder) || leaderWorth(card) <= 1;
}

export const tleilaxuTactics = [
  tactic<Unmasking>('tleilaxu.face-dancer', (look, { winner }) =>
    isFriend(look, winner) ? null : { do: 'yes' },
  ),
  tactic('tleilaxu.replace', () => ({ do: 'yes' })),
  tactic('tleilaxu.exchange', (look) =>
    traitorsOf(look, look.me)
      .filter((card) => isIdle(look, card))
      .map((leader) => ({ do: 'yes', leader })),
  ),
  // Every force beyond the limit is paid for to the Tleilaxu.
  tactic('tleilaxu.raise-limit', (look, _, { options }) =>
    options('faction')
      .map(String)
      .filter((seat) => countOf(tanksOf(look, seat)) > ordinaryLimit.of(look, seat))
      .map((faction) => ({ faction })),
  ),
  tactic('tleilaxu.offer-discount', () => ({ do: 'yes' })),
  tactic('tleilaxu.discount', () => ({})),
  tactic(GHOLA, (_look, _facts, aids) => goodLeaders(aids).map((leader) => ({ leader }))),
  tactic('tleilaxu.ask', (look, _, aids) =>
    goodLeaders(aids)
      .filter((id) => !requestOf(look, look.me) && spendable(look) > leaderWorth(id) + SPICE_KEPT)
      .map((leader) => ({ leader })),
  ),
  tactic('tleilaxu.press', () => ({})),
  tactic('tleilaxu.reply', (look) =>
    nowReviving(look).flatMap((faction) => {
      const reply = quote(look, faction);
      return reply ? [{ faction, ...reply }] : [];
    }),
  ),
  tactic<Seat>('tleilaxu.reply-now', (look, seat) => ({ do: 'yes', ...quote(look, seat) })),
  tactic('tleilaxu.accept', (look) => {
    const open = requestOf(look, look.me);
    return open && Number(open.reply) <= leaderWorth(open.leader) + 2 ? {} : null;
  }),
  tactic<Revival>('tleilaxu.special', (look, { seat }) =>
    !isFriend(look, seat) && countOf(tanksOf(look, seat)) >= 10 ? {} : null,
  ),
];
