import { expect, test } from 'vitest';
import { apply } from '../../../engine';
import { addSpice } from '../../../engine/core/spice';
import { decision, step } from '../../../engine/kernel';
import { table } from '../../support/table';

const explode = step('test.explode', (g) => {
  addSpice(g, 'guild', 1);
  throw new Error('planted fault');
});
const fuse = decision('test.fuse', {
  rule: 'SET-24',
  title: () => 'A fuse',
  seats: () => ['guild'],
  form: (f) => f.accepts('Light it', 'Leave it'),
  resolve: (g, { value }) => g.next(...(value ? [explode()] : [])),
});

const auction = () =>
  table({
    phase: 'bidding',
    seats: { guild: {}, emperor: { ally: 'fremen' }, fremen: {}, harkonnen: { hand: ['karama'] } },
  });
const codeOf = (t, input) => apply(t.state, input).refusal?.code;

test('a repeated, stale, foreign or malformed input is refused with its own code', () => {
  const t = auction();
  const bid = { seat: 'guild', seq: 0, prompt: t.pending.prompt, answer: { do: 'bid', amount: 1 } };
  expect(codeOf(t, { ...bid, seat: 'fremen' })).toBe('not-asked');
  expect(codeOf(t, { ...bid, seat: 'constructor' })).toBe('not-asked');
  expect(codeOf(t, { ...bid, answer: { do: 'bid', amount: '1' } })).toBe('illegal');
  expect(codeOf(t, { ...bid, answer: { do: 'pass', amount: 1 } })).toBe('illegal');
  expect(codeOf(t, { ...bid, answer: {} })).toBe('illegal');
  t.send(bid);
  expect([codeOf(t, bid), codeOf(t, { ...bid, seq: 1 })]).toEqual(['duplicate', 'stale']);
});

test('a pass in a window is refused if it holds anything else', () => {
  const t = auction().act('emperor', 'emperor.gift', { amount: 1 });
  const pass = { seat: 'harkonnen', prompt: t.pending.prompt, answer: { do: 'pass' } };
  expect(t.pending.kind).toBe('power');
  expect(codeOf(t, { ...pass, answer: { do: 'pass', card: 'karama' } })).toBe('illegal');
  expect(codeOf(t, { ...pass, answer: {} })).toBe('illegal');
  expect(codeOf(t, { ...pass, seat: 'emperor' })).toBe('not-asked');
  expect(codeOf(t, pass)).toBeUndefined();
});

test("an answer given on a seat's behalf leaves its count of inputs alone", () => {
  const t = auction();
  expect(
    t.send({ seat: 'guild', prompt: t.pending.prompt, answer: { do: 'pass' } }).view('guild').seq,
  ).toBe(0);
});

test('a buried decision is reported as interrupted, and returns under the same prompt', () => {
  const t = auction();
  const bid = { seat: 'guild', seq: 0, prompt: t.pending.prompt, answer: { do: 'bid', amount: 1 } };
  expect(codeOf(t.act('emperor', 'emperor.gift', { amount: 1 }), bid)).toBe('interrupted');
  expect(t.passAll().send(bid).view(null).auction.high).toEqual({ faction: 'guild', amount: 1 });
});

test('a step that throws leaves the state as it was', () => {
  const t = table({ seats: { guild: {}, emperor: {} } }, fuse());
  const before = JSON.stringify(t.state);
  expect(() => t.answer('guild', { do: 'yes' })).toThrow('planted fault');
  expect(JSON.stringify(t.state)).toBe(before);
  expect(t.pass('guild').pending.kind).toBe('position.idle');
});

test('a sealed answer stands through an interrupt, unless that makes it illegal', () => {
  const claimed = (gift) => {
    const t = table({
      phase: 'charity',
      seats: { fremen: { spice: 0, ally: 'emperor' }, emperor: {}, guild: {} },
    });
    return t.answer('fremen', { do: 'yes' }).act('emperor', 'emperor.gift', { amount: gift })
      .pending.awaited;
  };
  expect([claimed(1), claimed(2)]).toEqual([
    ['emperor', 'guild'],
    ['fremen', 'emperor', 'guild'],
  ]);
});

test("a look refuses another seat's secret", () => {
  const look = auction().look.seatLook('guild');
  expect([look.read('spice/guild'), look.size('hand/harkonnen')]).toEqual([5, 1]);
  expect(() => look.read('hand/harkonnen')).toThrow('guild cannot read hand/harkonnen');
});
