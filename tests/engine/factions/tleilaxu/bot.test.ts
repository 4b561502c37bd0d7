import { expect, test } from 'vitest';
import { sealPlans } from '../../../support/battles';
import { botsPlay } from '../../../support/play';
import { logged } from '../../../support/readings';
import { ADVANCED, pausedScene, scene } from '../../../support/scenes';

test('Easy bots haggle over a strong leader, and a limit is raised', () => {
  const atreides = { spice: 20, tanks: 6, dead: ['thufir-hawat'] };
  const t = botsPlay(pausedScene('revival', { atreides, tleilaxu: {} }));
  expect(t.leader('thufir-hawat').holder).toBe('atreides');
  expect(logged(t, 'tleilaxu.limit-raised')).toHaveLength(1);
});

test('the Easy bot takes a strong ghola', () => {
  const seats = { tleilaxu: { spice: 9, dead: ['blin'] }, fremen: { dead: ['stilgar', 'jamis'] } };
  expect(botsPlay(scene('revival', seats, ADVANCED)).leader('stilgar').holder).toBe('tleilaxu');
});

test('the Easy bot reveals a Face Dancer and takes the ground', () => {
  const forces = { 'carthag:11': 3 };
  const t = scene('battle', {
    emperor: { forces },
    guild: { forces },
    tleilaxu: { traitors: ['caid'] },
  });
  sealPlans(t, { emperor: { leader: 'caid' }, guild: { leader: 'soo-soo-sook' } });
  expect(botsPlay(t).forces('tleilaxu', 'carthag')).toBe(3);
});
