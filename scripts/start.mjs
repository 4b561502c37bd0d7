// `npm start`: builds the client, applies the migrations and serves on PORT.
import { resolve } from 'node:path';
import { buildClient, install } from './prepare.mjs';
import { startServer } from './server.mjs';

const { PORT = '8787', HOST = '127.0.0.1', STATE_DIR, INIT_CWD = '.' } = process.env;
if (!/^\d+$/.test(PORT) || Number(PORT) > 65_535) {
  console.error(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  process.exit(2);
}

install();
buildClient();

const passedOn = /^(ADMIN_SECRET|VAPID_\w+|LIMIT_\w+)$/;
const starting = new AbortController();
let server;
let stopping = false;

function stop() {
  stopping = true;
  if (server) void server.stop();
  else starting.abort();
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
// A shell between npm and this script may die of a signal without passing it on.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && !stopping && stop(), 250).unref();

try {
  server = await startServer({
    port: Number(PORT),
    host: HOST,
    stateDir: STATE_DIR && resolve(INIT_CWD, STATE_DIR),
    vars: Object.fromEntries(Object.entries(process.env).filter(([name]) => passedOn.test(name))),
    signal: starting.signal,
    onOutput: (text) => process.stdout.write(text),
  });
  console.log(`Dune is ready on ${server.url}`);
  await server.exited;
} catch (error) {
  if (!stopping) console.error(error.message);
}
process.exit(stopping ? 0 : 1);
