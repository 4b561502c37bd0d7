/** Each is shown only to a seat that can react. */
export const WINDOWS: Record<string, string> = {
  pause:
    'You hold a card or a power that can be used at this point. If you do nothing, you keep it and play goes on.',
  power:
    'A faction is about to use one of its powers, and you hold a card that can cancel this use. If you do nothing, you keep the card.',
  'card.play':
    'A card is being played, and you can stop it before it takes effect. If you do nothing, it works.',
  discard:
    'Another faction has just discarded. Semuta Drug can take one card of that discard into your hand, but only now.',
  'storm.cards':
    'The storm’s distance is known, and it has yet to move. Weather Control and Family Atomics can be played only now.',
  'choam.storm':
    'The storm is about to kill forces of yours. Jubba Cloak’s effect can shelter those in one territory.',
  'blow.thump':
    'No spice card has been turned yet. Thumper can call a worm to the last spice blow, to devour the spice and forces there and bring a Nexus.',
  'blow.harvest':
    'Spice is about to appear. Harvester can double it, for whoever gets there to collect it.',
  revival:
    'A faction has declared a revival, and you can stop it before anything returns from the Tanks.',
  shipment: 'A shipment has been declared, and you can stop it before it is paid for and lands.',
  move: 'A faction is about to move into a territory that you occupy, and you can stop it. That faction may then move elsewhere.',
  'fremen.riding':
    'The Fremen are about to ride a worm. Your Nexus card can stop them riding for the rest of the turn.',
  'battle.before-plans':
    'No plan has been made yet. Residual Poison, which kills one of your opponent’s leaders at random, can be played only now.',
  'battle.late-defense':
    'Both plans are shown, and yours has no defense. Portable Snooper can still be added, against a poison weapon.',
  'battle.last-word':
    'The aggressor usually wins a tie. This is your last chance to become the aggressor, with Juice of Sapho.',
  'tleilaxu.unmasking':
    'A Face Dancer is about to kill the winner’s leader and replace its forces. Your Nexus card can cancel that.',
  'nexus-card.before-shipments':
    'Nobody has shipped yet. This is the turn’s last chance for your Nexus card to send Ecaz’s ally home from a territory that they share.',
  'nexus-card.bill':
    'The Emperor’s ally has won a card. Your Nexus card can make the Emperor pay for it.',
  'nexus-card.collection':
    'During Spice Collection, your Nexus card can sell one Worthless card for 2 spice.',
  'nexus-card.defeat':
    'A loser discards the cards that it played. Your Nexus card can keep one of them.',
  'nexus-card.empty-worm':
    'This worm found no forces. Your Nexus card lets you ride it from any one sand territory.',
  'nexus-card.fare':
    'A shipment is being paid for. Play your Nexus card, and the whole payment comes to you, even if it is your own.',
  'nexus-card.last-draw':
    'Both plans are shown. Your Nexus card can draw a new traitor, in time to call it in this battle.',
  'nexus-card.new-traitors':
    'In the Mentat Pause, your Nexus card can draw two Traitor Cards. You then shuffle any two back.',
  'nexus-card.own-purchase':
    'Richese have won their own card. Your Nexus card can have that card discarded instead.',
  'nexus-card.prescience':
    'Your Nexus card can make your opponent tell you one part of their plan, which they must then keep to.',
  'nexus-card.purchase':
    'Your Nexus card can discard the card that you have just bought, and draw another. The price stays paid.',
  'nexus-card.sale':
    'A card is being bought from Richese. Your Nexus card can send the payment to the bank instead.',
  'nexus-card.sardaukar':
    'The Emperor’s Sardaukar usually fight at double strength. Your Nexus card can make them ordinary for this battle.',
  'nexus-card.second-look':
    'Your Nexus card can foresee a second part of your opponent’s plan, which binds them as the first does.',
  'nexus-card.traitor':
    'The Harkonnen have called a traitor. Your Nexus card can cancel the call, so that the battle is fought out.',
  'nexus-card.victory':
    'You won. Your Nexus card can show you one random card from your opponent’s hand.',
  'nexus-card.voice':
    'Your Nexus card can command your opponent to play, or not to play, one kind of card.',
  'nexus-card.worm': 'A worm is about to devour your forces. Your Nexus card can save them all.',
};
