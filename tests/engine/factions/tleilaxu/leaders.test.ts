import { expect, test } from 'vitest';
import { killLeader, updateLeader } from '../../../../engine/core/leaders';
import { battle } from '../../../../engine/phases/battle';
import { revival as revivalPhase } from '../../../../engine/phases/revival';
import { sealPlans } from '../../../support/battles';
import { cancel, declareRevival, finish, revive, turnOf } from '../../../support/play';
import { logged, sentTo } from '../../../support/readings';
import { ADVANCED, scene } from '../../../support/scenes';
import { table } from '../../../support/table';

const DEAD = ['thufir-hawat', 'duncan-idaho'];
const FIVE = [...DEAD, 'lady-jessica', 'gurney-halleck', 'dr-wellington-yueh'];

const revival = (seats = {}, more = {}) =>
  scene(
    'revival',
    { atreides: { dead: DEAD }, tleilaxu: { tanks: 1 }, guild: { hand: ['karama'] }, ...seats },
    more,
  );
const ask = (t, leader) => t.answer('atreides', { do: 'tleilaxu.ask', leader });
const reply = (t, price) =>
  t.act(
    'tleilaxu',
    'tleilaxu.reply',
    price === null ? { reply: 'refuse' } : { reply: 'price', price },
  );
const accept = (t) => t.answer('atreides', { do: 'tleilaxu.accept' });

test('TLX-34 TLX-36 TLX-37 TLX-C7: an agreed leader returns at once, as the one leader of the turn', () => {
  const t = accept(reply(ask(revival(), 'thufir-hawat'), 6)).passAll();
  expect([t.leader('thufir-hawat').dead, t.spice('atreides'), t.spice('tleilaxu')]).toEqual([
    false,
    4,
    11,
  ]);
  expect(
    t
      .log()
      .map(({ text }) => text)
      .join(),
  ).toMatch(/6 spice.*Thufir Hawat/);
  t.refused('atreides', { do: 'tleilaxu.ask', leader: 'duncan-idaho' });
});

test('TLX-34: nobody asks for a living leader, or with all five in the Tanks', () => {
  revival().refused('atreides', { do: 'tleilaxu.ask', leader: 'lady-jessica' });
  expect(revival({ atreides: { dead: FIVE } }).options('atreides', 'do')).toEqual([
    'leader',
    'pass',
  ]);
});

test('TLX-28 TLX-35: haggling is private, terms cannot change under an answer, and 0 is a price', () => {
  const t = revival();
  const before = sentTo(t, 'guild');
  reply(ask(t, 'thufir-hawat'), null).refused('atreides', { do: 'tleilaxu.accept' });
  reply(reply(ask(t, 'duncan-idaho'), 2), 9).refused('atreides', {
    do: 'tleilaxu.accept',
    price: 2,
  });
  expect(t.view('atreides').exhibits.at(-1).detail).toContain('9 spice');
  expect(sentTo(t, 'guild')).toBe(before);
  accept(reply(t, 0)).passAll();
  expect([t.leader('duncan-idaho').dead, t.spice('tleilaxu')]).toEqual([false, 5]);
});

test('TLX-54: an asker may call openly for the answer, once', () => {
  const t = ask(revival(), 'thufir-hawat').answer('atreides', { do: 'tleilaxu.press' });
  t.react('tleilaxu', 'yes', { reply: 'price', price: 3 });
  expect(t.options('atreides', 'price', { do: 'tleilaxu.accept' })).toEqual([3]);
  ask(t, 'duncan-idaho').refused('atreides', { do: 'tleilaxu.press' });
});

test('TLX-36: no discount applies, and Karama ends early revival for that faction', () => {
  const allied = revival({ atreides: { dead: DEAD, ally: 'tleilaxu' } }).answer('tleilaxu', {
    do: 'yes',
  });
  expect(
    accept(reply(ask(allied, 'thufir-hawat'), 6))
      .passAll()
      .spice('atreides'),
  ).toBe(4);
  const t = cancel(accept(reply(ask(revival(), 'thufir-hawat'), 6)), 'guild', 'tleilaxu.early');
  expect([t.leader('thufir-hawat').dead, t.spice('atreides')]).toEqual([true, 10]);
  t.refused('atreides', { do: 'tleilaxu.ask', leader: 'duncan-idaho' });
});

test('TLX-38 TLX-39 REV-C8: a quote lapses when the asker finishes, and the Tleilaxu keep their turn', () => {
  const t = reply(ask(revival({ guild: { dead: ['esmar-tuek'] } }, ADVANCED), 'thufir-hawat'), 4);
  t.refused('guild', { do: 'tleilaxu.ask', leader: 'esmar-tuek' });
  expect(t.pending.awaited).toEqual(['atreides']);
  t.pass('atreides').refused('atreides', { do: 'tleilaxu.accept' });
  expect(logged(t, 'tleilaxu.request-lapsed', 'atreides')).toHaveLength(1);
  expect([t.pending.awaited, t.spice('atreides'), t.leader('thufir-hawat').dead]).toEqual([
    ['tleilaxu'],
    10,
    true,
  ]);
  expect(revive(t, 'tleilaxu', { count: 1 }).tanks('tleilaxu')).toBe(0);
});

const ghola = (leader) => ({ do: 'tleilaxu.ghola', leader });
const vats = (more = {}) =>
  scene(
    'revival',
    {
      tleilaxu: { spice: 12, dead: ['wykk', 'blin'] },
      fremen: { dead: ['stilgar', 'jamis'], hand: ['karama'] },
      harkonnen: { dead: ['feyd-rautha'] },
    },
    { ...ADVANCED, ...more },
  );

test('TLX-40 TLX-41 TLX-43 TLX-C6: gholas cost half, until five leaders live', () => {
  const t = revive(revive(vats(), 'tleilaxu', ghola('stilgar')), 'tleilaxu', ghola('feyd-rautha'));
  expect([t.spice('tleilaxu'), t.leader('stilgar').holder]).toEqual([5, 'tleilaxu']);
  expect(sentTo(t, null)).toContain('A Tleilaxu ghola');
  expect(t.options('tleilaxu', 'do')).toEqual(['pass']);
  vats({ mode: 'basic' }).refused('tleilaxu', ghola('stilgar'));
});

test('TLX-40: Karama denies one leader, but not another', () => {
  const t = cancel(
    declareRevival(vats(), 'tleilaxu', ghola('stilgar')),
    'fremen',
    'tleilaxu.ghola',
  );
  expect(t.spice('tleilaxu')).toBe(12);
  expect(t.refused('tleilaxu', ghola('stilgar')).rule).toBe('TLX-40');
  expect(revive(t, 'tleilaxu', ghola('jamis')).leader('jamis').holder).toBe('tleilaxu');
});

test('TLX-42: the Kwisatz Haderach, the Auditor and the Duke are never gholas', () => {
  const arrange = (g) => killLeader(g, 'duke-prad-vidal', 'earlier', 'REV-9');
  const seats = {
    tleilaxu: { dead: ['blin'] },
    atreides: { dead: ['kwisatz-haderach', 'duncan-idaho'] },
    choam: { dead: ['auditor'] },
    ecaz: {},
  };
  const t = scene('revival', seats, { ...ADVANCED, arrange });
  expect(t.options('tleilaxu', 'leader', { do: 'tleilaxu.ghola' })).toEqual(['duncan-idaho']);
});

const asGhola = (leader, dead) => ({
  ...ADVANCED,
  arrange: (g) =>
    updateLeader(g, leader, {
      owner: 'tleilaxu',
      holder: dead ? null : 'tleilaxu',
      dead,
      deaths: dead ? 2 : 1,
    }),
});

test('TLX-43: a ghola fights at its printed strength, and its Traitor Card still works', () => {
  const forces = { 'hagga-basin:13': 2 };
  const fight = (callers) => {
    const t = scene(
      'battle',
      { tleilaxu: { forces }, emperor: { forces, traitors: ['stilgar'] }, fremen: {} },
      asGhola('stilgar', false),
    );
    return logged(
      sealPlans(t, { tleilaxu: { leader: 'stilgar' }, emperor: { leader: 'caid' } }, callers),
      'battle.decided',
    )[0].data;
  };
  expect([fight([]).totals, fight(['emperor']).winner]).toEqual([[7, 3], 'emperor']);
});

test('TLX-44: a dead ghola is revived by paying or by the card, which makes no new one', () => {
  const start = () =>
    revival(
      {
        atreides: { dead: ['duncan-idaho'] },
        tleilaxu: { dead: ['blin'], hand: ['tleilaxu-ghola'] },
      },
      asGhola('thufir-hawat', true),
    );
  const paid = revive(start(), 'tleilaxu', { leader: 'thufir-hawat' });
  expect([paid.leader('thufir-hawat').holder, paid.spice('tleilaxu')]).toEqual(['tleilaxu', 2]);
  expect(
    start().options('tleilaxu', 'leader', { what: 'leader' }, 'tleilaxu-ghola').sort(),
  ).toEqual(['blin', 'thufir-hawat']);
});

test('TLX-45 TLX-46: a ghola delays no cycle, and is bought back only while dead', () => {
  const start = (dead) =>
    revival({ atreides: { dead: FIVE.slice(1) } }, asGhola('thufir-hawat', dead));
  const living = start(false);
  expect(living.options('atreides', 'do')).toEqual(['leader', 'pass']);
  expect(revive(living, 'atreides', { leader: 'duncan-idaho' }).leader('duncan-idaho').dead).toBe(
    false,
  );
  const t = start(true);
  t.refused('atreides', { do: 'leader', leader: 'thufir-hawat' });
  finish(accept(reply(ask(t, 'thufir-hawat'), 3)));
  expect(t.leader('thufir-hawat')).toMatchObject({ owner: 'atreides', holder: 'atreides' });
});

test('TLX-47: the Tleilaxu alone among outsiders see a leader that the Harkonnen executed', () => {
  const forces = { 'hagga-basin:13': 2 };
  const seats = {
    harkonnen: { forces },
    guild: { forces },
    tleilaxu: { dead: ['blin'] },
    emperor: {},
  };
  const t = table({ ...ADVANCED, phase: 'revival', seats }, battle.play, revivalPhase.play);
  sealPlans(t, { harkonnen: { leader: 'feyd-rautha' }, guild: { leader: 'esmar-tuek' } });
  t.answer('harkonnen', { do: 'yes' }).answer('harkonnen', { do: 'execute' });
  const dead = (viewer) =>
    t
      .view(viewer)
      .seats[1].leaders.filter(({ status }) => /dead|down/.test(status))
      .map(({ id }) => id);
  expect([dead('guild').length, dead('tleilaxu'), dead('emperor')]).toEqual([1, dead('guild'), []]);
  const [leader] = dead('guild');
  expect(
    revive(turnOf(t, 'tleilaxu', 'revival.revive'), 'tleilaxu', ghola(leader)).leader(leader)
      .holder,
  ).toBe('tleilaxu');
});
