import {
  apply,
  botInput,
  catalogue,
  choices,
  createGame,
  pending,
  type Setup,
  type State,
  tableView,
} from '../../engine';

/** A state in which a seat faces one kind of decision, or may take one kind of action. */
export type Sight = { name: string; state: State; seat: string; action?: string };

const MOST_INPUTS = 4000;

/** Every third game is a plain one; the others rotate all the factions, with everything on. */
function setupOf(game: number): Setup {
  const { factions, cardSets, modules } = catalogue();
  const ids = factions.map(({ id }) => id);
  if (game % 3 === 0)
    return { mode: game % 2 === 0 ? 'basic' : 'advanced', factions: ids.slice(0, 6), seed: game };
  const stride = game % 2 === 0 ? 1 : 5;
  return {
    mode: 'advanced',
    factions: [
      ...new Set(
        Array.from({ length: 6 }, (_, seat) => ids[(game * 7 + seat * stride) % ids.length] ?? ''),
      ),
    ],
    cards: cardSets.map(({ id }) => id),
    modules: modules.map(({ id }) => id),
    seed: game,
  };
}

function sightsIn(state: State, withActions: boolean): Sight[] {
  const asked = pending(state);
  if (!asked) return [{ name: 'victory', state, seat: state.config.seats[0] ?? '' }];
  return asked.awaited
    .filter((seat) => choices(state, seat).canAct)
    .flatMap((seat) => [
      { name: asked.window ? `window.${asked.topic}` : asked.kind, state, seat },
      ...(withActions && !asked.window ? tableView(state, seat).actions : []).map(({ id }) => ({
        name: `action.${id}`,
        state,
        seat,
        action: id,
      })),
    ]);
}

function nextState(state: State, level: string, seed: number): State | null {
  for (const seat of [...(pending(state)?.awaited ?? [])]) {
    const input = botInput(state, seat, level, seed);
    const outcome = input && apply(state, input);
    if (outcome?.ok) return outcome.state;
  }
  return null;
}

/** Has bots play games, and keeps the first sight of each kind. */
export function findSights(games: number): Sight[] {
  const found = new Map<string, Sight>();
  for (let game = 0; game < games; game++) {
    const level = game % 4 === 3 ? 'random' : 'easy';
    let state: State | null = createGame(setupOf(game)).state;
    for (let inputs = 0; state && inputs < MOST_INPUTS; inputs++) {
      for (const sight of sightsIn(state, inputs % 5 === 0)) {
        if (!found.has(sight.name)) found.set(sight.name, sight);
      }
      state = nextState(state, level, inputs);
    }
  }
  return [...found.values()].sort((a, b) => a.name.localeCompare(b.name));
}
