import { expect, test } from 'vitest';
import { catalogue, tableView } from '../../../engine';
import { table } from '../../support/table';

test('WIN-6 GLD-20 the view says who would win this turn, and who by default', () => {
  const forces = { 'arrakeen:10': 1, 'carthag:11': 1, 'sietch-tabr:14': 1 };
  const { state } = table({
    phase: 'movement',
    seats: { emperor: { forces }, guild: {}, fremen: {} },
  });
  expect(tableView(state, null).outlook).toMatchObject({
    thisTurn: { winners: ['emperor'], rule: 'WIN-6' },
    lastTurn: { winners: ['guild'], rule: 'GLD-20' },
  });
});

test('a finished battle stays in the view when the next begins at once', () => {
  const t = table({
    phase: 'battle',
    seats: {
      emperor: { forces: { 'arrakeen:10': 5, 'carthag:11': 5 } },
      guild: { forces: { 'arrakeen:10': 1, 'carthag:11': 1 } },
    },
  });
  t.answer('emperor', { territory: 'arrakeen' })
    .answer('emperor', { leader: 'hasimir-fenring', dial: 2 })
    .answer('guild', { leader: 'master-bewt', dial: 0 })
    .until('battle.plan');
  expect(tableView(t.state, null)).toMatchObject({
    battle: { territory: 'carthag', result: null },
    earlierBattle: { territory: 'arrakeen', result: { winner: 'emperor' } },
  });
});

test('the catalogue names the topic of each power', () => {
  const { powers } = catalogue().factions.find(({ id }) => id === 'emperor');
  expect(powers).toContainEqual(
    expect.objectContaining({ topic: 'emperor.income', rule: 'EMP-4' }),
  );
});
