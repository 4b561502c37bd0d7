import type { FormView, OptionView } from '../../../engine/view/types';
import { chosenIn, mainOf, PASS, waysOf } from './fields';

export const DO_NOTHING = 'Do nothing';

const IDLE_PASSES = ['Continue', 'Say nothing'];

/**
 * Every reaction is declined in the same words, as "Continue" would seem to send an open form.
 * A pass that does something, such as paying for a lot, keeps its own.
 */
export function passWords({ label }: OptionView): string {
  return IDLE_PASSES.includes(label) ? DO_NOTHING : label;
}

/** For a decision or action without main buttons, whose labels would say what confirming does. */
export const CONFIRM_WORDS: Record<string, string> = {
  'setup.traitor': 'Keep this traitor',
  'storm.dial': 'Seal the dial',
  'battle.choose': 'Start the battle',
  'battle.plan': 'Seal the plan',
  'battle.prescience-answer': 'Give this answer',
  'battle.losses': 'Lose these',
  'movement.lose-excess': 'Lose these',
  'truthtrance.answer': 'Give this answer',
  'deal.show-traitor': 'Show this traitor',
  'discards.take': 'Take this card',
  'bene-gesserit.predict': 'Seal the prediction',
  'bene-gesserit.setup': 'Start here',
  'fremen.setup': 'Place them',
  'fremen.storm-losses': 'Lose these',
  'harkonnen.give-back': 'Give them back',
  'ixians.draft': 'Keep this card',
  'ixians.place-stronghold': 'Place it',
  'ixians.put-back': 'Put it back',
  'richese.cache-card': 'Put it up for auction',
  'richese.cache-lot': 'Put it up for auction',
  'ambassador.bene-gesserit': 'Use this effect',
  'ambassador.ixians': 'Discard it and draw',
  'ambassador.tleilaxu': 'Revive',
  'ecaz.divide': 'Propose this split',
  'ecaz.losses': 'Lose these',
  'moritani.setup': 'Start here',
  'terror.discard': 'Discard it',
  'terror.sneak-attack': 'Send them',
  'discoveries.discard': 'Discard it',
  'discoveries.vote': 'Cast the vote',
  'homeworlds.explosion': 'Lose these',
  'homeworlds.shed': 'Discard it',
  'nexus.return-traitors': 'Shuffle back',
  'skills.choose': 'Give the skill',
  'skills.keep': 'Give the skill',
  'skills.save': 'Save these',
  'skills.show-card': 'Show this card',
  'strongholds.copy': 'Use this advantage',
  'tech.capture': 'Take this token',
  bribe: 'Pay the bribe',
  pledge: 'Pledge it',
  truthtrance: 'Ask',
  'deal.offer': 'Make the offer',
  'deal.accept': 'Accept',
  'deal.decline': 'Decline',
  'deal.withdraw': 'Withdraw it',
  'deal.cancel': 'Ask to end it',
  'emperor.gift': 'Give it',
  'tleilaxu.reply': 'Give this answer',
};

/** For one of several ways, whose own label is already on the button that opened it. */
export const WAY_WORDS: Record<string, string> = {
  ship: 'Ship them',
  move: 'Move them',
  forces: 'Revive them',
  leader: 'Revive this leader',
  hajr: 'Play it',
  'fremen.arrive': 'Bring them in',
  'guild.cross-ship': 'Ship them',
  'guild.return': 'Ship them',
  'guild.ferry': 'Ship them',
  'choam.sell': 'Sell it',
  'choam.trade': 'Make the offer',
  'terror.hide': 'Place it',
  'terror.move': 'Move it',
};

/** For a decision whose only way is named for starting an answer, and not for sending it. */
const ONLY_WAY_WORDS: Record<string, string> = { 'tleilaxu.reply-now': 'Give this answer' };

/** The words on the button that sends the answer to a decision or action of this kind. */
export function confirmWords(form: FormView, kind: string): string {
  const main = mainOf(form);
  const way = main && chosenIn(main);
  if (!way) return CONFIRM_WORDS[kind] ?? 'Confirm';
  const others = waysOf(form).length;
  if (way.value === PASS) return others === 0 ? way.label : `Confirm: ${way.label}`;
  const { amount } = form.answer;
  if (way.value === 'bid' && amount !== undefined) return `${way.label} ${amount}`;
  return others > 1 ? (WAY_WORDS[way.value] ?? 'Confirm') : (ONLY_WAY_WORDS[kind] ?? way.label);
}
