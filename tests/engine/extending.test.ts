import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('every example in the guide to extending stands in the file named before it', () => {
  const guide = readFileSync('docs/extending.md', 'utf8');
  const examples = [...guide.matchAll(/```ts\n([^]*?)```/g)];
  expect(examples.length).toBeGreaterThan(0);
  for (const { 1: code, index } of examples) {
    const [, path] = [...guide.slice(0, index).matchAll(/`(engine\/[\w/-]+\.ts)`:/g)].at(-1);
    expect(readFileSync(path, 'utf8')).toContain(code);
  }
});
