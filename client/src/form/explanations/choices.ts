/** Any-time actions, and the offers on a decision's menu, by their ids. */
export const CHOICES: Record<string, string> = {
  bid: 'The highest bid takes the card, and only that bid is paid. A bid cannot be taken back.',
  forces: 'Revived forces go to your reserves, ready to be shipped.',
  leader: 'You may revive one leader a turn, for its strength in spice.',
  ship: 'Shipping costs 1 spice a force into a stronghold, and 2 elsewhere, before any discount. You ship once a turn, before you move.',
  move: 'One group moves to a neighboring territory, for nothing. Forces in Arrakeen or Carthag give you ornithopters, and a range of three.',
  bribe:
    'A bribe is public. It waits in front of the other player’s shield, and they cannot spend it before the Mentat Pause.',
  pledge:
    'Your ally may draw on this much of your spice for bids or shipments in this phase. Only you two see it.',
  'deal.offer':
    'Trade a promise, a secret or spice. Once the offer is accepted, the table enforces whatever it can check.',
  'deal.accept':
    'An accepted deal binds you both. The table enforces its spice, and the terms that it can check.',
  'deal.decline': 'The offer is dropped, and neither of you owes anything.',
  'deal.withdraw': 'You may take back an offer until it is accepted.',
  'deal.cancel': 'A deal ends early only if both of its parties ask for that.',
  'karama.cancel': 'Discard a Karama to cancel this one use of the power.',
  'karama.pay': 'Discard a Karama instead of paying your bid. Nobody receives any spice.',
  'karama.take-lot':
    'Discard a Karama to take this card at once, for nothing, whatever has been bid.',
  'karama.ship':
    'Discard a Karama to halve the price of this turn’s shipment. The spice goes to the bank, and not to the Guild.',
  'tleilaxu-ghola':
    'Discard Tleilaxu Ghola to revive one of your leaders, or up to 5 of your forces, at no cost.',
  truthtrance:
    'Ask one player a question, which they must answer yes or no, truthfully and in public. An answer about this turn binds them.',
  hajr: 'Discard Hajr to make one more move this turn, with the same group or another.',
  'weather-control':
    'Discard Weather Control to choose how far the storm moves this turn, from 0 to 10 sectors.',
  'family-atomics':
    'Play Family Atomics to destroy the Shield Wall for the rest of the game, and let the storm into the cities behind it.',
  amal: 'Discard Amal, and every faction, yours too, pays half of its spice to the bank, rounded up.',
  harvester: 'Discard Harvester to double the spice of this spice blow.',
  thumper:
    'Discard Thumper to call a worm to the last spice blow. It devours the spice and forces there, and a Nexus follows.',
  recruits:
    'Discard Recruits to double every faction’s free revivals for the rest of this phase, and let each revive up to 7 forces.',
  distrans:
    'Discard Distrans to give another card from your hand to any faction that has room for it.',
  'nullentropy-box':
    'Play Nullentropy Box, and pay, to look through the discarded cards in private and take one.',
  'juice-of-sapho':
    'Discard Juice of Sapho to change your place in the order of turns that is being taken now.',
  'juice-of-sapho.aggressor':
    'Discard Juice of Sapho to become the aggressor of this battle. The aggressor wins a tie, unless another advantage decides it.',
  'semuta-drug': 'Discard Semuta Drug to take a card that was just discarded.',
  'residual-poison':
    'Discard Residual Poison to send one of your opponent’s available leaders, picked at random, to the Tanks.',
  'portable-snooper':
    'Play Portable Snooper to add it to your revealed plan, as a defense against poison.',
  ornithopter:
    'Play Ornithopter to replace your move with one long flight, or with two ordinary moves.',
  'ornithopter.move': 'Make a move that your Ornithopter card has given you.',
  'emperor.gift': 'You may give your ally spice at any time, as often as you like.',
  'emperor.revive-ally':
    'You may pay for up to 3 extra forces to return to your ally’s reserves, at 2 spice each.',
  'emperor.special':
    'Once a game, you may spend a Karama to revive a leader, or up to 3 forces, for nothing.',
  'fremen.arrive':
    'Your reserves live on the planet. They arrive for nothing, in or within two territories of The Great Flat.',
  'fremen.call-worm':
    'Once a game, you may spend a Karama to call a worm to any sand territory. It devours the spice and your enemies there.',
  'fremen.grant-revivals':
    'Your ally may revive 3 forces free this turn. It costs you nothing, and cannot be withdrawn.',
  'guild.cross-ship':
    'As your shipment, carry forces from one territory to any other, however far.',
  'guild.return': 'As your shipment, carry forces from one territory back to your reserves.',
  'guild.ferry':
    'As the Guild’s ally, you may pay half price to land reserves anywhere, in place of your free arrival.',
  'guild.stop-shipment':
    'Once a game, you may spend a Karama to stop a shipment from off the planet.',
  'harkonnen.special':
    'Once a game, you may spend a Karama to take up to 4 cards from another player’s hand, in exchange for cards of your choice.',
  'ixians.special':
    'Once a game, you may spend a Karama to move your stronghold up to 2 territories, collecting spice on the way.',
  'tleilaxu.ask':
    'The Tleilaxu can bring a dead leader back early, at any price that they name. You may then decline.',
  'tleilaxu.press':
    'The Tleilaxu have not answered your request. This asks them in front of the table.',
  'tleilaxu.accept': 'Pay the price that the Tleilaxu named, and the leader returns at once.',
  'tleilaxu.reply':
    'A faction wants a dead leader back early, which only you can grant. Name any price, or refuse.',
  'tleilaxu.ghola':
    'While you have fewer than five living leaders, you may revive another faction’s as your own, at half price.',
  'tleilaxu.discount':
    'Your ally revives at half price this turn. What it pays still comes to you.',
  'tleilaxu.raise-limit':
    'Let a faction revive 5 forces this turn, and not just 3. What it pays comes to you.',
  'tleilaxu.special': 'Once a game, you may spend a Karama to stop one faction’s revivals.',
  'choam.sell':
    'A Worthless card sells for 2 spice, and a duplicate for 3. Everyone sees the card.',
  'choam.trade':
    'Offer your ally one card for one of theirs. Nobody else sees either, and you both must agree.',
  'choam.support':
    'You may pay the spice that lets your ally’s forces fight at full strength in this battle.',
  'choam.special':
    'Once a game, you may spend a Karama to sell any of your other cards for 3 spice each.',
  'choam.baliset':
    'Discard Baliset, and one faction cannot move into a territory that you occupy in this phase.',
  'choam.baliset-now':
    'Discard Baliset to stop this move. That faction cannot move into the territory in this phase.',
  'choam.jubba-cloak':
    'Discard Jubba Cloak, and this storm kills none of your forces in one territory.',
  'choam.kull-wahad':
    'Discard Kull Wahad, and that faction can play no Karama for the rest of the phase.',
  'choam.kulon': 'Discard Kulon, and your move this turn may go one territory further.',
  'choam.la-la-la': 'Discard La La La, and one faction takes no more free revivals in this phase.',
  'choam.la-la-la-now':
    'Discard La La La to stop this revival. That faction takes no more free revivals in this phase.',
  'choam.trip-to-gamont':
    'Discard Trip to Gamont to send one force of another faction back to its reserves, before victory is checked.',
  'richese.no-field':
    'Ship a face-down token for the price of one force. Only you know how many forces it stands for.',
  'richese.reveal':
    'Your No-Field token is shown, and replaced by that many forces from your reserves.',
  'richese.offer-token':
    'Your ally may ship with one of your No-Field tokens, and bring that many of its own forces for the price of one.',
  'richese.ally-token':
    'Richese have lent you a No-Field token. Ship as many of your own forces as its number, and pay for only one force.',
  'richese.gift':
    'You may give your ally any of the Richese cards in your hand. Only you two see which.',
  'richese.special':
    'Once a game, you may spend a Karama and 3 spice to take any card from your cache, in secret.',
  'terror.hide':
    'The token lies face down, so rivals see only where it is. Its effect waits until one enters and you reveal it.',
  'terror.move': 'Move a hidden token to a stronghold that has none. It stays face down.',
  'homeworlds.add-terror': 'Put a further token where one already lies, and gain 4 spice.',
  'homeworlds.remove-terror': 'Take a token back without showing it, and gain 4 spice.',
  'homeworlds.invade':
    'As your shipment, send forces to another faction’s homeworld, where its reserves will defend it.',
  'homeworlds.depart': 'As your shipment, take your forces off another faction’s homeworld.',
  'homeworlds.transfer':
    'You may use your move to send forces between Kaitain and Salusa Secundus, for nothing.',
  'homeworlds.offer-passage':
    'While Junction’s population is high, you may let another faction ship across the planet as you do.',
  'homeworlds.passage':
    'The Guild has offered to carry your forces, from your reserves, a homeworld or anywhere on the planet. It is your shipment for this turn.',
  'homeworlds.question':
    'You may question a faction that is on Tupile, or whose homeworld you are on, once a game each. You learn its spice, and how many weapons or defenses it holds.',
  'homeworlds.hand-duke':
    'While you occupy Ecaz, you hold Duke Vidal. Outside a battle, you may pass him between you and your ally.',
  'skills.far-move': 'Your Planetologist adds one territory to this move’s range, up to three.',
  'skills.joint-move':
    'Your Planetologist brings groups from two territories to one place, as a single move.',
  'discoveries.fly': 'Spend your Ornithopter token to give this move a range of three territories.',
  'nexus.guild.cross-ship':
    'As your shipment, carry forces from one territory to any other, at the Guild’s rates.',
  'nexus.guild.return':
    'As your shipment, carry forces from one territory back to your reserves, at the Guild’s rates.',
};
