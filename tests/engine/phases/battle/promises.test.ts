import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardOf } from '../../../../engine/data/cards';
import { all, any, atLeast, complete, has, not, strictQuestion } from '../../../../engine/kernel';
import { draft } from '../../../../engine/kernel/draft';
import { askPlan } from '../../../../engine/phases/battle/plan-form';
import { battle } from './support';

// Written apart from the engine's own tables, so that the two can disagree.
const AS_WEAPON = {
  stunner: ['projectile-weapon'],
  chaumas: ['poison-weapon'],
  lasgun: [],
  kulon: ['worthless'],
  baliset: ['worthless'],
  chemistry: ['poison-weapon'],
  'weirding-way': ['projectile-weapon'],
};
const AS_DEFENSE = {
  shield: ['projectile-defense'],
  snooper: ['poison-defense'],
  kulon: ['worthless'],
  baliset: ['worthless'],
  chemistry: ['poison-defense'],
  'weirding-way': ['projectile-defense'],
};
const CARDS = [
  ...new Set([...Object.keys(AS_WEAPON), ...Object.keys(AS_DEFENSE), 'cheap-hero', 'hajr']),
];
const KINDS = [
  'projectile-weapon',
  'poison-weapon',
  'projectile-defense',
  'poison-defense',
  'worthless',
  'cheap-hero',
  'lasgun',
];
const FIELDS = ['leader', 'weapon', 'defense', 'dial', 'spice'];
const FORCES = 2;

function cardPairs(hand) {
  const weapons = ['none', ...hand.filter((card) => card in AS_WEAPON)];
  const defenses = ['none', ...hand.filter((card) => card in AS_DEFENSE)];
  const is = (card, type) => card !== 'none' && cardOf(card).type === type;
  return weapons
    .flatMap((weapon) => defenses.map((defense) => ({ weapon, defense })))
    .filter(({ weapon, defense }) => weapon === 'none' || weapon !== defense)
    .filter(({ weapon, defense }) => weapon !== 'chemistry' || is(defense, 'defense'))
    .filter(({ weapon, defense }) => defense !== 'weirding-way' || is(weapon, 'weapon'));
}

function everyPlan(hand, purse) {
  const plans = [];
  for (const leader of [
    'caid',
    'bashar',
    ...hand.filter((card) => card === 'cheap-hero'),
    'none',
  ]) {
    for (const cards of leader === 'none' ? cardPairs([]) : cardPairs(hand)) {
      for (let spice = 0; spice <= Math.min(purse, FORCES); spice++) {
        for (let bare = 0; bare <= FORCES - spice; bare++)
          plans.push({ leader, ...cards, dial: spice + bare / 2, spice });
      }
    }
  }
  return plans;
}

function holds(condition, plan) {
  if (condition.not) return !holds(condition.not, plan);
  if (condition.all) return condition.all.every((part) => holds(part, plan));
  if (condition.any) return condition.any.some((part) => holds(part, plan));
  if ('atLeast' in condition) return plan[condition.fact] >= condition.atLeast;
  if (condition.fact !== 'plays') return plan[condition.fact] === condition.has;
  return [
    plan.leader,
    plan.weapon,
    ...(AS_WEAPON[plan.weapon] ?? []),
    ...(AS_DEFENSE[plan.defense] ?? []),
  ].includes(condition.has);
}

/** Walks the form as a client would, taking every option that it offers. */
function offeredPlans(question, given = {}) {
  const name = FIELDS[Object.keys(given).length];
  if (!name) return [given];
  const { open } = draft(question, given).fields.find(({ field }) => field.name === name);
  expect(open, 'no option leads to a dead end').not.toEqual([]);
  return open.flatMap((value) => offeredPlans(question, { ...given, [name]: value }));
}

const atom = fc.oneof(
  fc.constantFrom(...KINDS).map((kind) => has('plays', kind)),
  fc.constantFrom('caid', 'none').map((leader) => has('leader', leader)),
  fc.constantFrom('none', 'stunner', 'kulon').map((card) => has('weapon', card)),
  fc.constantFrom(0.5, 1, 2).map((least) => atLeast('dial', least)),
  fc.constant(atLeast('spice', 1)),
);
const literal = fc.oneof(atom, atom.map(not));
const pair = fc.array(literal, { minLength: 2, maxLength: 2 });
const condition = fc.oneof(literal, pair.map(any), pair.map(all), pair.map(all).map(not));

test('BAT-29: under any promises, the plan form offers exactly what brute force allows', () => {
  const t = battle(
    {
      emperor: { here: FORCES, dead: ['hasimir-fenring', 'captain-aramsham', 'burseg'] },
      guild: { here: 1 },
    },
    { mode: 'advanced' },
  );
  const look = t.until('battle.plan').look.seatLook('emperor');
  const sorted = (plans) => plans.map((plan) => FIELDS.map((name) => plan[name]).join()).sort();

  const property = fc.property(
    fc.subarray(CARDS, { maxLength: 4 }),
    fc.nat(3),
    fc.array(condition, { maxLength: 5 }),
    (cards, spice, conditions) => {
      const kept = conditions.map((promised, rank) => ({
        rank,
        condition: promised,
        reason: { rule: 'BAT-29', text: '' },
      }));
      const question = strictQuestion('BAT-29', (f) => askPlan(f, look, { cards, spice }), kept);
      const allowed = everyPlan(cards, spice).filter((plan) =>
        conditions.every((promised) => holds(promised, plan)),
      );
      expect(complete(question) !== null).toBe(allowed.length > 0);
      if (allowed.length > 0) expect(sorted(offeredPlans(question))).toEqual(sorted(allowed));
    },
  );
  fc.assert(property, { seed: 29, numRuns: 150 });
}, 30_000);
