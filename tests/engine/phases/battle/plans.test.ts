import { expect, test } from 'vitest';
import { discard } from '../../../../engine/core/cards';
import { foughtIn } from '../../../../engine/core/leaders';
import { giveCommand } from '../../../../engine/phases/battle/voice';
import { foresee } from '../../../../engine/phases/battle/prescience';
import { battle, fight } from './support';

const planning = (emperor, more = {}) =>
  battle({ emperor: { here: 4, ...emperor }, guild: { here: 3 } }, more).until('battle.plan');

test('BAT-14 BAT-15 BAT-27: plans are sealed in either order, and shown only together', () => {
  const t = planning({ hand: ['lasgun'] }).answer('guild', { leader: 'master-bewt', dial: 2 });
  expect(t.view('emperor').battle.sides[1]).toMatchObject({ sealed: true, plan: null });
  expect(JSON.stringify(t.log('emperor'))).not.toMatch(/bewt/i);
  t.answer('emperor', { leader: 'caid', weapon: 'lasgun' });
  expect(t.view(null).battle.sides.map(({ plan }) => [plan.leader.id, plan.dial])).toEqual([
    ['caid', 0],
    ['master-bewt', 2],
  ]);
});

test('BAT-22 BAT-23 BAT-28: a whole dial, and at most one card in each slot', () => {
  const t = planning({ hand: ['kulon', 'baliset', 'shield', 'stunner'] });
  const illegal = [
    { dial: 5 },
    { dial: 1.5 },
    { spice: 1, dial: 1 },
    { weapon: 'shield' },
    { defense: 'stunner' },
    { weapon: 'kulon', defense: 'kulon' },
  ];
  for (const plan of illegal) t.refused('emperor', { leader: 'caid', ...plan });
  expect(
    t.answer('emperor', { leader: 'caid', weapon: 'kulon', defense: 'baliset', dial: 4 }).pending
      .awaited,
  ).toEqual(['guild']);
});

test('BAT-25 BAT-26 BAT-C8: a leader or Cheap Hero must be played, and without one no card can be', () => {
  const fremen = (hand) =>
    battle(
      {
        fremen: { here: 2, hand, dead: ['chani', 'otheym', 'shadout-mapes', 'jamis'] },
        guild: { here: 1 },
      },
      { arrange: (g) => foughtIn.set(g, { stilgar: 'sietch-tabr' }) },
    ).until('battle.plan');
  const withHero = fremen(['cheap-hero', 'stunner']);
  expect([
    withHero.options('fremen', 'leader'),
    withHero.refused('fremen', { leader: 'none' }).rule,
  ]).toEqual([['cheap-hero'], 'BAT-25']);
  const t = fremen(['stunner']);
  expect(t.refused('fremen', { leader: 'none', weapon: 'stunner' }).rule).toBe('BAT-26');
  expect(t.answer('fremen', { leader: 'none', dial: 2 }).log().at(-1).rule).toBe('BAT-27');
});

test('BAT-29: where not all can be obeyed, the Voice prevails over an answer', () => {
  const t = planning({ hand: ['stunner', 'chaumas'] }).edit((g) =>
    g.next(foresee({ seat: 'guild', target: 'emperor', element: 'weapon' })),
  );
  t.answer('emperor', { answer: 'chaumas' });
  expect(t.refused('emperor', { leader: 'caid', weapon: 'stunner' }).rule).toBe('ATR-10');
  t.edit((g) =>
    g.next(
      giveCommand({ seat: 'guild', target: 'emperor', must: true, kind: 'projectile-weapon' }),
    ),
  );
  expect(t.options('emperor', 'answer')).toEqual(['stunner']);
});

test('BAT-30 SET-36: a sealed plan holds its cards and spice, and is made again if another takes them', () => {
  const t = planning({ hand: ['stunner'], spice: 3 }, { mode: 'advanced' }).answer('emperor', {
    leader: 'caid',
    weapon: 'stunner',
    dial: 2,
    spice: 2,
  });
  t.refused('emperor', { leader: 'bashar' });
  expect([
    t.options('emperor', 'amount', { to: 'guild' }, 'bribe'),
    t.view(null).seats[0].cards,
  ]).toEqual([[1], 1]);
  t.edit((g) => discard(g, { seat: 'emperor', cards: ['stunner'], from: 'hand', rule: 'MOR-34' }));
  expect([t.pending.awaited, t.log().at(-1).rule]).toEqual([['emperor', 'guild'], 'BAT-30']);
});

test('BAT-31 BAT-33 BAT-C3: a dial must match some set of forces with exactly that much support', () => {
  const start = () =>
    battle({ atreides: { here: 5, spice: 2 }, guild: { here: 1 } }, { mode: 'advanced' }).until(
      'battle.plan',
    );
  expect(start().options('atreides', 'dial', { leader: 'thufir-hawat' })).toEqual([
    0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5,
  ]);
  start().refused('atreides', { leader: 'thufir-hawat', dial: 1, spice: 2 });
  expect(
    fight(start(), {
      atreides: { leader: 'thufir-hawat', dial: 3, spice: 2 },
      guild: { leader: 'soo-soo-sook' },
    }).tanks('atreides'),
  ).toBe(4);
});

test('BAT-10 BAT-11 BAT-12 BAT-13 ORD-30: the Voice, Prescience, cancellations, full sight, then plans', () => {
  const t = battle(
    {
      atreides: { here: 1, ally: 'bene-gesserit', hand: ['karama'] },
      'bene-gesserit': {},
      emperor: { here: { elite: 1 } },
    },
    { mode: 'advanced' },
  );
  const rules = [];
  t.until(({ pending }) => {
    if (!pending.topic.startsWith('pause.battle')) rules.push(pending.rule);
    return pending.kind === 'battle.plan';
  });
  expect(rules.join(' ')).toMatch(/^BG-1\d ATR-9 EMP-31 ATR-2\d BAT-22$/);
});

test('BAT-9: preparation comes before the Voice', () => {
  const t = battle({
    'bene-gesserit': { here: 1 },
    richese: { here: 1, hand: ['residual-poison'] },
  });
  const rules = [];
  t.until(({ pending }) => {
    rules.push(pending.rule);
    return pending.rule === 'BG-12';
  });
  expect(rules).toContain('RCC-57');
});

test('BAT-16: a choice that a card offers comes after the reveal and before traitors', () => {
  const t = planning({ hand: ['poison-tooth'] }, { options: ['ixians-tleilaxu'] });
  t.answer('emperor', { leader: 'caid', weapon: 'poison-tooth' })
    .answer('guild', { leader: 'esmar-tuek' })
    .passAll();
  expect([t.pending.rule, t.view(null).battle.sides[1].plan.leader.id]).toEqual([
    'IXC-13',
    'esmar-tuek',
  ]);
  expect(t.until(({ pending }) => pending.rule !== 'IXC-13').pending.kind).toBe('battle.traitor');
});
