import type { TerritoryId } from '../../data/board';
import { allyOf, withAlly } from '../../core/alliances';
import { seatExhibits } from '../../core/display';
import { mayShare } from '../../core/entry';
import { occupantsOf, occupies } from '../../core/forces';
import { isPlaying } from '../../core/plugins';
import { type Look, onlyIf, type Seat } from '../../kernel';
import { finalVictories } from '../../phases/victory';
import { FREMEN } from './seat';

export const OWN_SIETCHES = ['sietch-tabr', 'habbanya-sietch'];
/** FRE-16 and RIC-5. */
export const BARRED_FROM_TUEKS = ['atreides', 'harkonnen', 'emperor', 'richese'];

/** An ally that may live among the Fremen is no stranger where it does so (ECZ-33, ECZ-34). */
function isStranger(look: Look, seat: Seat, territory: TerritoryId): boolean {
  const isGuest =
    seat === allyOf(look, FREMEN) &&
    occupies(look, FREMEN, territory) &&
    mayShare.of(look, { seat, territory });
  return seat !== FREMEN && !isGuest;
}

function desertIsFree(look: Look): boolean {
  return (
    OWN_SIETCHES.every((sietch) =>
      occupantsOf(look, sietch).every((seat) => !isStranger(look, seat, sietch)),
    ) && !occupantsOf(look, 'tueks-sietch').some((seat) => BARRED_FROM_TUEKS.includes(seat))
  );
}

export const victoryHooks = [
  finalVictories.add('fremen.victory', (look) => {
    const winners = withAlly(look, FREMEN);
    const why = 'by keeping the sietches free to the end';
    if (desertIsFree(look)) return [{ rank: 1, winners, why, rule: 'FRE-16' }];
    return [{ rank: 3, winners, why: 'by default, with Dune unconquered', rule: 'FRE-18' }];
  }),
  seatExhibits.add('fremen.victory-status', (look, seat) =>
    onlyIf(seat === FREMEN && isPlaying(look, 'guild'), {
      id: 'fremen-victory',
      label: desertIsFree(look) ? 'Sietches free' : 'Sietches not free',
      detail:
        "If the last turn ends with no winner, the Fremen win, provided that nobody else occupies Sietch Tabr or Habbanya Sietch, and none of Atreides, Harkonnen, Emperor and Richese occupies Tuek's Sietch.",
      rule: 'FRE-16',
    }),
  ),
];
