/** The decisions of the six factions that the expansions add. */
export const EXPANSION_FACTIONS: Record<string, string> = {
  'ixians.draft': 'You see every faction’s starting card. Keep the one that you like best.',
  'ixians.put-back':
    'You alone see the cards for auction, and one more. Put one back on the deck; the rest are shuffled and sold.',
  'ixians.technology':
    'Once a turn, you may take a card before it is auctioned, and put up one from your hand in its place.',
  'ixians.replace':
    'As the Ixians’ ally, you may discard a card that you have just bought and draw the top card of the deck. The price stays paid.',
  'ixians.place-stronghold':
    'Your stronghold is a territory of its own, which points at a sector of another. Choose any that is not in a stronghold.',
  'ixians.move-stronghold':
    'Before the storm, your stronghold may travel up to 3 territories with everyone inside, and collect spice on the way.',
  'ixians.exchange':
    'Each Suboid that survived this battle may go to the Tanks in place of a Cyborg that you lost in it.',
  'tleilaxu.face-dancer':
    'If the winner’s leader is one of your Face Dancers, you may reveal it to kill that leader and take over the territory.',
  'tleilaxu.replace':
    'The winner’s forces have gone back to its reserves. You may replace each with one of your own, from your reserves or from the planet.',
  'tleilaxu.exchange':
    'Once a turn, you may shuffle a hidden Face Dancer into the deck and draw another. Keep the leaders who often win.',
  'tleilaxu.offer-discount':
    'You may let your ally revive at half price this turn. What it pays still comes to you.',
  'tleilaxu.reply-now':
    'A faction wants a dead leader back early, which only you can grant. Name any price, or refuse.',
  'choam.market':
    'As each phase ends, you may sell duplicates for 3 spice and Worthless cards for 2, but no Worthless card while Tupile is high. Once a turn, you may trade a card with your ally.',
  'choam.trade-reply':
    'Your ally offers one card for one of yours. Nobody else sees either, and nothing moves unless you both agree.',
  'choam.trade-confirm':
    'Your ally has named the card that it would give for yours. Agree, and the two change hands.',
  'choam.inflation':
    'Once a game, you may double or cancel next turn’s charity, and your own income with it.',
  'choam.offer-support':
    'You may pay the spice that lets your ally’s forces fight at full strength in this battle.',
  'choam.audit':
    'Your Auditor fought, so you may see random cards from your opponent’s hand, unless they pay you to stop it.',
  'choam.settle-audit':
    'CHOAM’s Auditor is about to see cards from your hand at random. Pay 1 spice for each, and it sees none.',
  'richese.announce':
    'You must auction one card from your cache each turn. Bidders have more spice left for it before the other lots than after them.',
  'richese.cache-lot':
    'Choose a card from your cache to sell face up, and how it is auctioned. Another faction that buys it pays you.',
  'richese.cache-card':
    'This turn you choose which of Richese’s cache cards is auctioned. Everyone will see it.',
  'richese.black-market':
    'You may auction a card from your hand, face down, and keep the price. Say what you like about it: you may lie.',
  'richese.once-around':
    'Bidding goes round just once, so you get no second bid. The highest bid takes the card.',
  'richese.silent':
    'Everyone bids in secret, just once, and the bids are shown together. The highest takes the card.',
  'richese.unsold':
    'Nobody bid for your card. Take it into your hand for nothing, or remove it from the game.',
  'richese.last-reveal':
    'Your No-Field token stands for hidden forces. This is your last chance this turn to reveal them by choice.',
  'richese.lend':
    'Your ally may ship with one of your No-Field tokens, and bring that many of its own forces for the price of one.',
  'richese.ally-cargo':
    'The No-Field token is revealed as it lands. Choose which forces from your reserves make up its number.',
  'ambassador.place':
    'An Ambassador waits face up in a stronghold. When a rival enters, you may trigger it for its effect. Each costs 1 spice more than the last this turn.',
  'ambassador.trigger':
    'A rival has entered where your Ambassador waits. Trigger it now, or leave it for a later visitor.',
  'ambassador.ecaz':
    'Your own Ambassador can bring you Duke Vidal, a leader of strength 6 who is never a traitor. Or it can offer an alliance to the faction that has just entered.',
  'ambassador.alliance':
    'Ecaz offers an alliance now, without a Nexus. Allies win together, but need one more stronghold. Ecaz can share a territory with its ally.',
  'ambassador.lend-duke':
    'You may lend Duke Vidal, a leader of strength 6, to your new ally for this turn.',
  'ambassador.bene-gesserit':
    'The Bene Gesserit Ambassador copies another. Choose among those that Ecaz has not drawn, and its effect happens at once.',
  'ambassador.choam':
    'The CHOAM Ambassador lets you discard any of your Treachery Cards, and gain 3 spice for each. You may also keep them all.',
  'ambassador.fremen':
    'The Fremen Ambassador moves one group of your forces to any territory, however far.',
  'ambassador.guild':
    'The Guild Ambassador ships up to 4 forces from your reserves to any territory, for nothing.',
  'ambassador.ixians':
    'The Ixian Ambassador lets you discard one Treachery Card and draw the top card of the deck.',
  'ambassador.tleilaxu':
    'The Tleilaxu Ambassador revives one of your leaders, or up to 4 of your forces, for nothing.',
  'ecaz.lead':
    'Ecaz and its ally fight here as one side, with one Battle Plan. Choose which of the two makes it.',
  'ecaz.losses':
    'Your side won the joint battle, and half of your forces there are lost, rounded up. Choose which.',
  'ecaz.divide':
    'You and your ally collected this spice together. Propose a split. If your ally refuses, it is divided evenly.',
  'ecaz.accept-division':
    'You and Ecaz collected this spice together. Accept its split, or divide evenly, with any odd spice going to you.',
  'ecaz.special-karama':
    'Once a game, you may spend a Karama in a battle where you play no weapon and no defense, for a bonus to your total.',
  'moritani.setup':
    'You place your forces last, all together, in any territory where no faction has forces. An empty stronghold is allowed.',
  'terror.mentat':
    'Once a turn, you may hide a Terror token in a stronghold, or move one. When a rival enters, you may reveal it against them.',
  'terror.trigger':
    'A rival has entered where your Terror token lies. Reveal it against them, or leave it hidden for a later visitor.',
  'terror.alliance':
    'You have walked in on a hidden Terror token. Ally with Moritani now and it is taken away; refuse, and it is revealed.',
  'terror.robbery':
    'Robbery takes half of that rival’s spice, rounded up, or draws you the top Treachery Card. Their purse is secret.',
  'terror.discard': 'Robbery drew you a card too many. Discard any one, even the new one.',
  'terror.give-card':
    'After Sabotage, you may give the victim one of your own cards. A useless one clogs their hand.',
  'terror.sneak-attack':
    'Sneak Attack lands up to 5 forces from your reserves in that territory, for nothing. You may send none.',
  'terror.extortion':
    'Moritani has gained 5 spice by Extortion. If any one faction pays them 3, that token leaves the game for good.',
  'moritani.assassinate':
    'You lost, but may reveal a traitor of the winner’s faction, other than the leader you faced. It dies, and you collect its strength in spice.',
  'moritani.retain':
    'A loser discards the cards that it played. As Moritani’s ally, you may keep one.',
  'moritani.special-karama':
    'Once a game, after losing a battle, you may spend a Karama to make the winner keep or discard each card that it played.',
};
