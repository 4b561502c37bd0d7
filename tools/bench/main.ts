import { bench } from './bench';

process.exitCode = await bench(process.argv.slice(2), (line) => console.log(line));
