// The five skills that reward one kind of card (SKL-37 to SKL-45).
import type { Part } from '../../core/parts';
import { WORTHLESS } from '../../data/cards';
import type { Look } from '../../kernel';
import { cardsOf, discOf } from '../../phases/battle/state';
import { kindsOfArms } from '../../phases/battle/weapons';
import { type Fighting, hasNormalBand, leaderBonus, skillOf } from './bands';
import { type Skill, SKILLS } from './cards';

const REWARDED: [Skill, string][] = [
  ['master-of-assassins', 'poison-weapon'],
  ['swordmaster', 'projectile-weapon'],
  ['killer-medic', 'poison-defense'],
  ['prana-bindu-adept', 'projectile-defense'],
  ['warmaster', 'worthless'],
];

function kindsUsed({ plan, arms }: Fighting): string[] {
  const kinds = kindsOfArms(arms.heldBack ? { ...arms, weapon: null } : arms);
  return cardsOf(plan).some((card) => WORTHLESS.includes(card)) ? [...kinds, 'worthless'] : kinds;
}

function bonuses(look: Look, fighting: Fighting): Part[] {
  const disc = discOf(fighting.plan);
  if (!disc) return [];
  const kinds = kindsUsed(fighting);
  return REWARDED.filter(([, kind]) => kinds.includes(kind)).flatMap(([skill]) => {
    const { name: label, rule } = SKILLS[skill];
    if (skillOf(look, disc) === skill) return [{ amount: 3, label, rule }];
    return hasNormalBand(look, fighting.lead, skill) ? [{ amount: 1, label, rule }] : [];
  });
}

export const fightingHooks = leaderBonus('skills.fighting', bonuses);
