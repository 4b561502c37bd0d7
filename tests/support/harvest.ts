// The gallery runs the engine's tests with this file, to keep an example of each decision that they play.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { Collector } from '../../tools/gallery/sights';
import { Table } from './table';

const collector = new Collector();
// oxlint-disable-next-line typescript/unbound-method -- It is called with its table.
const { send } = Table.prototype;

Table.prototype.send = function watched(input) {
  collector.see(this.state, this.entries, input);
  return send.call(this, input);
};

afterAll(() => {
  Table.prototype.send = send;
  const name = expect.getState().testPath.split('tests').at(-1).replaceAll(/\W/g, '-');
  writeFileSync(
    join(process.env.DUNE_SIGHTS, `${name}.json`),
    JSON.stringify([...collector.sights.values()]),
  );
});
