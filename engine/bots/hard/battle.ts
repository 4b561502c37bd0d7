// The plan, the Voice and Prescience, each chosen by solving the battle.
import { isHero } from '../../data/cards';
import { NONE } from '../../data/names';
import { type Answer, type Hook, type Seat, type SeatLook, sum, unique } from '../../kernel';
import { planQuestion, shownInSlot } from '../../phases/battle/plan-form';
import type { Element, Foreseen } from '../../phases/battle/prescience';
import { leadsOf } from '../../phases/battle/state';
import { commands } from '../../phases/battle/voice';
import { readerOf } from '../aids';
import { mindOf, type Temper } from '../medium/temper';
import { type Aids, type Tactic, tactic, tacticFor } from '../tactic';
import { bestFirst } from '../worth';
import { type Chances, type Duel, duelOf, type Rated, solve } from './duel';
import { drawHands, type Guess, guessesOf } from './opponent';

/** How far the opponent is taken to see through the bot, and not to dial as players usually do. */
const ADAPTS = 0.25;
/** Plans within about this much spice of the best are played too, so that the bot cannot be read. */
const DOUBT = 0.15;
const FALLBACKS = 5;

const VOICED_KINDS = ['projectile-weapon', 'poison-weapon', 'projectile-defense', 'poison-defense'];

type Study = { duel: Duel; guessesIf: (...orders: Parameters<typeof guessesOf>[2]) => Guess[] };

function studyOf(temper: Temper, look: SeatLook, aids: Aids): Study {
  const mind = mindOf(temper, look, aids);
  const question = planQuestion(look);
  const random = (): number => aids.random();
  const hands = drawHands(mind, random);
  return {
    duel: duelOf(
      mind,
      readerOf({ look, random, log: () => aids.log() }, () => question, {}),
    ),
    guessesIf: (...orders) => guessesOf(mind, hands, [...commands.get(look), ...orders]),
  };
}

/** One plan drawn from the mix, then the best few in case a promise forbids it. */
function plansOf({ duel, guessesIf }: Study, luck: number): Rated[] {
  const mix = solve(duel, guessesIf(), ADAPTS, DOUBT);
  let left = luck;
  const drawn = mix.filter(({ chance }) => (left -= chance) <= 0).slice(0, 1);
  return [...drawn, ...bestFirst(mix, ({ worth }) => worth).slice(0, FALLBACKS)];
}

function answerOf({ choices: { leader, weapon, defense }, stake: { dial, spice } }: Rated): Answer {
  return { leader: leader ?? NONE, weapon: weapon ?? NONE, defense: defense ?? NONE, dial, spice };
}

function shownTo(element: Element, { choices, stake }: Rated): string | number {
  if (element === 'dial') return stake.dial;
  if (element !== 'leader') return shownInSlot(choices[element]);
  return isHero(choices.leader) ? 'cheap-hero' : (choices.leader ?? NONE);
}

function bestWorth(duel: Duel, guesses: readonly Guess[], dials: Chances = duel.expected): number {
  return duel.rate(guesses, dials).reduce((best, { worth }) => Math.max(best, worth), -Infinity);
}

/** What the battle is worth to a bot that will learn this element first. */
function worthKnowing(element: Element, duel: Duel, guesses: readonly Guess[]): number {
  if (element === 'dial') {
    const likely = duel.expected.filter(({ chance }) => chance > 0.03);
    const worths = likely.map(
      ({ dial, chance }) => chance * bestWorth(duel, guesses, [{ dial, chance: 1 }]),
    );
    return sum(worths) / sum(likely.map(({ chance }) => chance));
  }
  const worths = unique(guesses.map((guess) => guess[element])).map((shown) => {
    const agreeing = guesses.filter((guess) => guess[element] === shown);
    const share = sum(agreeing.map(({ chance }) => chance));
    return (
      share *
      bestWorth(
        duel,
        agreeing.map((guess) => ({ ...guess, chance: guess.chance / share })),
      )
    );
  });
  return sum(worths);
}

/** In an ally's battle the bot does not know the hand, and does as a beginner would. */
function inOwnBattle<F>(id: string, choose: Tactic<F>): Hook {
  return tactic<F>(id, (look, facts, aids) =>
    leadsOf(look).includes(look.me)
      ? choose(look, facts, aids)
      : (tacticFor(look, id)?.choose(look, facts, aids) ?? null),
  );
}

export const battleTactics = (temper: Temper): Hook[] => [
  tactic('battle.plan', (look, _, aids) =>
    plansOf(studyOf(temper, look, aids), aids.random()).map(answerOf),
  ),
  tactic<Foreseen>('battle.prescience-answer', (look, { element }, aids) =>
    plansOf(studyOf(temper, look, aids), aids.random()).map((plan) => ({
      answer: shownTo(element, plan),
    })),
  ),
  inOwnBattle<Seat>('atreides.prescience', (look, _, aids) => {
    const { duel, guessesIf } = studyOf(temper, look, aids);
    const elements: Element[] = ['weapon', 'defense', 'dial', 'leader'];
    const ranked = bestFirst(elements, (element) => worthKnowing(element, duel, guessesIf()));
    return ranked.map((element) => ({ do: 'yes', element }));
  }),
  inOwnBattle<Seat>('bene-gesserit.voice', (look, target, aids) => {
    const { duel, guessesIf } = studyOf(temper, look, aids);
    const orders = VOICED_KINDS.flatMap((kind) =>
      [false, true].map((must) => ({ seat: look.me, target, must, kind })),
    );
    return bestFirst(orders, (order) => bestWorth(duel, guessesIf(order))).map(
      ({ must, kind }) => ({
        do: 'yes',
        command: must ? 'play' : 'refrain',
        kind,
      }),
    );
  }),
];
