import { leaderOf } from '../../data/leaders';
import { leaderNotes } from '../../core/display';
import { leaderValue } from '../../core/leaders';
import { onlyIf } from '../../kernel';
import { leaderStrength } from '../../phases/battle/outcome';
import { discOf, opposing, planOf } from '../../phases/battle/state';

export const ZOAL = 'zoal';
const VALUE = 3;

export const zoalHooks = [
  leaderStrength.modify('set', 'tleilaxu.zoal-copies', (strength, look, lead) => {
    if (planOf(look, lead).leader !== ZOAL) return strength;
    const opponent = discOf(planOf(look, opposing(look, lead).lead));
    return opponent ? (leaderOf(opponent).strength ?? 0) : 0;
  }),
  leaderValue.modify('set', 'tleilaxu.zoal-value', (value, _, id) => (id === ZOAL ? VALUE : value)),
  leaderNotes.add('tleilaxu.zoal-note', (_, id) =>
    onlyIf(id === ZOAL, { rule: 'TLX-19', text: 'As strong as the leader that he faces.' }),
  ),
];
