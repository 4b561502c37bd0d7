// The special Karama: a free revival (EMP-34 to EMP-36).
import { tanksOf } from '../../core/forces';
import { deadLeaders } from '../../core/leaders';
import { mightUseSpecial, pickSpecial } from '../../core/special-karama';
import { askPieces, piecesText, returnFromTanks } from '../../core/tanks';
import { anyTime, type Look } from '../../kernel';
import { mayHaveDeadLeader } from '../../phases/revival';
import { EMPEROR } from './seat';

const WAY = 'emperor.special';
const MOST_FORCES = 3;

function hasUse(look: Look): boolean {
  return (
    look.table.phase === 'revival' &&
    (tanksOf(look, EMPEROR).length > 0 || mayHaveDeadLeader.of(look, EMPEROR))
  );
}

export const specialHooks = [
  anyTime.offer(WAY, {
    rule: 'EMP-34',
    label: 'Revive for nothing with Karama',
    clean: true,
    pauses: 'closing',
    who: (look) => (hasUse(look) ? mightUseSpecial(look, EMPEROR) : []),
    form(f, look) {
      const special = pickSpecial(f, look, 'EMP-34');
      const pieces = {
        seat: EMPEROR,
        ...askPieces(f, look, MOST_FORCES, deadLeaders(look, EMPEROR)),
      };
      return special(`to revive ${pieces.leader ? 'a leader' : piecesText(pieces)} for nothing`, [
        returnFromTanks({ ...pieces, way: WAY, free: [], gratis: true, rule: 'EMP-34' }),
      ]);
    },
  }),
];
