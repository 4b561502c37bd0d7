import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { battleDifferences } from './battle';
import { battleCase, moveCase } from './cases';
import { moveDifferences } from './move';

const messageOf = (error: unknown): string => {
  if (error instanceof z.ZodError) return `It is not a case. ${z.prettifyError(error)}`;
  return error instanceof Error ? error.message : String(error);
};

/** Why the case on this line fails, or null if it passes. */
export function failureOf(line: string): string | null {
  try {
    const json = z.looseObject({ id: z.string() }).parse(JSON.parse(line));
    const differences =
      'destinations' in json
        ? moveDifferences(moveCase.parse(json))
        : battleDifferences(battleCase.parse(json));
    return differences.length > 0 ? `${json.id}: ${differences.join('; ')}` : null;
  } catch (error) {
    return messageOf(error);
  }
}

function failuresIn(file: string): (string | null)[] {
  let lines: string[];
  try {
    lines = readFileSync(file, 'utf8').split('\n');
  } catch (error) {
    return [`${file}: ${messageOf(error)}`];
  }
  const results = lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const failure = failureOf(line);
    return [failure && `${file}:${index + 1}: ${failure}`];
  });
  return results.length > 0 ? results : [`${file}: It holds no case.`];
}

/** Returns the exit status. A file that cannot be read counts as one failure. */
export function oracle(files: readonly string[], print: (line: string) => void): number {
  if (files.length === 0) {
    print('Runs recorded battles and moves through the engine: npm run oracle -- FILE…');
    return 2;
  }
  const results = files.flatMap(failuresIn);
  const failures = results.filter((result) => result !== null);
  // A case's own text must not reach the terminal as control codes.
  for (const failure of failures) print(failure.replaceAll(/[^\n\P{Cc}]/gu, '?'));
  print(`${results.length - failures.length} passed, ${failures.length} failed`);
  return failures.length > 0 ? 1 : 0;
}
