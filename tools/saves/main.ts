import { writeFileSync } from 'node:fs';
import {
  apply,
  botInput,
  catalogue,
  createGame,
  pending,
  type Setup,
  type State,
} from '../../engine';
import { print, runTool } from '../command-line';
import { asking } from './asking';

const USAGE = `Writes this save version's files in tests/saves/: the most deeply interrupted moment
of Bidding, Shipment and Battle in a Basic game and in one with every card and module.

node scripts/tool.mjs saves`;

const PHASES = ['bidding', 'movement', 'battle'];
const SEEDS = [1, 2, 3];

function depth({ stack, attempts }: State): number {
  return attempts.length + stack.filter(({ prompt }) => prompt !== undefined).length;
}

function* statesOf(setup: Setup): Generator<State> {
  let { state } = createGame(setup);
  for (let seed = 0; ; seed++) {
    const [seat] = pending(state)?.awaited ?? [];
    // The random bot interrupts, if it is asked out of turn.
    const interruptions = setup.factions.flatMap(
      (other) => botInput(state, other, 'random', seed) ?? [],
    );
    const input =
      interruptions.find((made) => 'action' in made) ??
      (seat && botInput(state, seat, 'random', seed));
    const outcome = input && apply(state, input);
    if (!outcome || !outcome.ok) return;
    state = outcome.state;
    yield state;
  }
}

await runTool(USAGE, () => {
  const { cardSets, modules } = catalogue();
  const setups: Record<string, Omit<Setup, 'seed'>> = {
    basic: {
      mode: 'basic',
      factions: ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'],
    },
    everything: {
      mode: 'advanced',
      factions: ['choam', 'ecaz', 'ixians', 'moritani', 'richese', 'tleilaxu'],
      cards: cardSets.map(({ id }) => id),
      modules: modules.map(({ id }) => id),
    },
  };
  for (const [name, setup] of Object.entries(setups)) {
    const deepest = new Map<string, State>();
    for (const seed of SEEDS) {
      for (const state of statesOf({ ...setup, turns: 4, seed })) {
        const { phase } = state.table;
        const best = deepest.get(phase);
        if (PHASES.includes(phase) && (!best || depth(state) > depth(best)))
          deepest.set(phase, state);
      }
    }
    for (const [phase, state] of deepest) {
      const path = `tests/saves/v${state.version}-${name}-${phase}.json`;
      writeFileSync(path, `${JSON.stringify({ asking: asking(state), state })}\n`);
      print(`${path}: ${pending(state)?.title}, ${depth(state)} deep`);
    }
  }
  return 0;
});
