// Who holds each seat, who is here, and who is the host.
import type { PlayerId } from '../../protocol';
import { refuse } from '../../refusal';
import { callOffDraft } from '../draft/draft';
import { STAND_IN } from '../play/bots';
import { noteAlias } from '../public/aliases';
import { defaultPreferences, type Player } from '../record';
import type { Room } from '../room';
import { noteWatchers } from '../timing/rest';
import { restartWait } from '../timing/waits';
import { hostKeptFor } from './absence';
import { requireLevel } from './lobby';

/** A creator who was away long enough to lose the lobby has it back on coming in. */
function welcomeBack({ record, now }: Room, { id, awaySince }: Player): void {
  const wasLongAway = awaySince !== null && now - awaySince >= hostKeptFor(record.settings);
  if (wasLongAway && record.status === 'lobby' && record.creator === id) record.host = id;
}

export function attend(room: Room, connected: ReadonlySet<PlayerId>, spectators = 0): void {
  noteWatchers(room, connected.size + spectators);
  for (const player of room.record.players) {
    if (connected.has(player.id)) {
      welcomeBack(room, player);
      player.awaySince = player.keptUntil = null;
    } else {
      player.awaySince ??= room.now;
    }
  }
}

/** `announced` is for a caller that has told the table in words of its own. */
export function setBot(
  room: Room,
  seat: Player,
  level: string | null,
  { announced = false } = {},
): void {
  if (level !== null) requireLevel(level);
  if (level === null && seat.tokenHash === null) {
    refuse('not-now', 'Nobody holds that seat. Issue a link for it instead.');
  }
  if (seat.tokenHash !== null) room.started();
  const handedOver = (level === null) !== (seat.bot === null);
  seat.bot = level;
  room.thought = null;
  if (level === null) seat.benched = null;
  if (!handedOver) return;
  seat.undo = null;
  // The player chose what to share, but would not have chosen the bot's next ally.
  if (level && !room.allyOf(seat.faction)) seat.preferences.sharing = defaultPreferences().sharing;
  const text = level ? `A bot now plays for ${seat.name}.` : `${seat.name} is back.`;
  if (!announced) room.announce('bot', text);
  if (seat.faction) delete room.record.wait?.holds[seat.faction];
  room.record.botsAt ??= room.now;
}

/** By the table's vote. The player keeps the token, and so can still follow the game. */
export function oust(room: Room, seat: Player): void {
  room.announce('ousted', `The table voted to hand the seat of ${seat.name} to a bot.`);
  setBot(room, seat, seat.bot ?? STAND_IN);
  seat.benched = 'vote';
  replaceHost(room, seat);
}

/** Nothing that was private to the seat's last holder passes to the next, but the game itself. */
export function changeHolder(room: Room, seat: Player, tokenHash: string | null): void {
  noteAlias(room.record, seat);
  Object.assign(seat, { tokenHash, push: null, undo: null, told: [], ready: false });
  Object.assign(seat, { unread: {}, kept: [], discord: null, pushRefused: null, paidUntil: {} });
  if (seat.leave) seat.leave.until = Math.min(seat.leave.until, room.now);
  room.record.requests = room.record.requests.filter(
    ({ from, to }) => from !== seat.faction && to !== seat.faction,
  );
  Object.assign(seat, { benched: null, keptUntil: null, network: null, vacant: false });
  seat.preferences = defaultPreferences();
  if (seat.faction) delete room.record.wait?.holds[seat.faction];
  seat.seatedAt = room.now;
  seat.awaySince = room.now;
  Object.assign(seat, { revoked: false, spares: [] });
  room.record.letters = room.record.letters.filter(({ player }) => player !== seat.id);
}

/** A bot that plays the seat goes on until the link's holder connects. */
export function issueLink(room: Room, seat: Player, tokenHash: string, who: string): void {
  changeHolder(room, seat, tokenHash);
  seat.invited = true;
  // A seat that starts as a bot's must not have a link in somebody's pocket.
  if (!room.game) seat.bot = null;
  room.record.host ??= seat.id;
  room.announce('link', `${who} issued a new link for the seat of ${seat.name}.`);
}

export function arrive(room: Room, player: Player): void {
  const { invited } = player;
  player.invited = false;
  room.record.activeAt = room.now;
  if (room.record.fault) room.record.fault.retryAt = room.now;
  if (!invited || !player.bot) return;
  player.bot = null;
  room.announce('bot', `A person has taken over from ${player.name}.`);
}

export function makeHost(room: Room, player: Player | undefined): void {
  if (player?.tokenHash === null) refuse('not-now', 'A bot cannot be the host.');
  if (player?.benched === 'vote') refuse('not-now', 'The table has handed that seat to a bot.');
  const former = room.people.find(({ id }) => id === room.record.host);
  // A host is never asked, so cannot be taken to be ready for what the next one starts.
  if (former && former !== player) former.ready = false;
  room.record.host = player?.id ?? null;
  if (player) room.announce('host', `${player.name} is now the host.`);
}

function heirs(room: Room): Player[] {
  return room.people.filter(({ benched }) => benched !== 'vote');
}

function replaceHost(room: Room, seat: Player): void {
  if (room.record.host !== seat.id) return;
  makeHost(room, heirs(room).find(({ awaySince }) => awaySince === null) ?? heirs(room)[0]);
}

/** Who takes over from a host who stays away, and when. */
export function succession(room: Room): { heir: Player; at: number } | null {
  const { host, settings, status } = room.record;
  const awaySince = room.people.find(({ id }) => id === host)?.awaySince ?? null;
  const heir = heirs(room).find((player) => player.awaySince === null);
  if (awaySince === null || !heir || status === 'over' || status === 'closed') return null;
  const due = status === 'lobby' ? (settings.startsAt ?? 0) : 0;
  return { heir, at: Math.max(awaySince, due) + hostKeptFor(settings) };
}

export function remove(room: Room, seat: Player): void {
  const { record } = room;
  if (room.game) {
    changeHolder(room, seat, null);
    seat.bot ??= STAND_IN;
    record.botsAt ??= room.now;
    room.announce('left', `${seat.name} has left the table, and a bot has the seat.`);
  } else {
    callOffDraft(room);
    noteAlias(record, seat);
    record.players = record.players.filter(({ id }) => id !== seat.id);
    for (const player of record.players) if (player.swapWith === seat.id) player.swapWith = null;
  }
  if (record.creator === seat.id) record.creator = null;
  replaceHost(room, seat);
}

/** Each may overrule those before it. */
const PAUSERS = ['host', 'referee', 'operator'] as const;

export function setPaused(room: Room, by: (typeof PAUSERS)[number], paused: boolean): void {
  const { record } = room;
  if (record.status !== 'playing')
    refuse('not-now', 'Only a running game can be paused or resumed.');
  if (record.paused && PAUSERS.indexOf(record.paused) > PAUSERS.indexOf(by)) {
    refuse('forbidden', `The ${record.paused} has paused this game.`);
  }
  if (record.paused === (paused ? by : null)) return;
  if (paused && by === 'host' && record.pauseLiftedIn === room.started().table.turn) {
    refuse('not-now', 'The table has voted to play on. You can pause again in the next turn.');
  }
  record.paused = paused ? by : null;
  room.announce('pause', `The ${by} ${paused ? 'paused' : 'resumed'} the game.`);
  if (!paused) restartWait(room);
}

/** By the table's vote. */
export function liftPause(room: Room): void {
  room.record.paused = null;
  room.record.pauseLiftedIn = room.started().table.turn;
  room.announce('pause', 'The table voted to lift the pause.');
  restartWait(room);
}
