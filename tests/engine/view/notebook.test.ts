import { expect, test } from 'vitest';
import { notebook } from '../../../engine';
import { table } from '../../support/table';
import { battle, fight } from '../phases/battle/support';

const details = (t, seat, open = false) =>
  Object.fromEntries(
    notebook(t.state, seat, t.entries, open).map(({ id, detail }) => [id, detail]),
  );

test('ATR-5: only the Atreides get a record of cards, unless the table opens it to all', () => {
  const t = fight(
    battle({ emperor: { here: 1, hand: ['stunner'] }, guild: { here: 1 }, atreides: {} }),
    {
      emperor: { leader: 'caid', weapon: 'stunner' },
      guild: { leader: 'esmar-tuek' },
    },
  ).answer('emperor', { stunner: 'keep' });
  const records = [details(t, 'atreides'), details(t, 'guild'), details(t, 'guild', true)];
  expect(records.map((record) => record['emperor.cards'])).toEqual([
    'Still holding Stunner.',
    undefined,
    'Still holding Stunner.',
  ]);
  expect(details(t, 'guild')['emperor.not called']).toBe(
    'Faced Esmar Tuek, and called no traitor.',
  );
});

test('an open notebook follows public payments, and holds no card that its seat did not see', () => {
  const t = table({ phase: 'bidding', deck: ['lasgun'], seats: { guild: {}, fremen: {} } });
  t.answer('guild', { do: 'bid', amount: 2 }).pass('fremen').passAll();
  expect(details(t, 'fremen', true)).toEqual({
    'guild.spice': 'About 3, by the payments that you have seen.',
  });
});
