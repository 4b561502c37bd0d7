/** The decisions of the optional modules. */
export const MODULES: Record<string, string> = {
  'tech.capture':
    'A battle’s winner takes one Tech Token from the loser. Each earns spice, and all three together count as a stronghold.',
  'strongholds.copy':
    'In the Hidden Mobile Stronghold, you fight with the advantage of one other stronghold that you control.',
  'skills.choose':
    'Keep one of two skills, and give it to a leader. It helps you while that leader lives, and does more when that leader fights.',
  'skills.draw':
    'You have no skilled leader, so the one just revived may learn a skill. It costs nothing.',
  'skills.keep':
    'Keep one of the two skills for your revived leader. It helps you while that leader lives, and does more when that leader fights.',
  'skills.posture':
    'Before plans are made, leave your skilled leader face up or take it behind your shield. Your opponent sees which, so hiding it may be a bluff.',
  'skills.question':
    'Your Mentat may name a weapon. If your opponent holds it, they must show it to you; if not, they show another card.',
  'skills.show-card':
    'A Mentat has named a weapon. You must show it if you hold it, and otherwise any card you like. Only that player sees it.',
  'skills.copy':
    'You played no defense, so your Diplomat may turn a Worthless card in your plan into a copy of your opponent’s.',
  'skills.retreat':
    'You lost, but your Diplomat may lead some undialed forces to an empty territory next door. The rest go to the Tanks.',
  'skills.save':
    'Your Suk Graduate saves some of the forces that you lost in winning. Choose which.',
  'skills.levy':
    'Once a phase, when a payment between two other players is 5 spice or more, your Bureaucrat may send 2 of it to the bank. It costs you nothing, and gains you nothing.',
  'skills.draw-traitors':
    'Your Rihani Decipherer won, so you may draw two Traitor Cards and swap one for a traitor that you have not used.',
  'skills.exchange-traitor':
    'Keep one of the two new traitors in secret. The old one that you give up is shown to everyone.',
  'nexus-card.draw':
    'A player without an ally may hold one secret Nexus card. It is played once, and what it does depends on who plays the faction on it.',
  'nexus.fremen.ride':
    'Your Nexus card lets forces from any one sand territory ride this worm, although it appeared elsewhere.',
  'nexus.return-traitors':
    'You have drawn new Traitor Cards, and must shuffle as many back. They may be old or new.',
  'discoveries.reveal':
    'Your forces have found a Discovery token, which you have seen in private. Reveal it, or leave it for a later turn.',
  'discoveries.move-in':
    'A location was discovered in this territory. On this turn only, your forces there may step inside without using your move.',
  'discoveries.discard': 'The stash gave you a card too many. Discard any one, even the new one.',
  'discoveries.vote':
    'The Great Maker brings a Nexus, where alliances are made and broken, only if more than half of the players vote for one.',
  'discoveries.adjust-storm':
    'You occupy the Ecological Testing Station, so you may make the storm move one sector more or one less.',
  'homeworlds.reinforce':
    'While Caladan’s population is high, each battle that you win lets one force join the survivors for nothing.',
  'homeworlds.place-fedaykin':
    'While your homeworld’s population is high, revived Fedaykin may go straight to a territory where you have forces.',
  'homeworlds.send-revived':
    'While Tleilax’s population is high, your free revivals may go straight to a territory or homeworld, for nothing.',
  'homeworlds.discard':
    'While Kaitain’s population is high, you may pay to discard Treachery Cards as Bidding ends. That makes room in your hand.',
  'homeworlds.grumman':
    'While Grumman’s population is high, you gain 4 spice for adding a Terror token beside another, or for taking one off the board.',
  'homeworlds.bonus-card':
    'You occupy Giedi Prime, so the Harkonnen’s free extra card goes to you or your ally instead.',
  'homeworlds.share':
    'Occupying a homeworld has earned you spice. You may give any of it to your ally, who can spend it at once.',
  'homeworlds.shed':
    'You have lost the larger hand that occupying Tupile gave, and must discard down to your limit.',
  'homeworlds.explosion':
    'A Lasgun has met a Shield on your homeworld. As its native you lose only some of your forces. Choose which.',
};
