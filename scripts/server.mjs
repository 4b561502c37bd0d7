// Runs the site under wrangler's local runtime: for `npm start`, the load tool and browser tests.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, offline, root } from './prepare.mjs';

const READY = /Ready on (http:\/\/[\w.:[\]]+)/;
const STOP_SECONDS = 5;

/** The package's version, and the commit if there is one. */
export function release() {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const git = spawnSync('git', ['rev-parse', '--short', 'HEAD'], { cwd: root, encoding: 'utf8' });
  return git.status === 0 ? `${version}+${git.stdout.trim()}` : version;
}

/** Its own process group, since killing wrangler alone would leave workerd serving. */
function wrangler(args, { signal, onOutput }) {
  const child = spawn(bin('wrangler'), args, {
    cwd: root,
    env: { ...process.env, ...offline, NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-4000);
      onOutput?.(text, output);
    });
  }
  const signalAll = (name) => {
    try {
      process.kill(-Number(child.pid), name);
    } catch {
      // The group has already gone.
    }
  };
  const killAll = () => signalAll('SIGKILL');
  process.once('exit', killAll);
  signal?.addEventListener('abort', killAll);
  const exited = once(child, 'exit').then(([status]) => {
    killAll();
    process.off('exit', killAll);
    signal?.removeEventListener('abort', killAll);
    return { status, output };
  });
  async function stop(name = 'SIGTERM') {
    if (child.exitCode === null && child.signalCode === null) signalAll(name);
    const timer = setTimeout(killAll, STOP_SECONDS * 1000);
    await exited;
    clearTimeout(timer);
  }
  return { exited, stop };
}

/** Resolves once it serves. `stop('SIGKILL')` is a crash. See server.d.mts for the options. */
export async function startServer(options = {}) {
  const { port = 0, host = '127.0.0.1', stateDir, vars = {}, migrate = true, signal } = options;
  const storage = stateDir ? ['--persist-to', stateDir] : [];
  if (migrate) {
    const args = ['d1', 'migrations', 'apply', 'DB', '--local', ...storage];
    const { status, output } = await wrangler(args, { signal }).exited;
    if (status !== 0) throw new Error(`The migrations failed:\n${output}`);
  }
  const variables = Object.entries({ RELEASE: release(), ...vars });
  const args = [
    'dev',
    `--ip=${host}`,
    `--port=${port}`,
    '--inspector-port=0',
    '--show-interactive-dev-session=false',
    ...storage,
    ...variables.flatMap(([name, value]) => ['--var', `${name}:${value}`]),
  ];
  return new Promise((resolve, reject) => {
    let url;
    const { exited, stop } = wrangler(args, {
      signal,
      onOutput(text, output) {
        if (url) return options.onOutput?.(text);
        url = READY.exec(output)?.[1];
        if (url) resolve({ url, stop, exited });
      },
    });
    exited.then(({ output }) => reject(new Error(`The server did not start:\n${output}`)), reject);
  });
}
