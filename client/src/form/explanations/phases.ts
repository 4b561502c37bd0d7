/** The decisions of the nine phases, and those that Treachery Cards and deals bring. */
export const PHASES: Record<string, string> = {
  'setup.traitor':
    'Keep one of these leaders as your traitor. If an enemy ever plays that leader against you, you win the battle and lose nothing. A strong leader of another faction is best.',
  'storm.dial':
    'The storm circles the planet counterclockwise, and destroys forces and spice on the open sand that it crosses. It also sets the order of play.',
  'nexus.talks':
    'A worm has appeared, so alliances can be made and broken. Allies win together and lend each other a power, but need one more stronghold.',
  'charity.claim':
    'Charity is free spice for a player who has almost none, or for the Bene Gesserit in an Advanced game. The table sees you claim it.',
  'bidding.bid':
    'Treachery Cards are sold face down, one at a time. Most are weapons or defenses for battle; some are worthless. Keep some spice for shipping.',
  'bidding.pay': 'You won the card. Choose how to pay for it.',
  'revival.revive':
    'Dead forces can return from the Tanks to your reserves. Any beyond your free revivals cost spice, and the price shows before you confirm.',
  'revival.new-price':
    'Your revival has become dearer since you declared it. Pay the new price, or withdraw it and pay nothing.',
  'movement.turn':
    'A turn is one shipment from your reserves, then one move, and you may skip either. Strongholds win the game, and spice lies in the desert.',
  'movement.lose-excess':
    'Allies may not share a territory, so as many forces as you shipped there go to the Tanks. Choose which.',
  'battle.choose':
    'You share territories with enemies, and must fight in each. Choose which battle comes next.',
  'battle.plan':
    'Your total is the forces you dial plus your leader’s strength, if the leader survives. Win, and you lose what you dialed. Lose, and you lose everything there.',
  'battle.prescience-answer':
    'Your opponent foresees one part of your plan, so you decide that part now. You cannot change it later, but the rest stays secret.',
  'battle.traitor':
    'If the opposing leader is your traitor, calling it wins the battle at no cost. Both sides are always asked, so passing gives nothing away.',
  'battle.losses':
    'You won, and lose the forces that you dialed. More than one set of them fits your dial, so choose.',
  'battle.cards':
    'As the winner, you may keep the cards that you played. Discarding one makes room in your hand.',
  'deal.show-traitor':
    'You agreed in a deal to show one of your traitors. Only the other party sees which.',
  'truthtrance.answer':
    'A Truthtrance makes you answer truthfully, in public. An answer about what you will do this turn binds you to it.',
  'discards.take': 'You alone may look through the discarded cards. Take one into your hand.',
  'poison-tooth.choose':
    'Now that both plans are shown, you decide whether your Poison Tooth is used. A leader that it kills adds nothing to its side’s total.',
  'stone-burner.choose':
    'With Stone Burner, leaders add nothing either way. The winner still collects spice for each leader killed.',
  'stone-burner.dialed':
    'Under Stone Burner, the side with more undialed forces wins. Your dial fits more than one number of forces, so choose in secret.',
  'harass-and-withdraw.dialed':
    'Your undialed forces go back to your reserves. More than one set fits your dial, so choose which stayed to fight.',
};
