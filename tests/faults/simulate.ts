// One room from its lobby to the end of a one-turn game, with troubles on the way.
import assert from 'node:assert/strict';
import { sweep } from '../../worker/cron';
import { readCopy } from '../../worker/db/copy';
import { hashToken } from '../../worker/keys';
import { DAY, HOUR, MINUTE, SECOND } from '../../worker/room/timing/time';
import { Clock } from './clock';
import { Person } from './person';
import { globalsOf, Platform } from './platform';

const CODE = 'SEED2345';
const TROUBLES_IN_A_GAME = 14;

/** Storage fails here as if a quota were spent. Any other error, except in writing to D1, is the room's own. */
function isOwnFault({ event, error, code }) {
  if (event === 'fault') return true;
  return (
    error && code !== 'quota' && !['copy-failed', 'not-packed', 'sweep-not-noted'].includes(event)
  );
}

function troublesOf(clock, platform, people) {
  const anyone = () => clock.anyOf(people);
  const faults = Object.keys(platform.faults).map((fault) => [
    fault,
    () => platform.faults[fault]++,
  ]);
  const outages = ['down', 'slow', 'full', 'replies lost', 'well'].map((health) => [
    `D1 ${health}`,
    () => (platform.d1.health = health),
  ]);
  return Object.entries({
    ...Object.fromEntries([...faults, ...outages]),
    crash: () => platform.crash(),
    hibernation: () => platform.hibernate(),
    release: () => platform.deploy(),
    drop: () => anyone().drop(),
    reload: () => anyone().reload(),
    chat: () => anyone().say(),
    'take-back': () => anyone().ask({ type: 'take-back' }),
    rewind: () => people[0].rewind(),
  });
}

async function seat(clock, platform, seed) {
  const people = ['a', 'b'].map((letter) => new Person(clock, platform, letter.repeat(32)));
  const [first, second] = await Promise.all(people.map(({ token }) => hashToken(token)));
  const settings = {
    turns: 1,
    hints: true,
    pace: clock.anyOf(['live', 'live', 'slow']),
    clockSeconds: clock.anyOf([null, null, 10]),
  };
  const bots = seed % 100 === 7 ? ['brutal'] : clock.anyOf([[], ['easy'], ['medium']]);
  await platform.call('create', CODE, 'https://dune.test', { name: 'Ann', settings, bots }, first);
  await platform.call('join', CODE, { name: 'Ben' }, second, 'a network');
  for (const person of people) await person.connect();
  await people[1].ask({ type: 'seat', ready: true });
  assert.equal((await people[0].ask({ type: 'start' })).text, undefined);
  return people;
}

function expectNothingLostOrDoubled(journal, people) {
  const moves = journal.flatMap((entry) => entry.moves);
  assert(
    moves.every(({ n }, index) => n === index + 1),
    'a move is missing',
  );
  const said = journal.flatMap(({ chat }) => chat.map(({ text }) => text));
  assert.equal(new Set(said).size, said.length, 'a chat line was doubled');
  for (const { table, acknowledged } of people) {
    const own = moves.filter(({ by, input }) => by === 'person' && input.seat === table.view.me);
    const inputs = new Map(own.map(({ input }) => [input.seq, input.answer]));
    assert.equal(inputs.size, own.length, 'an input was doubled');
    for (const { type, seq, answer, text } of acknowledged) {
      if (type === 'input') assert.deepEqual(inputs.get(seq), answer, 'an input was lost');
      if (type === 'chat') assert(said.includes(text), 'a chat line was lost');
    }
  }
}

function expectWholeLogs(journal, people) {
  for (const { log, table } of people) {
    const lines = journal.flatMap((entry) => entry.lines);
    const readable = lines.filter(({ to }) => to?.includes(table.view.me) ?? true);
    assert.deepEqual(
      log.map((line) => line?.text),
      readable.map(({ text }) => text),
    );
  }
}

async function play(clock, platform, seed, seen) {
  const settled = async (work) => {
    let isDone = false;
    const result = work.finally(() => (isDone = true));
    result.catch(() => {});
    assert(await clock.runUntil(() => isDone, HOUR), 'no reply');
    return result;
  };
  const cron = () => sweep(platform.env(), clock.now).catch(() => {});
  const people = await settled(seat(clock, platform, seed));
  let isCronOn = true;
  (function everyTenMinutes() {
    clock.after(10 * MINUTE, () => isCronOn && (void cron(), everyTenMinutes()));
    // An alarm that is lost before D1 has heard of it is set again by the next command that is stored.
    if (platform.hasLostAlarm)
      void people[0].say().then(({ type }) => (platform.hasLostAlarm ||= type !== 'ack'));
    platform.hasLostAlarm = false;
  })();

  const troubles = troublesOf(clock, platform, people);
  const isOver = () => people.every(({ table }) => table?.view.result);
  for (const person of people) person.doubling = 0.15;
  for (let count = 0; count < TROUBLES_IN_A_GAME; count++) {
    await clock.runUntil(() => false, clock.between(0, 16 * SECOND));
    const [name, begin] = clock.anyOf(troubles);
    seen(name);
    void begin();
  }
  platform.d1.health = 'well';
  assert(await clock.runUntil(isOver, 2 * DAY), 'the table stalled');
  for (const fault in platform.faults) platform.faults[fault] = 0;
  await clock.runUntil(() => false, 31 * MINUTE);
  isCronOn = false;

  const journal = platform.journal();
  expectNothingLostOrDoubled(journal, people);
  expectWholeLogs(journal, people);
  const copy = await settled(readCopy(platform.d1.binding(), CODE));
  assert(
    copy?.status === 'over' && JSON.stringify(copy.entries) === JSON.stringify(journal),
    'D1 fell behind',
  );
  if (journal.some(({ moves }) => moves.some((move) => 'back' in move))) seen('went back');
  if (clock.chance(0.8)) return;

  for (const person of people) person.leave();
  await clock.runUntil(() => false, 8 * DAY);
  await settled(cron());
  assert.deepEqual(platform.sqlite.objects('select name from sqlite_master'), [], 'not archived');
  for (const person of people) void person.connect();
  await clock.runUntil(() => false, MINUTE);
  expectWholeLogs(journal, people);
  seen('reopened from D1');
}

/** Returns what puts them back. */
function replace(object, members) {
  const before = Object.getOwnPropertyDescriptors(object);
  const define = (name, descriptor) => Object.defineProperty(object, name, descriptor);
  for (const [name, value] of Object.entries(members)) define(name, { value, configurable: true });
  return () => Object.keys(members).forEach((name) => before[name] && define(name, before[name]));
}

/** `seen` is told of each trouble that is tried. */
export async function simulate(seed, seen) {
  const clock = new Clock(seed);
  const platform = new Platform(clock, CODE);
  const logged = [];
  const restorers = [
    replace(globalThis, globalsOf(clock, platform)),
    replace(Date, { now: () => clock.now }),
    replace(console, { log: (entry) => logged.push(entry) }),
  ];
  try {
    await play(clock, platform, seed, seen);
    assert.deepEqual(logged.filter(isOwnFault), []);
  } finally {
    for (const restore of restorers) restore();
    platform.close();
  }
}
