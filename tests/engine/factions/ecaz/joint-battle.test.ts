import { describe, expect, test } from 'vitest';
import { addForces } from '../../../../engine/core/forces';
import { battleLosses } from '../../../../engine/factions/atreides/kwisatz-haderach';
import { hiddenNumber } from '../../../../engine/factions/richese/token';
import { dialers } from '../../../../engine/phases/storm';
import { winner } from '../../../support/battles';
import { cancel, finish, YES } from '../../../support/play';
import { logged } from '../../../support/readings';
import { onePhase } from '../../../support/scenes';
import { fight } from '../../phases/battle/support';
import { SAND } from './support';

function field(seats, more = {}) {
  const placed = Object.entries(seats).map(([seat, { here, ...place }]) => [
    seat,
    { ...place, forces: here ? { [SAND]: here } : {} },
  ]);
  return onePhase('battle', Object.fromEntries(placed), more);
}

const lead = (t, seat) => t.until('ecaz.lead').answer('ecaz', { lead: seat });
const totals = (t) => logged(t, 'battle.decided').at(-1).data.totals;
const left = (t, ...seats) => seats.map((seat) => t.forces(seat, SAND));

const withGuild = (emperor = {}, ecaz = {}) =>
  field({
    ecaz: { here: 5, ally: 'guild', ...ecaz },
    emperor: { here: 6, ...emperor },
    guild: { here: 4 },
  });
const SANYA = { leader: 'sanya-ecaz', dial: 2 };

describe('joint battles', () => {
  test('ECZ-C1 ECZ-12 ECZ-16 ECZ-19 the ally is dialed, and half of Ecaz is added and lost', () => {
    const t = lead(withGuild(), 'ecaz');
    expect(t.options('ecaz', 'dial', { leader: 'sanya-ecaz' })).toEqual([0, 1, 2, 3, 4]);
    finish(fight(t, { ecaz: SANYA, emperor: { leader: 'caid', dial: 5 } }));
    expect([winner(t), totals(t), left(t, 'ecaz', 'guild', 'emperor')]).toEqual([
      'ecaz',
      [9, 8],
      [2, 2, 0],
    ]);
    expect(logged(t, 'battle.began')).toHaveLength(1);
  });

  test('ECZ-12 SET-24 an aggressor is not asked which of the two allies to fight', () => {
    const allies = { ecaz: { here: 5, ally: 'guild' }, guild: { here: 4 } };
    expect(field({ emperor: { here: 6 }, ...allies }).passAll().pending.kind).toBe('ecaz.lead');
    const t = field({ emperor: { here: 6 }, ...allies, fremen: { here: 1 } }).passAll();
    expect(t.options('emperor', 'opponent').toSorted()).toEqual(['ecaz', 'fremen']);
  });

  test('ECZ-12 with only one ally present the battle is an ordinary one', () => {
    const t = field({ ecaz: { here: 5, ally: 'guild' }, emperor: { here: 6 }, guild: {} });
    fight(t, { ecaz: SANYA, emperor: { leader: 'caid', dial: 0 } });
    expect([totals(t), logged(t, 'ecaz.lead-named'), left(t, 'ecaz')]).toEqual([[6, 3], [], [3]]);
  });

  test('ECZ-13 ECZ-14 ECZ-15 the ally leads with its own pieces, and ties by its own place', () => {
    const t = withGuild({}, { hand: ['crysknife'], traitors: ['caid'] });
    expect(t.passAll().pending).toMatchObject({ kind: 'ecaz.lead', seats: ['ecaz'] });
    lead(t, 'guild').until('battle.plan');
    expect(t.pending.seats).toEqual(['emperor', 'guild']);
    t.refused('guild', { leader: 'sanya-ecaz' });
    t.refused('guild', { leader: 'master-bewt', weapon: 'crysknife' });
    t.answer('guild', { leader: 'master-bewt', dial: 0 }).answer('emperor', {
      leader: 'caid',
      dial: 3,
    });
    expect(t.passAll().pending.seats).toEqual(['emperor', 'guild']);
    finish(t);
    expect([totals(t), winner(t)]).toEqual([[6, 6], 'emperor']);
  });

  test('ECZ-C2 ECZ-18 ECZ-21 the lead pays for the ally’s forces, whose losses are the ally’s own', () => {
    const seats = {
      ecaz: { here: 3, ally: 'atreides' },
      atreides: { here: 4 },
      guild: { here: 2 },
      choam: {},
    };
    const t = lead(field(seats, { mode: 'advanced' }), 'ecaz');
    finish(
      fight(t, {
        ecaz: { leader: 'ilesa-ecaz', dial: 4, spice: 4 },
        guild: { leader: 'master-bewt' },
      }),
    );
    expect([totals(t)[0], left(t, 'ecaz', 'atreides')]).toEqual([9, [1, 0]]);
    expect([t.spice('ecaz'), t.spice('atreides'), t.spice('choam')]).toEqual([8, 10, 4]);
    expect(t.look.read(battleLosses)).toBe(4);
  });

  test('ECZ-17 Fremen forces keep their strength and need no spice under an Ecaz lead', () => {
    const seats = {
      ecaz: { here: 2, ally: 'fremen', spice: 0 },
      fremen: { here: { ordinary: 1, elite: 2 } },
      guild: { here: 2 },
    };
    const t = lead(field(seats, { mode: 'advanced' }), 'ecaz');
    fight(t, { ecaz: { leader: 'ilesa-ecaz', dial: 5 }, guild: { leader: 'master-bewt' } });
    expect(totals(t)[0]).toBe(5 + 1 + 3);
  });

  test('ECZ-20 a defeat costs both allies everything, and a traitor costs them nothing', () => {
    const plans = { ecaz: SANYA, emperor: { leader: 'hasimir-fenring', dial: 6 } };
    const lost = finish(fight(lead(withGuild(), 'ecaz'), plans));
    const betrayed = finish(
      fight(lead(withGuild({}, { traitors: ['hasimir-fenring'] }), 'ecaz'), plans, ['ecaz']),
    );
    expect(left(lost, 'ecaz', 'guild')).toEqual([0, 0]);
    expect(left(betrayed, 'ecaz', 'guild', 'emperor')).toEqual([5, 4, 0]);
  });

  test('ECZ-21 the lead takes the spice for a killed leader, and dials the next storm', () => {
    const t = field({
      ecaz: { here: 1, ally: 'guild' },
      emperor: { here: 1 },
      guild: { here: 1, hand: ['stunner'] },
    });
    finish(
      fight(lead(t, 'guild'), {
        guild: { leader: 'master-bewt', weapon: 'stunner' },
        emperor: { leader: 'caid' },
      }),
    );
    expect([t.spice('guild'), t.spice('ecaz'), dialers.get(t.look)]).toEqual([
      8,
      12,
      ['emperor', 'guild'],
    ]);
  });

  test('ECZ-22 a Face Dancer sends both allies home, and may replace them all', () => {
    const seats = {
      ecaz: { here: 5, ally: 'guild' },
      emperor: { here: 1 },
      guild: { here: 4 },
      tleilaxu: { traitors: ['sanya-ecaz'] },
    };
    const t = fight(lead(field(seats), 'ecaz'), { ecaz: SANYA, emperor: { leader: 'caid' } });
    t.until('tleilaxu.face-dancer').answer('tleilaxu', YES).answer('tleilaxu', YES);
    expect(left(t, 'ecaz', 'guild', 'tleilaxu')).toEqual([0, 0, 4]);
  });

  test('ECZ-23 Stone Burner counts the ally’s undialed forces and the lesser half of Ecaz', () => {
    const t = lead(withGuild({ hand: ['stone-burner'] }), 'ecaz');
    finish(
      fight(t, {
        ecaz: { ...SANYA, dial: 1 },
        emperor: { leader: 'caid', weapon: 'stone-burner', dial: 2 },
      }),
    );
    expect([winner(t), totals(t)]).toEqual(['ecaz', [3 + 2, 4]]);
  });

  test('ECZ-C3 ECZ-24 ECZ-25 after Karama the lead dials its own forces, and a defeat still costs all', () => {
    const against = (dial) => {
      const t = cancel(lead(withGuild({ hand: ['karama'] }), 'ecaz'), 'emperor', 'ecaz.occupy');
      return finish(fight(t, { ecaz: SANYA, emperor: { leader: 'caid', dial } }));
    };
    const won = against(2);
    expect([totals(won), left(won, 'ecaz', 'guild')]).toEqual([
      [6, 5],
      [3, 4],
    ]);
    expect(left(against(6), 'ecaz', 'guild')).toEqual([0, 0]);
  });

  test('ECZ-39 an Ecaz lead alone is shown the No-Field of its ally, and may dial it', () => {
    const arrange = (g) => {
      addForces(g, 'richese', { cell: SAND, kind: 'no-field', count: 1 });
      g.write(hiddenNumber, 5);
    };
    const t = lead(
      field({ ecaz: { here: 2, ally: 'richese' }, richese: {}, guild: { here: 3 } }, { arrange }),
      'ecaz',
    );
    const sees = (seat) => JSON.stringify(t.view(seat)).includes('It is the 5');
    expect([sees('ecaz'), sees('guild'), sees(null)]).toEqual([true, false, false]);
    finish(fight(t, { ecaz: { ...SANYA, dial: 4 }, guild: { leader: 'master-bewt' } }));
    expect([totals(t)[0], left(t, 'ecaz', 'richese')]).toEqual([9, [1, 1]]);
  });
});

describe('special Karama', () => {
  const duel = (rival, place = {}, hand = ['karama', 'baliset', 'portable-snooper']) =>
    field({ ecaz: { here: 3, hand }, [rival]: { here: 1, ...place } }, { mode: 'advanced' });
  const bare = (t) => t.until('ecaz.special-karama').react('ecaz', 'yes').until('battle.plan');
  const NARVI = { leader: 'bindikk-narvi', dial: 3, spice: 3 };

  test('ECZ-C6 ECZ-36 ECZ-38 the difference is added even if the leader dies, and costs no force', () => {
    const lived = finish(
      fight(bare(duel('fremen')), { ecaz: NARVI, fremen: { leader: 'stilgar' } }),
    );
    const died = bare(duel('fremen', { hand: ['stunner'] }));
    finish(fight(died, { ecaz: NARVI, fremen: { leader: 'stilgar', weapon: 'stunner' } }));
    expect([totals(lived)[0], totals(died)[0], lived.tanks('ecaz')]).toEqual([10, 8, 3]);
  });

  test('ECZ-38 Zoal gives no difference, and a Cheap Hero counts 0', () => {
    const zoal = fight(bare(duel('tleilaxu')), { ecaz: NARVI, tleilaxu: { leader: 'zoal' } });
    const hero = fight(bare(duel('guild', { hand: ['cheap-hero'] })), {
      ecaz: NARVI,
      guild: { leader: 'cheap-hero' },
    });
    expect([totals(zoal)[0], totals(hero)[0]]).toEqual([5, 7]);
  });

  test('ECZ-37 both slots must stay empty, and Portable Snooper cannot be added', () => {
    const t = bare(duel('guild'));
    t.refused('ecaz', { ...NARVI, weapon: 'baliset' });
    t.answer('ecaz', NARVI).answer('guild', { leader: 'master-bewt' });
    expect(t.pending.kind).toBe('battle.traitor');
  });

  test('ECZ-37 it cannot be played once the Voice has demanded a card', () => {
    const t = duel('bene-gesserit').answer('bene-gesserit', {
      do: 'yes',
      command: 'play',
      kind: 'worthless',
    });
    expect(t.until('ecaz.special-karama').refused('ecaz', YES).rule).toBe('ECZ-37');
  });
});
