import { describe, expect, test } from 'vitest';
import { deck } from '../../../../engine/core/cards';
import { table } from '../../../support/table';
import { winner } from '../../../support/battles';
import { actionsOf } from '../../../support/readings';
import { dead, duel, EMPEROR, finish, GUILD, lineUp, score } from '../support';

const copies = (cards, card) => cards.filter((other) => other === card).length;

describe('the base deck', () => {
  test('CARD-1 it has 33 cards, with the printed copies', () => {
    const cards = table({ seats: { emperor: {}, guild: {} } }).look.read(deck);
    expect(cards).toHaveLength(33);
    const repeated = { shield: 4, snooper: 4, 'cheap-hero': 2, karama: 2, truthtrance: 2 };
    for (const card of cards) expect(copies(cards, card), card).toBe(repeated[card] ?? 1);
  });

  test('CARD-2 no action discards or gives away a card', () => {
    const t = table({ seats: { guild: { hand: ['baliset', 'shield'] }, emperor: {} } });
    expect(actionsOf(t, 'guild').sort()).toEqual(['bribe', 'deal.offer']);
    expect(t.refused('guild', { card: 'baliset' }, 'discard').code).toBe('illegal');
  });
});

describe('battle cards', () => {
  test.each([
    ['crysknife', undefined, true],
    ['maula-pistol', 'snooper', true],
    ['stunner', 'shield', false],
    ['ellaca-drug', 'shield', true],
    ['gom-jabbar', 'snooper', false],
    ['lasgun', 'snooper', true],
  ])('CARD-6 CARD-7 CARD-8 CARD-9 %s against %s', (weapon, defense, dies) => {
    expect(dead(duel({ weapon }, defense ? { defense } : {}))).toEqual(dies ? [GUILD] : []);
  });

  test('CARD-C1 Crysknife and Snooper against Chaumas and Snooper', () => {
    const t = duel(
      { weapon: 'crysknife', defense: 'snooper' },
      { weapon: 'chaumas', defense: 'snooper' },
    );
    expect(dead(t)).toEqual([GUILD]);
  });

  test("CARD-C2 a Lasgun explodes with its owner's Shield", () => {
    const t = duel({ leader: 'cheap-hero', weapon: 'lasgun', defense: 'shield' }, { dial: 6 });
    expect(winner(t)).toBe(null);
    expect([t.tanks('emperor'), t.tanks('guild')]).toEqual([6, 6]);
  });

  test('CARD-10 a weapon and a defense keep to their slots, and a winner may keep them', () => {
    const { t } = lineUp({ weapon: 'crysknife', defense: 'shield' }, {});
    t.until('battle.plan');
    t.refused('emperor', { leader: EMPEROR, weapon: 'shield' });
    t.refused('emperor', { leader: EMPEROR, defense: 'crysknife' });
    const fought = finish(duel({ weapon: 'crysknife', defense: 'shield' }, {}));
    expect(fought.hand('emperor')).toEqual(['crysknife', 'shield']);
  });

  test('CARD-11 Worthless cards fill either slot, do nothing and are got rid of', () => {
    const t = finish(duel({ weapon: 'baliset', defense: 'kulon' }, { weapon: 'chaumas' }));
    expect(dead(t)).toEqual([EMPEROR]);
    expect(t.discards).toEqual(['baliset', 'kulon']);
  });

  test.each(['cheap-hero', 'cheap-heroine'])(
    'CARD-12 CARD-13 %s leads at strength 0, and is discarded',
    (leader) => {
      const t = finish(duel({ leader, weapon: 'crysknife', dial: 1 }, { weapon: 'chaumas' }));
      expect(score(t)).toContain('1 to 0');
      expect(t.spice('emperor')).toBe(13);
      expect(t.hand('emperor')).toEqual(['crysknife']);
      expect(t.discards).toContain(leader);
    },
  );

  test('CARD-13 a Cheap Hero may be kept after a win by a traitor', () => {
    const t = finish(
      duel({ leader: 'cheap-hero', has: { traitors: [GUILD] } }, {}, { callers: ['emperor'] }),
    );
    expect(t.hand('emperor')).toEqual(['cheap-hero']);
  });
});
