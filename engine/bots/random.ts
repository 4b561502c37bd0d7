import { complete, must, type Question } from '../kernel';
import type { Field } from '../kernel/form';
import type { Strategy } from './strategy';

/** A bot is consulted after every change, so this is still several actions a turn. */
const ACTION_CHANCE = 0.015;

function anyAnswer(question: Question, random: () => number): ReturnType<typeof complete> {
  const inAnyOrder = ({ options }: Field): (string | number)[] =>
    options
      .map((option) => ({ option, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ option }) => option);
  return complete(question, {}, inAnyOrder);
}

/** Plays any legal answer, and now and then any action. It exists to find faults. */
export const randomStrategy: Strategy = ({ decision, actions, random }) => {
  if (random() < ACTION_CHANCE) {
    const open = actions();
    const action = open[Math.floor(random() * open.length)];
    const found = action && anyAnswer(action.question(), random);
    if (found) return { action: action.id, answer: found.answer };
  }
  return (
    decision && {
      answer: must(anyAnswer(decision.question(), random), `an answer to ${decision.id}`).answer,
    }
  );
};
