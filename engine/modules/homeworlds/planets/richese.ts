import { countOf, reservesOf } from '../../../core/forces';
import { paying, paymentOf } from '../../../core/payments';
import { cacheChooser } from '../../../factions/richese/cache-lot';
import { forcesMayJoin } from '../../../factions/richese/no-field';
import { RICHESE } from '../../../factions/richese/seat';
import { lot } from '../../../phases/bidding/lot';
import { barWhileLow } from '../bars';
import { isHigh, occupierOf } from '../population';
import { boundFor, splitPayment } from '../spoils';

const world = 'planet-richese';

export const richeseHooks = [
  forcesMayJoin.modify('set', 'homeworlds.join-the-token', (most, look) =>
    isHigh(look, world) ? countOf(reservesOf(look, RICHESE)) : most,
  ),
  barWhileLow(world, 'richese.move-no-field', 'HOME-109'),
  cacheChooser.modify(
    'set',
    'homeworlds.pick-cache',
    (seat, look) => occupierOf(look, world) ?? seat,
  ),
  paying.on('halve', 'homeworlds.halve-cache-sale', (g, payment) => {
    const { kind, shares } = paymentOf(g, payment);
    if (kind !== 'lot' || lot.get(g)?.kind !== 'cache' || !occupierOf(g, world)) return;
    const whole = boundFor(shares, RICHESE);
    splitPayment(g, { payment, world, whole, was: RICHESE, rule: 'HOME-110' });
  }),
];
