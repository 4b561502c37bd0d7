// What a seasoned player knows of each faction.
import type { Seat } from '../../kernel';

export type Traits = {
  /** What its battle powers add to a total. It lends them to its ally. */
  cunning: number;
  /** What it pays to ship a force to a stronghold. */
  fare: number;
  /** Whether its forces fight at full strength without spice. */
  selfSupporting: boolean;
  usualPurse: number;
  /** What its powers are worth to an ally. */
  asAlly: number;
  /** Whether it is likely to win a game that nobody else has by the last turn. */
  outlasts: boolean;
};

const PLAIN: Traits = {
  cunning: 0,
  fare: 1,
  selfSupporting: false,
  usualPurse: 5,
  asAlly: 0,
  outlasts: false,
};

const PECULIAR: Record<Seat, Partial<Traits>> = {
  atreides: { cunning: 1.5, asAlly: 2 },
  'bene-gesserit': { cunning: 2, asAlly: 2 },
  emperor: { usualPurse: 14, asAlly: 4 },
  fremen: { fare: 0, selfSupporting: true, asAlly: 3 },
  guild: { fare: 0.5, usualPurse: 14, asAlly: 5, outlasts: true },
  harkonnen: { cunning: 0.5, asAlly: 1 },
  ixians: { asAlly: 3 },
  tleilaxu: { usualPurse: 8, asAlly: 1 },
  choam: { usualPurse: 14, asAlly: 3 },
  richese: { usualPurse: 8, asAlly: 1 },
  ecaz: { asAlly: 2 },
};

const TRAITS = new Map(Object.entries(PECULIAR).map(([id, own]) => [id, { ...PLAIN, ...own }]));

export function traitsOf(seat: Seat): Traits {
  return TRAITS.get(seat) ?? PLAIN;
}
