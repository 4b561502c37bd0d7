// The plans that the other side of a battle could have.
import { handSize } from '../../core/cards';
import { countOf } from '../../core/forces';
import { availableLeaders } from '../../core/leaders';
import { type CardId, cardOf, isHero } from '../../data/cards';
import { NONE } from '../../data/names';
import { type Seat, type SeatLook, sum, type Value } from '../../kernel';
import { commitments, tokenCount, units } from '../../phases/battle/dial';
import type { Choices } from '../../phases/battle/plan-form';
import { fighters, opposing, sideOf, theBattle } from '../../phases/battle/state';
import type { Command } from '../../phases/battle/voice';
import { kindsPlayed } from '../../phases/battle/weapons';
import { foreknown } from '../foreknown';
import type { Mind } from '../medium/temper';
import { bestFirst, leaderWorth } from '../worth';

const HANDS_DRAWN = 40;
const LEADER_SHARES = [0.75, 0.17, 0.08];
const NO_FIELD = { kind: 'ordinary', count: 4 } as const;

export type Guess = Choices & { chance: number };

/** A dial, with the spice and the forces that it takes. */
export type Dial = { dial: number; spice: number; tokens: number; might: number };

/** For each number that a side can dial, the way that loses the fewest forces, and the cheapest. */
export function dialsOf(look: SeatLook, lead: Seat, purse: number): Dial[] {
  const { dialer } = sideOf(look, lead);
  const hidden = lead !== look.me && countOf(fighters(look, dialer), 'no-field') > 0;
  const army = units
    .of(look, { lead, cards: [] })
    .map((unit) =>
      hidden && unit.kind === NO_FIELD.kind
        ? { ...unit, count: unit.count + NO_FIELD.count }
        : unit,
    );
  const leanest = new Map<number, Dial>();
  const cheapest = new Map<number, Dial>();
  for (const set of commitments(army)) {
    if (set.spice > purse) continue;
    const { dial, spice } = set;
    const way = { dial, spice, tokens: tokenCount(set), might: set.ordinary + 2 * set.elite };
    const [lean = way, cheap = way] = [leanest.get(dial), cheapest.get(dial)];
    leanest.set(dial, (way.tokens - lean.tokens || spice - lean.spice) <= 0 ? way : lean);
    cheapest.set(dial, (spice - cheap.spice || way.tokens - cheap.tokens) <= 0 ? way : cheap);
  }
  return [...new Set([...leanest.values(), ...cheapest.values()])].sort((a, b) => a.dial - b.dial);
}

/** Hands that agree with what is known, the rest drawn at random. */
export function drawHands({ look, intel }: Mind, random: () => number): CardId[][] {
  const { lead } = opposing(look, look.me);
  const known = intel.cards(lead);
  return Array.from({ length: HANDS_DRAWN }, () => {
    const pool = [...intel.unseen];
    const hand = [...known];
    while (hand.length < handSize(look, lead) && pool.length > 0)
      hand.push(...pool.splice(Math.floor(random() * pool.length), 1));
    return hand;
  });
}

/** The cards of one type that a hand would play, or no card. */
function playable(
  hand: readonly CardId[],
  type: string,
  orders: readonly Command[],
): (CardId | null)[] {
  const is = (card: CardId, kind: string): boolean =>
    kindsPlayed(null, type === 'weapon' ? card : null, type === 'weapon' ? null : card).includes(
      kind,
    );
  const allowed = hand.filter(
    (card) =>
      cardOf(card).type === type && !orders.some(({ must, kind }) => !must && is(card, kind)),
  );
  const ordered = allowed.filter((card) => orders.some(({ must, kind }) => must && is(card, kind)));
  if (ordered.length > 0) return ordered;
  // A Lasgun stays in the hand as often as not.
  return allowed.every((card) => card === 'lasgun') ? [...allowed, null] : allowed;
}

const orNull = (value: Value): string | null => (value === NONE ? null : String(value));

function likelyLeaders({ look, intel }: Mind, known: Value | undefined): [string | null, number][] {
  if (known !== undefined) return [[orNull(known), 1]];
  const { lead } = opposing(look, look.me);
  const discs = bestFirst(availableLeaders(look, lead, theBattle(look).territory), leaderWorth);
  if (discs.length === 0) return [[intel.cards(lead).find(isHero) ?? null, 1]];
  const shares = LEADER_SHARES.slice(0, discs.length);
  return shares.map((share, rank) => [discs[rank] ?? null, share / sum(shares)]);
}

/** Cards of one kind are one guess. */
const kindOf = (card: CardId | null): string =>
  card ? `${cardOf(card).weapon} ${cardOf(card).defenses?.join()}` : NONE;

export function guessesOf(
  mind: Mind,
  hands: readonly CardId[][],
  voice: readonly Command[],
): Guess[] {
  const { look } = mind;
  const known = foreknown(look);
  const orders = voice.filter(({ target }) => target === opposing(look, look.me).lead);
  const armsOfHands = new Map<string, Omit<Guess, 'leader'>>();
  for (const hand of hands) {
    const slot = (type: 'weapon' | 'defense'): (CardId | null)[] =>
      known[type] === undefined ? playable(hand, type, orders) : [orNull(known[type])];
    const [weapons, defenses] = [slot('weapon'), slot('defense')];
    for (const weapon of weapons) {
      for (const held of defenses) {
        const defense = weapon === 'lasgun' && held?.startsWith('shield') ? null : held;
        const key = `${kindOf(weapon)}/${kindOf(defense)}`;
        const guess = armsOfHands.get(key) ?? { weapon, defense, chance: 0 };
        guess.chance += 1 / (hands.length * weapons.length * defenses.length);
        armsOfHands.set(key, guess);
      }
    }
  }
  return likelyLeaders(mind, known.leader).flatMap(([leader, share]): Guess[] =>
    leader === null
      ? [{ leader, weapon: null, defense: null, chance: share }]
      : [...armsOfHands.values()].map(({ weapon, defense, chance }) => ({
          leader,
          weapon,
          defense,
          chance: chance * share,
        })),
  );
}
