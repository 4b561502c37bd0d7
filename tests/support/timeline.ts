import { expect } from 'vitest';
import { logLine } from '../../engine';

/**
 * Plays on until `done`, or the table comes to rest, and checks that these things happen in this
 * order. Each is a log entry's type or rule, or `?` and a decision's topic. A pair is a decision
 * with its answer, `[topic, seat, answer]`; every other decision is passed or given its default.
 */
export function expectOrder(t, steps, done = ({ pending }) => pending.kind === 'position.idle') {
  const script = steps.filter((step) => Array.isArray(step));
  const wanted = steps.map((step) => (Array.isArray(step) ? `?${step[0]}` : step));
  const timeline = [];
  let read = 0;
  let prompt = null;
  const note = () => {
    for (const { type, rule } of t.entries.slice(read).map(logLine)) timeline.push(type, rule);
    read = t.entries.length;
    if (t.pending && t.pending.prompt !== prompt) timeline.push(`?${t.pending.topic}`);
    prompt = t.pending?.prompt;
    return !t.pending || done(t);
  };
  const isScripted = () => t.pending.topic === script[0]?.[0];
  while (!t.until(() => note() || isScripted()).result && !done(t)) {
    const [, seat, answer] = script.shift();
    t.send({ seat, prompt: t.pending.prompt, answer });
  }
  const happened = timeline.filter((token) => wanted.includes(token));
  expect(withoutRepeats(happened), `In order: ${withoutRepeats(happened)}`).toEqual(
    withoutRepeats(wanted),
  );
  return t;
}

const withoutRepeats = (tokens) => tokens.filter((token, index) => token !== tokens[index - 1]);
