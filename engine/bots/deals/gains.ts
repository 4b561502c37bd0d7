// What another's term is worth to a bot, in spice. Whoever offers a promise seldom meant to do
// otherwise, so only a danger that the bot can see for itself counts.
import { allyOf, withAlly } from '../../core/alliances';
import { hasRoom } from '../../core/cards';
import { countOf, occupies, reservesOf, troopsIn, troopsOnPlanet } from '../../core/forces';
import { entryBar } from '../../core/entry';
import { spendable } from '../../core/spice';
import { traitors } from '../../core/traitors';
import { cellsOf } from '../../data/board';
import { canStillMove, whyEmpty } from '../../deals/empty';
import { termsBinding } from '../../deals/ledger';
import { targetOf, type Term, type TermOf } from '../../deals/terms';
import { type Look, type Seat, type SeatLook, sum } from '../../kernel';
import type { Memory } from '../../memory';
import { frontsOf } from '../../phases/battle/fronts';
import { lot } from '../../phases/bidding/lot';
import { nextWormSite } from '../../phases/spice-blow/worm';
import { couldWinBy } from '../footholds';
import { mightOf, stormRisk } from '../places';

/** Null for a level that would forget what it was shown. */
export type Recall = (() => Readonly<Memory>) | null;

/** With less than this, a bot could not act on a look at a lot. */
const SPARE_SPICE = 9;
const RICH = 20;
/** Beyond this bid a lot is dear, whatever it is. */
const DEAR = 4;
/** Fewer forces than this are not worth a spice to save. */
export const WORTH_SAVING = 3;

/** How many of a seat's forces the next storm, or worm, might kill, for all that the table knows. */
export function forcesAtRisk(look: Look, seat: Seat, sight: 'spice' | 'storm'): number {
  const table = look.publicLook();
  if (look.table.turn >= look.config.turns) return 0;
  if (sight === 'storm')
    return sum(
      troopsOnPlanet(table, seat).map(({ cell, count }) => count * stormRisk(table, cell)),
    );
  const site = nextWormSite(table);
  return site && !withAlly(look, seat).includes('fremen')
    ? countOf(troopsIn(table, seat, site))
    : 0;
}

function gainByLot(look: SeatLook): number {
  const spice = spendable(look);
  const isCheap = (lot.get(look)?.high?.amount ?? 0) < DEAR;
  if (!hasRoom(look, look.me) || spice < SPARE_SPICE || !isCheap) return 0;
  return spice >= RICH ? 2.6 : 1.5;
}

function gainByForecast(look: SeatLook, sight: 'spice' | 'storm'): number {
  const canAct = canStillMove(look, look.me, look.table.turn);
  const atRisk = canAct ? forcesAtRisk(look, look.me, sight) : 0;
  return atRisk >= WORTH_SAVING ? Math.min(2.6, atRisk / 2) : 0;
}

/** Of several, the seller would show the one that matters least. */
function gainByTraitor(look: SeatLook, seller: Seat, recall: Recall): number {
  const hasBattle = frontsOf(look, look.me).some(({ opponent }) => opponent === seller);
  if (!recall || !hasBattle || look.size(traitors(seller)) !== 1) return 0;
  return recall().traitors[seller]?.length ? 0 : 1.5;
}

/** It pays to keep a rival from a stronghold only when that would win it the game now. */
function gainByPeace(look: SeatLook, { by, territory, lastTurn }: TermOf<'stay-out'>): number {
  const { me } = look;
  const isDeciding =
    lastTurn === look.table.turn &&
    look.table.phase === 'movement' &&
    occupies(look, me, territory) &&
    couldWinBy(look, me, territory);
  if (!isDeciding || by === allyOf(look, me) || occupies(look, by, territory)) return 0;
  const canEnter = cellsOf(territory).some(
    (cell) => !entryBar(look, { seat: by, cell, how: 'shipment' }),
  );
  const isStronger = mightOf(reservesOf(look, by)) > mightOf(troopsIn(look, me, territory));
  const isBound = termsBinding(look, by).some(
    (made) => made.kind === 'stay-out' && made.territory === territory,
  );
  return canEnter && isStronger && !isBound ? 2.6 : 0;
}

function hasBattleWith(look: SeatLook, seat: Seat): boolean {
  const side = withAlly(look, seat);
  const isSettled = !canStillMove(look, look.me, look.table.turn);
  return isSettled && frontsOf(look, look.me).some(({ opponent }) => side.includes(opponent));
}

export function gainOf(look: SeatLook, term: Term, recall: Recall): number {
  if (whyEmpty(look, term)) return 0;
  switch (term.kind) {
    case 'show-lot':
      return gainByLot(look);
    case 'show-spice':
      return gainByForecast(look, 'spice');
    case 'show-storm':
      return gainByForecast(look, 'storm');
    case 'show-traitor':
      return gainByTraitor(look, term.by, recall);
    case 'stay-out':
      return gainByPeace(look, term);
    case 'no-voice':
    case 'no-prescience':
      return term.lastTurn === look.table.turn &&
        targetOf(term) === look.me &&
        hasBattleWith(look, term.by)
        ? 2.6
        : 0;
    default:
      // A card that its holder picks, a Karama or a bid that may never have come, and mere words.
      return 0;
  }
}
