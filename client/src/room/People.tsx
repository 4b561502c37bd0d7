import type { JSX } from 'preact';
import type { PlayerView, RoomView, Command } from '../../../worker/protocol';
import { site } from '../api';
import { Emblem } from '../pieces/Emblem';
import { AboutButton } from '../players/AboutButton';
import { closeSheets, openSheet } from '../ui/Sheet';
import { plural } from '../ui/words';
import { send } from './connection';
import { ignore, isIgnored } from './ignoring';
import { PlayerTags } from './PlayerTags';
import { OfferSeat, PassSeat, VoteOut } from './Reseat';
import { amHost } from './state';

function Person({ room, player }: { room: RoomView; player: PlayerView }): JSX.Element {
  const { id, bot, person, muted, votedOut } = player;
  const isMe = id === room.me;
  const isOther = person && !isMe;
  const isPlaying = room.status === 'playing';
  const isVacant = votedOut || !person || !player.connected;
  const mayReseat = isPlaying && (isMe ? !votedOut : amHost.value && isVacant);
  const voters = room.players.filter((seat) => seat.person && !seat.votedOut && seat.id !== id);
  const mayVoteOut =
    isPlaying && person && !bot && voters.length > 1 && voters.some((seat) => seat.id === room.me);
  const cost = room.settings.rated ? ' (a rated loss)' : '';
  const isOnOffer = room.vacant.some((faction) => faction === player.faction);
  const level = site.value?.bots.at(-1)?.id ?? 'easy';
  const offer = (label: string, command: Command): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        send(command);
        if (isMe) closeSheets();
      }}
    >
      {label}
    </button>
  );
  return (
    <li class="stack tight">
      <div class="row">
        <Emblem faction={player.faction} named />
        <b>{player.name}</b>
        <PlayerTags player={player} />
        {isOnOffer && <span class="tag good">On offer</span>}
      </div>
      <div class="row">
        {mayReseat &&
          !bot &&
          offer(isMe ? `Let a bot play for me${cost}` : 'Give to a bot', {
            type: 'bot',
            player: id,
            level,
          })}
        {isMe &&
          bot &&
          !votedOut &&
          offer('Take my seat back', { type: 'bot', player: id, level: null })}
        {mayReseat && !room.refereed && (
          <button
            type="button"
            onClick={() =>
              openSheet('Pass a seat on', <PassSeat code={room.code} player={player} />)
            }
          >
            {isMe ? `Pass to a friend${cost}` : 'Give to a newcomer'}
          </button>
        )}
        {mayReseat && !isMe && !isOnOffer && !room.refereed && (
          <button
            type="button"
            onClick={() => openSheet('Offer a seat', <OfferSeat player={player} />)}
          >
            Offer to anyone
          </button>
        )}
        {mayVoteOut && (
          <button
            type="button"
            onClick={() =>
              openSheet(`Replace ${player.name} with a bot`, <VoteOut player={player} />)
            }
          >
            Vote out
          </button>
        )}
        {isOther && (
          <button
            type="button"
            aria-pressed={isIgnored(id)}
            onClick={() => ignore(id, !isIgnored(id))}
          >
            Hide messages
          </button>
        )}
        {isOther &&
          amHost.value &&
          offer(muted ? 'Unmute' : 'Mute for all', { type: 'mute', player: id, muted: !muted })}
        {isOther && amHost.value && !votedOut && offer('Make host', { type: 'host', player: id })}
        <AboutButton room={room} player={player} />
      </div>
    </li>
  );
}

export function People({ room }: { room: RoomView }): JSX.Element {
  return (
    <>
      <ul class="divided">
        {room.players.map((player) => (
          <Person key={player.id} room={room} player={player} />
        ))}
      </ul>
      {room.spectators > 0 && <p class="muted">{plural(room.spectators, 'spectator')} watching.</p>}
    </>
  );
}
