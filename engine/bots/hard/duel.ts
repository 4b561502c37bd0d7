// A battle as a simultaneous game: the worth of each plan, against an opponent who also adapts.
import { countOf } from '../../core/forces';
import { availableLeaders } from '../../core/leaders';
import { NONE } from '../../data/names';
import { must, sum } from '../../kernel';
import { type Choices, outsideSupport } from '../../phases/battle/plan-form';
import { fighters, leadsOf, opposing, sideOf, theBattle } from '../../phases/battle/state';
import { couldWinBy } from '../footholds';
import { foreknown } from '../foreknown';
import { outlookOf, shifted } from '../medium/outlook';
import type { Mind } from '../medium/temper';
import { mightOf } from '../places';
import type { Aids } from '../tactic';
import { bestFirst, leaderWorth } from '../worth';
import { betrayalOf, cardLoss, leaderLoss, type Meeting, meetingsFor } from './clash';
import { type Dial, dialsOf, type Guess } from './opponent';

const LEADERS_TRIED = 3;
const ROUNDS = 3;
const USUAL_LEADER = 5;
/** Winning is worth something even where nothing is at stake on the board. */
const PRESTIGE = 2;

/** A dial of the bot's, with the worth of the board if it wins and if it loses. */
export type Stake = Dial & { ifWon: number; ifLost: number };
export type Chances = { dial: number; chance: number }[];
export type Rated = { choices: Choices; stake: Stake; worth: number };

export type Duel = {
  /** What the opponent is expected to dial, before it is thought to adapt. */
  expected: Chances;
  /** Every plan of the bot's, against these cards and dials. */
  rate(guesses: readonly Guess[], dials: Chances): Rated[];
  /** What the opponent would dial, if it knew that the bot plays this mix. */
  reply(guesses: readonly Guess[], mix: readonly (Rated & { chance: number })[]): Chances;
};

const orNull = (value: string | number): string | null => (value === NONE ? null : String(value));

/** The strongest and safest leaders, and the one that it could best spare, with any cards. */
function choicesOf(mind: Mind, aids: Aids): Choices[] {
  const safeWorth = (id: string): number =>
    leaderWorth(id) * (1 - 3 * betrayalOf(mind, mind.look.me, orNull(id)));
  const leaders = aids.options('leader').map(String);
  const spare = bestFirst(leaders, (id) => -leaderWorth(id)).slice(0, 1);
  const tried = new Set([...bestFirst(leaders, safeWorth).slice(0, LEADERS_TRIED), ...spare]);
  return [...tried].flatMap((leader) =>
    aids.options('weapon', { leader }).flatMap((weapon) =>
      aids.options('defense', { leader, weapon }).map((defense) => ({
        leader: orNull(leader),
        weapon: orNull(weapon),
        defense: orNull(defense),
      })),
    ),
  );
}

function stakesOf(mind: Mind, aids: Aids): { stakes: Stake[]; ifBlasted: number; ifCalls: number } {
  const { look, intel, weights } = mind;
  const { territory, cells } = theBattle(look);
  const cell = fighters(look, look.me)[0]?.cell ?? must(cells[0], 'a cell');
  const { members, dialer } = opposing(look, look.me);
  const held = outlookOf(mind);
  const cleared = outlookOf(mind, { territory, seats: members });
  const purse = intel.purse(look.me);
  const free = outsideSupport.of(look, { lead: look.me, extras: {} });
  const might = mightOf(fighters(look, look.me));
  const isOwnDial = sideOf(look, look.me).dialer === look.me;
  const spoils = held.future * (PRESTIGE + weights.kill * mightOf(fighters(look, dialer)));
  const after = (outlook: typeof held, lost: number, spice: number): number =>
    outlook.worth(shifted(held.posts, cell, -lost), purse - Math.max(0, spice - free)) -
    held.future * weights.force * lost;
  const legal = aids.options('dial');
  const stakes = dialsOf(look, look.me, purse + free)
    .filter(({ dial }) => legal.includes(dial))
    .map((way) => ({
      ifWon: spoils + after(cleared, isOwnDial ? Math.min(might, way.might) : 0, way.spice),
      ifLost: after(held, might, way.spice),
      ...way,
    }));
  return { stakes, ifBlasted: after(cleared, might, 0), ifCalls: spoils + after(cleared, 0, 0) };
}

function normalised(weighted: Chances): Chances {
  const total = sum(weighted.map(({ chance }) => chance));
  return weighted.map(({ dial, chance }) => ({ dial, chance: chance / total }));
}

/** Players mostly dial to beat a good part of the other's strength, and keep one force back. */
function expectedDials(
  mind: Mind,
  theirs: readonly Dial[],
  own: readonly Dial[],
  lead: number,
): Chances {
  const { look } = mind;
  const known = foreknown(look).dial;
  if (typeof known === 'number') return [{ dial: known, chance: 1 }];
  const dials = [...new Set(theirs.map(({ dial }) => dial))];
  const most = Math.max(...dials);
  const ownMost = Math.max(0, ...own.map(({ dial }) => dial));
  const enough = Math.max(0, 0.85 * ownMost + lead);
  const near = (dial: number, aim: number): number =>
    Math.exp(-(((dial - Math.min(aim, most - 0.5)) / (0.7 + 0.12 * ownMost)) ** 2) / 2);
  // Those with forces to spare insure against the death of their leader.
  const insured = enough + Math.min(USUAL_LEADER, Math.max(0, most - enough) * 0.7);
  const isDecisive = leadsOf(look).some((seat) =>
    couldWinBy(look, seat, theBattle(look).territory),
  );
  const allOut = (dial: number): number =>
    isDecisive ? 5 * near(dial, ownMost + USUAL_LEADER) : 0;
  const chanceOf = (dial: number): number =>
    0.3 * near(dial, enough) + near(dial, insured) + allOut(dial) + 0.3 / dials.length;
  return normalised(dials.map((dial) => ({ dial, chance: chanceOf(dial) })));
}

/** For any number, the chance that the dial is below it. */
function chanceBelow(dials: Chances): (limit: number) => number {
  const quarters = Math.ceil(4 * Math.max(...dials.map(({ dial }) => dial))) + 1;
  const below = Array.from({ length: quarters + 1 }, (_, quarter) =>
    sum(dials.map(({ dial, chance }) => (4 * dial < quarter ? chance : 0))),
  );
  return (limit) => (limit <= 0 ? 0 : (below[Math.round(4 * limit)] ?? 1));
}

/** `aids` reads the bot's own plan form. */
export function duelOf(mind: Mind, aids: Aids): Duel {
  const { look, intel, weights } = mind;
  const enemy = opposing(look, look.me);
  const options = choicesOf(mind, aids);
  const { stakes, ifBlasted, ifCalls } = stakesOf(mind, aids);
  const theirs = dialsOf(look, enemy.lead, intel.purse(enemy.lead));
  const meet = meetingsFor(mind);
  const spare = countOf(fighters(look, sideOf(look, look.me).dialer));
  const enemies = countOf(fighters(look, enemy.dialer));
  const strongest = (seat: string): number =>
    Math.max(0, ...availableLeaders(look, seat, theBattle(look).territory).map(leaderWorth));

  function winChance(meeting: Meeting, stake: Stake, below: (limit: number) => number): number {
    if (meeting.by === 'totals') return below(stake.dial + meeting.margin);
    return 1 - below(enemies - (spare - stake.tokens) - meeting.margin);
  }

  function worthOf(meeting: Meeting, stake: Stake, below: (limit: number) => number): number {
    if (meeting.by === 'calls') return ifCalls + meeting.ifWon;
    if (meeting.by === 'blast') return ifBlasted + meeting.ifLost - stake.spice * weights.thrift;
    const chance = winChance(meeting, stake, below);
    return chance * (stake.ifWon + meeting.ifWon) + (1 - chance) * (stake.ifLost + meeting.ifLost);
  }

  return {
    expected: expectedDials(mind, theirs, stakes, strongest(look.me) - strongest(enemy.lead)),
    rate(guesses, dials) {
      const below = chanceBelow(dials);
      return options.flatMap((choices) => {
        const betrayal = betrayalOf(mind, look.me, choices.leader);
        const ifBetrayed = -leaderLoss(choices) - cardLoss(choices, false);
        const meetings = guesses.map((guess) => ({
          chance: guess.chance,
          meeting: meet(choices, guess),
        }));
        return stakes.map((stake) => {
          let loyal = 0;
          for (const { chance, meeting } of meetings)
            loyal += chance * worthOf(meeting, stake, below);
          const worth = (1 - betrayal) * loyal + betrayal * (stake.ifLost + ifBetrayed);
          return { choices, stake, worth };
        });
      });
    },
    reply(guesses, mix) {
      const totals = mix.flatMap(({ choices, stake, chance }) =>
        guesses.map((guess) => ({
          total: stake.dial + meet(choices, guess).margin,
          chance: chance * guess.chance,
        })),
      );
      const prize = weights.stronghold + enemies * weights.force;
      const worths = theirs.map(({ dial, spice, might }) => {
        const wins = sum(totals.map(({ total, chance }) => (dial > total ? chance : 0)));
        return { dial, worth: wins * (prize - might * weights.force) - spice * weights.thrift };
      });
      return normalised(softly(worths, 1.5).map(({ dial, chance }) => ({ dial, chance })));
    },
  };
}

/** Chances that favour the best, and leave some to whatever is within about `doubt` of it. */
export function softly<T extends { worth: number }>(
  items: readonly T[],
  doubt: number,
): (T & { chance: number })[] {
  let best = -Infinity;
  for (const { worth } of items) best = Math.max(best, worth);
  const near = items.filter(({ worth }) => worth > best - 4 * doubt);
  const total = sum(near.map(({ worth }) => Math.exp((worth - best) / doubt)));
  return near.map((item) => ({ chance: Math.exp((item.worth - best) / doubt) / total, ...item }));
}

/** The bot's mix of plans, after each side has answered the other a few times. */
export function solve(
  duel: Duel,
  guesses: readonly Guess[],
  adapts: number,
  doubt: number,
): (Rated & { chance: number })[] {
  let dials = duel.expected;
  const replies: Chances[] = [];
  for (let round = 1; round <= ROUNDS && duel.expected.length > 1; round++) {
    replies.push(duel.reply(guesses, softly(duel.rate(guesses, dials), doubt)));
    const share = (part: number) => (way: Chances[number]) => ({
      dial: way.dial,
      chance: way.chance * part,
    });
    dials = [...duel.expected.map(share(1 - adapts)), ...replies.flat().map(share(adapts / round))];
  }
  return softly(duel.rate(guesses, dials), doubt);
}
