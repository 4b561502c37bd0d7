// The ten cards of Richese's cache. The tenth is a Karama like any other.
import type { Plugin } from '../../kernel';
import { distransHooks } from './distrans';
import { mirrorHooks } from './mirror-weapon';
import { boxHooks } from './nullentropy-box';
import { ornithopterHooks } from './ornithopter';
import { portableSnooperHooks } from './portable-snooper';
import { residualPoisonHooks } from './residual-poison';
import { saphoAggressorHooks } from './sapho-aggressor';
import { saphoOrderHooks } from './sapho-order';
import { semutaHooks } from './semuta-drug';
import { stoneBurnerHooks } from './stone-burner';

export const richeseCards: Plugin = {
  id: 'richese-cards',
  inGame: (config) => config.seats.includes('richese'),
  hooks: [
    ...distransHooks,
    ...boxHooks,
    ...semutaHooks,
    ...saphoOrderHooks,
    ...saphoAggressorHooks,
    ...ornithopterHooks,
    ...residualPoisonHooks,
    ...portableSnooperHooks,
    ...stoneBurnerHooks,
    ...mirrorHooks,
  ],
};
