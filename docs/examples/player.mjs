// Plays a short game against two bots, at random: node docs/examples/player.mjs [SITE]
import WebSocket from 'ws';

const site = process.argv[2] ?? 'http://127.0.0.1:8787';
const settings = { turns: 2, instantBots: true };
const request = { name: 'Example', bots: ['easy', 'easy'], settings, start: true };
const response = await fetch(`${site}/api/rooms`, {
  method: 'POST',
  body: JSON.stringify(request),
});
const { code, token, error } = await response.json();
if (error) throw new Error(error.text);
console.log(`Watch at ${site}/t/${code}`);

const socket = new WebSocket(`${site.replace('http', 'ws')}/api/rooms/${code}/socket`);
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
let view;
let latest = 0;

// The pause keeps it under the limit on messages.
function send(message) {
  const id = ++latest;
  setTimeout(() => id === latest && socket.send(JSON.stringify({ ...message, id })), 60);
}

function anyValue(field) {
  if (field.type === 'one') return anyOf(field.options).value;
  return field.type === 'number' ? anyOf(field.values) : 'Some text';
}

function fill({ fields, answer, complete }) {
  const { prompt } = view.decision;
  if (complete) return send({ type: 'input', seq: view.seq, prompt, answer });
  const next = fields.at(-1);
  send({ type: 'draft', prompt, answer: { ...answer, [next.name]: anyValue(next) } });
}

socket.on('open', () => send({ type: 'hello', token }));
socket.on('message', (data) => {
  const message = JSON.parse(data);
  if (message.type === 'log') for (const line of message.lines) console.log(line.text);
  if (message.type === 'error') console.error(`${message.code}: ${message.text}`);
  if (message.type === 'form' && message.id === latest) fill(message.form);
  if (message.type !== 'table') return;
  // Whatever was being filled in was for the table as it stood before.
  latest++;
  view = message.view;
  if (view.result) socket.close();
  else if (view.decision.form) fill(view.decision.form);
});
