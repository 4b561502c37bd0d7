// `npm run deploy`: migrates D1 and publishes. With --dry-run it only builds, and needs no account.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, buildClient, install, root, run } from './prepare.mjs';
import { release } from './server.mjs';

const given = process.argv.slice(2);
const dryRun = given.includes('--dry-run');
if (given.some((arg) => arg !== '--dry-run')) {
  console.error('Usage: npm run deploy [-- --dry-run]');
  process.exit(2);
}
if (!dryRun && /database_id = "0{8}-/.test(readFileSync(join(root, 'wrangler.toml'), 'utf8'))) {
  console.error('First run `npx wrangler d1 create dune`, and put its id in wrangler.toml.');
  console.error('docs/operating.md has the steps.');
  process.exit(2);
}

install();
buildClient();
if (!dryRun) run(bin('wrangler'), ['d1', 'migrations', 'apply', 'DB', '--remote']);
run(bin('wrangler'), ['deploy', '--var', `RELEASE:${release()}`, ...given]);
