import { expect, test } from 'vitest';
import { botsPlay, pausedScene, scene, sealPlans } from '../../../support/one-phase';
import { ADVANCED, logged } from '../../../support/scenes';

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
