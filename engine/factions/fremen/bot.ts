import { type TerritoryId } from '../../data/board';
import { bestLandings, enemiesIn, groupAnswer } from '../../bots/landing';
import { tactic } from '../../bots/tactic';
import { bestFirst } from '../../bots/worth';
import { countOf, firstOf, reservesOf } from '../../core/forces';
import { type Answer, PASS, type SeatLook } from '../../kernel';
import type { Worm } from '../../phases/spice-blow/worm';
import { ARRIVAL } from './arrival';
import { RIDE, ridersOf } from './ride';
import { FREMEN, SAND } from './seat';
import { leftToPlace } from './setup';
import { type Caught, halfOf } from './storm';

const SIETCH_GARRISON = 6;
const WAR_PARTY = 6;
const WORTH_A_KARAMA = 4;

function wormTarget(look: SeatLook, leastPrey: number): Answer | null {
  const prey = (territory: TerritoryId): number => enemiesIn(look, territory);
  const [territory] = bestFirst(SAND, prey);
  return territory && prey(territory) >= leastPrey ? { territory } : null;
}

export const tactics = [
  tactic('fremen.setup', (look): Answer | Answer[] =>
    leftToPlace(look) > SIETCH_GARRISON
      ? [
          { to: 'sietch-tabr:14', elite: 1, count: SIETCH_GARRISON - 1 },
          { to: 'sietch-tabr:14', count: SIETCH_GARRISON },
        ]
      : { to: 'false-wall-west:17' },
  ),
  tactic(ARRIVAL, (look, _, { options }) => {
    const reserves = reservesOf(look, FREMEN);
    const party = firstOf(reserves, WAR_PARTY).concat(
      countOf(reserves, 'ordinary') >= WAR_PARTY
        ? reserves.filter(({ kind }) => kind === 'elite')
        : [],
    );
    // The Polar Sink is safe, and within two territories of most of the desert.
    const cells = [...bestLandings(look, options('to'), countOf(party)), 'polar-sink'];
    return cells.map((to) => ({ to, ...groupAnswer(party, reserves) }));
  }),
  tactic<Worm>(RIDE, (look, worm, { options }) => {
    const { troops } = ridersOf.of(look, worm);
    const cells = bestLandings(look, options('to', { do: 'yes' }), countOf(troops));
    return [...cells.map((to) => ({ do: 'yes', to })), { do: PASS }];
  }),
  tactic<Caught>('fremen.storm-losses', (_, { troops }) =>
    groupAnswer(firstOf(troops, halfOf(troops)), troops),
  ),
  tactic('fremen.protect', () => ({ do: 'yes' })),
  tactic('fremen.grant', () => ({ do: 'yes' })),
  tactic('fremen.grant-revivals', () => ({})),
  tactic('fremen.place-worm', (look) => {
    const target = wormTarget(look, 1);
    return target && { do: 'yes', ...target };
  }),
  tactic('fremen.call-worm', (look) => wormTarget(look, WORTH_A_KARAMA)),
];
