import { expect, test } from 'vitest';
import { cardHolders } from '../../../../engine/modules/stronghold-cards/cards';
import { sealPlans } from '../../../support/battles';
import { cancel, expectRest, finish } from '../../../support/play';
import { actionsOf, logged } from '../../../support/readings';
import { ADVANCED, newGame, scene } from '../../../support/scenes';

const forces = { 'hagga-basin:13': 6 };
const PLANS = {
  emperor: { leader: 'caid', dial: 3, spice: 3 },
  harkonnen: { leader: 'piter-de-vries', dial: 5, spice: 5 },
};

const battle = ({ emperor = {}, harkonnen = {}, choam = {}, ...more } = {}) =>
  scene(
    'battle',
    {
      emperor: { forces, ...emperor },
      harkonnen: { forces, ...harkonnen },
      choam: { spice: 5, ...choam },
    },
    { ...ADVANCED, ...more },
  );
const helped = (more = {}) =>
  battle({ choam: { spice: 5, ally: 'emperor' }, ...more }).answer('choam', {
    do: 'yes',
    amount: 4,
  });

test('CHO-50 CHO-51 CHO-52 CHO-65 CHO-C4: CHOAM takes half of what others paid, unless a traitor is called', () => {
  expect(finish(sealPlans(battle(), PLANS)).spice('choam')).toBe(9);
  const t = finish(sealPlans(helped(), { ...PLANS, emperor: { ...PLANS.emperor, choamSpice: 2 } }));
  expect([t.spice('choam'), t.spice('emperor')]).toEqual([5 - 2 + 3, 9]);
  const betrayed = sealPlans(battle({ harkonnen: { traitors: ['caid'] } }), PLANS, ['harkonnen']);
  expect(finish(betrayed).spice('choam')).toBe(5);
});

test('CHO-50 CHO-51 CHO-52: Karama stops the share, an explosion does not, and its own spice is left out', () => {
  expect(
    cancel(
      sealPlans(battle({ emperor: { hand: ['karama'] } }), PLANS),
      'emperor',
      'choam.share',
    ).spice('choam'),
  ).toBe(5);
  const emperor = { ...PLANS.emperor, weapon: 'lasgun', defense: 'shield' };
  const blast = sealPlans(battle({ emperor: { hand: ['lasgun', 'shield'] } }), {
    ...PLANS,
    emperor,
  });
  expect(finish(blast).spice('choam')).toBe(9);
  const own = battle({ emperor: { forces: {} }, choam: { forces } });
  sealPlans(own, {
    choam: { leader: 'lady-jalma', dial: 4, spice: 4 },
    harkonnen: PLANS.harkonnen,
  });
  expect(finish(own).spice('choam')).toBe(5 - 4 + 2);
});

test('CHO-53: the bank’s support through the Arrakeen card counts in the sum', () => {
  const city = { forces: { 'arrakeen:10': 6 } };
  const arrange = (g) => cardHolders.set(g, { arrakeen: 'emperor' });
  const t = finish(
    sealPlans(
      battle({ emperor: city, harkonnen: city, options: ['stronghold-cards'], arrange }),
      PLANS,
    ),
  );
  expect([t.spice('emperor'), t.spice('choam')]).toEqual([9, 9]);
});

test('CHO-65 CHO-70: the offer is held until the battle, pays only what is used, and can be cancelled', () => {
  const t = helped({ emperor: { spice: 0 } }).passAll();
  expect(t.options('choam', 'amount', { to: 'harkonnen' }, 'bribe')).toEqual([1]);
  expect(t.options('choam', 'amount', {}, 'choam.support')).toEqual([5]);
  expect(logged(t, 'choam.support-offered', 'harkonnen')).toEqual([]);
  expect(finish(sealPlans(t, PLANS)).spice('choam')).toBe(5 - 3 + 2);
  const stopped = cancel(
    helped({ emperor: { spice: 0 }, harkonnen: { hand: ['karama'] } }),
    'harkonnen',
    'choam.support',
  );
  stopped.refused('emperor', PLANS.emperor);
  expect(actionsOf(stopped, 'choam')).not.toContain('choam.support');
});

test('CHO-66: after the ally’s traitor neither pays', () => {
  const t = finish(
    sealPlans(helped({ emperor: { traitors: ['piter-de-vries'] } }), PLANS, ['emperor']),
  );
  expect([t.spice('choam'), t.spice('emperor')]).toEqual([5, 13]);
});

function audit(guild, plan = {}, callers = []) {
  const t = scene('battle', { choam: { forces }, guild: { forces, ...guild } }, ADVANCED);
  sealPlans(
    t,
    { choam: { leader: 'auditor' }, guild: { leader: 'staban-tuek', ...plan } },
    callers,
  );
  return t.until(() => ['choam.audit', 'position.idle'].includes(t.pending.kind));
}
const found = (t, seat = 'choam') =>
  logged(t, 'choam.audit-found', seat).flatMap(({ data }) => data.cards);
const look = (t) => t.answer('choam', { do: 'yes' }).pass('guild');

test('CHO-55 CHO-58: a living Auditor sees two cards, which stay where they are', () => {
  const t = look(audit({ hand: ['lasgun', 'hajr', 'kulon'] }));
  expect([found(t).length, found(t, 'guild'), found(t, null), t.hand('guild').length]).toEqual([
    2,
    found(t),
    [],
    3,
  ]);
});

test('CHO-55 CHO-56 CHO-59: a dead Auditor sees one unused card, and with none there is no audit', () => {
  expect(found(look(audit({ hand: ['stunner', 'hajr'] }, { weapon: 'stunner' })))).toEqual([
    'hajr',
  ]);
  expect(
    found(look(audit({ hand: ['hajr', 'kulon'], traitors: ['auditor'] }, {}, ['guild']))),
  ).toHaveLength(1);
  expectRest(audit({ hand: ['shield'] }, { defense: 'shield' }));
});

test('CHO-56 CHO-57 CHO-C7: the winner stops an audit of one card for 1 spice', () => {
  const t = audit({ hand: ['shield', 'shield'] }, { defense: 'shield' });
  expectRest(t.answer('choam', { do: 'yes' }).answer('guild', { do: 'yes' }));
  expect([t.spice('choam'), t.spice('guild'), found(t)]).toEqual([3, 4, []]);
});

test('CHO-55 CHO-57: Karama stops an audit, and part of one cannot be paid for', () => {
  const t = cancel(
    audit({ hand: ['karama', 'hajr'] }).answer('choam', { do: 'yes' }),
    'guild',
    'choam.audit',
  );
  expectRest(t);
  expect(found(t)).toEqual([]);
  audit({ spice: 1, hand: ['kulon', 'hajr'] })
    .answer('choam', { do: 'yes' })
    .passAll()
    .refused('guild', { do: 'yes' });
});

test('CHO-62: the Auditor is not captured, and takes no skill', () => {
  const dead = ['frankos-aru', 'lady-jalma', 'duke-verdun', 'rajiv-londine', 'viscount-tull'];
  const t = scene('battle', { harkonnen: { forces }, choam: { forces, dead } }, ADVANCED);
  expectRest(sealPlans(t, { harkonnen: { leader: 'feyd-rautha' }, choam: { leader: 'auditor' } }));
  expect(t.leader('auditor').holder).toBe('choam');
  const skills = newGame(['choam', 'guild'], { ...ADVANCED, modules: ['leader-skills'] });
  const [skill] = skills.options('choam', 'skill');
  expect(skills.options('choam', 'leader', { skill })).toEqual(dead);
});

test('CHO-65 CHO-70: the offer may be raised while the ally plans', () => {
  const t = helped({ emperor: { spice: 0 } }).until('battle.plan');
  const plan = { leader: 'caid', dial: 5, spice: 5 };
  t.refused('emperor', plan);
  t.act('choam', 'choam.support', { amount: 5 });
  expect(finish(sealPlans(t, { ...PLANS, emperor: plan })).spice('choam')).toBe(5 - 5 + 2);
});
