import { tactic } from '../../bots/tactic';
import { bestFirst, leaderWorth } from '../../bots/worth';
import { mightHold, pickCard, play } from '../../core/card-play';
import { countOf, TANKS, tanksOf, troopsOf } from '../../core/forces';
import { heldLeaders } from '../../core/leaders';
import { askPieces, leadersInReach, returnFromTanks } from '../../core/tanks';
import type { LeaderId } from '../../data/leaders';
import { type Answer, anyTime, cachedInPublic, type Seat, type SeatLook } from '../../kernel';
import { battleOn } from '../../phases/battle/state';
import { mayHaveDeadLeader } from '../../phases/revival';

const GHOLA = 'tleilaxu-ghola';
const MOST_FORCES = 5;

const mightRevive = cachedInPublic((look): readonly Seat[] =>
  mightHold(look, GHOLA).filter(
    (seat) =>
      troopsOf(look, seat).some(({ cell }) => cell === TANKS) ||
      mayHaveDeadLeader.of(look, seat) ||
      leadersInReach.of(look, seat).length > 0,
  ),
);

function leaderWorthReviving(look: SeatLook): LeaderId | null {
  const [leader] = bestFirst(leadersInReach.of(look, look.me), leaderWorth);
  if (!leader) return null;
  return leaderWorth(leader) >= 5 || heldLeaders(look, look.me).length <= 2 ? leader : null;
}

const hasManyDead = (look: SeatLook): boolean =>
  countOf(tanksOf(look, look.me), 'ordinary') >= MOST_FORCES;

export const gholaHooks = [
  anyTime.offer(GHOLA, {
    rule: 'CARD-14',
    label: 'Play Tleilaxu Ghola',
    pauses: 'opening',
    who: (look) => (battleOn(look)?.revealed ? [] : mightRevive(look)),
    form(f, look) {
      const seat = look.me;
      const card = pickCard(f, look, GHOLA);
      const pieces = askPieces(f, look, MOST_FORCES, leadersInReach.of(look, seat));
      const rule = 'CARD-14';
      return play({
        seat,
        card,
        role: GHOLA,
        rule,
        why: `to revive ${pieces.leader ? 'a leader' : 'forces'}`,
        effect: [returnFromTanks({ seat, ...pieces, way: GHOLA, free: [], gratis: true, rule })],
      });
    },
  }),
  tactic(
    GHOLA,
    (look, _, { options }): Answer | null => {
      const leader = leaderWorthReviving(look);
      if (leader) return { what: 'leader', leader };
      if (!hasManyDead(look)) return null;
      return { what: 'forces', count: options('count', { what: 'forces' }).at(-1) ?? 1 };
    },
    (look) => hasManyDead(look) || leaderWorthReviving(look) !== null,
  ),
];
