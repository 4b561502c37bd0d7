import { cachedInPublic, must, type Look, type Seat, unique } from '../kernel';
import { factionName, territoryName } from '../data/names';
import { allyOf, withAlly } from '../core/alliances';
import { deck, discardPile, hand, handLimit, handOf, handSize } from '../core/cards';
import {
  dealViews,
  foresights,
  markers,
  seatExhibits,
  tableExhibits,
  traitorsTitle,
} from '../core/display';
import { stormForecast } from '../core/entry';
import { reservesOf, tanksOf } from '../core/forces';
import { extraPlaces, shieldWallDown, stormSector } from '../core/places';
import { pledge } from '../core/pledges';
import { activeQueue } from '../core/queue';
import { boardSpice, purse, spiceOf, waitingSpice } from '../core/spice';
import { spiceDeck, spicePiles } from '../core/spice-deck';
import { traitors, traitorsOf } from '../core/traitors';
import type { World } from '../kernel/world';
import { lots } from '../phases/bidding';
import { lot, lotCard } from '../phases/bidding/lot';
import { talks } from '../phases/spice-blow/nexus';
import { PHASES } from '../phases/turn';
import {
  holdings,
  strongholdsNeeded,
  strongholdVictory,
  victory,
  victoryByDefault,
  victoryText,
} from '../phases/victory';
import { battleView, earlierBattleView } from './battle';
import { actionsView, decisionView } from './options';
import { boardView, cardView, forcesView, leaderFace, leadersBySeat } from './pieces';
import type { AuctionView, LeaderView, SeatView, TableView } from './types';

/** What a seat's ally lets it see. */
export type Sharing = { hand?: boolean; traitors?: boolean; foresight?: boolean };

/** The look to use for each kind of secret: the ally's own, where it is shared. */
type Eyes = { own: Look; ally: Look | null; sharing: Sharing };

/** What is worked out once for all the seats. */
type Survey = { leaders: Record<Seat, LeaderView[]>; held: Record<Seat, string[]> };

function seatsView(eyes: Eyes): SeatView[] {
  const { order } = eyes.own.table;
  const held = Object.fromEntries(order.map((seat) => [seat, holdings.of(eyes.own, seat)]));
  const survey = { leaders: leadersBySeat(eyes.own), held };
  return order.map((seat) => seatView(eyes, survey, seat));
}

function seatView(
  { own: look, ally, sharing }: Eyes,
  { leaders, held }: Survey,
  seat: Seat,
): SeatView {
  const through = (shared?: boolean): Look => (shared && ally?.viewer === seat ? ally : look);
  const handLook = through(sharing.hand);
  const traitorLook = through(sharing.traitors);
  return {
    faction: seat,
    name: factionName(seat),
    circle: must(look.config.circles[seat], 'a circle'),
    ally: allyOf(look, seat),
    cards: handSize(look, seat),
    handLimit: handLimit.of(look, seat),
    bribes: waitingSpice.get(look, seat),
    reserves: forcesView(seat, reservesOf(look, seat)),
    tanks: forcesView(seat, tanksOf(look, seat)),
    leaders: leaders[seat] ?? [],
    strongholds: {
      held: held[seat] ?? [],
      side: unique(withAlly(look, seat).flatMap((member) => held[member] ?? [])).length,
      needed: strongholdsNeeded(look, seat),
    },
    exhibits: seatExhibits.of(look, seat),
    traitorsTitle: traitorsTitle.of(look, seat),
    ...(look.knows(purse(seat)) && { spice: spiceOf(look, seat) }),
    ...(handLook.knows(hand(seat)) && { hand: handOf(handLook, seat).map(cardView) }),
    ...(traitorLook.knows(traitors(seat)) && {
      traitors: traitorsOf(traitorLook, seat).map(leaderFace),
    }),
  };
}

function auctionView({ own, ally, sharing }: Eyes): AuctionView | null {
  const current = lot.get(own);
  if (!current) return null;
  const { number, title, high, passed } = current;
  const seer = [own, sharing.foresight ? ally : null].find((look) => look?.knows(lotCard));
  return {
    number,
    lots: lots.get(own).count,
    title,
    card: seer ? cardView(seer.read(lotCard)) : null,
    high: high && { faction: high.seat, amount: high.amount },
    passed,
  };
}

function pledgeView(look: Look): TableView['pledge'] {
  const ally = look.viewer && allyOf(look, look.viewer);
  if (!look.viewer || !ally || !look.knows(pledge(ally))) return null;
  return {
    given: look.read(pledge(look.viewer)).amount,
    received: look.read(pledge(ally)).drawable,
  };
}

const outlookIn = cachedInPublic((look): TableView['outlook'] => ({
  thisTurn: strongholdVictory(look),
  lastTurn: victoryByDefault(look),
}));

export function resultIn(look: Look): TableView['result'] {
  const won = victory.get(look);
  return won && { winners: won.winners, rule: won.rule, text: victoryText(won) };
}

export function tableViewIn(world: World, me: Seat | null, sharing: Sharing): TableView {
  const look = me ? world.seatLook(me) : world.publicLook;
  const ally = me && allyOf(look, me);
  const eyes = { own: look, ally: ally ? world.seatLook(ally) : null, sharing };
  const { config, table } = look;
  const queue = activeQueue(look);
  const nexus = talks.get(look);
  const shared = sharing.foresight && eyes.ally ? foresights.of(eyes.ally) : [];
  return {
    mode: config.mode,
    options: config.options,
    turn: table.turn,
    turns: config.turns,
    phase: table.phase,
    phases: PHASES.map(({ id, name, rule }) => ({ id, name, rule })),
    me,
    seq: me ? must(world.state.desks[me], 'a desk').seq : 0,
    seats: seatsView(eyes),
    storm: {
      sector: stormSector.get(look),
      next: stormForecast.of(look).stops,
      shieldWallDown: shieldWallDown.has(look),
    },
    forces: boardView(look),
    spice: boardSpice.get(look),
    places: extraPlaces.of(look).map((place) => ({ ...place, name: territoryName(place.id) })),
    markers: markers.of(look),
    exhibits: [...tableExhibits.of(look), ...foresights.of(look), ...shared],
    decks: {
      treachery: look.size(deck),
      discards: look.size(discardPile),
      spice: look.size(spiceDeck),
      lastBlows: spicePiles.get(look).flatMap(({ territory }) => territory ?? []),
    },
    queue: queue && { title: queue.title, finished: queue.finished, waiting: queue.waiting },
    auction: auctionView(eyes),
    battle: battleView(look),
    earlierBattle: earlierBattleView(look),
    nexus: nexus && { offers: nexus.offers, done: nexus.done },
    pledge: pledgeView(look),
    deals: dealViews.of(look),
    decision: decisionView(world, me),
    actions: me ? actionsView(world, me) : [],
    outlook: outlookIn(look),
    result: resultIn(look),
  };
}
