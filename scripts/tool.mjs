// Bundles tools/NAME/main.ts and runs it, since Node 20 cannot run TypeScript.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, root } from './prepare.mjs';

install();
const { build } = await import('esbuild');
const [name] = process.argv.splice(2, 1);
const outfile = join(root, '.cache', `${name}.mjs`);
await build({
  entryPoints: [join(root, 'tools', name, 'main.ts')],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
});
process.setSourceMapsEnabled(true);
await import(pathToFileURL(outfile).href);
