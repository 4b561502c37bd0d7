import { parseArgs } from 'node:util';
import { print, runTool, wholeNumber } from '../command-line';
import { measurePace, type Pace, type Usage } from './pace';

const USAGE = `Plays six-seat Advanced games through the room's timing, on a fake clock.

npm run pace -- [--games N] [--seed S] [--json]
  --games N  how many deals, each played live, slow, and slow without orders (default 10)
  --seed S   the first deal (default 1)
  --json     end with the means as one line of JSON`;

function describe(pace: Pace): string {
  return (
    `${pace.passOnlyClicks} clicks only to pass, ${pace.liveWindowMinutes.toFixed(1)} minutes in ` +
    `windows, ${pace.slowWaits} slow waits (${pace.slowWaitsWithoutOrders} without orders)`
  );
}

await runTool(USAGE, (args) => {
  const { values } = parseArgs({
    args,
    options: {
      games: { type: 'string', default: '10' },
      seed: { type: 'string', default: '1' },
      json: { type: 'boolean' },
    },
  });
  const first = wholeNumber('--seed', values.seed);
  const games = Array.from({ length: wholeNumber('--games', values.games, 1) }, (_, index) => {
    const pace = measurePace(first + index);
    print(`Deal ${first + index}: ${describe(pace)}`);
    return pace;
  });
  const mean = (key: keyof (Pace & Usage)): number =>
    Number((games.reduce((sum, game) => sum + game[key], 0) / games.length).toFixed(2));
  const means: Pace = {
    passOnlyClicks: mean('passOnlyClicks'),
    liveWindowMinutes: mean('liveWindowMinutes'),
    slowWaits: mean('slowWaits'),
    slowWaitsWithoutOrders: mean('slowWaitsWithoutOrders'),
  };
  const usage = ['messages', 'alarms', 'commits', 'journalRows', 'saves'] as const;
  print(`Mean for a live game: ${usage.map((key) => `${key} ${mean(key)}`).join(', ')}`);
  print(values.json ? JSON.stringify(means) : `Mean: ${describe(means)}`);
  return 0;
});
