// Plays games in workerd, as rooms do. Miniflare would hide the process, and with it the CPU time.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { createRequire, SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { build } from 'esbuild';
import pidusage from 'pidusage';
import { must } from '../../engine/kernel';
import type { Job, Report } from './job';
import { ownCpuSeconds, type Runtime } from './runtime';

/** What its package exports. `default` is the program's path. */
type Workerd = { default: string; compatibilityDate: string };

const configFor = ({ compatibilityDate }: Workerd): string => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [(name = "sim", worker = (
    modules = [(name = "games.js", esModule = embed "games.js")],
    compatibilityDate = "${compatibilityDate}",
  ))],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "sim")],
);`;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function bundle(): Promise<{ code: string; map: SourceMap }> {
  const { outputFiles } = await build({
    entryPoints: ['tools/sim/worker.ts'],
    outfile: 'games.js',
    write: false,
    bundle: true,
    format: 'esm',
    sourcemap: 'external',
    sourcesContent: false,
  });
  const textOf = (name: string): string =>
    must(
      outputFiles.find(({ path }) => path.endsWith(name)),
      name,
    ).text;
  const payload = JSON.parse(textOf('games.js.map')) as SourceMap['payload'];
  return { code: textOf('games.js'), map: new SourceMap(payload) };
}

/** Has a stack trace name the source files, not the bundle. */
function unbundled(trace: string, map: SourceMap): string {
  return trace.replace(/games\.js:(\d+):(\d+)/g, (place, line: string, column: string) => {
    const origin = map.findOrigin(Number(line), Number(column));
    return 'fileName' in origin
      ? `${origin.fileName}:${origin.lineNumber}:${origin.columnNumber}`
      : place;
  });
}

async function portOf(child: ChildProcess): Promise<number> {
  for await (const line of createInterface(child.stdio[3] as Readable)) {
    return (JSON.parse(line) as { port: number }).port;
  }
  throw new Error('workerd did not start. With --node, the simulator plays without it.');
}

/** Returns how to stop it sooner. A busy workerd would sit out any gentler signal. */
function endWithThisProcess(child: ChildProcess): () => void {
  function stop(): void {
    child.kill('SIGKILL');
    process.off('exit', stop);
    for (const signal of SIGNALS) process.off(signal, stopAndObey);
  }
  function stopAndObey(signal: NodeJS.Signals): void {
    stop();
    process.kill(process.pid, signal);
  }
  process.on('exit', stop);
  for (const signal of SIGNALS) process.on(signal, stopAndObey);
  return stop;
}

/** Not by `fetch`, which gives up after five minutes: a checked game among Brutal bots can take longer. */
async function send(port: number, job: Job): Promise<Report> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ host: '127.0.0.1', port, method: 'POST', agent: false }, resolve)
      .on('error', reject)
      .end(JSON.stringify(job));
  });
  if (response.statusCode !== 200) throw new Error(`workerd answered ${response.statusCode}.`);
  return (await json(response)) as Report;
}

export async function inWorkerd(): Promise<Runtime> {
  const workerd = createRequire(import.meta.url)('workerd') as Workerd;
  const { code, map } = await bundle();
  const folder = mkdtempSync(join(tmpdir(), 'dune-sim-'));
  writeFileSync(join(folder, 'games.js'), code);
  writeFileSync(join(folder, 'config.capnp'), configFor(workerd));
  const child = spawn(workerd.default, ['serve', 'config.capnp', '--control-fd=3'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  const stop = endWithThisProcess(child);
  const port = await portOf(child).finally(() => rmSync(folder, { recursive: true, force: true }));
  return {
    async play(job) {
      const report = await send(port, job);
      return { ...report, failure: report.failure && unbundled(report.failure, map) };
    },
    async cpuSeconds() {
      const { ctime } = await pidusage(must(child.pid, 'a process'));
      return ctime / 1000 + ownCpuSeconds();
    },
    stop,
  };
}
