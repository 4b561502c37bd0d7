// The fourteen skill cards.

export type SkillCard = {
  name: string;
  rule: string;
  normal: string;
  battle: string;
  /** The two bands do not add up. */
  replacesNormal?: true;
};

const fighting = (name: string, rule: string, card: string): SkillCard => ({
  name,
  rule,
  normal: `Your other leaders gain 1 strength with ${card}.`,
  battle: `This leader gains 3 strength with ${card}.`,
});

export const SKILLS = {
  'master-of-assassins': fighting('Master of Assassins', 'SKL-37', 'a poison weapon'),
  swordmaster: fighting('Swordmaster of Ginaz', 'SKL-38', 'a projectile weapon'),
  'killer-medic': fighting('Killer Medic', 'SKL-39', 'a poison defense'),
  'prana-bindu-adept': fighting('Prana Bindu Adept', 'SKL-40', 'a projectile defense'),
  warmaster: fighting('Warmaster', 'SKL-41', 'a Worthless card'),
  diplomat: {
    name: 'Diplomat',
    rule: 'SKL-46',
    normal: "With no defense, a Worthless card in your plan may copy your opponent's defense.",
    battle: "If you lose, undialed forces up to this leader's strength may retreat.",
  },
  bureaucrat: {
    name: 'Bureaucrat',
    rule: 'SKL-79',
    normal: 'Once a phase, when one rival pays another 5 spice or more, send 2 of it to the bank.',
    battle: "Your opponent's total falls by 1 for each stronghold that it occupies.",
  },
  mentat: {
    name: 'Mentat',
    rule: 'SKL-89',
    normal: 'Before a battle, name a weapon. Your opponent shows you that card, or else another.',
    battle: 'This leader gains 2 strength.',
  },
  planetologist: {
    name: 'Planetologist',
    rule: 'SKL-95',
    normal: 'Move one territory further, up to three, or from two territories at once.',
    battle:
      'This leader gains 2 strength with a Special card in place of a weapon. The card is discarded.',
  },
  'rihani-decipherer': {
    name: 'Rihani Decipherer',
    rule: 'SKL-105',
    normal: 'After a win, see two cards of the Traitor Deck.',
    battle: 'After a win, you may draw two Traitor Cards and keep one in place of an unused one.',
  },
  sandmaster: {
    name: 'Sandmaster',
    rule: 'SKL-110',
    normal: 'Take 1 spice from each territory that you move into or through.',
    battle: 'After a win where spice lies, 3 more is added to it.',
  },
  smuggler: {
    name: 'Smuggler',
    rule: 'SKL-116',
    normal: 'When you ship into an empty territory, one extra force travels free.',
    battle: 'If this leader survives, take spice from the territory up to its strength.',
  },
  'spice-banker': {
    name: 'Spice Banker',
    rule: 'SKL-123',
    normal: 'Once a phase, gain 1 spice when another player pays the bank 4 or more.',
    battle: "Spend up to 3 spice to add as much to this leader's strength.",
  },
  'suk-graduate': {
    name: 'Suk Graduate',
    rule: 'SKL-129',
    normal: 'After a win, one of your lost forces goes to reserves instead.',
    battle: 'After a win, save up to three lost forces: one stays, and the rest go to reserves.',
    replacesNormal: true,
  },
} satisfies Record<string, SkillCard>;

export type Skill = keyof typeof SKILLS;

export const ALL_SKILLS = Object.keys(SKILLS) as Skill[];

export const skillName = (skill: Skill): string => SKILLS[skill].name;

export function skillEffects(skill: Skill): string {
  const { normal, battle } = SKILLS[skill];
  return `${normal} It does more when this leader fights. ${battle}`;
}

export function skillText(skill: Skill): string {
  return `${skillName(skill)}. ${skillEffects(skill)}`;
}
