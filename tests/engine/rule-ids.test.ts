import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

function textUnder(folder, ending) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith(ending),
  );
  return names.map((name) => readFileSync(`${folder}/${name}`, 'utf8')).join('\n');
}

const written = [...textUnder('docs/rules', '.md').matchAll(/^- \*\*([A-Z]+-\d+)\*\*/gm)].map(
  ([, id]) => id,
);

test('every rule that the engine cites is written down', () => {
  const cited = [...textUnder('engine', '.ts').matchAll(/'([A-Z]{2,4}-C?\d+)'/g)].map(
    ([, id]) => id,
  );
  expect(cited.length).toBeGreaterThan(100);
  expect(cited.filter((id) => !written.includes(id))).toEqual([]);
});

test('no two rules share an id', () => {
  expect(written.filter((id, index) => written.indexOf(id) !== index)).toEqual([]);
});
