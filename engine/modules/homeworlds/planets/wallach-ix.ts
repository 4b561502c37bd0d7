import { POLAR_SINK } from '../../../data/board';
import { escortSize } from '../../../factions/bene-gesserit/escort';
import { ESCORT } from '../../../factions/bene-gesserit/seat';
import { voiceBar } from '../../../phases/battle/voice';
import { barWhileLow, immunity } from '../bars';
import { isHigh } from '../population';

const WALLACH = 'wallach-ix';

export const wallachHooks = [
  escortSize.modify('set', 'homeworlds.two-advisors', (size, look, cell) =>
    cell === POLAR_SINK && isHigh(look, WALLACH) ? 2 : size,
  ),
  barWhileLow(WALLACH, ESCORT, 'HOME-88'),
  voiceBar.modify(
    'add',
    'homeworlds.deaf-to-the-voice',
    (bar, look, target) => bar ?? immunity(look, WALLACH, target, 'HOME-89'),
  ),
];
