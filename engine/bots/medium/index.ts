// Medium plans its turn as a whole, budgets its spice, and watches who is about to win.
import { hasRoom } from '../../core/cards';
import { ifStillToMove } from '../../phases/movement/turn';
import { cardTactic, type Tactic, tactic } from '../tactic';
import { gainByTaking, nexusMoves } from './allies';
import { auctionTactics } from './auction';
import { battleTactics } from './battle';
import { beliefsFromTable } from './beliefs';
import { budgetTactics } from './budget';
import { earlyAllianceTactics } from './early-alliances';
import { karamaTactics } from './karama';
import { botOf, type Profile } from './profile';
import { PLANNED_WAYS } from './turn-options';
import { gainByMarching, nextStep } from './turn-plan';
import type { Weights } from './weights';

export const MEDIUM_WEIGHTS: Weights = {
  spice: 0.021,
  hope: 1,
  fear: 200,
  patience: 0.8,
  vigilance: 0.56,
  threat: 0.07,
  stronghold: 7,
  city: 1.8,
  garrison: 4.5,
  momentum: 1.2,
  denial: 1.2,
  force: 1.7,
  deployed: 0.7,
  stranded: 0.18,
  harvest: 0.92,
  rich: 17,
  allySpice: 0.61,
  weapon: 10.5,
  defense: 4.5,
  leader: 0.67,
  spite: 0.21,
  battle: 4.5,
  confidence: 0.65,
  firstLeader: 0.75,
  secondLeader: 0,
  despair: 0.12,
  adapts: 0.15,
  stretch: 0.53,
  bid: 0.78,
  bargain: 2,
  warChest: 6.5,
  revivalChest: 5.7,
  tolerance: 2,
  urgency: 0,
  loyalty: 9,
};

const WORTH_A_HAJR = 4;

export function planningTactics(profile: Profile): Tactic[] {
  return [
    ...budgetTactics(profile.weights),
    ...auctionTactics(profile),
    ...karamaTactics(profile),
    ...earlyAllianceTactics(profile, gainByTaking),
    ...PLANNED_WAYS.map((way) =>
      tactic(
        way,
        () => null,
        () => false,
      ),
    ),
    tactic('movement.turn', (look, _, helpers) =>
      nextStep(() => botOf(profile, look, helpers), look, helpers),
    ),
    cardTactic(
      'hajr',
      'hajr',
      (look, _, helpers) => {
        const least = hasRoom(look, look.me) ? WORTH_A_HAJR : 0;
        return gainByMarching(botOf(profile, look, helpers)) > least ? {} : null;
      },
      (look) => ifStillToMove(look, look.me).length === 0,
    ),
    tactic('nexus.talks', (look, _, helpers) => nexusMoves(botOf(profile, look, helpers))),
  ];
}

export function mediumTactics(weights: Weights): Tactic[] {
  const profile = { weights, beliefsOf: beliefsFromTable };
  return [...planningTactics(profile), ...battleTactics(profile)];
}
