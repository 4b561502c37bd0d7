import { sim } from './sim';

process.exitCode = sim(
  process.argv.slice(2),
  (line) => console.log(line),
  (line) => console.error(line),
);
