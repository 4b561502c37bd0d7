import { sim } from './sim';

// As in `--log | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

process.exitCode = await sim(
  process.argv.slice(2),
  (line) => console.log(line),
  (line) => console.error(line),
);
