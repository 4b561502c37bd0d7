import { everyGame } from '../../core/plugins';
import { truthtranceHooks } from '../truthtrance';
import { familyAtomicsHooks } from './family-atomics';
import { gholaHooks } from './ghola';
import { hajrHooks } from './hajr';
import { stormWindowHooks } from './storm-window';
import { weatherControlHooks } from './weather-control';

export const baseCards = everyGame('base-cards', [
  ...gholaHooks,
  ...hajrHooks,
  ...stormWindowHooks,
  ...weatherControlHooks,
  ...familyAtomicsHooks,
  ...truthtranceHooks,
]);
