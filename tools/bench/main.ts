import { bench } from './bench';

process.exitCode = bench(process.argv.slice(2), (line) => console.log(line));
