import { expect, test } from 'vitest';
import { liesFaceDown } from '../../../../engine/core/leaders';
import { table } from '../../../support/table';
import { actionsOf, logged } from '../../../support/readings';
import { at, battle, fight, finish, lineUp, reveal, texts } from '../support';

const GHOLA = 'tleilaxu-ghola';
const holder = (place) => ({ hand: [GHOLA], ...place });

test('CARD-14 CARD-3 CARD-4 it revives up to five forces for nothing, and Karama cannot stop it', () => {
  const t = table({
    seats: { guild: holder({ tanks: 7 }), emperor: { hand: ['karama'], tanks: 2 } },
  });
  for (const count of [0, 6]) t.refused('guild', { what: 'forces', count }, GHOLA);
  t.act('guild', GHOLA, { what: 'forces', count: 5 });
  expect(t.pending.kind).toBe('position.idle');
  expect([t.tanks('guild'), t.reserves('guild'), t.spice('guild')]).toEqual([2, 18, 5]);
  expect(t.discards).toEqual([GHOLA]);
  expect(texts(t)).toContain('Guild played Tleilaxu Ghola');
});

test("CARD-14 it needs a dead piece of the player's own", () => {
  const t = table({ seats: { guild: holder(), emperor: { dead: ['caid'], tanks: 3 } } });
  expect(actionsOf(t, 'guild')).not.toContain(GHOLA);
  t.refused('guild', { what: 'leader', leader: 'caid' }, GHOLA);
});

test('CARD-5 played out of turn, it leaves the pending decision as it was', () => {
  const t = at('bidding', { emperor: {}, guild: holder({ tanks: 2 }) }).until('bidding.bid');
  const before = t.pending;
  t.act('guild', GHOLA, { what: 'forces', count: 2 });
  expect(t.pending).toEqual(before);
  expect(t.tanks('guild')).toBe(0);
});

test('CARD-C4 CARD-16 it uses none of the ordinary allowance', () => {
  const t = at('revival', { guild: holder({ tanks: 8 }), emperor: {} });
  t.act('guild', GHOLA, { what: 'forces', count: 5 })
    .answer('guild', { do: 'forces', count: 3 })
    .passAll();
  expect([t.tanks('guild'), t.spice('guild')]).toEqual([0, 1]);
});

test('CARD-16 it shares the one Sardaukar a turn', () => {
  const t = at(
    'revival',
    { emperor: holder({ tanks: { elite: 3, ordinary: 2 } }), guild: {} },
    { mode: 'advanced' },
  );
  t.answer('emperor', { do: 'forces', elite: 1, count: 0 }).passAll();
  t.refused('emperor', { what: 'forces', elite: 1, count: 1 }, GHOLA);
  t.act('emperor', GHOLA, { what: 'forces', count: 2 });
  expect(t.tanks('emperor')).toBe(2);
});

test('CARD-C3 CARD-15 CARD-17 a leader revived between battles fights elsewhere at once', () => {
  const forces = { 'sietch-tabr:14': 3, 'carthag:11': 3 };
  const t = battle({ fremen: holder({ forces }), guild: { forces, hand: ['crysknife'] } });
  const plans = (leader) => ({
    fremen: { leader: 'stilgar' },
    guild: { leader, weapon: 'crysknife' },
  });
  fight(t.answer('fremen', { territory: 'sietch-tabr' }), plans('staban-tuek')).until(
    'battle.plan',
  );
  t.act('fremen', GHOLA, { what: 'leader', leader: 'stilgar' });
  expect(t.leader('stilgar')).toMatchObject({ dead: false, deaths: 1 });
  fight(t, plans('master-bewt'));
  expect(liesFaceDown.of(t.look, 'stilgar')).toBe(true);
});

test('CARD-18 it waits from the reveal to the end of the battle', () => {
  const side = { has: { hand: [GHOLA], tanks: 2 } };
  expect(actionsOf(lineUp(side, {}).t.until('battle.plan'), 'emperor')).toContain(GHOLA);
  const t = reveal(side, {}).until('battle.traitor');
  t.refused('emperor', { what: 'forces', count: 1 }, GHOLA);
  finish(t).act('emperor', GHOLA, { what: 'forces', count: 1 });
  expect(logged(t, 'tanks.revived')).toHaveLength(1);
});
