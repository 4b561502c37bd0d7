import { tactic } from '../../bots/tactic';
import { isAdvanced } from '../../core/plugins';
import type { StrongholdCard } from './cards';

const PREFERRED: readonly StrongholdCard[] = [
  'arrakeen',
  'carthag',
  'habbanya-sietch',
  'sietch-tabr',
  'tueks-sietch',
];

export const tactics = [
  tactic('strongholds.copy', (look) =>
    PREFERRED.filter((card) => card !== 'arrakeen' || isAdvanced(look)).map((territory) => ({
      territory,
    })),
  ),
];
