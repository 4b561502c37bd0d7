import { expect, test } from 'vitest';
import { logged } from '../../../support/readings';
import { playedByBots, visit } from './support';

const ecaz = { hand: ['kulon'], tanks: 4, forces: { 'cielago-north:2': 6 } };
const byRule = (t, rule) => t.log('ecaz').filter((line) => line.rule === rule);

test.each([
  ['atreides', 'AMB-21'],
  ['bene-gesserit', 'AMB-22'],
  ['choam', 'AMB-24'],
  ['ecaz', 'DUKE-3'],
  ['emperor', 'AMB-25'],
  ['fremen', 'AMB-26'],
  ['guild', 'AMB-33'],
  ['ixians', 'AMB-30'],
  ['richese', 'AMB-31'],
  ['tleilaxu', 'AMB-36'],
])('the Easy bot profits from the Ambassador of %s', (token, rule) => {
  const t = playedByBots(visit(token, { ecaz }));
  expect(byRule(t, rule)).not.toEqual([]);
  expect(logged(t, 'ambassador.no-effect')).toEqual([]);
});
