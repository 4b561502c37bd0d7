import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { failureOf, oracle } from '../../tools/oracle/oracle';

const plain = { elite: 0, spice: 0, kwisatzHaderach: false, defense: null, callsTraitor: false };
const battle = {
  id: 'a-battle',
  mode: 'basic',
  territory: 'carthag',
  aggressor: {
    ...plain,
    faction: 'guild',
    ordinary: 5,
    dial: 3,
    leader: 'esmar-tuek',
    weapon: 'chaumas',
  },
  defender: {
    ...plain,
    faction: 'emperor',
    ordinary: 4,
    dial: 4,
    leader: 'hasimir-fenring',
    weapon: null,
  },
  outcome: {
    winner: 'guild',
    explosion: false,
    leadersKilled: ['hasimir-fenring'],
    spiceForLeaders: 6,
    spiceSpent: { aggressor: 0, defender: 0 },
    losses: { aggressor: { ordinary: 3, elite: 0 }, defender: { ordinary: 4, elite: 0 } },
  },
};
const move = {
  id: 'a-move',
  faction: 'guild',
  from: 'habbanya-sietch:17',
  range: 1,
  storm: 18,
  strongholds: { 'habbanya-sietch': ['guild'] },
  destinations: ['habbanya-ridge-flat:17'],
};

const judged = (json) => failureOf(JSON.stringify(json));
const folder = mkdtempSync(join(tmpdir(), 'oracle-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(...files) {
  const out = [];
  const paths = files.map((text, index) => {
    const path = join(folder, `${index}-${text === null ? 'absent' : 'cases'}.jsonl`);
    if (text !== null) writeFileSync(path, text);
    return path;
  });
  return { status: oracle(paths, (line) => out.push(line)), out };
}

test('true cases pass', () => {
  const { status, out } = run(`${JSON.stringify(battle)}\n`, `${JSON.stringify(move)}\n`);
  expect([status, out]).toEqual([0, ['2 passed, 0 failed']]);
});

test.each([
  ['winner', 'emperor'],
  ['explosion', true],
  ['leadersKilled', []],
  ['spiceForLeaders', 5],
  ['spiceSpent', { aggressor: 1, defender: 0 }],
  ['losses', { ...battle.outcome.losses, aggressor: { ordinary: 2, elite: 0 } }],
])('a battle with the wrong %s fails', (name, value) => {
  expect(judged({ ...battle, outcome: { ...battle.outcome, [name]: value } })).toContain(name);
});

test('a plan that the engine refuses fails', () => {
  expect(judged({ ...battle, aggressor: { ...battle.aggressor, dial: 6 } })).toContain('refused');
});

test('a move with a destination too many or too few fails', () => {
  expect(judged({ ...move, destinations: [] })).toContain('habbanya-ridge-flat:17 is offered');
  expect(judged({ ...move, destinations: [...move.destinations, 'carthag:11'] })).toContain(
    'carthag:11 is not offered',
  );
});

test('a bad line, an empty file and a missing file each fail, and the rest still run', () => {
  const { status, out } = run(`{"id":"x"}\nnot json\n${JSON.stringify(move)}`, '', null);
  expect(status).toBe(1);
  expect(out[0]).toContain('0-cases.jsonl:1: It is not a case.');
  expect(out.at(-1)).toBe('1 passed, 4 failed');
});

test('no file is an error', () => {
  expect(run().status).toBe(2);
});
