/** What things are worth to a level. Amounts are in spice. */
export type Weights = {
  /** What one spice adds to the log-odds of winning a game that goes on. */
  spice: number;
  /** The share of its estimated chance to win this turn that it believes. */
  hope: number;
  /** What a rival's win on turn 1 costs, beyond the bot's own lost chances. */
  fear: number;
  /** The share of that fear which is left after each turn, as there is less of the game to lose. */
  patience: number;
  /** The chance that a rival who is yet to move attacks a win in the making. */
  vigilance: number;
  /** The chance that such a rival attacks any other place that it is sure to take. */
  threat: number;
  stronghold: number;
  /** On top of that, for Arrakeen or Carthag. */
  city: number;
  /** The size of garrison that makes a stronghold about two thirds safe. */
  garrison: number;
  /** For the square of the strongholds that its side controls, since each brings a win nearer. */
  momentum: number;
  /** Against the same square for each rival side. */
  denial: number;
  force: number;
  /** What a force gains by being on the planet, and not in reserve. */
  deployed: number;
  /** What it loses for each territory between it and a stronghold. */
  stranded: number;
  /** A spice on the board, against one in the purse. */
  harvest: number;
  /** With so much spice, a little more matters half as much as with none. */
  rich: number;
  /** An ally's spice, against its own. */
  allySpice: number;
  /** A first weapon. */
  weapon: number;
  /** A first defense. */
  defense: number;
  /** Each point of a leader's strength. */
  leader: number;
  /** The share of an enemy's loss that is the bot's gain. */
  spite: number;
  /** What any battle risks, beyond what is reckoned. */
  battle: number;
  /** Multiplies the odds that it gives itself in a battle. */
  confidence: number;
  /** The chances that an opponent plays its strongest leader, and its next, into the bot's traitor. */
  firstLeader: number;
  secondLeader: number;
  /** Below this chance, Medium gives a battle up. */
  despair: number;
  /** How far Hard takes an opponent to see through it, and not to dial as players usually do. */
  adapts: number;
  /** Taken from its total in each battle, for each other that it must fight in the same turn. */
  stretch: number;
  /** The share of a card's worth that it will bid. */
  bid: number;
  /** Up to this price it bids even with the spice that it meant to keep. */
  bargain: number;
  /** Spice kept back from auctions, for shipping and battle. */
  warChest: number;
  /** Spice kept back from paid revivals. */
  revivalChest: number;
  /** How much weaker than itself an ally may be. */
  tolerance: number;
  /** What any ally is worth on the last turn to those who lose if the turns run out. */
  urgency: number;
  /** How much it must gain to break an alliance. */
  loyalty: number;
};
