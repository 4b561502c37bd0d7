import { withGroup } from '../../bots/aids';
import { firstPossible } from '../../bots/easy/movement';
import { bestLandings, bestPlaces, enemyMight } from '../../bots/places';
import { type Aids, tactic } from '../../bots/tactic';
import { bestFirst, cardWorth, isFriend } from '../../bots/worth';
import { allyOf } from '../../core/alliances';
import { handOf } from '../../core/cards';
import { DUKE } from '../../core/duke';
import { countOf, reservesOf, territoriesOf, troopsAt } from '../../core/forces';
import { heldLeaders } from '../../core/leaders';
import { strongholds } from '../../core/places';
import { means } from '../../core/pledges';
import { spendable } from '../../core/spice';
import { cellsOf } from '../../data/board';
import { type Answer, must, type Seat, type SeatLook } from '../../kernel';
import { ifStillToShip } from '../../phases/movement/turn';
import { holdings } from '../../phases/victory';
import { battleStrength } from './battle';
import type { Revived } from './placement';
import { customers, PASSAGE, passages } from './planets/junction';
import { placeFedaykin } from './planets/southern-hemisphere';
import { sendRevived } from './planets/tleilax';
import { isHigh, occupierOf, populationOf } from './population';
import { TRANSFER } from './reserves';
import { DEPART, INVADE, troopsAbroad } from './shipping';
import type { Spoils } from './spoils';
import { foreignWorlds, mainWorld, SALUSA, type WorldId, worldOf } from './worlds';

const GARRISON = 2;
const MOST_INVADERS = 8;
const WELL_OFF = 8;

function forcesNeeded(look: SeatLook, world: WorldId): number {
  const defenders = enemyMight(look, world);
  return GARRISON + (defenders > 0 ? defenders + battleStrength(look, world) : 0);
}

/** It takes a world that is nearly empty, once it has a foothold on Arrakis. */
function worldsToInvade(look: SeatLook): WorldId[] {
  if (holdings.of(look, look.me).length === 0) return [];
  const most = Math.min(MOST_INVADERS, means(look) / 2, countOf(reservesOf(look, look.me)) - 2);
  return foreignWorlds(look, look.me)
    .filter((world) => worldOf(world).spice > 0 && !isFriend(look, worldOf(world).native))
    .filter((world) => troopsAt(look, look.me, [world]).length === 0)
    .filter((world) => forcesNeeded(look, world) <= most);
}

function invade(look: SeatLook, aids: Aids): Answer[] {
  return worldsToInvade(look).map((to) => withGroup(aids, { to }, forcesNeeded(look, to)).wish);
}

function toStronghold(look: SeatLook, aids: Aids, from: WorldId, most: number): Answer | null {
  const landings = bestLandings(look, strongholds(look).flatMap(cellsOf), most, (n) => n / 2);
  const outings = landings.map((landing) => ({ ...landing, given: { from } }));
  return firstPossible(look, aids, outings);
}

/** What an occupation does not need goes on to Arrakis. */
function depart(look: SeatLook, aids: Aids): Answer[] {
  return territoriesOf(troopsAbroad(look, look.me)).flatMap((from) => {
    const spare = countOf(troopsAt(look, look.me, [from])) - GARRISON;
    const isSafe = occupierOf(look, from) === look.me && enemyMight(look, from) === 0;
    const wish = isSafe && spare >= GARRISON ? toStronghold(look, aids, from, spare) : null;
    return wish ? [wish] : [];
  });
}

function place(look: SeatLook, { troops }: Revived, { options }: Aids): Answer[] {
  const cells = options('to', { do: 'yes' }).map(String);
  return bestPlaces(look, cells, countOf(troops))
    .slice(0, 1)
    .map((to) => ({ do: 'yes', to }));
}

function handDuke(look: SeatLook): Answer | null {
  const ally: Seat = must(allyOf(look, look.me), 'an ally');
  const own = heldLeaders(look, look.me);
  return own.includes(DUKE) && own.length > 3 && heldLeaders(look, ally).length <= 1 ? {} : null;
}

export const homeworldTactics = [
  tactic(
    INVADE,
    (look, _, aids) => invade(look, aids),
    (look) => worldsToInvade(look).length > 0,
  ),
  tactic(DEPART, (look, _, aids) => depart(look, aids)),
  tactic(PASSAGE, (look, _, aids) => {
    if (passages.get(look)[look.me] !== 'half') return null;
    const reserves = countOf(reservesOf(look, look.me));
    return toStronghold(look, aids, mainWorld(look, look.me), reserves);
  }),
  tactic('homeworlds.offer-passage', (look) =>
    customers(look)
      .filter((seat) => isFriend(look, seat) && !(seat in passages.get(look)))
      .map((faction) => ({ faction, terms: 'half' })),
  ),
  // A Sardaukar or two may be all that Kaitain lacks.
  tactic(TRANSFER, (look) => {
    const lacking = worldOf('kaitain').threshold - populationOf(look, 'kaitain');
    const spare = populationOf(look, SALUSA) - worldOf(SALUSA).threshold;
    const hasShipped = ifStillToShip(look, look.me).length === 0;
    return hasShipped && lacking > 0 && lacking <= spare ? { from: SALUSA, elite: lacking } : null;
  }),
  tactic<Revived>(placeFedaykin.id, place),
  tactic<Revived>(sendRevived.id, place),
  tactic('homeworlds.reinforce', (look) =>
    isHigh(look, 'caladan') && populationOf(look, 'caladan') > worldOf('caladan').threshold
      ? { do: 'yes' }
      : null,
  ),
  tactic<Spoils>('homeworlds.share', (look, { amount }) =>
    spendable(look) >= WELL_OFF + amount ? { do: 'yes', amount } : null,
  ),
  tactic('homeworlds.bonus-card', (look) => ({ faction: look.me })),
  tactic('homeworlds.discard', (look) =>
    handOf(look, look.me)
      .filter((card) => cardWorth(card) === 0 && spendable(look) >= WELL_OFF)
      .map((card) => ({ do: 'yes', card })),
  ),
  tactic('homeworlds.shed', (look) =>
    bestFirst(handOf(look, look.me), (card) => -cardWorth(card)).map((card) => ({ card })),
  ),
  tactic('homeworlds.question', () => ({ type: 'weapon' })),
  tactic('homeworlds.hand-duke', handDuke),
  tactic('homeworlds.add-terror', () => ({})),
  tactic('homeworlds.remove-terror', () => ({})),
];
