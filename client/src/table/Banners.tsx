import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LogLine, TableView } from '../../../engine/view/types';
import type { RoomView } from '../../../worker/protocol';
import { send } from '../room/connection';
import { RewindVote } from '../room/Rewind';
import { amHost, log, me } from '../room/state';
import { IconButton } from '../ui/Icon';
import { openSheet } from '../ui/Sheet';
import { keep, recall } from '../ui/storage';
import { Lines } from './panels/Log';

/** Fewer lines than this are still in sight in the log. */
const WORTH_TELLING = 6;

function WhileAway({ code, view }: { code: string; view: TableView }): JSX.Element | null {
  const [missed, setMissed] = useState<LogLine[]>([]);
  const key = `read:${code}`;
  useEffect(() => {
    function comeBack(): void {
      if (document.hidden) return;
      const unread = log.peek().slice(recall(key, Infinity));
      if (unread.length >= WORTH_TELLING) setMissed(unread);
      keep(key, log.peek().length);
    }
    comeBack();
    document.addEventListener('visibilitychange', comeBack);
    return () => document.removeEventListener('visibilitychange', comeBack);
  }, []);
  useEffect(() => {
    if (!document.hidden) keep(key, log.value.length);
  }, [log.value]);

  if (missed.length === 0) return null;
  function read(): void {
    openSheet('While you were away', <Lines lines={missed} view={view} />);
    setMissed([]);
  }
  return (
    <div class="banner">
      <p>{missed.length} things happened while you were away.</p>
      <button type="button" onClick={read}>
        Catch up
      </button>
      <IconButton name="close" label="Dismiss" onClick={() => setMissed([])} />
    </div>
  );
}

export function Banners({ room, view }: { room: RoomView; view: TableView }): JSX.Element {
  const self = me.value;
  return (
    <div class="banners">
      {room.paused && (
        <div class="banner" role="alert">
          <p>The {room.paused === 'host' ? 'host' : 'site’s operator'} has paused the game.</p>
          {amHost.value && room.paused === 'host' && (
            <button
              type="button"
              class="primary"
              onClick={() => send({ type: 'pause', paused: false })}
            >
              Resume
            </button>
          )}
        </div>
      )}
      {self?.bot && !view.result && (
        <div class="banner">
          <p>A bot is playing your seat.</p>
          <button
            type="button"
            class="primary"
            onClick={() => send({ type: 'bot', player: self.id, level: null })}
          >
            Take my seat back
          </button>
        </div>
      )}
      <RewindVote room={room} />
      <WhileAway code={room.code} view={view} />
    </div>
  );
}
