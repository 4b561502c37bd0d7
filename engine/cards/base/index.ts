import { everyGame } from '../../core/plugins';

export const baseCards = everyGame('base-cards', []);
