// What a form starts at, and the facts that it gives for the choice.
import { expect, test } from 'vitest';
import { cardHolders } from '../../../engine/modules/stronghold-cards/cards';
import { turnOf, windowFor } from '../../support/play';
import { ADVANCED, oneBattle, revivals, scene } from '../../support/scenes';
import { withNexus } from '../modules/nexus-cards/support';

const notesOf = (form) => form.notes.map(({ text }) => text);

test.each([[['shield']], [['lasgun', 'shield']]])(
  "CHO-67 CHOAM's special Karama opens with none of %j chosen",
  (cards) => {
    const t = scene('charity', { choam: { hand: ['karama', ...cards] }, guild: {} }, ADVANCED);
    const opened = t.form('choam', {}, 'choam.special');
    expect([opened.complete, opened.answer['sell:shield']]).toEqual([false, undefined]);
    expect(opened.answer['sell:lasgun'] ?? 0).toBe(0);
    expect(t.form('choam', { 'sell:shield': 1 }, 'choam.special').complete).toBe(true);
  },
);

test.each([
  ['EMP-34', 'emperor.special', 'karama', 3],
  ['CARD-14', 'tleilaxu-ghola', 'tleilaxu-ghola', 5],
])('%s %s starts at the most forces', (_, action, card, most) => {
  const t = revivals({ emperor: { hand: [card], tanks: 8 }, guild: {} }, ADVANCED);
  turnOf(t, 'emperor', 'revival.revive');
  expect(t.form('emperor', { what: 'forces' }, action).answer.count).toBe(most);
});

test('REV-1 a revival states the limit and the free allowance', () => {
  const t = turnOf(revivals({ atreides: { tanks: 8 }, guild: {} }), 'atreides', 'revival.revive');
  expect(notesOf(t.form('atreides', { do: 'forces' }))).toContain(
    'You may revive up to 3 forces, and have 2 free revivals left.',
  );
});

test('NEX-54 the chance to take a fare names the shipper and the amount', () => {
  const t = withNexus('movement', { atreides: {}, emperor: { nexus: 'guild' }, guild: {} });
  turnOf(t, 'atreides').answer('atreides', { do: 'ship', to: 'hagga-basin:13', count: 2 });
  expect(windowFor(t, 'nexus-card.fare').pending.title).toBe(
    'Atreides are about to pay 4 spice for a shipment',
  );
  expect(notesOf(t.form('emperor', { do: 'nexus.guild.betrayal' }))).toEqual([
    'You play the Nexus card to take the 4 spice paid for the shipment.',
  ]);
});

test.each([
  ['RCC-50', 'arrakeen:10', 'As the aggressor, you would win a tie.'],
  ['STR-26', 'habbanya-sietch:17', "A tie would still go to Emperor, by Habbanya Sietch's card."],
])('%s Juice of Sapho says who would win a tie in %s', (_, cell, note) => {
  const seats = { emperor: { here: 6 }, guild: { here: 6, hand: ['juice-of-sapho'] }, richese: {} };
  const t = oneBattle(cell, seats, {
    ...ADVANCED,
    options: ['stronghold-cards'],
    arrange: (g) => cardHolders.set(g, { 'habbanya-sietch': 'emperor' }),
  }).until('battle.plan');
  expect(notesOf(t.form('guild', {}, 'juice-of-sapho.aggressor'))).toEqual([note]);
});

test("CHO-67 CHOAM's last card says that one must go, until another is picked", () => {
  const hand = ['karama', 'lasgun', 'shield'];
  const t = scene('charity', { choam: { hand }, guild: {} }, ADVANCED);
  const lastAsk = (answer) => t.form('choam', answer, 'choam.special').fields.at(-1).ask;
  expect(lastAsk({})).toBe('Discard Shield, or a card above? You must pick at least one.');
  expect(lastAsk({ 'sell:lasgun': 1 })).toBe('Discard Shield?');
});

test('BAT-34 a plan states the spice that it takes', () => {
  const seats = { emperor: { here: 6, spice: 5 }, guild: { here: 6 } };
  const t = oneBattle('arrakeen:10', seats, ADVANCED).until('battle.plan');
  expect(notesOf(t.form('emperor', { leader: 'caid', dial: 3, spice: 2 }))).toContain(
    'The plan takes 2 of your spice in all.',
  );
});

test('RCC-14 Distrans says why a full hand is not offered', () => {
  const t = scene('charity', {
    emperor: { hand: ['distrans', 'kulon'] },
    guild: { hand: ['shield', 'snooper', 'lasgun', 'baliset'] },
    richese: {},
  });
  const to = t.form('emperor', {}, 'distrans').fields.find(({ name }) => name === 'to');
  expect(to.barred.map(({ value, reason }) => [value, reason.text])).toEqual([
    ['guild', 'Their hand is full.'],
  ]);
});
