import { without } from '../../engine/kernel';
import { skilled } from '../../engine/modules/leader-skills/bands';
import { ALL_SKILLS } from '../../engine/modules/leader-skills/cards';
import { skillDeck } from '../../engine/modules/leader-skills/deck';
import { leaderOf } from '../../engine/data/leaders';
import { seal } from './battles';

/** The rest of a position in which these leaders, and no others, have these skills. */
export function withSkills(skills, { options = [], arrange = null, ...more } = {}) {
  return {
    ...more,
    options: ['leader-skills', ...options],
    arrange(g) {
      const cards = Object.entries(skills).map(([leader, skill]) => ({
        leader,
        skill,
        owner: leaderOf(leader).faction,
      }));
      skilled.set(g, cards);
      g.write(skillDeck, without(ALL_SKILLS, Object.values(skills)));
      arrange?.(g);
    },
  };
}

/** Seals the plans. A skilled leader is hidden if a plan names it, and else left face up. */
export function sealSkilled(t, plans) {
  while (
    t.until(() => ['skills.posture', 'battle.plan'].includes(t.pending.kind)).pending.kind !==
    'battle.plan'
  ) {
    const [seat] = t.pending.awaited;
    const { leader } = skilled.get(t.look).find(({ owner }) => owner === seat);
    t.answer(seat, { do: plans[seat].leader === leader ? 'hidden' : 'face-up' });
  }
  return seal(t, plans);
}

/** Passes on, and tells whether a decision or window came up before the table came to rest. */
export function comesUp(t, kind) {
  return t.until(() => [kind, 'position.idle'].includes(t.pending.kind)).pending.kind === kind;
}

/** For `arrange`: leaves one faction's leader with a skill, and every other leader with none. */
export function teach(g, owner, leader, skill) {
  skilled.set(g, [{ owner, leader, skill }]);
  g.write(skillDeck, without(ALL_SKILLS, [skill]));
}
