import { expect, test } from 'vitest';
import { handSize } from '../../../engine/core/cards';
import { advisors } from '../../../engine/factions/bene-gesserit/advisors';
import { pointsAt } from '../../../engine/factions/ixians/stronghold';
import { locations } from '../../../engine/modules/discoveries/locations';
import { cardHolders } from '../../../engine/modules/stronghold-cards/cards';
import { turnEnding } from '../../../engine/phases/phase';
import { winner } from '../../support/battles';
import { botAnswer, finish, YES } from '../../support/play';
import { exhibits, logged } from '../../support/readings';
import { newGame, oneBattle } from '../../support/scenes';
import { teach } from '../../support/skills';
import { table } from '../../support/table';
import { fight } from '../phases/battle/support';

const [ARRAKEEN, CARTHAG, TABR] = ['arrakeen:10', 'carthag:11', 'sietch-tabr:14'];
const [HABBANYA, TUEKS, MOBILE] = [
  'habbanya-sietch:17',
  'tueks-sietch:5',
  'hidden-mobile-stronghold',
];
const SETS = ['ixians-tleilaxu', 'choam-richese', 'ecaz-moritani'];

const at = (...cells) => ({ forces: Object.fromEntries(cells.map((cell) => [cell, 1])) });
const holders = (t) => cardHolders.get(t.look);

function holding(cards, { options = [], arrange, ...more } = {}) {
  return {
    options: ['stronghold-cards', ...SETS, ...options],
    ...more,
    arrange(g) {
      cardHolders.set(g, cards);
      arrange?.(g);
    },
  };
}

const award = (seats, cards = {}, more = {}) =>
  holders(table({ seats, ...holding(cards, more) }, turnEnding.emit()));

/** The Guild attacks the Emperor, who holds the card of this cell's stronghold. */
function siege(cell, { emperor, guild, ...others } = {}, more = {}) {
  const seats = { guild: { here: 6, ...guild }, emperor: { here: 6, ...emperor }, ...others };
  return oneBattle(cell, seats, holding({ [cell.split(':')[0]]: 'emperor' }, more));
}

/** Both leaders have strength 3 unless a plan names another. */
const clash = (t, emperor = {}, guild = {}, callers = []) =>
  fight(
    t,
    { emperor: { leader: 'caid', ...emperor }, guild: { leader: 'master-bewt', ...guild } },
    callers,
  );
const gained = (t, rule) =>
  logged(finish(t), 'spice.earned').find((line) => line.rule === rule)?.data.amount ?? 0;

test('STR-1 STR-3 STR-4 STR-10: cards are first handed out as turn 1 ends, and take no room in a hand', () => {
  const t = newGame(['harkonnen', 'guild'], { mode: 'advanced', modules: ['stronghold-cards'] });
  expect(holders(t.until('movement.turn'))).toEqual({});
  t.until(({ state }) => state.table.turn === 2);
  expect(holders(t)).toEqual({ carthag: 'harkonnen', 'tueks-sietch': 'guild' });
  expect(exhibits(t, 'harkonnen')).toContain('Carthag card');
  expect(handSize(t.look, 'guild')).toBe(1);
});

test('STR-4 STR-5 STR-6: a card needs the only forces there, of which a No-Field is one and advisors none', () => {
  const seats = {
    emperor: { ...at(ARRAKEEN, CARTHAG, TABR), ally: 'harkonnen' },
    guild: at(ARRAKEEN),
    harkonnen: at(TABR),
    'bene-gesserit': at(CARTHAG),
    richese: { forces: { [TUEKS]: { 'no-field': 1 } } },
  };
  const more = { mode: 'advanced', arrange: (g) => advisors.add(g, 'carthag') };
  expect(award(seats, { arrakeen: 'guild', 'habbanya-sietch': 'guild' }, more)).toEqual({
    carthag: 'emperor',
    'tueks-sietch': 'richese',
  });
});

test('STR-7: Ecaz takes the card of a stronghold that it shares with its ally', () => {
  const seats = { guild: { ...at(CARTHAG), ally: 'ecaz' }, ecaz: at(CARTHAG), emperor: {} };
  expect(award(seats)).toEqual({ carthag: 'ecaz' });
});

test('STR-9 STR-38: the mobile stronghold has a card once placed, and Jacurutu Sietch never', () => {
  const seats = { ixians: {}, guild: at(MOBILE, 'jacurutu-sietch') };
  const arrange = (cell) => (g) => {
    pointsAt.set(g, cell);
    locations.set(g, [{ id: 'jacurutu-sietch', at: 'meridian:1', turn: 1 }]);
  };
  const options = ['discoveries'];
  expect(award(seats, {}, { options, arrange: arrange(null) })).toEqual({});
  expect(award(seats, {}, { options, arrange: arrange('basin:9') })).toEqual({ [MOBILE]: 'guild' });
});

test('STR-39: a force sent home in the Mentat Pause takes no card', () => {
  const seats = { choam: { hand: ['trip-to-gamont'] }, guild: at(CARTHAG, TABR) };
  const t = table({ phase: 'mentat', seats, ...holding({}) }).until('pause.victory');
  t.act('choam', 'choam.trip-to-gamont', { from: CARTHAG }).until('storm.dial');
  expect(holders(t)).toEqual({ 'sietch-tabr': 'guild' });
});

test('STR-C1 STR-8: the card stays for the turn with a holder who has left', () => {
  const seats = {
    fremen: { ...at('tsimpo:11'), hand: ['chaumas', 'shield'] },
    harkonnen: { hand: ['gom-jabbar', 'shield'] },
  };
  const movedIn = () =>
    table({ phase: 'movement', seats, ...holding({ carthag: 'harkonnen' }) })
      .answer('fremen', { do: 'move', to: CARTHAG })
      .until(
        ({ pending }) => pending.kind === 'movement.turn' && pending.awaited[0] === 'harkonnen',
      );
  const t = movedIn().answer('harkonnen', { do: 'ship', to: CARTHAG, count: 1 });
  fight(t, {
    fremen: { leader: 'jamis', weapon: 'chaumas', defense: 'shield' },
    harkonnen: { leader: 'umman-kudu', defense: 'shield' },
  });
  expect([t.leader('umman-kudu').dead, winner(t)]).toEqual([false, 'fremen']);
  expect(holders(t)).toEqual({ carthag: 'harkonnen' });
  expect(holders(movedIn().until('storm.dial'))).toEqual({ carthag: 'fremen' });
});

test('STR-11 STR-12 STR-13 STR-26: only its holder wins ties, only there, with no window for Karama', () => {
  const t = siege(HABBANYA, { guild: { hand: ['karama'] } });
  expect(t.pending.kind).toBe('battle.plan');
  t.answer('guild', { leader: 'master-bewt' })
    .answer('emperor', { leader: 'caid' })
    .pass('guild', 'emperor');
  expect([winner(t), t.pending.kind]).toEqual(['emperor', 'position.idle']);
  expect(logged(t, 'strongholds.tie')).toHaveLength(1);

  const seats = { guild: { here: 1 }, emperor: { here: 1, ally: 'fremen' }, fremen: {} };
  const elsewhere = oneBattle(TABR, seats, holding({ 'habbanya-sietch': 'emperor' }));
  const allys = oneBattle(HABBANYA, seats, holding({ 'habbanya-sietch': 'fremen' }));
  expect([elsewhere, allys].map((other) => winner(clash(other)))).toEqual(['guild', 'guild']);
});

test('STR-C4: Juice of Sapho does not take the tie from the holder', () => {
  const seats = { emperor: { here: 6 }, guild: { here: 6, hand: ['juice-of-sapho'] }, richese: {} };
  const t = oneBattle(HABBANYA, seats, holding({ 'habbanya-sietch': 'emperor' })).until(
    'battle.plan',
  );
  t.act('guild', 'juice-of-sapho.aggressor');
  expect(winner(clash(t, { dial: 6 }, { dial: 6 }))).toBe('emperor');
});

test('STR-27: it takes a tie under Stone Burner, and does nothing against a traitor', () => {
  const burnt = clash(
    siege(HABBANYA, { guild: { hand: ['stone-burner'] }, richese: {} }),
    {},
    { weapon: 'stone-burner' },
  );
  expect(winner(finish(burnt))).toBe('emperor');
  expect(winner(clash(siege(HABBANYA, { guild: { traitors: ['caid'] } }), {}, {}, ['guild']))).toBe(
    'guild',
  );
});

const ADVANCED = { mode: 'advanced' };

test('STR-C2 STR-15 STR-16 STR-17: in Arrakeen the bank pays the first 2 spice that is used', () => {
  const supported = (spice) => {
    const t = siege(ARRAKEEN, { emperor: { spice: 3 }, choam: { spice: 0 } }, ADVANCED);
    finish(clash(t, { dial: spice, spice }));
    return [
      t.spice('emperor'),
      t.spice('choam'),
      logged(t, 'strongholds.bank-paid')[0].data.amount,
    ];
  };
  expect(supported(5)).toEqual([0, 2, 2]);
  expect(supported(1)).toEqual([3, 0, 1]);
  siege(ARRAKEEN, { emperor: { spice: 3 } }, ADVANCED).refused('emperor', {
    leader: 'caid',
    dial: 6,
    spice: 6,
  });
});

test('STR-2: in Basic the Arrakeen card does nothing, and says so', () => {
  const t = siege(ARRAKEEN);
  expect(t.form('emperor', { leader: 'caid', dial: 2 }).notes).toContainEqual(
    expect.objectContaining({ rule: 'STR-2' }),
  );
  expect(finish(clash(t, { dial: 2 })).spice('emperor')).toBe(10);
});

test('STR-18: CHOAM gains no share of what the bank pays for it', () => {
  const seats = { choam: { here: 2, spice: 0 }, guild: { here: 1 } };
  const t = oneBattle(ARRAKEEN, seats, holding({ arrakeen: 'choam' }, ADVANCED));
  fight(t, {
    choam: { leader: 'lady-jalma', dial: 2, spice: 2 },
    guild: { leader: 'master-bewt' },
  });
  expect(finish(t).spice('choam')).toBe(0);
});

function joint(cell, cards, lead, more = {}) {
  const seats = {
    ecaz: { here: 3, spice: 0, ally: 'guild' },
    guild: { here: 4, spice: 0 },
    emperor: { here: 6 },
  };
  return oneBattle(cell, seats, holding(cards, more)).answer('ecaz', { lead }).until('battle.plan');
}

test('STR-13 STR-18: on a joint side the card works only if its holder plans', () => {
  const dials = (lead, leader) =>
    joint(ARRAKEEN, { arrakeen: 'ecaz' }, lead, ADVANCED).options(lead, 'dial', { leader });
  expect(dials('ecaz', 'sanya-ecaz').at(-1)).toBe(3);
  expect(dials('guild', 'master-bewt').at(-1)).toBe(2);
});

const skilledAs = (skill, more = {}, owner = 'emperor', leader = 'burseg') => ({
  options: ['leader-skills'],
  arrange: (g) => teach(g, owner, leader, skill),
  ...more,
});

test('STR-19: the bank’s part buys nothing from a Spice Banker, and earns another’s no interest', () => {
  const poor = siege(ARRAKEEN, { emperor: { spice: 0 } }, skilledAs('spice-banker', ADVANCED));
  poor.answer('emperor', { do: 'hidden' }).refused('emperor', { leader: 'burseg', banker: 1 });
  const t = siege(ARRAKEEN, {}, skilledAs('spice-banker', ADVANCED, 'guild', 'esmar-tuek'));
  finish(clash(t, { dial: 5, spice: 5 }));
  expect([t.spice('emperor'), logged(t, 'skills.interest')]).toEqual([7, []]);
});

function diesInCarthag(plan, weapon) {
  const hand = Object.values(plan);
  const t = clash(
    siege(CARTHAG, { emperor: { hand }, guild: { hand: [weapon] }, richese: {} }),
    plan,
    { weapon },
  );
  if (t.pending.kind === 'poison-tooth.choose') {
    const [seat] = t.pending.awaited;
    t.answer(seat, { leaders: seat === 'guild' ? 'kill' : 'spare' });
  }
  return finish(t).leader('caid').dead;
}

test('STR-C3 STR-20: in Carthag a projectile defense stops poison, unless its holder plays poison', () => {
  expect(diesInCarthag({ weapon: 'crysknife', defense: 'shield' }, 'chaumas')).toBe(false);
  expect(diesInCarthag({ weapon: 'gom-jabbar', defense: 'shield' }, 'chaumas')).toBe(true);
  expect(diesInCarthag({ weapon: 'crysknife', defense: 'weirding-way' }, 'chaumas')).toBe(false);
});

test.each([
  ['stunner', false],
  ['poison-blade', false],
  ['poison-tooth', true],
  ['lasgun', true],
])('STR-21: against %s, the leader behind a Shield in Carthag dies: %s', (weapon, dies) => {
  expect(diesInCarthag({ defense: 'shield' }, weapon)).toBe(dies);
});

test.each([
  {},
  { defense: 'baliset' },
  { defense: 'reinforcements' },
  { defense: 'harass-and-withdraw' },
])('STR-22: %o is no defense, and gains nothing', (plan) =>
  expect(diesInCarthag(plan, 'chaumas')).toBe(true),
);

test.each(['poison-blade', 'poison-tooth', 'chemistry', 'mirror-weapon'])(
  'STR-23: %s counts as a poison weapon',
  (weapon) => expect(diesInCarthag({ weapon, defense: 'shield' }, 'chaumas')).toBe(true),
);

test('STR-24: for the Voice a Shield in Carthag is only a Shield', () => {
  const voiced = (command) =>
    oneBattle(
      CARTHAG,
      { 'bene-gesserit': { here: 1 }, emperor: { here: 1, hand: ['shield'] } },
      holding({ carthag: 'emperor' }),
    )
      .answer('bene-gesserit', { ...YES, command, kind: 'poison-defense' })
      .passAll()
      .options('emperor', 'defense', { leader: 'caid' });
  expect(['play', 'refrain'].map(voiced)).toEqual([
    ['none', 'shield'],
    ['none', 'shield'],
  ]);
});

test('STR-25: the holder’s Diplomat copies a Shield with the Snooper, and an opposing one without', () => {
  const mine = siege(
    CARTHAG,
    { emperor: { hand: ['baliset'] }, guild: { hand: ['chaumas', 'shield'] } },
    skilledAs('diplomat'),
  );
  clash(mine, { defense: 'baliset' }, { weapon: 'chaumas', defense: 'shield' }).answer(
    'emperor',
    YES,
  );
  expect(finish(mine).leader('caid').dead).toBe(false);

  const theirs = siege(
    CARTHAG,
    { emperor: { hand: ['chaumas', 'shield'] }, guild: { hand: ['baliset'] } },
    skilledAs('diplomat', {}, 'guild', 'esmar-tuek'),
  );
  clash(theirs, { weapon: 'chaumas', defense: 'shield' }, { defense: 'baliset' }).answer(
    'guild',
    YES,
  );
  expect(finish(theirs).leader('master-bewt').dead).toBe(true);
});

test('STR-C5 STR-14 STR-28: the winner in Sietch Tabr gains the opposing dial, too late to spend it', () => {
  const t = siege(TABR, { emperor: { spice: 2 } }, ADVANCED);
  t.refused('emperor', { leader: 'hasimir-fenring', dial: 4.5, spice: 3 });
  clash(t, { leader: 'hasimir-fenring', dial: 4, spice: 2 }, { leader: 'staban-tuek', dial: 4.5 });
  expect(finish(t).spice('emperor')).toBe(4);
  expect(gained(clash(siege(TABR), {}, { dial: 4 }), 'STR-28')).toBe(0);
});

test('STR-14: a Face Dancer does not take the spice back', () => {
  const t = clash(siege(TABR, { tleilaxu: { traitors: ['caid'] } }), { dial: 4 }, { dial: 3 });
  finish(t.answer('tleilaxu', YES));
  expect([t.leader('caid').dead, t.spice('emperor')]).toEqual([true, 13]);
});

test('STR-29: Reinforcements is not dialed, and Ecaz’s half is', () => {
  const t = siege(TABR, { guild: { hand: ['reinforcements'] } });
  expect(gained(clash(t, { dial: 6 }, { dial: 1, weapon: 'reinforcements' }), 'STR-28')).toBe(1);
  const allies = joint(TABR, { 'sietch-tabr': 'emperor' }, 'guild');
  expect(gained(clash(allies, { dial: 6 }, { dial: 1 }), 'STR-28')).toBe(3);
});

/** Each way for a battle to end without totals: the seats, the Guild's plan and the callers. */
const HOLDER_CALLS = { emperor: { traitors: ['master-bewt'] } };
const GUILD_CALLS = { guild: { traitors: ['caid'] } };
const BY_HOLDER = [HOLDER_CALLS, {}, ['emperor']];
const BY_GUILD = [GUILD_CALLS, {}, ['guild']];
const BY_BOTH = [{ ...HOLDER_CALLS, ...GUILD_CALLS }, {}, ['emperor', 'guild']];
const EXPLOSION = [
  { guild: { hand: ['lasgun', 'shield'] } },
  { weapon: 'lasgun', defense: 'shield' },
  [],
];

function payout(cell, rule, [seats, plan, callers]) {
  const t = siege(cell, { ...seats, emperor: { ...seats.emperor, hand: ['baliset'] } });
  return gained(clash(t, { weapon: 'baliset' }, { dial: 3, ...plan }, callers), rule);
}

test('STR-30: Sietch Tabr pays for a win by traitor, and never without a winner', () => {
  expect([BY_HOLDER, BY_BOTH, EXPLOSION].map((end) => payout(TABR, 'STR-28', end))).toEqual([
    3, 0, 0,
  ]);
});

test('STR-C6 STR-31: in Tuek’s Sietch each Worthless card pays, even in defeat', () => {
  const t = siege(TUEKS, { emperor: { hand: ['baliset', 'kulon'] } });
  finish(clash(t, { weapon: 'baliset', defense: 'kulon' }));
  expect([winner(t), t.spice('emperor'), t.discards]).toEqual(['guild', 14, ['baliset', 'kulon']]);
});

test('STR-32: it pays after one traitor or an explosion, but not after two traitors', () => {
  const ends = [BY_HOLDER, BY_GUILD, EXPLOSION, BY_BOTH];
  expect(ends.map((end) => payout(TUEKS, 'STR-31', end))).toEqual([2, 2, 2, 0]);
});

test('STR-33: a Diplomat’s copy pays, and a Worthless Karama does not', () => {
  const t = siege(
    TUEKS,
    { emperor: { hand: ['baliset'] }, guild: { hand: ['shield'] } },
    skilledAs('diplomat'),
  );
  expect(
    gained(
      clash(t, { defense: 'baliset' }, { defense: 'shield' }).answer('emperor', YES),
      'STR-31',
    ),
  ).toBe(2);

  const seats = { 'bene-gesserit': { here: 1, hand: ['baliset'] }, fremen: { here: 1 } };
  const sisters = oneBattle(TUEKS, seats, holding({ 'tueks-sietch': 'bene-gesserit' }, ADVANCED));
  sisters.until('fremen.free-support').react('bene-gesserit', 'karama.cancel');
  expect([gained(sisters, 'STR-31'), sisters.discards]).toEqual([0, ['baliset']]);
});

function boarded(forces, guild = {}, cell = MOBILE) {
  const seats = {
    guild: { here: 3, ...guild },
    ixians: { here: { elite: 3 }, forces },
    richese: {},
  };
  const arrange = (g) => pointsAt.set(g, 'basin:9');
  const t = oneBattle(cell, seats, holding({ [MOBILE]: 'ixians', carthag: 'ixians' }, { arrange }));
  return t.passAll().pending.kind === 'battle.choose' ? t.answer('guild', { territory: cell }) : t;
}

const copies = (t) => logged(t, 'strongholds.copied').map(({ data }) => data.card);

test('STR-C7 STR-34 STR-35: the mobile stronghold copies a stronghold held now, card or no card', () => {
  const t = boarded({ [TABR]: 1 });
  expect(copies(t)).toEqual(['sietch-tabr']);
  fight(t, {
    ixians: { leader: 'ctair-pilru', dial: 2 },
    guild: { leader: 'master-bewt', dial: 3 },
  });
  expect(gained(t, 'STR-28')).toBe(3);
});

test('STR-35 STR-36: the choice comes first, among strongholds with no battle to come', () => {
  const t = boarded(
    { [TABR]: 1, [TUEKS]: 1, [CARTHAG]: 1 },
    { ...at(CARTHAG), hand: ['residual-poison'] },
  );
  expect(t.options('ixians', 'territory')).toEqual(['sietch-tabr', 'tueks-sietch']);
  expect(t.answer('ixians', { territory: 'tueks-sietch' }).pending.kind).toBe(
    'battle.before-plans',
  );
  expect(copies(boarded({}))).toEqual([]);
});

test('STR-37: a battle where it points is not a battle inside it', () => {
  const t = boarded({ [TABR]: 1 }, {}, 'basin:9');
  expect([t.pending.kind, copies(t)]).toEqual(['battle.plan', []]);
});

test('a bot copies the advantage that helps it win', () => {
  expect(botAnswer(boarded({ [TABR]: 1, [CARTHAG]: 1 }), 'ixians')).toEqual({
    territory: 'carthag',
  });
});
