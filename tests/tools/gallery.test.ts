import { describe, expect, test } from 'vitest';
import { CONFIRM_WORDS, WAY_WORDS } from '../../client/src/form/confirmWords';
import { choiceExplanation, DECISIONS } from '../../client/src/form/explanations';
import { CHOICES } from '../../client/src/form/explanations/choices';
import { fieldsToShow, usualWay } from '../../client/src/form/fields';
import { tallyOf } from '../../client/src/form/tally';
import { cells, outlinesOf } from '../../client/src/map/geography';
import { holdingsInBrief } from '../../client/src/table/holdings';
import { fromGame } from '../../tools/gallery/games';
import { allKinds, allNames } from '../../tools/gallery/kinds';
import { posesOf, wordFaultsOf } from '../../tools/gallery/poses';
import { missingFrom, stillPlays } from '../../tools/gallery/sights';
import { faultsInWords } from '../../tools/gallery/wording';
import { battles, shipments } from '../support/scenes';

describe('explanations', () => {
  const { decisions, windows, actions, offers } = allKinds();
  const choices = [...actions, ...offers.map(({ id }) => id)];

  test('every decision and window has one, and none is left over', () => {
    expect(Object.keys(DECISIONS).sort()).toEqual([...decisions, ...windows].sort());
  });

  test('every any-time action and offer has one, and none is left over', () => {
    // A Nexus card's own form says what it does.
    expect(choices.filter((id) => !choiceExplanation(id) && !id.startsWith('nexus.'))).toEqual([]);
    expect(Object.keys(CHOICES).filter((id) => !choices.includes(id))).toEqual([]);
  });

  test('an effect that CHOAM borrows with its Nexus card is explained as the card’s own is', () => {
    expect(choiceExplanation('nexus.choam.kulon')).toBe(
      'Discard any card as Kulon, and your move this turn may go one territory further.',
    );
  });

  test('words for a confirming button belong to a decision, an action or an offer', () => {
    const kinds = [...decisions, ...actions];
    expect(Object.keys(CONFIRM_WORDS).filter((kind) => !kinds.includes(kind))).toEqual([]);
    expect(Object.keys(WAY_WORDS).filter((id) => !choices.includes(id))).toEqual([]);
  });

  test('each is whole sentences, and fits in four lines on a phone', () => {
    const all = [...Object.values(DECISIONS), ...Object.values(CHOICES)];
    expect(all.filter((words) => !/^[A-Z].{20,180}\.$/.test(words))).toEqual([]);
  });
});

describe('a form on the screen', () => {
  test('a price or a total is set apart from its parts and the other notes', () => {
    const here = { forces: { 'hagga-basin:13': 4 } };
    const plan = battles({ guild: here, emperor: here })
      .until('battle.plan')
      .form('guild', { leader: 'staban-tuek', dial: 2 });
    const { remarks, parts, upshot } = tallyOf(plan.notes);
    expect([remarks.length, parts.length]).toEqual([0, 2]);
    expect(upshot.map(({ text }) => text)).toEqual([
      'Total: 7',
      expect.stringMatching(/^If you win/),
    ]);

    const shipment = shipments({ emperor: {}, guild: {} })
      .until('movement.turn')
      .form('emperor', { do: 'ship', to: 'hagga-basin:13', count: 3 });
    expect(tallyOf(shipment.notes).upshot[0].text).toBe('Price in spice: 6');
    expect(tallyOf(shipment.notes).parts[0].text).toMatch(/: 6 spice$/);
  });

  test.each([
    [['yes'], 'yes'],
    [['bid', 'karama.take-lot'], 'bid'],
    [['ship', 'move'], undefined],
    [['break'], undefined],
    [['withdraw'], undefined],
  ])('of the ways %j, %s opens by itself', (ways, opened) => {
    const options = [...ways, 'pass'].map((value) => ({ value }));
    expect(usualWay({ fields: [{ type: 'one', name: 'do', options }] })?.value).toBe(opened);
  });

  test('the title of a turn says what is left of it', () => {
    const t = shipments({ emperor: { hand: ['hajr'] }, guild: {} }).until('movement.turn');
    const titleAfter = (answer) => t.answer('emperor', answer).passAll().pending.title;
    expect([
      t.pending.title,
      titleAfter({ do: 'ship', to: 'carthag:11', count: 3 }),
      titleAfter({ do: 'move', from: 'carthag', count: 1, to: 'arrakeen:10' }),
    ]).toEqual([
      'Emperor to ship and move',
      'Emperor to move, or end the turn',
      'Emperor to end the turn',
    ]);
  });

  test('a forced card is shown unless the heading has named it', () => {
    const form = shipments({ emperor: { hand: ['truthtrance'] }, guild: {} })
      .until('movement.turn')
      .form('emperor', {}, 'truthtrance');
    const shown = (heading) => fieldsToShow(form, heading).map(({ name }) => name);
    expect(shown('Play Truthtrance')).toEqual(['target', 'about']);
    expect(shown('Ask a question')).toEqual(['card', 'target', 'about']);
  });
});

describe('the table on the screen', () => {
  test('a player’s summary gives whole labels, each once, and counts the rest', () => {
    const brief = (...labels) => holdingsInBrief(labels.map((label) => ({ label })));
    expect(brief('Leader executed', 'Leader executed', 'Ix: high')).toBe(
      'Leader executed · Ix: high',
    );
    expect(brief('Ambassadors in supply: 2', 'Ambassadors set aside: 3', 'Ecaz: low')).toBe(
      'Ambassadors in supply: 2 · 2\u00a0more',
    );
  });

  test('a territory that is lit in every sector has one outline', () => {
    expect(outlinesOf(['hagga-basin:12', 'hagga-basin:13'])).toEqual(outlinesOf(['hagga-basin']));
    expect(outlinesOf(['hagga-basin:12'])).toEqual([cells.get('hagga-basin:12').path]);
  });
});

describe('the gallery', () => {
  test('it finds sound forms in a game with every module, and names the kinds that it lacks', () => {
    const sights = fromGame(2);
    expect(sights.length).toBeGreaterThan(40);
    expect(sights.filter((sight) => !stillPlays(sight))).toEqual([]);
    expect(sights.flatMap(posesOf).flatMap(wordFaultsOf)).toEqual([]);
    const missing = missingFrom(sights);
    expect(missing).toContain('decision.ecaz.losses');
    expect(missing).toHaveLength(allNames().length - sights.length);
  });

  test.each([
    ['Which?', 'sneak-attack', 'token shows the id “sneak-attack”'],
    ['Which?', 'In carthag:11', '“In carthag:11” holds an id'],
    ['Which?', 'Pay undefined spice', '“Pay undefined spice” holds an id'],
    ['Which?', 'A long label. '.repeat(5), expect.stringContaining('is too long')],
    ['Token', 'Sneak Attack', 'token has no question'],
  ])('it faults the question %j with the label %j', (ask, label, fault) => {
    const options = [{ value: 'sneak-attack', label }];
    const fields = [{ type: 'one', kind: 'plain', name: 'token', ask, options, barred: [] }];
    expect(faultsInWords('A title', { fields, notes: [] })).toEqual([fault]);
  });
});
