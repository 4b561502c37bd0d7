// `npm test`, and with --browser `npm run test:browser`. Other arguments go to vitest.
import { spawnSync } from 'node:child_process';
import { bin, buildClient, install, offline, root } from './prepare.mjs';

const given = process.argv.slice(2);
const browser = given.includes('--browser');
const report = `test-results/${browser ? 'browser' : 'vitest'}.json`;

install();
buildClient();
const { status, error } = spawnSync(
  bin('vitest'),
  [
    'run',
    ...(browser ? ['--project', 'browser'] : []),
    '--reporter=default',
    '--reporter=json',
    `--outputFile.json=${report}`,
    ...given.filter((arg) => arg !== '--browser'),
  ],
  { cwd: root, env: { ...process.env, ...offline }, stdio: 'inherit' },
);
if (error) throw error;
process.exit(status ?? 1);
