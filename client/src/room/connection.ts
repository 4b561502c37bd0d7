import { batch } from '@preact/signals';
import ReconnectingSocket from 'partysocket/ws';
import type { Command, Preferences, Reply, ServerMessage } from '../../../worker/protocol';
import { Refusal, site } from '../api';
import { once, Unanswered } from '../once';
import { announcement, checkStatus } from '../status';
import { toastFailure } from '../ui/Toasts';
import { showWaiting } from '../ui/waiting';
import { withChanges } from './changes';
import { awaitedLines, RECENT_LINES, takeEarlier, takeLatest } from './log';
import { chat, clockSkew, kept, link, log, mine, movedAt, room, table, talk } from './state';

const PING_MS = 20_000;
const PONG_MS = 6000;
/** Between pages of the log, which leaves most of a socket's messages for play. */
const PAGE_MS = 150;
const RESEND_MS = 10_000;

type Waiting = {
  command: Command;
  resolve: (reply: Reply) => void;
  reject: (error: Error) => void;
};

/** A draft changes nothing and an input is numbered, so both can wait for as long as it takes. */
const neverLapses = ({ type }: Command): boolean => type === 'draft' || type === 'input';

/** The page sends these by itself, and a repeat does no harm. */
const isQuiet = ({ type }: Command): boolean => ['keep', 'read', 'chat-history'].includes(type);

const needsNoKey = (command: Command): boolean =>
  neverLapses(command) ||
  isQuiet(command) ||
  ['hint', 'notebook', 'rewind-points'].includes(command.type);

const waiting = new Map<number, Waiting>();
let socket: ReconnectingSocket | null = null;
let lastId = 0;
/** Whether a `hello` awaits its `welcome`. */
let greeting = false;
/** Whether this socket has begun to fetch the log's earlier lines. */
let isFetching = false;
/** Counts the seats taken on this page, so that one's command is never taken for another's. */
let connections = 0;

function settle(reply: Reply & { id?: number }): void {
  const asked = waiting.get(reply.id ?? 0);
  waiting.delete(reply.id ?? 0);
  if (reply.type === 'error') (asked?.reject ?? toastFailure)(new Refusal(reply));
  else asked?.resolve(reply);
}

/** One page at a time, so that the room hears others in between. A new socket takes it up again. */
function fetchEarlier(): void {
  const before = awaitedLines();
  if (before > 0 && link.peek() === 'open')
    socket?.send(JSON.stringify({ type: 'log-history', before }));
}

function receive(message: ServerMessage): void {
  switch (message.type) {
    case 'welcome': {
      // One that comes unasked brings only the release.
      const isRepeat = !greeting;
      greeting = false;
      if (link.peek() === 'lost' || message.release !== site.value?.release) void checkStatus();
      if (isRepeat) break;
      link.value = 'open';
      for (const [id, { command }] of waiting) socket?.send(JSON.stringify({ ...command, id }));
      break;
    }
    case 'announcement':
      announcement.value = message.announcement;
      break;
    case 'room':
      room.value = message.room;
      break;
    case 'table':
      clockSkew.value = message.now - Date.now();
      table.value = message;
      break;
    case 'changes':
      clockSkew.value = message.now - Date.now();
      table.value &&= withChanges(table.value, message);
      break;
    case 'log':
      takeLatest(message);
      if (!isFetching) fetchEarlier();
      isFetching = true;
      break;
    case 'log-history':
      takeEarlier(message);
      if (message.lines.length > 0) setTimeout(fetchEarlier, PAGE_MS);
      break;
    case 'chat':
      chat.value = message.all ? message.lines : [...chat.value, ...message.lines];
      break;
    case 'preferences':
      mine.value = message;
      break;
    case 'talk':
      talk.value = message;
      break;
    case 'kept':
      kept.value = message.texts;
      break;
    default:
      settle(message);
  }
}

const OFFLINE = 'The connection is down. Try again once it is back.';

/** What is unanswered goes again on the next socket, unless the table has long moved on by then. */
function dropped(): void {
  link.value = 'lost';
  isFetching = false;
  for (const [id, { command, reject }] of waiting) {
    if (neverLapses(command)) continue;
    setTimeout(() => waiting.delete(id) && reject(new Unanswered(OFFLINE)), RESEND_MS);
  }
}

/** Joins the room's socket and keeps it alive. Returns what leaves it. */
export function connect(code: string, token: string | undefined): () => void {
  const url = `${location.origin.replace(/^http/, 'ws')}/api/rooms/${code}/socket`;
  const opened = new ReconnectingSocket(url, [], {
    minReconnectionDelay: 500,
    maxReconnectionDelay: 5000,
    connectionTimeout: 10_000,
    maxEnqueuedMessages: 0,
  });
  socket = opened;
  connections++;
  isFetching = false;
  const leaving = new AbortController();
  let silence: number | undefined;

  opened.onopen = () => {
    greeting = true;
    const wanted = { log: log.value.length, recent: RECENT_LINES, changes: true };
    opened.send(JSON.stringify({ type: 'hello', token, ...wanted }));
  };
  opened.onmessage = ({ data }: MessageEvent<string>) => {
    clearTimeout(silence);
    if (data !== 'pong') batch(() => receive(JSON.parse(data) as ServerMessage));
  };
  opened.onclose = ({ code: reason }) => {
    if (leaving.signal.aborted) return;
    dropped();
    if (reason !== 4401 && reason !== 4403 && reason !== 4404) return;
    leaving.abort();
    opened.close();
    link.value = reason;
  };

  // A phone that slept can hold a socket that looks open and is dead.
  function check(): void {
    if (document.hidden || leaving.signal.aborted) return;
    if (opened.readyState === opened.CLOSED) opened.reconnect();
    if (opened.readyState !== opened.OPEN) return;
    opened.send('ping');
    clearTimeout(silence);
    silence = setTimeout(() => opened.reconnect(), PONG_MS);
  }
  const heartbeat = setInterval(check, PING_MS);
  document.addEventListener('visibilitychange', check, { signal: leaving.signal });
  for (const change of ['online', 'offline'])
    addEventListener(change, check, { signal: leaving.signal });

  return () => {
    // The last chance to save what is unsaved.
    dispatchEvent(new Event('seat-left'));
    leaving.abort();
    clearInterval(heartbeat);
    clearTimeout(silence);
    opened.close();
    waiting.clear();
    batch(() => {
      link.value = 'connecting';
      room.value = table.value = mine.value = movedAt.value = null;
      talk.value = kept.value = null;
      log.value = [];
      chat.value = [];
    });
  };
}

export function reconnect(): void {
  if (link.peek() === 'open') socket?.reconnect();
}

function post(command: Command): Promise<Reply> {
  const open = link.peek() === 'open';
  if (!open && !neverLapses(command)) return Promise.reject(new Unanswered(OFFLINE));
  const id = ++lastId;
  if (command.type === 'input') movedAt.value = log.peek().length;
  if (open) socket?.send(JSON.stringify({ ...command, id }));
  return new Promise((resolve, reject) => waiting.set(id, { command, resolve, reject }));
}

/** Resolves with the reply, or rejects with a `Refusal`. A repeat before then is the same request. */
export function request<T extends Reply['type'] = 'ack'>(
  command: Command,
): Promise<Extract<Reply, { type: T }>> {
  const reply = needsNoKey(command)
    ? post(command)
    : once([connections, command], (key) => post({ ...command, key }));
  if (command.type !== 'draft' && !isQuiet(command)) showWaiting(reply);
  return reply as Promise<Extract<Reply, { type: T }>>;
}

/** For commands whose effect arrives as an update. A refusal is shown. */
export function send(command: Command): void {
  request(command).catch(toastFailure);
}

/** Shown at once, so that a second change does not start from before the first. */
export function prefer(changes: Partial<Preferences>): void {
  const before = mine.peek();
  if (!before) return;
  const hoped = { ...before, preferences: { ...before.preferences, ...changes } };
  mine.value = hoped;
  request({ type: 'preferences', preferences: changes }).catch((failure: unknown) => {
    if (mine.peek() === hoped) mine.value = before;
    toastFailure(failure);
  });
}
