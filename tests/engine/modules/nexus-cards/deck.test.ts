import { describe, expect, test } from 'vitest';
import { breakAlliance } from '../../../../engine/core/alliances';
import { handSize } from '../../../../engine/core/cards';
import { truthSubjects } from '../../../../engine/core/truth';
import { nexusPiles, playedCards } from '../../../../engine/modules/nexus-cards/deck';
import { NEXUS_CARDS } from '../../../../engine/modules/nexus-cards/faces';
import { finish, turnOf, YES } from '../../../support/play';
import { actionsOf, exhibits, logged } from '../../../support/readings';
import { newGame } from '../../../support/scenes';
import { CARTHAG, SAND, ship, stationed, trigger } from '../../factions/ecaz/support';
import { cardOf, everOffered, use, withNexus } from './support';

const WORM = ['shai-hulud', 'old-gap', 'funeral-plain'];
const FIVE = {
  atreides: { ally: 'guild' },
  guild: {},
  emperor: { ally: 'harkonnen' },
  harkonnen: {},
  fremen: {},
};
const THREE = { guild: {}, atreides: { ally: 'emperor' }, emperor: {} };

const blow = (seats, more = {}) => withNexus('spice-blow', seats, { spiceDeck: WORM, ...more });
const piles = (t) => t.look.read(nexusPiles);
const onTop =
  (...top) =>
  (g) => {
    const { deck, discards } = g.read(nexusPiles);
    g.write(nexusPiles, {
      deck: [...top, ...deck.filter((card) => !top.includes(card))],
      discards,
    });
  };

/** Who is offered a draw, if everyone passes. */
function drawers(t) {
  const asked = [];
  while (
    t.until(() => ['nexus-card.draw', 'position.idle'].includes(t.pending.kind)).pending.kind !==
    'position.idle'
  ) {
    asked.push(...t.pending.seats);
    t.pass(t.pending.seats[0]);
  }
  return asked;
}

describe('drawing', () => {
  test('NEX-1 all twelve cards are in the deck, and none is dealt', () => {
    const t = newGame(['guild', 'fremen'], { modules: ['nexus-cards'] }).until('storm.dial');
    expect([new Set(piles(t).deck).size, cardOf(t, 'guild'), cardOf(t, 'fremen')]).toEqual([
      12,
      null,
      null,
    ]);
  });

  test('NEX-C1 NEX-2 only the unallied draw, after a Nexus that leaves an alliance', () => {
    expect(drawers(blow(FIVE))).toEqual(['fremen']);
    expect(drawers(blow(FIVE, { spiceDeck: ['old-gap'] }))).toEqual([]);
    const alone = blow({ guild: { nexus: 'ecaz' }, atreides: {}, emperor: {} });
    expect([drawers(alone), cardOf(alone, 'guild')]).toEqual([[], 'ecaz']);
  });

  test('NEX-3 NEX-7 in Advanced there is one draw, in storm order, after both blows', () => {
    const seats = { ...THREE, harkonnen: {} };
    for (const spiceDeck of [WORM, ['shai-hulud', 'old-gap', 'shai-hulud', 'funeral-plain']]) {
      const t = blow(seats, { mode: 'advanced', spiceDeck }).until('nexus-card.draw');
      expect([logged(t, 'spice.blew').length, drawers(t)]).toEqual([2, ['guild', 'harkonnen']]);
    }
  });

  test('NEX-4 a Nexus from Thumper counts, and a Great Maker voted down does not', () => {
    const thumped = blow(
      { ...THREE, guild: { hand: ['thumper'] } },
      { spiceDeck: ['old-gap'], options: ['ixians-tleilaxu'] },
    );
    expect(drawers(use(thumped, 'guild', 'thumper'))).toEqual(['guild']);
    const maker = (vote) => {
      const t = blow(THREE, {
        spiceDeck: ['great-maker', 'old-gap'],
        options: ['discoveries'],
      }).until('discoveries.vote');
      for (const seat of Object.keys(THREE)) t.answer(seat, { vote });
      return drawers(t);
    };
    expect([maker('for'), maker('against')]).toEqual([['guild'], []]);
  });

  test('NEX-104 with two players a Nexus is enough', () => {
    expect(drawers(blow({ guild: {}, emperor: {} }))).toEqual(['guild', 'emperor']);
  });

  test('NEX-5 NEX-7 a held card is discarded unseen for the new one', () => {
    const t = blow({ ...THREE, guild: { nexus: 'ecaz' } }, { arrange: onTop('richese') })
      .until('nexus-card.draw')
      .answer('guild', YES);
    expect([cardOf(t, 'guild'), piles(t).discards]).toEqual(['richese', ['ecaz']]);
    expect([exhibits(t, 'guild'), exhibits(t, 'guild', 'guild')]).toEqual([
      ['Nexus card'],
      ['Richese Nexus card'],
    ]);
    expect(JSON.stringify(t.log('emperor'))).not.toMatch(/ecaz|richese/i);
  });

  test('NEX-6 NEX-7 NEX-105 one’s own card may be exchanged, and nobody can tell', () => {
    const draw = (own, ...top) =>
      blow(THREE, { arrange: onTop(...top) })
        .until('nexus-card.draw')
        .answer('guild', { do: 'yes', own });
    const [again, once] = [draw('redraw', 'guild', 'ecaz'), draw('redraw', 'choam')];
    expect([again, once, draw('keep', 'guild')].map((t) => cardOf(t, 'guild'))).toEqual([
      'ecaz',
      'choam',
      'guild',
    ]);
    expect([again.view('emperor'), again.log('emperor')]).toEqual([
      once.view('emperor'),
      once.log('emperor'),
    ]);
  });

  test('NEX-8 an empty deck is made anew from the discards', () => {
    const arrange = (g) => {
      g.write(nexusPiles, { deck: [], discards: NEXUS_CARDS });
      playedCards.set(g, ['ecaz']);
    };
    const t = blow(THREE, { arrange }).until('nexus-card.draw').answer('guild', YES);
    expect([piles(t).deck.length, piles(t).discards, playedCards.get(t.look)]).toEqual([
      11,
      [],
      [],
    ]);
  });

  test('NEX-9 an alliance by any means costs the card, and a refused one does not', () => {
    const offered = () => {
      const t = withNexus(
        'movement',
        { guild: { nexus: 'choam' }, ecaz: { nexus: 'fremen' }, emperor: {} },
        { arrange: stationed({ carthag: 'ecaz' }) },
      );
      return trigger(ship(t, 'guild', CARTHAG, 1)).answer('ecaz', { do: 'alliance' });
    };
    expect(cardOf(offered().pass('guild'), 'guild')).toBe('choam');
    const t = finish(offered().answer('guild', YES)).edit((g) =>
      breakAlliance(g, 'guild', 'ALLY-4'),
    );
    expect([cardOf(t, 'guild'), cardOf(t, 'ecaz'), t.pending.kind]).toEqual([
      null,
      null,
      'position.idle',
    ]);
  });

  test('NEX-9 only a holder is warned that an alliance costs the card', () => {
    const t = withNexus(
      'movement',
      { guild: { nexus: 'choam' }, ecaz: {}, emperor: {} },
      { arrange: stationed({ carthag: 'ecaz' }) },
    );
    const warnings = (seat, answer) => t.form(seat, answer).notes.filter(({ warning }) => warning);
    trigger(ship(t, 'guild', CARTHAG, 1));
    expect(warnings('ecaz', { do: 'alliance' })).toEqual([]);
    t.answer('ecaz', { do: 'alliance' });
    expect(warnings('guild', YES).map(({ rule }) => rule)).toEqual(['NEX-9']);
  });

  test('NEX-10 it takes no place in the hand, and a look at the hand does not show it', () => {
    const t = withNexus(
      'movement',
      { guild: { nexus: 'choam', hand: ['kulon'] }, ecaz: {} },
      { arrange: stationed({ carthag: 'atreides' }) },
    );
    trigger(ship(t, 'guild', CARTHAG, 1));
    expect([
      handSize(t.look, 'guild'),
      logged(t, 'ambassador.hand-seen', 'ecaz')[0].data.cards,
    ]).toEqual([1, ['kulon']]);
  });
});

describe('playing', () => {
  const forces = { [SAND]: 2 };

  test('NEX-11 the effect depends on who is in the game', () => {
    const effect = (seats, seat) =>
      withNexus('mentat', seats)
        .view(seat)
        .seats[0].exhibits.find(({ id }) => id === 'nexus-card').detail;
    expect(effect({ guild: { nexus: 'guild' }, emperor: {} }, 'guild')).toMatch(/^Cunning/);
    expect(effect({ emperor: { nexus: 'guild' }, guild: {} }, 'emperor')).toMatch(/^Betrayal/);
    expect(effect({ emperor: { nexus: 'guild' }, fremen: {} }, 'emperor')).toMatch(/^Secret Ally/);
  });

  test('NEX-12 NEX-13 NEX-16 NEX-107 a played card is shown and gone, makes no alliance and meets no Karama', () => {
    const t = turnOf(
      withNexus('movement', { emperor: { nexus: 'guild' }, atreides: { hand: ['karama'] } }),
      'emperor',
    );
    t.answer('emperor', { do: 'nexus.guild.ally' });
    expect(t.log().at(-1).text).toBe(
      'Emperor played the Guild Nexus card as Secret Ally, to ship as the Guild does.',
    );
    expect([t.pending.kind, cardOf(t, 'emperor'), piles(t).discards, t.ally('emperor')]).toEqual([
      'movement.turn',
      null,
      ['guild'],
      null,
    ]);
  });

  test('which card a seat holds is a subject for Truthtrance', () => {
    const t = withNexus('mentat', { emperor: { nexus: 'ecaz' }, guild: {} });
    const subject = truthSubjects.of(t.look, 'emperor').find(({ id }) => id === 'nexus-card');
    expect(
      subject.values.filter((card) => subject.isTrue(t.look.seatLook('emperor'), card)),
    ).toEqual(['ecaz']);
    expect(truthSubjects.of(t.look, 'guild').map(({ id }) => id)).not.toContain('nexus-card');
  });

  test('NEX-14 an effect on an Advanced advantage cannot be played in Basic', () => {
    const t = withNexus('battle', {
      emperor: { nexus: 'emperor', forces },
      guild: { forces },
    }).until('battle.plan');
    t.refused('emperor', {}, 'nexus.emperor.cunning');
    expect(cardOf(t, 'emperor')).toBe('emperor');
  });

  test('NEX-15 any time includes the making of plans, and not the middle of another action', () => {
    const t = withNexus('battle', { atreides: { forces }, guild: { forces, nexus: 'ecaz' } });
    expect(actionsOf(t.until('atreides.prescience'), 'guild')).not.toContain('nexus.ecaz.ally');
    expect(actionsOf(t.until('battle.plan'), 'guild')).toContain('nexus.ecaz.ally');
  });

  test('NEX-17 NEX-106 when Karama and Betrayal are both played, the Nexus card is kept', () => {
    const t = withNexus('battle', {
      atreides: { forces },
      guild: { forces, nexus: 'atreides' },
      emperor: { hand: ['karama'] },
    });
    t.answer('atreides', { do: 'yes', element: 'dial' });
    t.send({
      seat: 'guild',
      prompt: t.pending.prompt,
      answer: { do: 'nexus.atreides.betrayal' },
    }).react('emperor', 'karama.cancel');
    expect([t.passAll().pending.kind, cardOf(t, 'guild'), t.discards]).toEqual([
      'battle.plan',
      'atreides',
      ['karama'],
    ]);
  });

  test('NEX-18 every holder gets the same pauses, whichever card it has', () => {
    const [able, unable] = ['atreides', 'tleilaxu'].map((nexus) =>
      withNexus('battle', { atreides: { forces }, guild: { forces, nexus } }).answer('atreides', {
        do: 'yes',
        element: 'dial',
      }),
    );
    expect([
      unable.pending.seats,
      unable.options('guild', 'do'),
      unable.form('guild').fields[0].barred,
    ]).toEqual([['guild'], ['pass'], []]);
    expect(able.view('atreides')).toEqual(unable.view('atreides'));
    expect(everOffered(unable, 'guild', 'nexus.atreides.betrayal')).toBe(false);
  });
});
