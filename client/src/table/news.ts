import { useEffect } from 'preact/hooks';
import { heard, pointAt } from '../room/Chat';
import { isAnswering } from '../room/connection';
import { chat, log, room, table } from '../room/state';
import { toast } from '../ui/Toasts';
import { concerns } from './panels/Log';

/** More new lines than this are a return after an absence, which has its own banner. */
const MOST_AT_ONCE = 40;

/** Shows what happens to me, and what is said to me, as it arrives. */
export function useNews(): void {
  useEffect(() => {
    let told = log.peek().length;
    return log.subscribe((lines) => {
      const fresh = lines.slice(told);
      told = lines.length;
      if (isAnswering() || fresh.length > MOST_AT_ONCE) return;
      const me = table.peek()?.view.me;
      for (const line of fresh) {
        if (line.private || line.type.startsWith('room.') || (me && concerns(line) === me))
          toast(line.text);
      }
    });
  }, []);

  useEffect(() => {
    let told = chat.peek().length;
    return chat.subscribe((lines) => {
      const fresh = lines.slice(told).filter((line) => heard().includes(line));
      told = lines.length;
      for (const { from, name, text, cell } of fresh) {
        if (cell) pointAt(cell);
        if (from !== room.peek()?.me)
          toast(text ? `${name}: ${text}` : `${name} points at the map.`);
      }
    });
  }, []);
}
