import { tactic } from '../../bots/tactic';
import { bestFirst, leaderWorth } from '../../bots/worth';
import { mightHold, pickCard, play } from '../../core/card-play';
import { countOf, tanksOf } from '../../core/forces';
import { heldLeaders } from '../../core/leaders';
import { askPieces, leadersInReach, returnFromTanks } from '../../core/tanks';
import { type Answer, anyTime, type Look, type Seat } from '../../kernel';
import { battleOn } from '../../phases/battle/state';
import { mayHaveDeadLeader } from '../../phases/revival';

const GHOLA = 'tleilaxu-ghola';
const MOST_FORCES = 5;

function mightPlay(look: Look): Seat[] {
  if (battleOn(look)?.revealed) return [];
  return mightHold(look, GHOLA).filter(
    (seat) =>
      tanksOf(look, seat).length > 0 ||
      mayHaveDeadLeader.of(look, seat) ||
      leadersInReach.of(look, seat).length > 0,
  );
}

export const gholaHooks = [
  anyTime.offer(GHOLA, {
    rule: 'CARD-14',
    label: 'Play Tleilaxu Ghola',
    pauses: 'opening',
    who: mightPlay,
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
  tactic(GHOLA, (look, _, { options }): Answer | null => {
    const [leader] = bestFirst(leadersInReach.of(look, look.me), leaderWorth);
    const needsLeader = heldLeaders(look, look.me).length <= 2;
    if (leader && (needsLeader || leaderWorth(leader) >= 5)) return { what: 'leader', leader };
    if (countOf(tanksOf(look, look.me), 'ordinary') < MOST_FORCES) return null;
    return { what: 'forces', count: options('count', { what: 'forces' }).at(-1) ?? 1 };
  }),
];
