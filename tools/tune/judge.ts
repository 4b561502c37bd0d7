// Fits the models of Brutal's judge to a file of games.
import { appendFileSync, createReadStream, existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Features, Model } from '../../engine/bots/brutal/judge/model';
import { fixtureOf } from '../sim/fixture';
import { parseOptions, UsageError } from '../sim/options';
import { type Chronicle, chronicleOf } from './chronicle';
import { logLoss, regression, type Sample } from './regression';
import { lessonsOf } from './samples';

const FITTED = 'engine/bots/brutal/judge/fitted.json';
/** The last part of the games checks a fit to the rest. */
const HELD_OUT = 0.2;

function parsed(line: string, file: string): Chronicle {
  try {
    const chronicle = JSON.parse(line) as Partial<Chronicle>;
    if (chronicle.ends && chronicle.fights) return chronicle as Chronicle;
  } catch {
    // Refused below, like any other line that is no game.
  }
  throw new UsageError(`${file} is not a file of games.`);
}

export async function fitJudge(file: string, args: string[]): Promise<void> {
  const { series, from, games, minutes } = parseOptions(['--bots', 'hard', ...args]);
  const samples = new Map<Model, Sample[]>();
  let played = 0;

  function learn(chronicle: Chronicle): void {
    played++;
    for (const [model, sample] of lessonsOf(chronicle)) {
      if (!samples.has(model)) samples.set(model, []);
      samples.get(model)?.push(sample);
    }
  }

  if (existsSync(file))
    for await (const line of createInterface(createReadStream(file))) learn(parsed(line, file));
  const [enough, end] = [played + games, performance.now() + minutes * 60_000];
  for (let game = played; game < enough && performance.now() < end; game++) {
    const chronicle = chronicleOf(fixtureOf(series, from + game));
    appendFileSync(file, `${JSON.stringify(chronicle)}\n`);
    learn(chronicle);
  }

  console.log(`${played} games`);
  const fitted: Record<string, Features> = {};
  for (const [model, all] of samples) {
    const cut = Math.floor(all.length * (1 - HELD_OUT));
    const checked = all.slice(cut);
    const losses = [{}, regression(all.slice(0, cut))].map((coefficients) =>
      logLoss(checked, coefficients).toFixed(3),
    );
    console.log(`${model}: ${all.length} samples, log loss ${losses.join(' → ')}`);
    fitted[model] = regression(all);
  }
  writeFileSync(FITTED, `${JSON.stringify(fitted, null, 2)}\n`);
}
