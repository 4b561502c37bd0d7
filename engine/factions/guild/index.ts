import { faction } from '../../core/plugins';

export const guild = faction(
  'guild',
  {
    summary:
      'Collect what everyone else pays to ship, ship at half price, and win if nobody else does.',
    alliance: 'Half-price and cross-planet shipments.',
  },
  [],
);
