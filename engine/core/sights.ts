// What a power lets one faction see ahead, and that faction may show to others (ALLY-50).
import {
  cached,
  collection,
  type Game,
  type Look,
  type PartialRecord,
  type Seat,
  type Secret,
  slice,
} from '../kernel';
import type { Danger } from '../view/types';

export type SightKind = 'lot' | 'spice' | 'storm';

/** All but `describe` is public. */
export type Sight = {
  kind: SightKind;
  /** Who has seen it by a power. */
  seer: Seat;
  /** Tells this card from the next one of its kind. */
  edition: string;
  secret: Secret<unknown>;
  /** Ask on a look that knows the secret. */
  describe: (look: Look) => string;
  /** How a view shows it to those who know it. */
  shownAs?: { exhibit: string; danger: Danger['kind'] };
};

/** Those that have been seen, and are still to come. */
export const sights = collection<void, Sight>('sights.seen');

/** The kinds that a seat's powers let it see in this game. */
export const foreseenBy = collection<Seat, SightKind>('sights.powers');

export const isSeer = (look: Look, seat: Seat): boolean => foreseenBy.of(look, seat).length > 0;

/** What a seat has promised not to pass on, even to its ally (ALLY-52). */
export const withheld = collection<Seat, SightKind>('sights.withheld');

const audiences = slice<PartialRecord<SightKind, { edition: string; seats: Seat[] }>>(
  'sights.shown',
  {},
);

export function sightOf(look: Look, kind: SightKind): Sight | undefined {
  return sights.of(look).find((sight) => sight.kind === kind);
}

function audienceOf(look: Look, { kind, edition }: Sight): Seat[] {
  const audience = audiences.get(look)[kind];
  return audience?.edition === edition ? audience.seats : [];
}

/** Those whom the whole table knows to have seen it. */
export const witnesses = cached((look, kind: SightKind): readonly Seat[] => {
  const sight = sightOf(look, kind);
  return sight ? [sight.seer, ...audienceOf(look, sight)] : [];
});

export function showSight(g: Game, sight: Sight, to: Seat): void {
  g.show(sight.secret, [to]);
  const seats = audienceOf(g, sight).filter((seat) => seat !== to);
  audiences.edit(g)[sight.kind] = { edition: sight.edition, seats: [...seats, to] };
}
