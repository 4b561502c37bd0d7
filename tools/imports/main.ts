// Checks that imports point one way.
import { readdirSync, readFileSync } from 'node:fs';
import { faultIn, importsIn } from './layers';

const files = ['engine', 'worker', 'client'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !path.includes('/node_modules/')),
);
const imports = files.flatMap((path) => importsIn(path, readFileSync(path, 'utf8')));
const faults = imports.flatMap((found) => {
  const fault = faultIn(found);
  return fault ? [`${found.from} imports ${found.specifier}: ${fault}`] : [];
});

for (const fault of faults) console.error(fault);
console.log(
  `${imports.length} imports in ${files.length} files, ${faults.length} pointing the wrong way`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
