/** The decisions of the six original factions. */
export const FACTIONS: Record<string, string> = {
  'atreides.prescience':
    'Make the opponent tell you one part of their plan, which they must then keep to. It is free. Their weapon tells you which defense to play.',
  'atreides.special':
    'Once a game, you may spend a Karama to see one player’s whole Battle Plan, even in a battle that is not yours.',
  'bene-gesserit.predict':
    'Secretly name a faction and a turn. Nobody sees your prediction, and you cannot change it, so steer the game towards it.',
  'bene-gesserit.setup':
    'Your first force may start in any territory. An advisor shares a territory in peace: it does not fight, and holds nothing.',
  'bene-gesserit.voice':
    'Command the opponent to play, or not to play, one kind of card. It is free, and they must obey if they can.',
  'bene-gesserit.escort':
    'Whenever another faction ships to the planet, you may follow it down from your reserves, for nothing.',
  'bene-gesserit.intrusion':
    'Another faction has entered where you have fighters. Stay to fight for the territory, or share it in peace as advisors.',
  'bene-gesserit.arm-on-arrival':
    'Your advisors have moved in beside another faction. As fighters they can take the territory, but must fight for it.',
  'bene-gesserit.take-up-arms':
    'Before anyone ships, you may turn advisors into fighters. They can then hold the territory, but must fight whoever else is there.',
  'emperor.opportunity':
    'Your ally is about to pay. You may first give it spice of your own, which it can spend at once.',
  'emperor.last-revivals':
    'You may pay for up to 3 extra forces to return from the Tanks to your ally’s reserves, at 2 spice each.',
  'fremen.setup':
    'Divide your starting forces among Sietch Tabr, False Wall South and False Wall West. Only Sietch Tabr is a stronghold.',
  'fremen.ride':
    'Worms do not devour Fremen. Your forces there may ride this one to any territory, and you still ship and move this turn.',
  'fremen.protect':
    'The worm will devour your ally’s forces unless you protect them. It costs you nothing.',
  'fremen.place-worm':
    'You may send each worm after the first to any sand territory. It devours the spice and your enemies there.',
  'fremen.storm-losses':
    'The storm kills only half of your forces, rounded up. Choose which: a Fedaykin counts as one here.',
  'fremen.grant': 'You may let your ally revive 3 forces free this turn. It costs you nothing.',
  'guild.when':
    'You may ship and move before any player, or after them all. Waiting lets you see where the others go.',
  'harkonnen.capture':
    'After a win, you may seize one of the loser’s leaders at random. You then keep it for a battle, or execute it for spice.',
  'harkonnen.fate':
    'A captive fights for you once, and then goes home if it lives. An executed leader goes to the Tanks, and pays you 2 spice.',
  'harkonnen.give-back':
    'Give back as many cards as you took. They may be any in your hand, so keep the best.',
};
