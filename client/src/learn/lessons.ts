import type { TableView } from '../../../engine/view/types';

export type Lesson = {
  title: string;
  /** Whether the game has come to it. */
  isDue: (view: TableView) => boolean;
  text: string;
};

function hasReached({ turn, phase, phases }: TableView, wanted: string): boolean {
  const ids = phases.map(({ id }) => id);
  return turn > 1 || (turn === 1 && ids.indexOf(phase) >= ids.indexOf(wanted));
}

export const LESSONS: Lesson[] = [
  {
    title: 'The goal',
    isDue: () => true,
    text: 'You lead the Atreides, in green, from Arrakeen at the top of the map. The five dark red territories are strongholds. Whoever ends a turn holding three wins; the little towers by each player keep the score. This game lasts three turns at most.',
  },
  {
    title: 'Traitors',
    isDue: () => true,
    text: 'Before the game, everyone secretly buys one leader. If an enemy ever sends that leader against you, you win the battle and lose nothing. One of your own leaders may be somebody’s traitor too.',
  },
  {
    title: 'The storm',
    isDue: (view) => hasReached(view, 'storm'),
    text: 'Each turn starts with the storm, the striped wedge. It moves counterclockwise, destroys forces on open sand, and bars the way. The purple part of the rim shows where it may stop next. Whoever it will reach next plays first.',
  },
  {
    title: 'Spice',
    isDue: (view) => hasReached(view, 'bidding'),
    text: 'An orange diamond on the map is spice. Forces that stand on it at the end of the turn collect 2 each, or 3 while you hold Arrakeen or Carthag. Spice is your only money, and nobody else can see how much you have.',
  },
  {
    title: 'Bidding',
    isDue: (view) => hasReached(view, 'bidding'),
    text: 'Treachery Cards are auctioned face down, but the Atreides see each one first. A weapon kills the enemy’s leader unless the right defense stops it. Tap a card to read it.',
  },
  {
    title: 'Shipping and moving',
    isDue: (view) => hasReached(view, 'movement'),
    text: 'You get one shipment and then one move. Shipping from your reserves costs 1 spice a force into a stronghold, and 2 elsewhere. A move is free and goes one territory, or three while you hold Arrakeen or Carthag.',
  },
  {
    title: 'Battle',
    isDue: ({ battle, me }) => battle?.sides.some(({ faction }) => faction === me) ?? false,
    text: 'Enemies in one territory must fight. Each side secretly picks a leader, cards, and a number of forces to dial. The higher total of dial and surviving leader wins. The winner loses what it dialed, and the loser everything there.',
  },
  {
    title: 'Alliances',
    isDue: ({ nexus }) => nexus !== null,
    text: 'A sandworm has called a Nexus, the one time to make or break an alliance. Allies never fight each other, share a power, and win together with four strongholds between them.',
  },
];

const ADVICE: Record<string, string> = {
  'setup.traitor': 'Keep the strongest leader who is not green, then confirm.',
  'storm.dial': 'Dial any number. The storm moves by the sum of two players’ dials.',
  'charity.claim': 'You are nearly out of spice. Claim the charity: it costs nothing.',
  'bidding.bid':
    'Bid up to 3 for a weapon or a defense, and pass on the rest. Keep some spice for shipping.',
  'revival.revive':
    'Dead forces wait in the Tanks. Two a turn come back to your reserves for nothing.',
  'movement.turn':
    'Ship a few forces into a stronghold, and move some onto spice. Hint shows what a bot would do.',
  'battle.plan':
    'Pick a strong leader and any cards. Dial all your forces but one, so that one is left to hold the ground.',
  'battle.traitor': 'If their leader is your traitor, call it now.',
  'battle.cards': 'Keep your weapons and defenses for the next battle.',
  'nexus.talks':
    'Offer an alliance to somebody who holds strongholds, or accept one. Press Done when you have finished.',
};

const PICK_A_FIGHT =
  'Time for a battle. Ship or move forces into a stronghold that an enemy holds: the Harkonnen in Carthag are close by.';

export function adviceFor({ decision }: TableView, hasFought: boolean): string | undefined {
  if (!decision?.form) return undefined;
  return decision.kind === 'movement.turn' && !hasFought ? PICK_A_FIGHT : ADVICE[decision.kind];
}
