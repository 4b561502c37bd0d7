import { allianceHooks } from '../core/alliances';
import { bribeHooks } from '../core/bribes';
import { cardHooks } from '../core/cards';
import { entryHooks } from '../core/entry';
import { forceHooks } from '../core/forces';
import { leaderHooks } from '../core/leaders';
import { pledgeHooks } from '../core/pledges';
import { everyGame } from '../core/plugins';
import { specialKaramaHooks } from '../core/special-karama';
import { spiceHooks } from '../core/spice';
import { traitorHooks } from '../core/traitors';
import { setupHooks } from './setup';
import { PHASES } from './turn';

/** The rules of every game plug in the same way as a faction does. */
export const coreRules = everyGame('core', [
  ...allianceHooks,
  ...bribeHooks,
  ...cardHooks,
  ...entryHooks,
  ...forceHooks,
  ...leaderHooks,
  ...pledgeHooks,
  ...specialKaramaHooks,
  ...spiceHooks,
  ...traitorHooks,
  ...setupHooks,
  ...PHASES.flatMap(({ hooks }) => hooks),
]);
