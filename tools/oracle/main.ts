import { oracle } from './oracle';

process.exitCode = oracle(process.argv.slice(2), (line) => console.log(line));
