import { tactic } from '../../bots/tactic';
import type { Token } from './tokens';

/** The most often triggered first. */
const PREFERRED: readonly Token[] = ['heighliners', 'axlotl-tanks', 'spice-production'];

export const tactics = [tactic('tech.capture', () => PREFERRED.map((token) => ({ token })))];
