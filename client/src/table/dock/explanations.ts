/** A first word on the decisions that every game has. Any other shows its rule instead. */
export const EXPLANATIONS: Record<string, string> = {
  'setup.traitor':
    'Keep one of these leaders as your traitor. If an enemy ever plays that leader against you, you win the battle and lose nothing. A strong leader of another faction is best.',
  'storm.dial':
    'Two players dial in secret, and the storm moves counterclockwise by the sum. It destroys forces and spice on the open sand that it crosses.',
  'nexus.talks':
    'A worm has appeared, so alliances can be made and broken. Allies win together and lend each other a power, but need one more stronghold.',
  'charity.claim': 'A player with almost no spice may be topped up for nothing.',
  'bidding.bid':
    'Treachery Cards are sold face down, one at a time. Most are weapons or defenses for battle; some are worthless. Keep some spice for shipping.',
  'bidding.pay': 'You won the card. Choose how to pay for it.',
  'revival.revive':
    'Dead forces return from the Tanks to your reserves. A few are free, and more cost spice.',
  'movement.turn':
    'First you may ship forces from your reserves to the planet, for spice. Then you may move one group. Go for strongholds, or for spice lying in the desert.',
  'battle.choose': 'You share territories with enemies. Choose which battle to fight next.',
  'battle.plan':
    'Your total is the forces you dial plus your leader’s strength, if the leader survives. Win, and you lose what you dialed. Lose, and you lose everything there.',
  'battle.traitor':
    'If the opposing leader is your traitor, calling it wins the battle at no cost.',
  'battle.losses': 'Choose which of your forces pay for what you dialed.',
  'battle.cards': 'As the winner, you may keep the cards that you played.',
};
