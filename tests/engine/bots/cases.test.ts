// The worked cases that speak of bots, played at every level.
import { describe, expect, test } from 'vitest';
import { DUKE } from '../../../engine/core/duke';
import { killLeader } from '../../../engine/core/leaders';
import { corps } from '../../../engine/factions/ecaz/ambassadors/tokens';
import { logged } from '../../support/readings';
import { duel } from '../../support/scenes';
import { sealSkilled, withSkills } from '../../support/skills';
import { table } from '../../support/table';
import { botPlays, choice, LEVELS } from './support';

function botsPlay(t, level, done) {
  while (!done(t)) t.send(choice(t, t.pending.awaited[0], level));
  return t;
}

/** The Guild walks into the Tleilaxu Ambassador, and Ecaz gives its effect to Atreides. */
function ambassadorFor(atreides) {
  const arrange = (g) => {
    const { supply, pool, placed } = corps.edit(g);
    const pile = supply.includes('tleilaxu') ? supply : pool;
    pile.splice(pile.indexOf('tleilaxu'), 1);
    placed.carthag = 'tleilaxu';
  };
  const seats = { guild: {}, ecaz: { ally: 'atreides' }, atreides };
  return table({ phase: 'movement', seats, arrange })
    .answer('guild', { do: 'ship', to: 'carthag:11', count: 1 })
    .answer('ecaz', { do: 'yes', for: 'atreides' })
    .passAll();
}

describe.each(LEVELS)('%s', (level) => {
  test('TAMB-C27 revives from its own Tanks by the Ambassador, and nothing from empty ones', () => {
    const backToGuild = (t) => t.pending.kind === 'movement.turn';
    expect(botsPlay(ambassadorFor({ tanks: 6 }), level, backToGuild).tanks('atreides')).toBe(2);
    expect(botsPlay(ambassadorFor({}), level, backToGuild).reserves('atreides')).toBe(20);
  });

  test('DREV-C19 as Ecaz, revives the dead Duke for 5, and he is set aside', () => {
    const t = table({
      mode: 'advanced',
      phase: 'revival',
      seats: { ecaz: { spice: 20 }, moritani: {}, harkonnen: {} },
      arrange: (g) => killLeader(g, DUKE, 'earlier', 'REV-9'),
    });
    botPlays(t, 'ecaz', level, () => t.state.table.phase !== 'revival');
    const [payment] = logged(t, 'spice.paid');
    expect(payment.data.shares).toEqual([{ from: 'ecaz', to: null, amount: 5 }]);
    expect(t.leader(DUKE)).toMatchObject({ dead: false, holder: null });
  });

  test('RORD-C17 revives in its own turn, and finishes once', () => {
    const seats = ['richese', 'atreides', 'emperor', 'guild'];
    const t = table({
      mode: 'advanced',
      phase: 'revival',
      seats: Object.fromEntries(seats.map((seat) => [seat, { tanks: 5 }])),
    });
    botsPlay(t, level, () => t.state.table.phase !== 'revival');
    const deeds = t.entries.filter(({ type }) =>
      ['tanks.revived', 'revival.finished'].includes(type),
    );
    expect(logged(t, 'revival.finished').map(({ data }) => data.seat)).toEqual(seats);
    expect(deeds.map(({ data }) => data.seat)).toEqual(seats.flatMap((seat) => [seat, seat]));
  });

  test('DIPD-C17 copies a revealed defense, whatever else the opponent holds', () => {
    const [one, other] = ['lasgun', 'hajr'].map((card) => {
      const seats = {
        emperor: { hand: ['baliset'] },
        guild: { hand: ['chaumas', 'snooper', card] },
      };
      const t = sealSkilled(duel(seats, withSkills({ 'hasimir-fenring': 'diplomat' })), {
        emperor: { leader: 'hasimir-fenring', defense: 'baliset' },
        guild: { leader: 'master-bewt', weapon: 'chaumas', defense: 'snooper' },
      });
      return choice(t.until('skills.copy'), 'emperor', level).answer;
    });
    expect(one).toMatchObject({ do: 'yes' });
    expect(other).toEqual(one);
  });

  test('GIFT-C20 answers at each step that a gift sets off, and the auction goes on', () => {
    const t = table({
      phase: 'bidding',
      options: ['ixians-tleilaxu'],
      seats: {
        atreides: { ally: 'emperor' },
        emperor: {},
        harkonnen: { hand: ['karama'] },
        choam: { hand: ['kull-wahad'] },
        richese: { hand: ['semuta-drug'] },
      },
    }).until('bidding.bid');
    const { prompt } = t.pending;
    t.act('emperor', 'emperor.gift', { amount: 3 }).react('harkonnen', 'karama.cancel');
    expect(t.pending.kind).toBe('card.play');
    expect(botsPlay(t, level, () => t.pending.prompt === prompt).pending.kind).toBe('bidding.bid');
  });
});
