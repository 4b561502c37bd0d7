import { event, type Seat } from '../kernel';

/** `what` names the bill: "the lot". */
export type Bill = { seat: Seat; what: string };

/** Emit this before a seat is asked for a payment, so that an ally that gives spice has its chance. */
export const aboutToPay = event<Bill>()('payment.about-to-pay', ['help']);
